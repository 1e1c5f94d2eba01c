package io.github.tilepath.crowd;

/** What a unit of a {@link Crowd} is doing. */
public enum UnitStatus {
  /** The unit has no goal. It makes way for its team, and then returns to its cell. */
  IDLE,
  /**
   * The unit is on its way to its goal, or back to it after making way. A unit that is pinned or
   * {@linkplain Crowd#isStuck stuck} on the way has this status too.
   */
  EN_ROUTE,
  /**
   * The unit stands on its goal, or as near as other units or {@code orClosest} let it. {@link
   * Crowd#meetsGoal} tells these cases apart.
   */
  ARRIVED,
  /**
   * The goal is blocked, or sealed off by walls or pinned units. The unit waits until that changes.
   */
  UNREACHABLE
}
