package io.github.tilepath;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The steps that units take: on squares under a policy, or on hexes. Whatever takes a {@link
 * NeighborPolicy} takes one of these too.
 *
 * <pre>{@code
 * Grid grid = new Grid(8, 8);
 * Movement king = Movement.of(NeighborPolicy.EIGHT_WAY).withDiagonalCost(1);
 * double moves = new AStar(grid, king).findPath(0, 0, 7, 3).cost(); // 7
 * Pathfinder onHexes = new AStar(grid, Movement.hex(HexLayout.ODD_ROWS));
 * }</pre>
 *
 * <p>Immutable, so threads may share one. Making one builds its tables, so make it once.
 */
public final class Movement {
  static {
    RootAccess.install();
  }

  final Moves moves;

  private Movement(Moves moves) {
    this.moves = moves;
  }

  /** Returns the steps of a policy, with diagonals of their true length. */
  public static Movement of(NeighborPolicy policy) {
    return new Movement(Moves.of(policy));
  }

  /**
   * Returns the six steps of a hex, each of length 1. Ranges and nearness then count steps. To
   * {@link Grid#setWrap wrap}, a grid needs an even number of the rows or columns that shift.
   */
  public static Movement hex(HexLayout layout) {
    return new Movement(Moves.hex(Checks.notNull("layout", layout)));
  }

  /**
   * Returns these steps with another length for the diagonals, from 1 to 2. It is kept within
   * 0.00004, and exactly for multiples of 0.05 and for the square root of 2. Ranges and nearness
   * stay straight lines. Hexes and {@code FOUR_WAY} have no diagonals, and refuse this.
   */
  public Movement withDiagonalCost(double cost) {
    Checks.inRange("the diagonal cost", cost, 1, 2);
    if (moves.isHex() || !moves.hasDiagonals()) {
      throw new IllegalArgumentException(
          "a diagonal cost needs diagonal steps, and there are none with " + this);
    }
    return new Movement(moves.withDiagonal((int) Math.round(cost * Costs.STRAIGHT)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Movement && ((Movement) other).moves.equals(moves);
  }

  @Override
  public int hashCode() {
    return moves.hashCode();
  }

  @Override
  public String toString() {
    return moves.toString();
  }
}
