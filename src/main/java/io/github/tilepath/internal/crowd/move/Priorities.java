package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.util.BinaryHeap;
import java.util.ArrayList;
import java.util.List;

/** The order in which units choose their moves. */
public final class Priorities {
  private static final int INDEX_BITS = 24;
  private static final int STALL_BITS = 18;

  private static final int MOST_AREA = 1 << 20;

  /**
   * After this many beats with no gain, size no longer counts: those ahead may have no room left.
   */
  private static final int PRIVILEGE = 40;

  private final BinaryHeap urgent = new BinaryHeap();
  private final List<Unit> planned = new ArrayList<>();
  private final List<Unit> walking = new ArrayList<>();
  private final List<Unit> returning = new ArrayList<>();

  /**
   * Larger units go first, and of equal ones those that have pushed for longest. Then come those
   * with a plan, the others with a goal, and last those that are only going home.
   */
  public void decide(List<Unit> ready, Pibt pibt) {
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      if (unit.isPushing()
          || (unit.nav.area > 1 && unit.state.isActive() && unit.path.size() > 1)) {
        long stalled = unit.progress.pushedSteps();
        int area = unit.progress.isStalledFor(PRIVILEGE) ? 1 : Math.min(unit.nav.area, MOST_AREA);
        long rank = (long) area << STALL_BITS | stalled;
        urgent.push(Long.MAX_VALUE - (rank << INDEX_BITS) - (1L << INDEX_BITS) + i, i);
      } else if (unit.planned) {
        planned.add(unit);
      } else if (unit.path.size() > 1) {
        (unit.state.isActive() ? walking : returning).add(unit);
      }
    }
    while (!urgent.isEmpty()) {
      pibt.decide(ready.get(urgent.pop()));
    }
    decideAll(planned, pibt);
    decideAll(walking, pibt);
    decideAll(returning, pibt);
  }

  private static void decideAll(List<Unit> units, Pibt pibt) {
    for (int i = 0; i < units.size(); i++) {
      pibt.decide(units.get(i));
    }
    units.clear();
  }
}
