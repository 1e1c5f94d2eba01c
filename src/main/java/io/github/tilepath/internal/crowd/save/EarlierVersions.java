package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Reads the parts of versions 1 and 2 that differ from the current version. The units keep their
 * orders, homes and resting places. Their paths, plans and jams are passed over, and found again.
 */
final class EarlierVersions {
  // The numbers that are passed over in version 1.
  private static final int GOAL_HISTORY = 3;
  private static final int COURSE = 4;
  private static final int DISTANCE_TABLE = 4;
  private static final int PROGRESS = 14;

  // The numbers that are passed over in version 2.
  private static final int SHARED_PATH = 4;
  private static final int LANE = 5;
  private static final int PROGRESS_AND_PAUSES = 15;
  private static final int PLAN_OR_TABLE = 3;

  private final SaveReader in;
  private final Simulation crowd;
  private final SharedObjects<Boolean> sharedPaths = new SharedObjects<>();
  private final SharedObjects<Boolean> itineraries = new SharedObjects<>();

  EarlierVersions(SaveReader in, Simulation crowd) {
    this.in = in;
    this.crowd = crowd;
  }

  /** Reads the rest of a unit of version 1, in which a unit's order and its plans come together. */
  void readFirstVersion(Unit unit, OrderReader orders) {
    unit.motion.begin(
        unit.cell, crowd.world.now(), in.integer(0, 0, unit.motion.pace() - 1) * Motion.TICKS);
    GoalQuery query = orders.readQuery();
    orders.setGoal(unit, in.cellOrNone(Lattice.NO_CELL), Lattice.NO_CELL, query, Goal.NOBODY, 0);
    in.skip(GOAL_HISTORY);
    if (sharedPaths.readIsNew(in)) {
      sharedPaths.add(true);
      skipItinerary();
      in.skip(1);
    }
    skipItinerary();
    in.skip(COURSE);
    int anchor = in.cell(Lattice.NO_CELL);
    int target = in.cell(Lattice.NO_CELL);
    State state = in.flag(false) ? State.SEEKING : State.WAITING;
    in.skip(1);
    restore(unit, state, anchor, target, in.flag(false));
    in.skip(in.integer(0, -1, Long.SIZE) + 1L);
    in.skip(in.cellOrNone(Lattice.NO_CELL) == Lattice.NO_CELL ? 0 : DISTANCE_TABLE);
    in.skip(PROGRESS);
  }

  private void skipItinerary() {
    if (itineraries.readIsNew(in)) {
      itineraries.add(true);
      in.skip(1);
      in.skip(2L * in.count(0));
    }
  }

  /** Reads how a unit of version 2 was going about its order. */
  void readSecondVersion(Unit unit) {
    if (sharedPaths.readIsNew(in)) {
      sharedPaths.add(true);
      in.skip((long) in.count(0) + SHARED_PATH);
    }
    in.skip(sharedPaths.last() == null ? 0 : LANE);
    State state = in.choice(State.IDLE, State.values());
    in.skip(1);
    in.skip((long) in.count(0) + PROGRESS_AND_PAUSES);
    int anchor = in.cellAfter(unit.cell, Lattice.NO_CELL);
    int target = in.cellAfter(anchor, Lattice.NO_CELL);
    in.skip(1);
    restore(unit, state, anchor, target, in.flag(false));
    in.skip(state == State.STUCK ? 1 : 0);
    int plannedSteps = in.count(0);
    in.skip(plannedSteps == 0 ? 0 : plannedSteps + PLAN_OR_TABLE);
    in.skip(in.flag(false) ? PLAN_OR_TABLE : 0);
  }

  private void restore(Unit unit, State state, int anchor, int target, boolean placed) {
    GoalQuery query = unit.goal.query();
    crowd.states.restart(unit);
    if (unit.goal.isSet() && state == State.UNREACHABLE) {
      crowd.states.rest(unit, state);
    } else if (unit.goal.isSet() && state == State.SEEKING && placed && !unit.goal.isChase()) {
      crowd.states.seek(unit, anchor, target, query != null && !crowd.goals.meets(unit, anchor));
    }
    if (unit.state != State.WAITING) {
      crowd.places.restore(in, unit, anchor, target, placed);
    }
  }
}
