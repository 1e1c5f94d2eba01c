package io.github.tilepath.internal.graph;

import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.store.Crossing;
import io.github.tilepath.internal.store.Edges;
import io.github.tilepath.internal.store.Terrain;

/** Tests line of sight against opaque cells and edges. Use an instance on one thread at a time. */
public final class Sight {
  private final Terrain terrain;
  private final Moves corners;
  private final Line line;

  public Sight(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    corners = moves.hasDiagonals() ? moves : Moves.of(NeighborPolicy.EIGHT_WAY);
    line = BoardLines.on(terrain, new Plane(moves));
  }

  /**
   * Whether nothing opaque lies on some shortest line between two cells of the grid. The two cells
   * themselves are not tested.
   */
  public boolean sees(int fromX, int fromY, int toX, int toY) {
    int choice = line.resetShortest(0, fromX, fromY, toX, toY);
    while (choice != 0 && !isLineClear()) {
      choice = line.resetShortest(choice, fromX, fromY, toX, toY);
    }
    return choice != 0;
  }

  private boolean isLineClear() {
    // These say whether sight passes through the current cell, and through that cell's twin. A wall
    // hides what lies behind it, but can itself be seen.
    boolean throughCell = true;
    boolean throughTwin = false;
    int twinX = 0;
    int twinY = 0;
    boolean seen = true;
    while (seen && line.step()) {
      int x = line.x + line.dx;
      int y = line.y + line.dy;
      boolean intoCell =
          (throughCell && passes(line.x, line.y, x, y))
              || (throughTwin && passes(twinX, twinY, x, y));
      boolean intoTwin =
          line.hasTwin && throughCell && passes(line.x, line.y, line.twinX, line.twinY);
      twinX = line.twinX;
      twinY = line.twinY;
      seen = intoCell || intoTwin;
      throughCell = intoCell && isClear(x, y);
      throughTwin = intoTwin && isClear(twinX, twinY);
    }
    return seen;
  }

  /**
   * Whether sight passes from a cell to its neighbour, given the edges and the corner between them.
   */
  private boolean passes(int x, int y, int toX, int toY) {
    Edges edges = terrain.edges();
    if (!line.passesCorner()) {
      return edges.isEmpty()
          || !Crossing.isOpaque(edges.crossing(x, y, Directions.of(toX - x, toY - y)));
    }
    int diagonal = Directions.of(toX - x, toY - y);
    return EdgeRule.passesCorner(
        corners,
        !Crossing.isOpaque(EdgeRule.crossingVia(edges, x, y, diagonal, EdgeRule.BY_ROW)),
        !Crossing.isOpaque(EdgeRule.crossingVia(edges, x, y, diagonal, EdgeRule.BY_COLUMN)),
        EdgeRule.sides(isClear(toX, y), isClear(x, toY)));
  }

  private boolean isClear(int x, int y) {
    int column = terrain.wrapX(x);
    int row = terrain.wrapY(y);
    return terrain.contains(column, row) && terrain.isTransparent(column, row);
  }
}
