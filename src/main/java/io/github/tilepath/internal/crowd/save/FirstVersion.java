package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.List;

/**
 * Reads what 1.1.0 wrote. The units, their goals and their places are kept. Routes, plans and jams
 * are passed over, and found again.
 */
final class FirstVersion {
  // How many numbers there are in what is passed over.
  private static final int GOAL_HISTORY = 3;
  private static final int COURSE = 4;
  private static final int DISTANCE_TABLE = 4;
  private static final int PROGRESS = 14;

  private final SaveReader in;
  private final Simulation crowd;
  private final SharedObjects<Boolean> sharedPaths = new SharedObjects<>();
  private final SharedObjects<Boolean> itineraries = new SharedObjects<>();

  private FirstVersion(SaveReader in, Simulation crowd) {
    this.in = in;
    this.crowd = crowd;
  }

  /** Reads the body after the setting. Time starts again from 0. */
  static Simulation read(SaveReader in, Terrain grid, Moves moves, List<Kind> kinds) {
    in.skip(1);
    Simulation crowd = new Simulation(grid, moves, 0);
    crowd.world.budget.setCap(in.integer(1, Budget.UNLIMITED));
    UnitReader unitReader = new UnitReader(in, crowd.world, kinds);
    FirstVersion reader = new FirstVersion(in, crowd);
    for (int id = 0, limit = in.count(); id < limit; id++) {
      Unit unit = unitReader.readUnit(id);
      if (unit != null) {
        reader.readUnit(unit, unitReader);
      }
    }
    return crowd;
  }

  private void readUnit(Unit unit, UnitReader unitReader) {
    unit.motion.begin(unit.cell, 0, in.integer(0, unit.motion.pace() - 1) * Motion.TICKS);
    GoalQuery order = unitReader.readOrder();
    int goal = in.cellOrNone();
    in.require(order == null || goal == Lattice.NO_CELL, "a unit has two goals");
    unit.goal.set(goal, order, 0);
    in.skip(GOAL_HISTORY);
    if (sharedPaths.readIsNew(in)) {
      sharedPaths.add(true);
      skipItinerary();
      in.skip(1);
    }
    skipItinerary();
    in.skip(COURSE);
    readPlace(unit);
    in.skip(in.integer(-1, Long.SIZE) + 1L);
    in.skip(in.cellOrNone() == Lattice.NO_CELL ? 0 : DISTANCE_TABLE);
    in.skip(PROGRESS);
  }

  private void skipItinerary() {
    if (itineraries.readIsNew(in)) {
      itineraries.add(true);
      in.skip(1);
      in.skip(2L * in.count());
    }
  }

  private void readPlace(Unit unit) {
    int anchor = in.cell();
    int target = in.cell();
    boolean seeksGoal = in.flag();
    in.skip(1);
    boolean placed = in.flag();
    if (unit.goal.isSet() && !(seeksGoal && placed)) {
      crowd.states.restart(unit);
    } else {
      crowd.states.restore(
          in, unit, unit.goal.isSet() ? State.SEEKING : State.IDLE, Trust.UNCHECKED);
      crowd.places.restore(in, unit, anchor, target, placed);
    }
  }
}
