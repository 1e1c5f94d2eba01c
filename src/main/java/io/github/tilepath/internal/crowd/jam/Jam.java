package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;

/**
 * A few units that are being led past each other. They hold still while their puzzle is solved, and
 * then follow its script. Other units are fenced out meanwhile.
 */
final class Jam {
  static final int MOST_STATES = 400_000;

  final LocalInstance instance = new LocalInstance();

  private final InstanceSolver solver = new InstanceSolver(instance);
  private final JointPlan plan = new JointPlan(instance);
  private boolean searching;
  private int maxStates;

  /** The solver's work so far. After loading it does that again, and so stands where it stood. */
  private long work;

  private boolean started;
  private boolean proven;

  /** Whether the script could not go on, although all its units were ready. */
  private boolean blocked;

  /** For a puzzle that has just been cut. */
  void begin(World world, int maxStates) {
    this.maxStates = maxStates;
    searching = true;
    started = false;
    proven = false;
    work = 0;
    blocked = false;
    plan.clear();
    setReserved(world, true);
  }

  boolean isSearching() {
    return searching;
  }

  /** Searches on for about so many arrangements, and returns how many it was. */
  long search(World world, long allowance) {
    if (!started) {
      started = true;
      solver.start(maxStates);
    }
    long before = work;
    searching = !solver.runUntil(work + allowance);
    work = solver.work();
    proven = !searching && solver.isProven();
    if (proven || (!searching && solver.helpsStalledUnit())) {
      plan.set(solver.path());
      setReserved(world, false);
      for (int unit = 0; unit < instance.size(); unit++) {
        instance.allowed[unit] =
            plan.positionsOf(unit) | 1L << instance.cells.indexOf(instance.units.get(unit).cell);
      }
      setReserved(world, true);
    }
    return Math.max(work - before, 0);
  }

  void setReserved(World world, boolean reserved) {
    for (int unit = 0; unit < instance.size(); unit++) {
      for (long rest = instance.allowed[unit]; rest != 0; rest &= rest - 1) {
        world.setReserved(
            instance.units.get(unit).nav,
            instance.cells.getInt(Long.numberOfTrailingZeros(rest)),
            reserved);
      }
    }
  }

  /** Whether a unit stands inside the fence. */
  boolean encloses(Unit other) {
    for (int unit = 0; unit < instance.size(); unit++) {
      for (long rest = instance.allowed[unit]; rest != 0; rest &= rest - 1) {
        int cell = instance.cells.getInt(Long.numberOfTrailingZeros(rest));
        if (Collisions.overlap(instance.units.get(unit).nav, cell, other.nav, other.cell)) {
          return true;
        }
      }
    }
    return false;
  }

  boolean isTouchedBy(NavGrid nav) {
    for (int i = 0; i < instance.cells.size(); i++) {
      if (nav.copy.changes.areNear(instance.cells.getInt(i), 1)) {
        return true;
      }
    }
    return false;
  }

  void play(Pibt pibt, long now) {
    blocked = !searching && !plan.play(pibt);
    for (int unit = 0; unit < instance.size(); unit++) {
      blocked &= instance.units.get(unit).motion.isReady(now);
    }
  }

  boolean isOver() {
    return !searching && (plan.isEmpty() || blocked);
  }

  /** Whether the units that are not on their goals now can never all get there. */
  boolean provesTheRestStuck() {
    return proven && plan.isEmpty();
  }

  boolean isLarge() {
    return solver.isLarge();
  }

  void write(SaveWriter out) {
    instance.write(out);
    plan.write(out);
    out.flag(searching);
    out.flag(proven);
    out.number(maxStates);
    out.number(work);
  }

  void read(SaveReader in, World world) {
    instance.read(in, world);
    plan.read(in);
    searching = in.flag();
    proven = in.flag();
    maxStates = in.integer(1, MOST_STATES);
    work = in.integer(0, Integer.MAX_VALUE);
    blocked = false;
    setReserved(world, true);
  }
}
