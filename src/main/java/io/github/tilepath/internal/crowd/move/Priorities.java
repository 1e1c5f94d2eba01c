package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.util.BinaryHeap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which units want to move in this step, and in what order they choose their moves. */
public final class Priorities {
  /** The classes of priority, highest first. */
  private enum Rank {
    LARGE_BACKING_OFF,
    LARGE,
    BACKING_OFF,
    WALKING,
    CHASING,
    RETURNING
  }

  /** A returning unit waits for units that will cross its place within this many moves. */
  private static final int CROSSING_SOON = 3;

  /** A large unit that has stalled for this many moves loses its rank. It may have to give way. */
  private static final int PRIVILEGE = 16;

  /** A move that a unit has been set back outweighs this many moves of age. */
  private static final int LAG_WEIGHT = 4;

  private static final int ID_BITS = 28;
  private static final int ORDER_BITS = 31;

  private final World world;
  private final SwapRule swapRule;
  private final BinaryHeap queue = new BinaryHeap();

  public Priorities(World world) {
    this.world = world;
    swapRule = new SwapRule(world);
  }

  /** Lets the units that want to move choose their moves, in order of priority. */
  public void decide(List<Unit> units, Pibt pibt) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (!unit.isResting() && pibt.canMove(unit) && givesWayTo(unit) == null) {
        queue.push(key(unit, world.now()), i);
      }
    }
    while (!queue.isEmpty()) {
      pibt.decide(units.get(queue.pop()));
    }
  }

  /**
   * Returns a number that is lower for a unit that goes first. Within a rank, the unit that set out
   * first wins, so an endless stream of others cannot starve it. A unit that has been pushed back
   * loses priority, so that two units do not push each other in turn.
   */
  @SuppressWarnings("EnumOrdinal") // The ranks are declared in their order.
  public static long key(Unit unit, long now) {
    long age = (now - unit.progress.setOutAt()) * Motion.TICKS / unit.motion.moveTicks();
    long order = unit.isReturning() ? -age : (long) LAG_WEIGHT * unit.progress.lag() - age;
    order = Math.max(Math.min(order, (1 << 29)), -(1 << 29)) + (1 << 29);
    return ((long) rank(unit).ordinal() << ORDER_BITS | order) << ID_BITS | unit.id;
  }

  private static Rank rank(Unit unit) {
    if (unit.isBackingOff()) {
      return unit.nav.area > 1 ? Rank.LARGE_BACKING_OFF : Rank.BACKING_OFF;
    }
    if (unit.isReturning()) {
      return Rank.RETURNING;
    }
    if (unit.nav.area > 1 && unit.progress.stall() < PRIVILEGE) {
      return Rank.LARGE;
    }
    return unit.goal.isChase() ? Rank.CHASING : Rank.WALKING;
  }

  /** Returns the unit for which this one stands still of its own accord, if there is one. */
  public @Nullable Unit givesWayTo(Unit unit) {
    if (unit.isBackingOff()) {
      return unit.isInRefuge() ? world.unit(unit.passer) : null;
    }
    Unit first = swapRule.mustGoFirst(unit);
    return first == null && unit.isReturning() ? crossingSoon(unit) : first;
  }

  /** A unit that returned to its place now would only be pushed off it again. */
  private @Nullable Unit crossingSoon(Unit unit) {
    Traffic traffic = world.traffic;
    boolean isAlmostHome = unit.path.size() <= 2 * unit.nav.width;
    Unit first = null;
    for (int i = 0; i < unit.nav.area; i++) {
      int entry = traffic.first(unit.nav.covered(isAlmostHome ? unit.target : unit.path.get(1), i));
      for (; entry != Traffic.END; entry = traffic.next(entry)) {
        Unit other = world.unit(traffic.unit(entry));
        if (other != null
            && key(other, world.now()) < key(unit, world.now())
            && other.team == unit.team
            && !other.progress.isBlockedFor(2)
            && other.path.indexOfMove(traffic.move(entry))
                <= CROSSING_SOON * Math.max(unit.nav.width, other.nav.width)
            && (isAlmostHome || other.nav.area > 1)
            && (first == null || other.id < first.id)) {
          first = other;
        }
      }
    }
    return first;
  }
}
