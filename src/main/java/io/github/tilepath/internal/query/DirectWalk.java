package io.github.tilepath.internal.query;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a path without a search. A <em>walk</em> is a path that would be shortest on an empty
 * grid. This class tests whether such a walk is unblocked and cheap enough: either the straight
 * line, or a walk that turns once. It also prices single steps for the classes that straighten a
 * path.
 *
 * <p>A <em>heading</em> is a bearing in the plane, and a <em>direction</em> is an offset in the
 * grid's array. The two differ on hexes, where the offset depends on the <em>phase</em>: whether
 * the cell's row or column is one of the shifted ones.
 */
final class DirectWalk {
  /** The walk that was found last. */
  final Route path = new Route();

  /** The rules that the walk obeys. */
  final UnitRules unit = new UnitRules();

  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private @Nullable CellPredicate excluded;

  // The current walk: its start, the cell cost that it expects, and how much more its steps may
  // cost in all.
  private int startX;
  private int startY;
  private int cellCost;
  private long slack;

  DirectWalk(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    ruler = new Ruler(terrain, moves);
  }

  /**
   * From now on, no step enters these cells. Unlike walls, they do not stop a diagonal step beside
   * them. Pass null for none.
   */
  void exclude(@Nullable CellPredicate cells) {
    excluded = cells;
  }

  boolean excludesCells() {
    return excluded != null;
  }

  /** The length of the shortest walk between two cells. */
  long length(int x, int y, int toX, int toY) {
    return ruler.walk(x, y, toX, toY);
  }

