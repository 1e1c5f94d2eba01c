package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.world.ChangedAreas;
import io.github.tilepath.internal.crowd.world.World;

/**
 * A few units that are being led past each other. They hold still while their instance is solved,
 * and then follow its plan. Meanwhile their positions are reserved, to keep other units out.
 */
final class Jam {
  static final int MOST_STATES = 400_000;

  /** How far a jam has come. Saves hold the ordinal. */
  private enum Phase {
    SEARCHING,
    /** The units follow a plan that frees the stalled unit, or there is no plan. */
    PLAYING,
    /** The units follow a plan, and the goals that it does not meet are known to be impossible. */
    PLAYING_BEST_POSSIBLE
  }

  final LocalInstance instance = new LocalInstance();

  final InstanceSolver solver = new InstanceSolver(instance);
  private final JointPlan plan = solver.plan;

  private Phase phase = Phase.SEARCHING;
  private int maxStates;

  /** The solver's work so far. A loaded jam repeats that work, and so gets to the same state. */
  private long work;

  private boolean hasStarted;

  /** Whether the plan could not go on in this step, although all of its units were ready. */
  private boolean isBlocked;

  /** Begins on an instance that has just been built. */
  void begin(World world, int maxStates) {
    this.maxStates = maxStates;
    phase = Phase.SEARCHING;
    hasStarted = false;
    work = 0;
    setReserved(world, true);
  }

  boolean isSearching() {
    return phase == Phase.SEARCHING;
  }

  /** Searches through about this many more configurations, and returns the exact number. */
  long search(World world, long allowance) {
    if (!hasStarted) {
      hasStarted = true;
      solver.start(maxStates);
    }
    long before = work;
    boolean isDone = solver.runUntil(work + allowance);
    work = solver.work();
    if (isDone) {
      phase = solver.isProven() ? Phase.PLAYING_BEST_POSSIBLE : Phase.PLAYING;
      if (!solver.isProven() && !solver.helpsStalledUnit()) {
        plan.clear();
      }
      // Only the positions that the plan uses stay reserved.
      setReserved(world, false);
      for (int unit = 0; unit < instance.size(); unit++) {
        int position = instance.cells.indexOf(instance.units.get(unit).cell);
        instance.allowed[unit] = plan.positionsOf(unit) | 1L << position;
      }
      setReserved(world, true);
    }
    return Math.max(work - before, 0);
  }

  void setReserved(World world, boolean reserved) {
    for (int unit = 0; unit < instance.size(); unit++) {
      for (long rest = instance.allowed[unit]; rest != 0; rest &= rest - 1) {
        int cell = instance.cells.getInt(Long.numberOfTrailingZeros(rest));
        world.setReserved(instance.nav(unit), cell, reserved);
      }
    }
  }

  /** Whether the game has changed something so near that the plan may no longer work. */
  boolean isNear(ChangedAreas changes) {
    for (int i = 0; i < instance.cells.size(); i++) {
      if (changes.areNear(instance.cells.getInt(i), 1)) {
        return true;
      }
    }
    return false;
  }

  void play(Pibt pibt, long now) {
    isBlocked = !isSearching() && !plan.play(pibt);
    for (int unit = 0; unit < instance.size(); unit++) {
      isBlocked &= instance.units.get(unit).motion.isReady(now);
    }
  }

  boolean isOver() {
    return !isSearching() && (plan.isEmpty() || isBlocked);
  }

  /** Whether the units that are not on their goals now can never all get there. */
  boolean provesTheRestStuck() {
    return phase == Phase.PLAYING_BEST_POSSIBLE && plan.isEmpty();
  }

  void transfer(Archive archive, World world) {
    instance.transfer(archive, world);
    phase = archive.choice(phase, Phase.values());
    if (isSearching()) {
      maxStates = archive.integer(maxStates, 1, MOST_STATES);
      work = archive.number(work, 0, Integer.MAX_VALUE);
    } else {
      plan.transfer(archive);
    }
    setReserved(world, true);
  }
}
