package io.github.tilepath.crowd;

/** Where a unit is to come to rest. Owned by {@link Places}. */
final class Place {
  /** Where it wants to be: its goal if it can reach that, and otherwise its home. */
  int anchor;

  /** Whether the anchor stands for its goal. */
  boolean seeksGoal;

  /** The position that it has claimed; or until it comes near, one at or beside the anchor. */
  int target;

  /** Whether it has been given the anchor for having waited longest, and so does not trade that. */
  boolean isHeir;

  Place(int cell) {
    anchor = cell;
    target = cell;
  }
}
