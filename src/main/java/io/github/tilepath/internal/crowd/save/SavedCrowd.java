package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads a whole crowd. Each part of the crowd writes its own state. */
public final class SavedCrowd {
  private final Simulation crowd;
  private final World world;
  private final SharedObjects<GoalQuery> queries = new SharedObjects<>();
  private final SharedObjects<March> marches = new SharedObjects<>();
  private final SharedObjects<SharedPath> sharedPaths = new SharedObjects<>();

  private SavedCrowd(Simulation crowd) {
    this.crowd = crowd;
    world = crowd.world;
  }

  public static byte[] write(Simulation crowd, List<Kind> kinds) {
    crowd.checkGrids();
    SaveWriter out = new SaveWriter(crowd.world.grid);
    SavedSetup.transfer(out, crowd.world.grid, crowd.world.moves, kinds);
    new SavedCrowd(crowd).write(out);
    return out.finish();
  }

  private void write(SaveWriter out) {
    out.time(world.now());
    out.anyInteger(world.budget.cap());
    out.count(world.idLimit());
    List<Unit> units = new ArrayList<>();
    for (int id = 0; id < world.idLimit(); id++) {
      Unit unit = world.unit(id);
      out.anyInteger(unit == null ? OrderReader.FREE : unit.kind);
      if (unit != null) {
        units.add(unit);
        writeOrder(out, unit);
      }
    }
    for (NavGrid nav : world.navGrids) {
      nav.copy.transfer(out);
    }
    transferPlans(out, units);
  }

  /** Writes what the game has said about a unit. Every later version must keep all of this. */
  private void writeOrder(SaveWriter out, Unit unit) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.anyInteger(unit.team);
    unit.motion.transfer(out, world.now());
    GoalQuery query = queries.write(out, unit.goal.query());
    if (query != null) {
      GoalQuery.transfer(out, query.copyTo(new Request()), world.grid);
    }
    out.cellOrNone(unit.goal.cell());
    out.anyInteger(unit.goal.chaseTarget());
    out.time(unit.goal.since());
    out.cellOrNone(unit.goal.marchCenter());
    marches.write(out, unit.march);
  }

  /**
   * Transfers how the units go about their orders. A later version needs only states and places.
   */
  private void transferPlans(Archive archive, List<Unit> units) {
    for (Unit unit : units) {
      transferLane(archive, unit);
      crowd.states.transfer(archive, unit);
      crowd.places.transfer(archive, unit);
      unit.transfer(archive, world.now());
    }
    world.activity.transfer(archive);
    crowd.paths.transfer(archive);
    crowd.monitor.transfer(archive);
    crowd.jams.transfer(archive);
  }

  private void transferLane(Archive archive, Unit unit) {
    SharedPath first =
        archive.isLoading()
            ? readSharedPath(archive, unit)
            : sharedPaths.write(archive, unit.lane.shared);
    if (first != null) {
      first.transfer(archive);
    }
    if (unit.lane.shared != null) {
      unit.lane.transfer(archive, unit.lane.shared);
    }
  }

  /** Reads which path a unit shares. Returns that path if its content follows. */
  private @Nullable SharedPath readSharedPath(Archive in, Unit unit) {
    SharedPath first =
        sharedPaths.readIsNew(in) ? sharedPaths.add(crowd.states.newSharedPath()) : null;
    crowd.states.setSharedPath(unit, sharedPaths.last());
    return first;
  }

  public static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<Kind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    SavedSetup.transfer(in, grid, moves, kinds);
    Simulation crowd = new Simulation(grid, moves, in.time(0));
    new SavedCrowd(crowd).read(in, new OrderReader(in, crowd, kinds));
    return crowd;
  }

  private void read(SaveReader in, OrderReader orders) {
    int cap = in.integer(0, 1, Budget.UNLIMITED);
    // Before version 3, a game that had set no cap had an unlimited one.
    world.budget.setCap(in.version() < 3 && cap == Budget.UNLIMITED ? Budget.DEFAULT_CAP : cap);
    EarlierVersions earlier = new EarlierVersions(in, crowd);
    for (int id = 0, limit = in.count(0); id < limit; id++) {
      Unit unit = orders.readUnit(id);
      if (unit != null && in.version() == 1) {
        earlier.readFirstVersion(unit, orders);
      } else if (unit != null) {
        orders.readOrder(unit);
      }
    }
    orders.linkChasers();
    if (in.version() == 1) {
      return;
    }
    for (NavGrid nav : world.navGrids) {
      // Version 2 has the grid's lowest cost here.
      in.skip(in.version() == 2 ? 1 : 0);
      nav.copy.transfer(in);
    }
    if (in.version() == 2) {
      for (Unit unit : orders.units) {
        earlier.readSecondVersion(unit);
      }
      return;
    }
    transferPlans(in, orders.units);
    in.finish();
  }
}
