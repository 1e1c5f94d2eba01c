package io.github.tilepath.internal.map;

import io.github.tilepath.NeighborPolicy;

/** Whether walls hide one cell from another. Use one on one thread at a time. */
public final class Sight {
  private final Terrain terrain;
  private final Moves corners;
  private final Line line = new Line();

  public Sight(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    corners = moves.hasDiagonals() ? moves : Moves.of(NeighborPolicy.EIGHT_WAY);
  }

  /** Whether no wall lies between two cells of the grid. The two themselves are not tested. */
  public boolean sees(int fromX, int fromY, int toX, int toY) {
    line.reset(fromX, fromY, toX, toY);
    for (boolean first = true; line.step(); first = false) {
      if (!first && !terrain.isTransparent(line.x, line.y)) {
        return false;
      }
      if (line.dx != 0
          && line.dy != 0
          && !corners.allowsDiagonal(
              terrain.isTransparent(line.x + line.dx, line.y),
              terrain.isTransparent(line.x, line.y + line.dy))) {
        return false;
      }
    }
    return true;
  }
}
