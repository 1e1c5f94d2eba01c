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
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The layout of a saved crowd, as docs/crowd-design.md has it. Each part writes its own state. */
public final class SavedCrowd {
  private final Simulation crowd;
  private final World world;
  private final List<Unit> units = new ArrayList<>();
  private final SharedObjects<GoalQuery> orders = new SharedObjects<>();
  private final SharedObjects<SharedPath> sharedPaths = new SharedObjects<>();
  private final SharedObjects<March> marches = new SharedObjects<>();

  private SavedCrowd(Simulation crowd) {
    this.crowd = crowd;
    world = crowd.world;
  }

  public static byte[] write(Simulation crowd, List<Kind> kinds) {
    crowd.checkGrounds();
    SaveWriter out = new SaveWriter(crowd.world.grid);
    SavedSetup.write(out, crowd.world.grid, crowd.world.moves, kinds);
    new SavedCrowd(crowd).write(out);
    return out.finish();
  }

  private void write(SaveWriter out) {
    out.number(world.now());
    out.number(world.budget.cap());
    out.number(world.idLimit());
    for (int id = 0; id < world.idLimit(); id++) {
      Unit unit = world.unit(id);
      out.number(unit == null ? UnitReader.FREE : unit.kind);
      if (unit != null) {
        units.add(unit);
        writeOrders(out, unit);
      }
    }
    for (NavGrid nav : world.navGrids) {
      nav.copy.write(out);
    }
    for (Unit unit : units) {
      writeCourse(out, unit);
    }
    crowd.router.write(out);
    crowd.planning.write(out);
    crowd.jams.write(out);
  }

  /** What the game has said of a unit. */
  private void writeOrders(SaveWriter out, Unit unit) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.number(unit.team);
    unit.motion.write(out, world.now());
    GoalQuery order = orders.write(out, unit.goal.order());
    if (order != null) {
      order.write(out);
    }
    unit.goal.write(out);
    marches.write(out, unit.march);
  }

  /** How a unit is going about it. A later version may pass over this. */
  private void writeCourse(SaveWriter out, Unit unit) {
    SharedPath shared = sharedPaths.write(out, unit.lane.shared);
    if (shared != null) {
      shared.write(out);
    }
    if (unit.lane.shared != null) {
      unit.lane.write(out);
    }
    crowd.states.write(out, unit);
    unit.write(out, world.now());
    crowd.places.write(out, unit);
    crowd.retries.write(out, unit);
    crowd.planning.write(out, unit);
  }

  public static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<Kind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    SavedSetup.check(in, grid, moves, kinds);
    if (in.version() == 1) {
      return FirstVersion.read(in, grid, moves, kinds);
    }
    Simulation crowd = new Simulation(grid, moves, in.time());
    new SavedCrowd(crowd).read(in, new UnitReader(in, crowd.world, kinds));
    in.finish();
    return crowd;
  }

  private void read(SaveReader in, UnitReader unitReader) {
    world.budget.setCap(in.integer(1, Budget.UNLIMITED));
    for (int id = 0, limit = in.count(); id < limit; id++) {
      Unit unit = unitReader.readUnit(id);
      if (unit != null) {
        units.add(unit);
        readOrders(in, unit, unitReader);
      }
    }
    for (NavGrid nav : world.navGrids) {
      nav.copy.read(in);
    }
    for (Unit unit : units) {
      Unit chaseTarget = world.chaseTarget(unit);
      in.require(
          !unit.goal.isChase() || (chaseTarget != null && chaseTarget != unit),
          "a unit chases no other");
      readCourse(in, unit);
    }
    crowd.router.read(in);
    crowd.planning.read(in);
    crowd.jams.read(in);
  }

  private void readOrders(SaveReader in, Unit unit, UnitReader unitReader) {
    world.setTeam(unit, in.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
    unit.motion.read(in, world.now());
    unit.goal.read(in, unitReader.readOrder());
    if (marches.readIsNew(in)) {
      marches.add(new March());
    }
    in.require(
        marches.known() == null || unit.goal.cell() != Lattice.NO_CELL, "a march has no goal");
    crowd.marches.assign(unit, marches.known());
  }

  private void readCourse(SaveReader in, Unit unit) {
    if (sharedPaths.readIsNew(in)) {
      sharedPaths.add(crowd.router.sharedPaths().take()).read(in);
    }
    SharedPath shared = sharedPaths.known();
    crowd.router.sharedPaths().assign(unit, shared);
    if (shared != null) {
      unit.lane.read(in, shared.route.size());
    }
    crowd.states.read(in, unit);
    unit.read(in, world.now());
    crowd.places.read(in, unit);
    crowd.retries.read(in, unit);
    crowd.planning.read(in, unit);
  }
}
