package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;

/**
 * Notices a unit that gets no nearer to the end of its way. First it pushes, and at last it gives
 * up. Its limits are in beats, so that a slow unit has as many tries as a fast one.
 */
public final class Progress {
  /** A unit pushes after so long, or twice that if it is getting on or has a plan that will. */
  private static final int PATIENCE = 24;

  private static final int GIVE_UP_AFTER = 200;

  /** A unit that is only going home, or has nothing to wait for, gives up sooner. */
  private static final int IMPATIENT_FOR = 80;

  /** Only so long an unbroken rest calms a unit down. */
  private static final int CALM_AFTER = 16;

  /** In a tug of war each side now and then gains a step, so moves in vain are counted too. */
  private static final int MOST_WASTED_MOVES = 300;

  private static final int WASTE_FORGIVEN_PER_GAIN = 4;
  private static final int MOST_STALLED = GIVE_UP_AFTER * Motion.SLOWEST_PACE;
  private static final int MOST_SETBACK = 1 << 20;

  private final Motion motion;

  /** By how many moves its way is longer than it has been at its shortest. */
  private int setback;

  private int stalledSteps;

  /** For how many steps on end it has neither moved ahead nor had a plan that would take it on. */
  private int fruitlessSteps;

  private int wastedMoves;

  /** For how many steps it has pushed. It goes on until it gains a position that was empty. */
  private int pushedSteps;

  Progress(Motion motion) {
    this.motion = motion;
  }

  public int stalledSteps() {
    return stalledSteps;
  }

  public boolean isStalledFor(int moveTimes) {
    return stalledSteps >= moveTimes * motion.moveDuration();
  }

  public boolean isFruitless() {
    return fruitlessSteps > 0;
  }

  public boolean isFruitlessFor(int moveTimes) {
    return fruitlessSteps >= moveTimes * motion.moveDuration();
  }

  public int pushedSteps() {
    return pushedSteps;
  }

  public boolean isHopeless(boolean patient) {
    return isStalledFor(patient ? GIVE_UP_AFTER : IMPATIENT_FOR)
        || wastedMoves == MOST_WASTED_MOVES;
  }

  /** For a new target. */
  public void reset() {
    setback = 0;
    stalledSteps = 0;
    fruitlessSteps = 0;
    wastedMoves = 0;
    pushedSteps = 0;
  }

  /** Notes that other units have made the way so many moves longer. */
  public void noteDetour(int moves) {
    setback = Math.max(Math.min(setback + moves, MOST_SETBACK), 0);
  }

  /**
   * Notes a move that has made the way so many moves longer. Only a new best counts as progress, so
   * two units that keep shoving each other off their targets are stalled too; but not while they
   * are led out of a jam.
   */
  public void noteMove(int longer, boolean hopeful, boolean led, boolean crowded) {
    wastedMoves = Math.min(wastedMoves + 1, MOST_WASTED_MOVES);
    if (setback + longer < 0) {
      stalledSteps = 0;
      fruitlessSteps = 0;
      wastedMoves = Math.max(wastedMoves - WASTE_FORGIVEN_PER_GAIN, 0);
      pushedSteps =
          crowded && pushedSteps > 0
              ? Math.min(pushedSteps + motion.moveDuration(), MOST_STALLED)
              : 0;
    } else if (!led) {
      stall(motion.moveDuration(), hopeful || longer < 0);
    }
    noteDetour(longer);
  }

  /** Notes a step in which it could have moved on, and did not. */
  public void noteWait(boolean hopeful) {
    stall(1, hopeful);
  }

  private void stall(int steps, boolean hopeful) {
    stalledSteps = Math.min(stalledSteps + steps, MOST_STALLED);
    fruitlessSteps = hopeful ? 0 : Math.min(fruitlessSteps + steps, stalledSteps);
    if (pushedSteps > 0 || isStalledFor(hopeful ? 2 * PATIENCE : PATIENCE)) {
      pushedSteps = Math.min(pushedSteps + steps, MOST_STALLED);
    }
  }

  /** Notes a step at the end of its way. */
  public void noteRest(long now) {
    pushedSteps = 0;
    if ((stalledSteps | wastedMoves) != 0 && (stalledSteps == 0 || isCalm(now))) {
      reset();
    }
  }

  /** Whether it has not moved for a good while. */
  public boolean isCalm(long now) {
    return now - motion.readyAt() >= (long) CALM_AFTER * motion.moveDuration();
  }

  public void write(SaveWriter out) {
    out.number(setback);
    out.number(stalledSteps);
    out.number(fruitlessSteps);
    out.number(wastedMoves);
    out.number(pushedSteps);
  }

  public void read(SaveReader in) {
    setback = in.integer(0, MOST_SETBACK);
    stalledSteps = in.integer(0, MOST_STALLED);
    fruitlessSteps = in.integer(0, MOST_STALLED);
    wastedMoves = in.integer(0, MOST_WASTED_MOVES);
    pushedSteps = in.integer(0, MOST_STALLED);
  }
}
