package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;

/** Notices a unit that gets no nearer to its target. First it pushes, and at last it gives up. */
final class Progress {
  /**
   * Long enough for a unit to finish a detour before it starts to push. In moves, like the next.
   */
  static final int PATIENCE = 24;

  private static final int GIVE_UP_AFTER = 200;

  /** A unit that has been pushed from its home, or cannot get out of a wall, gives up sooner. */
  private static final int HOMESICK_FOR = 80;

  /** In a tug of war each side now and then gains a step, so moves in vain are counted too. */
  private static final int MOST_WASTED_MOVES = 300;

  private static final int WASTE_FORGIVEN_PER_GAIN = 4;

  /** Only this many steps of unbroken rest calm a unit down. */
  private static final int CALM_AFTER = 16;

  /** Each trade of places starts a unit's count afresh, so trades with no rest are counted too. */
  private static final int MOST_TRADES = 100;

  private static final int JOSTLED_STEPS = 4;
  private static final long NEVER = -1;

  /** Its distance when that was last known, or {@link Costs#INFINITE}. */
  private long distance = Costs.INFINITE;

  /** How much further off that is than the nearest it has been. */
  private long setback;

  private int stalledSteps;

  /**
   * For how many steps on end it has neither got nearer nor had a plan that would take it nearer.
   */
  private int fruitlessSteps;

  private int wastedMoves;
  private int trades;
  private int walledInSteps;
  private long lastMoveAt;
  private long pushingSince = NEVER;

  /** Until when it does not push, having met a unit that it cannot move. */
  private long rebuffedUntil;

  /** Until when it goes without a plan, having been moved by a pushing unit. */
  private long jostledUntil;

  /** No jam is looked for round it before this time. */
  private long nextJamAt;

  private long stuckSince = NEVER;

  /** How often it has given up since something last changed near it. */
  private int defeats;

  long distance() {
    return distance;
  }

  int stalledSteps() {
    return stalledSteps;
  }

  int fruitlessSteps() {
    return fruitlessSteps;
  }

  long lastMoveAt() {
    return lastMoveAt;
  }

  boolean isPushing() {
    return pushingSince != NEVER;
  }

  long pushingSince() {
    return pushingSince;
  }

  boolean mayPlan(long now) {
    return !isPushing() && jostledUntil <= now;
  }

  void jostle(long now) {
    jostledUntil = now + JOSTLED_STEPS;
  }

  void rebuff(long now, int pace) {
    pushingSince = NEVER;
    rebuffedUntil = now + (long) PATIENCE * pace;
  }

  long nextJamAt() {
    return nextJamAt;
  }

  void postponeJam(long until) {
    nextJamAt = until;
  }

  boolean isStuck() {
    return stuckSince != NEVER;
  }

  long stuckSince() {
    return stuckSince;
  }

  int defeats() {
    return defeats;
  }

  boolean isHopeless(int pace, boolean seeksGoal) {
    return stalledSteps >= (seeksGoal ? GIVE_UP_AFTER : HOMESICK_FOR) * pace
        || wastedMoves == MOST_WASTED_MOVES;
  }

  void giveUp(long now) {
    stuckSince = now;
    walledInSteps = 0;
    defeats = Math.min(defeats + 1, Byte.MAX_VALUE);
  }

  void tryAgain(boolean afresh) {
    stuckSince = NEVER;
    defeats = afresh ? 0 : defeats;
  }

  void noteTrade() {
    trades = Math.min(trades + 1, MOST_TRADES);
  }

  boolean isRestless() {
    return trades == MOST_TRADES;
  }

  void changeAnchor() {
    trades = 0;
  }

  /** For a step in which it waited for its jam to be solved. */
  void noteHeld(int pace) {
    stalledSteps = Math.min(stalledSteps + 1, GIVE_UP_AFTER * pace);
  }

  /** For a step in which it meant to walk out of a wall. Returns whether that is hopeless. */
  boolean noteEscape(long now, int pace) {
    walledInSteps = lastMoveAt == now ? 0 : walledInSteps + 1;
    return walledInSteps >= HOMESICK_FOR * pace;
  }

  /** For a new waypoint. */
  void changeAim() {
    distance = Costs.INFINITE;
    setback = 0;
  }

  void changeTarget() {
    changeAim();
    stalledSteps = 0;
    wastedMoves = 0;
    pushingSince = NEVER;
  }

  /** Takes the distance before a step, so that what edits have done to it does not count. */
  void rebase(long measured) {
    distance = measured == Costs.INFINITE ? distance : measured;
    setback = Math.min(setback, measured);
  }

  void noteMove(long now) {
    lastMoveAt = now;
    wastedMoves = Math.min(wastedMoves + 1, MOST_WASTED_MOVES);
  }

  /**
   * Takes the distance after a step. Only a new best counts as progress, and only rest calms a unit
   * down: two that keep shoving each other off their targets are stalled too.
   */
  void record(long measured, long now, int pace, boolean hopeful) {
    boolean known = measured != Costs.INFINITE && distance != Costs.INFINITE;
    setback += known ? measured - distance : 0;
    distance = measured == Costs.INFINITE ? distance : measured;
    if (measured == 0) {
      boolean calm = now - lastMoveAt >= (long) CALM_AFTER * pace;
      stalledSteps = setback < 0 || calm ? 0 : stalledSteps;
      trades = calm ? 0 : trades;
    } else if (known) {
      stalledSteps = setback < 0 ? 0 : Math.min(stalledSteps + 1, GIVE_UP_AFTER * pace);
    }
    if (stalledSteps == 0) {
      wastedMoves = measured == 0 ? 0 : Math.max(wastedMoves - WASTE_FORGIVEN_PER_GAIN, 0);
    }
    setback = Math.max(setback, 0);
    fruitlessSteps = hopeful ? 0 : Math.min(fruitlessSteps + 1, stalledSteps);
    if (stalledSteps == 0 || measured == 0) {
      pushingSince = NEVER;
    } else if (stalledSteps >= PATIENCE * pace && !isPushing() && rebuffedUntil <= now) {
      pushingSince = now;
    }
  }

  void write(SaveWriter out) {
    out.number(distance == Costs.INFINITE ? -1 : distance);
    out.number(setback);
    out.number(stalledSteps);
    out.number(fruitlessSteps);
    out.number(wastedMoves);
    out.number(trades);
    out.number(walledInSteps);
    out.number(lastMoveAt);
    out.number(pushingSince);
    out.number(rebuffedUntil);
    out.number(jostledUntil);
    out.number(nextJamAt);
    out.number(stuckSince);
    out.number(defeats);
  }

  void read(SaveReader in) {
    long saved = in.number(-1, Costs.MAX_PATH);
    distance = saved < 0 ? Costs.INFINITE : saved;
    setback = in.number(0, Costs.MAX_PATH);
    stalledSteps = in.integer(0, GIVE_UP_AFTER * UnitKind.SLOWEST_PACE);
    fruitlessSteps = in.integer(0, GIVE_UP_AFTER * UnitKind.SLOWEST_PACE);
    wastedMoves = in.integer(0, MOST_WASTED_MOVES);
    trades = in.integer(0, MOST_TRADES);
    walledInSteps = in.integer(0, HOMESICK_FOR * UnitKind.SLOWEST_PACE);
    lastMoveAt = in.time();
    pushingSince = in.number(NEVER, SaveReader.MAX_TIME);
    rebuffedUntil = in.time();
    jostledUntil = in.time();
    nextJamAt = in.time();
    stuckSince = in.number(NEVER, SaveReader.MAX_TIME);
    defeats = in.integer(0, Byte.MAX_VALUE);
  }
}
