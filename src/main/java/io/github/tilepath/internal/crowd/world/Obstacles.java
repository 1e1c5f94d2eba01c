package io.github.tilepath.internal.crowd.world;

/** Which resting units a search takes as walls. Saves hold the ordinal. */
public enum Obstacles {
  NONE,
  /** The units of other teams that hold their ground. */
  FOES,
  /** Every unit that rests. */
  ALL;

  public boolean include(Unit other, int team) {
    return other.isResting()
        && (this == ALL || (this == FOES && other.team != team && other.holdsGround()));
  }
}
