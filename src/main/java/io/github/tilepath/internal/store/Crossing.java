package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.Checks;

/** One direction of an edge in an int: its <em>toll</em> in hundredths, and these bits. */
public final class Crossing {
  /** Where there is no edge. */
  public static final int FREE = 0;

  public static final int CLOSED = 1 << 30;
  public static final int OPAQUE = 1 << 29;

  private Crossing() {}

  /** Throws unless the cost is one that an edge may have. */
  public static int of(String name, double cost) {
    if (cost == Double.POSITIVE_INFINITY) {
      return CLOSED;
    }
    // As for a cell, whatever rounds into the range is taken.
    if (!(cost >= 0 && cost < Costs.MIN_CELL_COST) && !Costs.isCellCost(cost)) {
      throw Checks.badValue(
          "the cost of the way %s is %s but must be from 0 to %s, or infinity",
          name, cost, Costs.MAX_CELL_COST);
    }
    return Costs.hundredths(cost);
  }

  public static double cost(int crossing) {
    return isClosed(crossing) ? Double.POSITIVE_INFINITY : Costs.cellCost(toll(crossing));
  }

  public static boolean isClosed(int crossing) {
    return (crossing & CLOSED) != 0;
  }

  public static boolean isOpaque(int crossing) {
    return (crossing & OPAQUE) != 0;
  }

  /** It is 0 if the crossing is closed. */
  public static int toll(int crossing) {
    return crossing & (OPAQUE - 1);
  }

  /** Two in a row: closed or opaque if either is, and with both tolls. */
  public static int both(int one, int other) {
    return ((one | other) & (CLOSED | OPAQUE)) | (toll(one) + toll(other));
  }
}
