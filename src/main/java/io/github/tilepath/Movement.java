package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The steps that units can take: on squares under a {@link NeighborPolicy}, or on hexes. Every
 * method that takes a policy has a version that takes a movement.
 *
 * <pre>{@code
 * Grid grid = new Grid(8, 8);
 * Movement king = Movement.of(NeighborPolicy.EIGHT_WAY).withDiagonalCost(1);
 * double moves = new AStar(grid, king).findPath(0, 0, 7, 3).cost(); // 7
 * Pathfinder onHexes = new AStar(grid, Movement.hex(HexLayout.ODD_ROWS));
 * }</pre>
 *
 * <p>A movement is immutable, so threads may share one. Making one builds some tables, so make it
 * once and keep it. Asking for distances and neighbours allocates nothing.
 */
public final class Movement {
  static {
    RootAccess.install();
  }

  /** A grid without seams, on which a ruler can measure between any two points. */
  private static final Lattice UNWRAPPED = new Lattice(1, 1) {};

  final Moves moves;
  private final Ruler ruler;

  private Movement(Moves moves) {
    this.moves = moves;
    ruler = new Ruler(UNWRAPPED, moves);
  }

  /** Returns the steps of a policy, with diagonals of their true length. */
  public static Movement of(NeighborPolicy policy) {
    return new Movement(Moves.of(policy));
  }

  /**
   * Returns the six steps of a hex, each of length 1. On hexes, a query's ranges and {@code
   * orClosest} measure distance in steps. To {@link Grid#setWrap wrap}, a grid needs an even number
   * of the rows or columns that shift.
   */
  public static Movement hex(HexLayout layout) {
    return new Movement(Moves.hex(Checks.notNull("layout", layout)));
  }

  /**
   * Returns this movement with another length for diagonal steps, from 1 to 2. The length is stored
   * to within 0.00004, and exactly for multiples of 0.05 and for the square root of 2. A query's
   * ranges and {@code orClosest} still measure straight lines. Hexes and {@code FOUR_WAY} have no
   * diagonals, and refuse this call.
   */
  public Movement withDiagonalCost(double cost) {
    Checks.inRange("the diagonal cost", cost, 1, 2);
    if (moves.isHex() || !moves.hasDiagonals()) {
      throw Checks.badValue(
          "a diagonal cost needs diagonal steps, and there are none with %s", this);
    }
    return new Movement(moves.withDiagonal((int) Math.round(cost * Costs.STRAIGHT)));
  }

  /**
   * Returns what a path between two cells would cost on open ground of cost 1. On hexes and under
   * {@code FOUR_WAY}, that is the number of steps. The coordinates may be anything, even negative.
   * Note that on squares, a query's ranges measure straight lines and not this distance.
   */
  public double distance(int fromX, int fromY, int toX, int toY) {
    return ruler.walk(fromX, fromY, toX, toY) / (double) Costs.STRAIGHT;
  }

  /**
   * Works like {@link #distance(int, int, int, int)} for two cells of a grid, and goes across a
   * {@linkplain Grid#setWrap wrapped border} if that is shorter. The grid's walls, costs and links
   * are ignored.
   */
  public double distance(Grid grid, int fromX, int fromY, int toX, int toY) {
    Lattice cells = Access.terrain(grid);
    moves.checkFits(cells);
    cells.checkedCell("start", fromX, fromY);
    cells.checkedCell("end", toX, toY);
    int overX = cells.wrapsX() ? toX + Integer.signum(fromX - toX) * cells.width() : toX;
    int overY = cells.wrapsY() ? toY + Integer.signum(fromY - toY) * cells.height() : toY;
    return Math.min(
        Math.min(distance(fromX, fromY, toX, toY), distance(fromX, fromY, overX, toY)),
        Math.min(distance(fromX, fromY, toX, overY), distance(fromX, fromY, overX, overY)));
  }

  /** Returns how many neighbours a step can lead to: 4, 6 or 8. */
  public int neighborCount() {
    return moves.hasDiagonals() ? moves.headingCount() : Directions.STRAIGHT_COUNT;
  }

  /**
   * Returns the column of a cell's neighbour, at an index from 0 to {@code neighborCount() - 1}.
   *
   * <p>An index means the same heading from every cell. Index 0 points toward +x, or toward +y
   * where columns are shifted. The other indices follow around the cell, turning from +x toward +y.
   * The neighbour may be blocked or outside your grid. If the grid wraps, take the result modulo
   * its size.
   */
  public int neighborX(int x, int y, int index) {
    return x + Directions.dx(direction(x, y, index));
  }

  /** Returns the row of a cell's neighbour. See {@link #neighborX}. */
  public int neighborY(int x, int y, int index) {
    return y + Directions.dy(direction(x, y, index));
  }

  private int direction(int x, int y, int index) {
    int heading = Checks.index(index, neighborCount()) * moves.headingCount() / neighborCount();
    return moves.direction(moves.phase(x, y), heading);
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
