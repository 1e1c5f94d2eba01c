package io.github.tilepath.internal.crowd.world;

/** What a unit is doing about its goal. Saves hold the ordinal, so new constants go last. */
public enum State {
  /** The unit has no goal, and keeps to its home. */
  IDLE,
  /** The unit has a goal, and waits for its turn to search for a path. */
  WAITING,
  /** The unit walks in a lane beside a path that it shares with others. */
  FOLLOWING,
  /** The unit walks its own path to its goal, or rests at the end of that path. */
  SEEKING,
  /** The unit is walking out of a wall. */
  ESCAPING,
  /** No path leads to the goal. The unit keeps to its home until the grid changes. */
  UNREACHABLE,
  /** Other units block every path to the goal. The unit rests until something changes. */
  STUCK;

  /** Whether the unit is heading for its goal or has reached it. */
  public boolean isActive() {
    return this != STUCK && !keepsToHome();
  }

  public boolean keepsToHome() {
    return this == IDLE || this == UNREACHABLE;
  }
}
