package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.store.Terrain;

/**
 * A point of the {@link Plane} that was read from a saved game. Rounding may have moved the point a
 * little. On a grid that wraps, the point also stands for its copies beyond the seams.
 */
final class SavedPoint {
  /** How far rounding may have moved the point, in tiles. This allows for saving it as a float. */
  static final double ERROR = 1.0 / 256;

  private final Terrain terrain;
  private final Plane plane;
  final double x;
  final double y;

  SavedPoint(LineWalker walker, TileProjection tiles, double worldX, double worldY) {
    terrain = walker.terrain;
    plane = walker.plane;
    x = tiles.planeX(worldX, worldY);
    y = tiles.planeY(worldX, worldY);
  }

  /** The x of the copy that lies nearest to {@code nearX}. Both are relative to a cell's centre. */
  double x(int cellX, int cellY, double nearX) {
    return nearest(x - plane.centreX(cellX, cellY), nearX, terrain.width());
  }

  double y(int cellX, int cellY, double nearY) {
    return nearest(y - plane.centreY(cellX, cellY), nearY, terrain.height());
  }

  private static double nearest(double value, double mark, int period) {
    boolean isNearest = Math.abs(value - mark) < period / 2.0 + ERROR;
    return isNearest ? value : value - Math.rint((value - mark) / period) * period;
  }

  /** Whether a copy of this point lies at an offset from a cell's centre, apart from rounding. */
  boolean isNear(int cellX, int cellY, double nearX, double nearY) {
    return Math.abs(x(cellX, cellY, nearX) - nearX) < ERROR
        && Math.abs(y(cellX, cellY, nearY) - nearY) < ERROR;
  }

  /** Whether this point has these coordinates along each axis that does not wrap. */
  boolean isAt(double planeX, double planeY) {
    return (terrain.wrapsX() || Math.abs(x - planeX) < ERROR)
        && (terrain.wrapsY() || Math.abs(y - planeY) < ERROR);
  }

  boolean isSameAs(SavedPoint other) {
    return x == other.x && y == other.y;
  }
}
