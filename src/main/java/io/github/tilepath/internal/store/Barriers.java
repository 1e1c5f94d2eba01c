package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Works out how <em>barriers</em> affect the 3 by 3 cells around a cell. A barrier is an edge or a
 * breakable wall.
 *
 * <p>A fence, which is an edge that is closed in both directions, mostly acts as if the neighbours
 * behind it were blocked. It is then enough to <em>cut</em> those neighbours from the cell's set of
 * open neighbours, and every table for walls also works for fences. A cell for which that is not
 * enough is <em>irregular</em>, and its steps are tested one by one. Whether a cell is irregular
 * depends on the board, so there is a flag for each kind of board.
 */
final class Barriers {
  // Each of these masks includes those after it.

  /** Irregular on every board, because a toll, a one-way edge or a breakable wall is near. */
  static final int ON_ALL_BOARDS = 0b111;

  /** Irregular if corners may be cut, because a fence closes just one side of a diagonal. */
  static final int WITH_CUT_CORNERS = 0b110;

  /** Irregular on hexes and for a large unit, because some edge is near. */
  static final int ON_HEXES = 0b100;

  static final int FLAG_BITS = 3;

  private static final int STRAIGHT_STEPS = (1 << Directions.STRAIGHT_COUNT) - 1;

  private final Lattice grid;
  private final BitLines open;
  private final Edges edges;
  private final CellAttributes attributes;

  Barriers(Lattice grid, BitLines openRows, Edges edges, CellAttributes marks) {
    this.grid = grid;
    open = openRows;
    this.edges = edges;
    this.attributes = marks;
  }

  /** Returns a cell's flags in the low bits, and above them the set of directions that are cut. */
  int around(int x, int y, int footprintWidth, int footprintHeight) {
    if (footprintWidth > 1 || footprintHeight > 1) {
      return aroundFootprint(
          x, y, Math.min(footprintWidth, grid.width()), Math.min(footprintHeight, grid.height()));
    }
    int flags = isNearBreakable(x, y) ? ON_ALL_BOARDS : flagsOfEdges(x, y);
    return flags == ON_HEXES ? flags | cutByFences(x, y) : flags;
  }

  private boolean isNearBreakable(int x, int y) {
    for (int near = 0;
        near <= Directions.NONE && attributes.anyCellHas(PackedCell.BREAKABLE);
        near++) {
      int cell = grid.cellAt(x + Directions.dx(near), y + Directions.dy(near));
      if (cell != Lattice.NO_CELL && attributes.get(cell, PackedCell.BREAKABLE) != 0) {
        return true;
      }
    }
    return false;
  }

  private int flagsOfEdges(int x, int y) {
    int flags = 0;
    for (int near = 0; near <= Directions.NONE && !edges.isEmpty(); near++) {
      int dx = Directions.dx(near);
      int dy = Directions.dy(near);
      flags |= flagsFrom(x + dx, y + dy, Directions.staying(dx < 0, dy < 0, dx > 0, dy > 0));
    }
    return flags;
  }

  private int flagsFrom(int x, int y, int steps) {
    int closed = edges.closed(x, y) & steps;
    int tolled = edges.tolled(x, y) & steps;
    boolean onlyFences = (tolled & STRAIGHT_STEPS) == 0;
    for (int rest = closed & STRAIGHT_STEPS; rest != 0; rest &= rest - 1) {
      onlyFences &= edges.isFence(x, y, Directions.first(rest));
    }
    return !onlyFences ? ON_ALL_BOARDS : (closed | tolled) != 0 ? ON_HEXES : 0;
  }

  /** The result of {@link #around} for a cell that has only plain fences near it. */
  int cutByFences(int x, int y) {
    int closed = edges.closed(x, y);
    int cut = closed & STRAIGHT_STEPS;
    int flags = 0;
    for (int diagonal = Directions.STRAIGHT_COUNT; diagonal < Directions.COUNT; diagonal++) {
      int dx = Directions.dx(diagonal);
      int dy = Directions.dy(diagonal);
      int across = Directions.of(dx, 0);
      int along = Directions.of(0, dy);
      boolean oneSideClosed =
          Directions.has(closed, across) || Directions.has(edges.closed(x + dx, y), along);
      boolean otherSideClosed =
          Directions.has(closed, along) || Directions.has(edges.closed(x, y + dy), across);
      cut |= oneSideClosed || otherSideClosed ? 1 << diagonal : 0;
      flags |= oneSideClosed != otherSideClosed ? WITH_CUT_CORNERS : 0;
    }
    return cut << FLAG_BITS | flags;
  }

  /** Returns the flags of a position in a large unit's view. No direction is ever cut there. */
  private int aroundFootprint(int left, int top, int width, int height) {
    int flags = isNearBreakable(left, top) ? ON_ALL_BOARDS : 0;
    for (int y = top - 1; y <= top + height && flags != ON_ALL_BOARDS; y++) {
      for (int x = edges.anyInRow(left - 1, y, width + 2) ? left - 1 : left + width + 1;
          x <= left + width;
          x++) {
        int inner = Directions.staying(x < left, y < top, x == left + width, y == top + height);
        flags |= flagsFrom(x, y, inner);
      }
    }
    if (flags != ON_HEXES) {
      return flags;
    }
    // A unit that is at least 2 by 2 cannot cross a fence without standing across it. If all such
    // positions are blocked, as they are in a view, the walls alone describe the fence.
    boolean wallsTellAll = width > 1 && height > 1 && open.get(top, left);
    for (int near = 0; near <= Directions.NONE && wallsTellAll; near++) {
      int x = grid.wrapX(left + Directions.dx(near));
      int y = grid.wrapY(top + Directions.dy(near));
      wallsTellAll = !open.get(y, x) || !edges.hasFenceIn(x, y, width, height);
    }
    return wallsTellAll ? ON_HEXES : ON_ALL_BOARDS;
  }
}
