package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The units that wait for one kind of search. Where the budget runs out, the next step begins. */
public final class RoundRobinQueue {
  private final Budget budget;
  private final List<Unit> due = new ArrayList<>();

  /** The lowest number of the unit whose turn comes first. */
  private int firstId;

  private int first;
  private int served;

  public RoundRobinQueue(Budget budget) {
    this.budget = budget;
  }

  /** Units are added in order of their numbers, anew in each step. */
  public void add(Unit unit) {
    first += unit.id < firstId ? 1 : 0;
    due.add(unit);
  }

  /**
   * Whose turn it is, within an allowance for the whole step; or null, and then the rota is empty.
   */
  public @Nullable Unit next(int allowance) {
    if (served == 0) {
      budget.allow(allowance);
    }
    if (served < due.size()) {
      Unit unit = due.get((first + served++) % due.size());
      if (!budget.isUsedUp()) {
        return unit;
      }
      firstId = unit.id;
    }
    due.clear();
    first = 0;
    served = 0;
    return null;
  }

  public void write(SaveWriter out) {
    out.number(firstId);
  }

  public void read(SaveReader in) {
    firstId = in.integer(0, Integer.MAX_VALUE);
  }
}
