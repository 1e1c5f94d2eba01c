package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.ChangeLog;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** One member of a crowd. Places are cell numbers, and times count steps. */
final class Unit {
  static final int NOWHERE = -1;
  static final long NEVER = Long.MAX_VALUE;

  final int id;
  int cell;
  int goal = NOWHERE;
  boolean pinned;

  /** Where it wants to be: its goal if it can reach that, and otherwise its home. */
  int anchor;

  boolean seeksGoal;

  /** The version of the floor for which anchor and target were checked. */
  long checkedVersion = ChangeLog.NEVER;

  /** Where it steers: the place that it has claimed, or its anchor until it comes near. */
  int target;

  /** The distances to the target, while it needs them. */
  @Nullable DistanceTable distances;

  /** Its cell at each time up to {@link #planEnd}, as a ring. */
  final int[] plan = new int[Reservations.RING];

  /** For each step of the plan, the distance to the target by that step when it was planned. */
  final long[] planDistances = new long[Reservations.RING];

  long planEnd;

  /** Its distance to the target after the last step, and the least so far. */
  long distance;

  long bestDistance;
  int stalledSteps;

  /** Since when it has pushed its way through, having been stalled for too long. */
  long pushingSince = NEVER;

  /** Until when it goes without a plan, having been moved by a pushing unit. */
  long jostledUntil;

  /** Its cell after this step, once that is decided. */
  int next = NOWHERE;

  Unit(int id, int cell) {
    this.id = id;
    this.cell = cell;
    anchor = cell;
    target = cell;
  }

  boolean isAtTarget() {
    return cell == target;
  }

  boolean isPushing() {
    return pushingSince != NEVER;
  }

  int plannedCell(long time) {
    return plan[Reservations.slot(time)];
  }

  /** Whether it will have come to rest on its target by then, going by what is planned now. */
  boolean restsBy(long time, long now) {
    return planEnd > now ? planEnd <= time && plannedCell(planEnd) == target : isAtTarget();
  }

  /** A number that differs by unit, time and choice, for breaking ties without bias. */
  int whim(long time, int choice) {
    return (int) (HashCommon.murmurHash3((time << 32) + id * 16L + choice) >>> 56);
  }
}
