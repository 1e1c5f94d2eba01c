package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.Checks;

/**
 * One direction of an edge, packed in an int. The low bits hold the <em>toll</em>, which is the
 * cost in hundredths that the edge adds to a step. The high bits say whether the edge is closed or
 * opaque.
 */
public final class Crossing {
  /** The crossing where there is no edge. */
  public static final int FREE = 0;

  public static final int CLOSED = 1 << 30;
  public static final int OPAQUE = 1 << 29;

  private Crossing() {}

  /** Converts a cost to a crossing, or throws if an edge may not have that cost. */
  public static int of(String name, double cost) {
    if (cost == Double.POSITIVE_INFINITY) {
      return CLOSED;
    }
    // As for a cell, any cost that rounds into the range is accepted.
    if (!(cost >= 0 && cost < Costs.MIN_CELL_COST) && !Costs.isCellCost(cost)) {
      throw Checks.badValue(
          "the edge's cost %s is %s but must be from 0 to %s, or infinity",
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

  /** Returns the toll, which is 0 if the crossing is closed. */
  public static int toll(int crossing) {
    return crossing & (OPAQUE - 1);
  }

  /**
   * Combines two crossings in a row. The result is closed or opaque if either is, and has both
   * tolls.
   */
  public static int both(int one, int other) {
    return ((one | other) & (CLOSED | OPAQUE)) | (toll(one) + toll(other));
  }
}
