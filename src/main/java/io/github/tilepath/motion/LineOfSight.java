package io.github.tilepath.motion;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.map.UnitRules;

/**
 * Straight lines between cell centres. A test takes time for the line's length and allocates
 * nothing. Use a tester on one thread at a time; it is small, so a callback can have its own.
 */
public final class LineOfSight {
  private final Terrain terrain;

  private final LineWalker walker;
  private final UnitRules plain;

  /** Makes a tester whose lines pass corners as the policy's steps do. */
  public LineOfSight(Grid grid, NeighborPolicy policy) {
    terrain = Access.terrain(grid);
    walker = new LineWalker(terrain, Moves.of(policy));
    plain = new UnitRules();
  }

  /**
   * Returns whether no blocked cell lies on the line between two cells. The two themselves are not
   * tested, so a wall can be seen, and the answer is the same both ways. A line exactly through a
   * corner needs what a diagonal step needs; under {@code FOUR_WAY}, both sides open.
   */
  public boolean canSee(int fromX, int fromY, int toX, int toY) {
    checkEnds(fromX, fromY, toX, toY);
    return walker.sees(fromX, fromY, toX, toY);
  }

  /**
   * Returns whether a unit can walk the line. The start is not tested. Under {@code FOUR_WAY} and
   * {@code EIGHT_WAY} the unit's whole square must clear the walls, as it does on a path; under the
   * policies that cut corners, its centre must.
   */
  public boolean canWalk(int fromX, int fromY, int toX, int toY) {
    return canWalk(fromX, fromY, toX, toY, plain);
  }

  /**
   * As {@link #canWalk(int, int, int, int)}, for a unit with the {@code avoiding}, {@code unitSize}
   * and {@code stepCost} of a query. The rest of the query is ignored.
   */
  public boolean canWalk(int fromX, int fromY, int toX, int toY, PathQuery query) {
    return canWalk(fromX, fromY, toX, toY, Access.request(query).unit);
  }

  private boolean canWalk(int fromX, int fromY, int toX, int toY, UnitRules unit) {
    checkEnds(fromX, fromY, toX, toY);
    return walker.cost(unit, fromX, fromY, toX, toY, 0) != LineWalker.BLOCKED;
  }

  private void checkEnds(int fromX, int fromY, int toX, int toY) {
    terrain.checkedCell("start", fromX, fromY);
    terrain.checkedCell("end", toX, toY);
  }
}
