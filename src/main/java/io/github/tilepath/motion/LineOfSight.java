package io.github.tilepath.motion;

import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.graph.Sight;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * Tests whether a unit can see, or walk, along the straight line between two cell centres.
 *
 * <pre>{@code
 * LineOfSight sight = new LineOfSight(Grid.fromRows("...#.", "....."), NeighborPolicy.EIGHT_WAY);
 * System.out.println(sight.canSee(0, 0, 4, 1)); // true
 * System.out.println(sight.canWalk(0, 0, 4, 1)); // false: a body needs more room than a look
 * }</pre>
 *
 * <p>On a grid that wraps, a line goes the short way around. If both ways are equally long, it is
 * enough that one of them is clear. A line never takes a link.
 *
 * <p>A test takes time in proportion to the line's length, and allocates nothing. Use a tester on
 * one thread at a time. A tester is small, so a callback can have its own.
 */
public final class LineOfSight {
  private final LineWalker walker;
  private final Sight sight;
  private final PathQuery plain = new PathQuery();

  /** Makes a tester whose lines follow the policy's corner rule. */
  public LineOfSight(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a tester for the movement's squares or hexes. */
  public LineOfSight(Grid grid, Movement movement) {
    walker = new LineWalker(Access.terrain(grid), Access.moves(movement));
    sight = new Sight(walker.terrain, walker.moves);
  }

  /**
   * Returns whether nothing opaque lies on the line between two cells. Opaque edges hide what is
   * behind them, and so do blocked cells, unless their {@linkplain Grid#setOpacity opacity} says
   * otherwise. The two cells themselves are not tested, so a wall can be seen, and the answer is
   * the same in both directions.
   *
   * <p>A line that passes exactly through a corner follows the corner rule, and under {@code
   * FOUR_WAY} both sides of the corner must be clear. A line along the side between two hexes needs
   * a clear path through one of them. A hex that the line touches only at a corner hides nothing.
   */
  public boolean canSee(int fromX, int fromY, int toX, int toY) {
    checkEnds(fromX, fromY, toX, toY);
    return sight.sees(fromX, fromY, toX, toY);
  }

  /**
   * Returns whether a unit can walk the line between two cells. The start is not tested.
   *
   * <p>Under {@code FOUR_WAY} and {@code EIGHT_WAY}, the unit's whole square must stay clear of
   * walls, as it does on a path. Under the policies that cut corners, only its centre must. On
   * hexes the unit keeps as far from walls as steps do: it never enters the hexagon that joins the
   * centres of a wall's neighbours.
   *
   * <p>The same square or centre must also keep off any edge that is closed in the line's
   * direction, so the answer for the return trip may differ. A wall that a view lets units
   * {@linkplain Grid#viewThroughWalls break into} is open only to a line through its centre.
   */
  public boolean canWalk(int fromX, int fromY, int toX, int toY) {
    return canWalk(fromX, fromY, toX, toY, plain);
  }

  /**
   * Works like {@link #canWalk(int, int, int, int)}, for a unit with the {@code avoiding}, {@code
   * unitSize} and {@code stepCost} of a query. The rest of the query is ignored.
   */
  public boolean canWalk(int fromX, int fromY, int toX, int toY, PathQuery query) {
    UnitRules unit = Access.request(query).unit;
    checkEnds(fromX, fromY, toX, toY);
    return walker.canWalk(unit, fromX, fromY, toX, toY);
  }

  private void checkEnds(int fromX, int fromY, int toX, int toY) {
    walker.moves.checkFits(walker.terrain);
    walker.terrain.checkedCell("start", fromX, fromY);
    walker.terrain.checkedCell("end", toX, toY);
  }
}
