package io.github.tilepath.crowd;

/** What a unit of a {@link Crowd} is doing. */
public enum UnitStatus {
  /** It has no goal. It makes way for others, and then returns to its place. */
  IDLE,
  /** It is on its way to its goal, or back to it after making way; or it is pinned on the way. */
  EN_ROUTE,
  /** It stands on its goal, or at its place in the group around it. */
  ARRIVED,
  /** Its goal is blocked, or sealed off by walls or pinned units. It idles until that changes. */
  UNREACHABLE
}
