package io.github.tilepath.internal.crowd.world;

/** What a unit is about. Saved bytes hold the ordinal, so new constants go last. */
public enum State {
  /** It has no goal, and keeps to its home. */
  IDLE,
  /** It has a goal, and has yet to find out where that leads. */
  WAITING,
  /** It walks in a lane beside the route of its convoy. */
  FOLLOWING,
  /** It is on its own way to its goal, or has come to rest there. */
  SEEKING,
  /** It is walking out of a wall. */
  ESCAPING,
  /** No way leads to its goal. It keeps to its home until the ground changes. */
  UNREACHABLE,
  /** Others leave it no way. It keeps to its home until it tries again. */
  STUCK;

  /** Whether the unit is heading for its goal or is there, and not merely keeping to a home. */
  public boolean isActive() {
    return this != IDLE && this != UNREACHABLE && this != STUCK;
  }
}
