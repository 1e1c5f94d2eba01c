package io.github.tilepath.crowd;

/** Notices a unit that gets no nearer to its target, and lets it push until it does. */
final class Progress {
  /** Longer than a plan, so that a unit gets to finish a detour before it starts to push. */
  private static final int PATIENCE = 20;

  private static final int CALM_PER_REST = 2;

  private static final long UNMEASURED = -1;

  private Progress() {}

  /** For a new target. */
  static void restart(Unit unit) {
    unit.distance = UNMEASURED;
    unit.stalledSteps = 0;
    unit.pushingSince = Unit.NEVER;
  }

  /**
   * Takes the distance before a step. Returns whether edits have changed it since the last step.
   */
  static boolean rebase(Unit unit, long distance) {
    boolean changed = unit.distance != distance;
    if (changed) {
      unit.bestDistance =
          unit.distance == UNMEASURED
              ? distance
              : Math.max(0, distance - (unit.distance - unit.bestDistance));
      unit.distance = distance;
    }
    return changed;
  }

  /**
   * Takes the distance after a step. Only a new best counts as progress, and only rest calms a unit
   * down: two that keep shoving each other off their targets are stalled too.
   */
  static void record(Unit unit, long distance, long now) {

    unit.distance = distance;
    if (distance < unit.bestDistance && distance > 0) {
      unit.stalledSteps = 0;
    } else {
      unit.stalledSteps =
          distance == 0
              ? Math.max(unit.stalledSteps - CALM_PER_REST, 0)
              : Math.min(unit.stalledSteps + 1, PATIENCE);
    }
    unit.bestDistance = Math.min(unit.bestDistance, distance);
    if (unit.stalledSteps == 0 || distance == 0) {
      unit.pushingSince = Unit.NEVER;
    } else if (unit.stalledSteps == PATIENCE && !unit.isPushing()) {
      unit.pushingSince = now;
    }
  }
}
