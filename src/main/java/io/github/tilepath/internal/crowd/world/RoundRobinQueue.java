package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The units that wait for one kind of search. The queue is filled anew in each step. When the
 * budget runs out, the next step begins with the first unit that was left out, so no unit starves.
 */
public final class RoundRobinQueue {
  private final Budget budget;
  private final int allowance;
  private final List<Unit> waiting = new ArrayList<>();

  /** The first turn goes to the unit with this number, or to the next one after it. */
  private int firstId;

  private int firstIndex;
  private int served;

  /** The allowance is what all turns of one step may spend together. */
  public RoundRobinQueue(Budget budget, int allowance) {
    this.budget = budget;
    this.allowance = allowance;
  }

  /** Units must be added in the order of their numbers. */
  public void add(Unit unit) {
    firstIndex += unit.id < firstId ? 1 : 0;
    waiting.add(unit);
  }

  /**
   * Returns the unit whose turn it is. When no turn is left, empties the queue and returns null.
   */
  public @Nullable Unit next() {
    if (served == 0) {
      budget.allow(allowance);
    }
    if (served < waiting.size()) {
      Unit unit = waiting.get((firstIndex + served++) % waiting.size());
      if (!budget.isUsedUp()) {
        return unit;
      }
      firstId = unit.id;
    }
    waiting.clear();
    firstIndex = 0;
    served = 0;
    return null;
  }

  public void transfer(Archive archive) {
    firstId = archive.integer(firstId, 0, Integer.MAX_VALUE);
  }
}
