package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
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
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;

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
    SavedSetup.write(out, crowd.world.grid, crowd.world.moves, kinds);
    new SavedCrowd(crowd).write(out);
    return out.finish();
  }

  private void write(SaveWriter out) {
    out.number(world.now());
    out.number(world.budget.cap());
    out.number(world.idLimit());
    List<Unit> units = new ArrayList<>();
    for (int id = 0; id < world.idLimit(); id++) {
      Unit unit = world.unit(id);
      out.number(unit == null ? OrderReader.FREE : unit.kind);
      if (unit != null) {
        units.add(unit);
        writeOrder(out, unit);
      }
    }
    for (NavGrid nav : world.navGrids) {
      nav.copy.write(out);
    }
    for (Unit unit : units) {
      writePlans(out, unit);
    }
    world.activity.write(out);
    crowd.paths.write(out);
    crowd.monitor.write(out);
    crowd.jams.write(out);
  }

  /** Writes what the game has said about a unit. Every later version must keep all of this. */
  private void writeOrder(SaveWriter out, Unit unit) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.number(unit.team);
    unit.motion.write(out, world.now());
    GoalQuery query = queries.write(out, unit.goal.query());
    if (query != null) {
      query.write(out);
    }
    out.cell(unit.goal.cell());
    out.number(unit.goal.chaseTarget());
    out.number(unit.goal.since());
    out.cell(unit.goal.marchCenter());
    marches.write(out, unit.march);
  }

  /**
   * Writes how a unit is going about its order. A later version needs only the state and the place.
   */
  private void writePlans(SaveWriter out, Unit unit) {
    SharedPath shared = sharedPaths.write(out, unit.lane.shared);
    if (shared != null) {
      shared.write(out);
    }
    if (unit.lane.shared != null) {
      unit.lane.write(out);
    }
    crowd.states.write(out, unit);
    crowd.places.write(out, unit);
    unit.write(out, world.now());
  }

  public static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<Kind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    SavedSetup.check(in, grid, moves, kinds);
    Simulation crowd = new Simulation(grid, moves, in.time());
    new SavedCrowd(crowd).read(in, new OrderReader(in, crowd, kinds));
    return crowd;
  }

  private void read(SaveReader in, OrderReader orders) {
    int cap = in.integer(1, Budget.UNLIMITED);
    // Before version 3, a game that had set no cap had an unlimited one.
    world.budget.setCap(in.version() < 3 && cap == Budget.UNLIMITED ? Budget.DEFAULT_CAP : cap);
    EarlierVersions earlier = new EarlierVersions(in, crowd);
    for (int id = 0, limit = in.count(); id < limit; id++) {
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
      nav.copy.read(in);
    }
    if (in.version() == 2) {
      for (Unit unit : orders.units) {
        earlier.readSecondVersion(unit);
      }
      return;
    }
    for (Unit unit : orders.units) {
      readPlans(in, unit);
    }
    world.activity.read(in);
    crowd.paths.read(in);
    crowd.monitor.read(in);
    crowd.jams.read(in);
    in.finish();
  }

  private void readPlans(SaveReader in, Unit unit) {
    if (sharedPaths.readIsNew(in)) {
      sharedPaths.add(crowd.states.newSharedPath()).read(in);
    }
    SharedPath shared = sharedPaths.last();
    crowd.states.setSharedPath(unit, shared);
    if (shared != null) {
      unit.lane.read(in, shared);
    }
    crowd.states.read(in, unit);
    crowd.places.read(in, unit);
    unit.read(in, world.now());
  }
}
