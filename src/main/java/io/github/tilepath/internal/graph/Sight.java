package io.github.tilepath.internal.graph;

import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.store.Terrain;

/** Whether walls hide one cell from another. Use one on one thread at a time. */
public final class Sight {
  private final Terrain terrain;
  private final Moves corners;
  private final Line line;

  public Sight(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    corners = moves.hasDiagonals() ? moves : Moves.of(NeighborPolicy.EIGHT_WAY);
    line = Line.on(terrain, new Plane(moves));
  }

  /**
   * Whether no wall lies on a shortest line between two cells of the grid. The two themselves are
   * not tested.
   */
  public boolean sees(int fromX, int fromY, int toX, int toY) {
    int way = line.resetShortWay(0, fromX, fromY, toX, toY);
    while (way != 0 && !isLineClear()) {
      way = line.resetShortWay(way, fromX, fromY, toX, toY);
    }
    return way != 0;
  }

  private boolean isLineClear() {
    boolean hidden = false;
    while (line.step()) {
      if (hidden
          || (line.passesCorner()
              && !corners.allowsDiagonal(
                  isClear(line.x + line.dx, line.y), isClear(line.x, line.y + line.dy)))) {
        return false;
      }
      // A wall hides what lies behind it, and not itself.
      hidden =
          !isClear(line.x + line.dx, line.y + line.dy)
              && !(line.hasTwin && isClear(line.twinX, line.twinY));
    }
    return true;
  }

  private boolean isClear(int x, int y) {
    int column = terrain.wrapX(x);
    int row = terrain.wrapY(y);
    return terrain.contains(column, row) && terrain.isTransparent(column, row);
  }
}
