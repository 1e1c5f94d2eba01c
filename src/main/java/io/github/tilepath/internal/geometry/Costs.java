package io.github.tilepath.internal.geometry;

import io.github.tilepath.internal.util.Checks;

/**
 * Integer cost arithmetic, which makes ties exact and gives the same answers on every machine.
 *
 * <p>A cell's cost is stored in hundredths. A path's cost is stored in <em>units</em>: each step
 * adds the cell's hundredths times the step's length, which is {@link #STRAIGHT} for a straight
 * step.
 */
public final class Costs {
  /** The length of a straight step. */
  public static final int STRAIGHT = 13_860;

  /**
   * The length of a diagonal step. Its ratio to {@link #STRAIGHT} is 1.3e-9 above the square root
   * of 2, so the Euclidean heuristic stays admissible.
   */
  public static final int DIAGONAL = 19_601;

  /** The cell cost 1, in hundredths. */
  public static final int ONE = 100;

  /** The cell cost of a position or a step that is not allowed. */
  public static final int CLOSED = 0;

  public static final double MIN_CELL_COST = 0.01;
  public static final double MAX_CELL_COST = 10_000;

  /**
   * An upper bound on any path's cost: every cell of the largest grid, entered diagonally at the
   * highest cost.
   */
  public static final long MAX_PATH = Lattice.MAX_CELLS * 2L * STRAIGHT * 1_000_000;

  /** The cap on heuristics, which ensures that a g-cost plus a heuristic fits in a long. */
  public static final long MAX_HEURISTIC = Long.MAX_VALUE - MAX_PATH;

  /** The cost of an unreachable cell. As a cost limit, it means no limit. */
  public static final long INFINITE = Long.MAX_VALUE;

  private static final double UNITS_PER_COST = (double) STRAIGHT * ONE;

  private Costs() {}

  /** Whether a number rounds to a cost that a cell or a link may have. */
  public static boolean isCellCost(double cost) {
    return cost > 0
        && cost < 2 * MAX_CELL_COST
        && hundredths(cost) >= 1
        && hundredths(cost) <= hundredths(MAX_CELL_COST);
  }

  /**
   * Rounds the cost of a cell or a link to hundredths, or throws if it does not {@link #isCellCost
   * round into range}.
   */
  public static int checkedHundredths(double cost) {
    return hundredths(
        isCellCost(cost) ? cost : Checks.inRange("cost", cost, MIN_CELL_COST, MAX_CELL_COST));
  }

  /**
   * Converts a cost that is not multiplied by a length, such as a turn cost, to units. The cost is
   * first rounded to hundredths.
   */
  public static long units(double cost) {
    return Math.round(cost * ONE) * STRAIGHT;
  }

  /** Returns the greatest cost that leaves some of a {@link #limit} unspent. */
  public static long justUnder(long limit) {
    return limit == INFINITE ? limit : (long) Math.ceil(limit * (1 - 4e-9)) - 1;
  }

  public static int commonDivisor(int one, int other) {
    return other == 0 ? one : commonDivisor(other, one % other);
  }

  /** Rounds a cell cost to hundredths. */
  public static int hundredths(double cellCost) {
    return (int) (cellCost * ONE + 0.5);
  }

  /** The cell cost that {@code hundredths} stands for. */
  public static double cellCost(int hundredths) {
    return hundredths / (double) ONE;
  }

  /** The path cost that {@code units} stands for. */
  public static double pathCost(long units) {
    return units == INFINITE ? Double.POSITIVE_INFINITY : units / UNITS_PER_COST;
  }

  /**
   * Converts a cost limit to units. It adds just enough slack for a limit of the square root of 2
   * to allow one diagonal step.
   */
  public static long limit(double pathCost) {
    return (long) (pathCost * UNITS_PER_COST * (1 + 2e-9));
  }

  /** Rounds a heuristic down to whole units, and caps it at {@link #MAX_HEURISTIC}. */
  public static long toHeuristic(double units) {
    return Math.min((long) units, MAX_HEURISTIC);
  }
}