  /**
   * Looks for a shortest walk that costs at most {@code extra} more than it would if all cells had
   * the {@link Terrain#lowestCommonCost}. On hexes, the walk is always the straight line.
   */
  boolean find(int x, int y, int toX, int toY, boolean straight, long extra) {
    startX = x;
    startY = y;
    cellCost = terrain.lowestCommonCost();
    slack = extra;
    if (!terrain.wraps()) {
      return findTo(toX, toY, straight);
    }
    // On a grid that wraps, the end has a copy beyond each seam. Only the nearest copies are tried.
    long length = length(x, y, toX, toY);
    for (int lapsX = terrain.wrapsX() ? -1 : 0; lapsX <= (terrain.wrapsX() ? 1 : 0); lapsX++) {
      for (int lapsY = terrain.wrapsY() ? -1 : 0; lapsY <= (terrain.wrapsY() ? 1 : 0); lapsY++) {
        int imageX = toX + lapsX * terrain.width();
        int imageY = toY + lapsY * terrain.height();
        if (ruler.walkWithoutSeams(x, y, imageX, imageY) == length
            && findTo(imageX, imageY, straight)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean findTo(int toX, int toY, boolean straight) {
    return moves.isHex()
        ? findOnHexes(toX, toY)
        : findOnSquares(toX - startX, toY - startY, straight);
  }

  /**
   * A walk on hexes mixes two headings. Take hexes in rows: the end lies some rows away, and some
   * half cells along the rows. Each change of row also moves half a cell along. If that does not
   * cover the distance along the rows, the second heading is along the row. Otherwise the walk
   * zigzags between the two slanted headings.
   */
  private boolean findOnHexes(int toX, int toY) {
    boolean columns = moves.shiftsColumns();
    int across = columns ? toX - startX : toY - startY;
    int halves =
        2 * (columns ? toY - startY : toX - startX)
            + moves.phase(toX, toY)
            - moves.phase(startX, startY);
    int lines = Math.abs(across);
    int forward = Math.abs(halves);
    int sense = halves < 0 ? -1 : 1;
    int side = across < 0 ? -1 : 1;
    int slanted = hexHeading(sense, side);
    return forward >= lines
        ? walksLine(hexHeading(sense, 0), (forward - lines) / 2, slanted, lines)
        : walksLine(
            hexHeading(-sense, side), (lines - forward) / 2, slanted, (lines + forward) / 2);
  }

  /**
   * Returns a hex heading. For hexes in rows, {@code sense} is 1 or -1 along the row, and {@code
   * side} is the change of row, which may be 0.
   */
  private int hexHeading(int sense, int side) {
    int along = side != 0 && sense > 0 ? 0 : sense;
    return moves.heading(
        0, moves.shiftsColumns() ? Directions.of(side, along) : Directions.of(along, side));
  }

  private boolean findOnSquares(int dx, int dy, boolean straight) {
    int columns = Math.abs(dx);
    int rows = Math.abs(dy);
    int senseX = dx < 0 ? -1 : 1;
    int senseY = dy < 0 ? -1 : 1;
    int horizontal = heading(senseX, 0);
    int vertical = heading(0, senseY);
    if (!moves.hasDiagonals()) {
      return straight
          ? walksLine(horizontal, columns, vertical, rows)
          : turnsOnce(vertical, rows, horizontal, columns);
    }
    int ahead = columns >= rows ? horizontal : vertical;
    int diagonal = heading(senseX, senseY);
    int diagonals = Math.min(columns, rows);
    int rest = Math.abs(columns - rows);
    if (straight) {
      return walksLine(ahead, rest, diagonal, diagonals);
    }
    if (turnsOnce(diagonal, diagonals, ahead, rest)) {
      return true;
    }
    // If a diagonal costs 1 or 2, other pairs of headings give walks that are equally short.
    if (moves.isKing() && rest > 0 && rest % 2 == 0) {
      int mirrored = columns >= rows ? heading(senseX, -senseY) : heading(-senseX, senseY);
      return turnsOnce(diagonal, diagonals + rest / 2, mirrored, rest / 2);
    }
    return moves.longestStep() == 2 * Costs.STRAIGHT
        && turnsOnce(vertical, rows, horizontal, columns);
  }

  private int heading(int dx, int dy) {
    return moves.heading(0, Directions.of(dx, dy));
  }

  private boolean turnsOnce(int one, int oneCount, int other, int otherCount) {
    int steps = oneCount + otherCount;
    return walks(one, other, steps, oneCount, 1, 0)
        || (oneCount > 0 && otherCount > 0 && walks(other, one, steps, otherCount, 1, 0));
  }

  /** Mixes the steps of two headings evenly, as Bresenham's algorithm does. */
  private boolean walksLine(int one, int oneCount, int other, int otherCount) {
    int steps = oneCount + otherCount;
    // This breaks the tie when the line runs exactly between two cells. It prefers the step that
    // keeps to a row or a column of the array.
    boolean prefersOther = Directions.isDiagonal(moves.direction(moves.phase(startX, startY), one));
    return walks(one, other, steps, prefersOther ? steps - 1 : steps, 2 * otherCount, 2 * steps);
  }

  /**
   * Walks by Bresenham's algorithm. Each step lowers the error by {@code fall}. If the error is
   * then negative, the step takes the second heading and raises the error by {@code lift}.
   */
  private boolean walks(int first, int second, int steps, int firstError, int fall, int lift) {
    path.resize(steps + 1);
    int x = startX;
    int y = startY;
    int error = firstError;
    long cost = 0;
    long left = slack;
    path.setPacked(0, Route.pack(x, y), 0);
    boolean onlyWallsMatter = excluded == null && unit.isPlain() && terrain.isUniform();
    long firstPrice = cellCost * moves.length(moves.direction(0, first));
    long secondPrice = cellCost * moves.length(moves.direction(0, second));
    for (int step = 1; step <= steps; step++) {
      error -= fall;
      int takesSecond = error >> 31;
      error += takesSecond & lift;
      int phase = moves.phase(x, y);
      int direction = moves.direction(phase, first + (takesSecond & (second - first)));
      long price = firstPrice + (takesSecond & (secondPrice - firstPrice));
      if (onlyWallsMatter) {
        if (!Directions.has(
            moves.legal(phase, terrain.openNeighbors(terrain.cell(x, y))), direction)) {
          return false;
        }
        x += Directions.dx(direction);
        y += Directions.dy(direction);
      } else {
        long extra = price(x, y, direction) - price;
        if (extra > left) {
          return false;
        }
        left -= extra;
        price += extra;
        x = terrain.wrapX(x + Directions.dx(direction));
        y = terrain.wrapY(y + Directions.dy(direction));
      }
      cost += price;
      path.setPacked(step, Route.pack(x, y), cost);
    }
    return true;
  }

  /** What a step costs the unit, or {@link Costs#INFINITE}. */
  long price(int x, int y, int direction) {
    long price = priceForUnit(x, y, direction);
    CellPredicate cells = excluded;
    if (cells == null || price == Costs.INFINITE) {
      return price;
    }
    int next = terrain.neighbor(terrain.cell(x, y), direction);
    return cells.test(terrain.x(next), terrain.y(next)) ? Costs.INFINITE : price;
  }

  private long priceForUnit(int x, int y, int direction) {
    int cell = terrain.cell(x, y);
    if (!unit.isPlain() || !terrain.isRegular(moves, cell)) {
      return unit.price(terrain, moves, x, y, direction);
    }
    return Directions.has(moves.legal(moves.phase(x, y), terrain.openNeighbors(cell)), direction)
        ? terrain.cost(cell + terrain.offset(direction)) * moves.length(direction)
        : Costs.INFINITE;
  }
}
