package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.store.Terrain;

/**
 * A point of the {@link Plane} that comes from a saved game. It may be a little off, and stands for
 * its copies across seams too. A <em>mark</em> is a point measured from a cell's centre.
 */
final class SavedPoint {
  /** How far off it may be, in tiles: enough for one that was kept as a float. */
  static final double ERROR = 1.0 / 256;

  private final Terrain terrain;
  private final Plane plane;
  final double x;
  final double y;

  SavedPoint(LineWalker walker, Projection tiles, double worldX, double worldY) {
    terrain = walker.terrain;
    plane = walker.plane;
    x = tiles.planeX(worldX, worldY);
    y = tiles.planeY(worldX, worldY);
  }

  /** The x, measured from a cell's centre, of the copy that is nearest to a mark. */
  double x(int cellX, int cellY, double markX) {
    return nearest(x - plane.centreX(cellX, cellY), markX, terrain.width());
  }

  double y(int cellX, int cellY, double markY) {
    return nearest(y - plane.centreY(cellX, cellY), markY, terrain.height());
  }

  private static double nearest(double value, double mark, int period) {
    boolean isNearest = Math.abs(value - mark) < period / 2.0 + ERROR;
    return isNearest ? value : value - Math.rint((value - mark) / period) * period;
  }

  boolean isNear(int cellX, int cellY, double markX, double markY) {
    return Math.abs(x(cellX, cellY, markX) - markX) < ERROR
        && Math.abs(y(cellX, cellY, markY) - markY) < ERROR;
  }

  /** Whether the copy that was taken is this point itself, along each axis that does not wrap. */
  boolean isAt(double planeX, double planeY) {
    return (terrain.wrapsX() || Math.abs(x - planeX) < ERROR)
        && (terrain.wrapsY() || Math.abs(y - planeY) < ERROR);
  }

  boolean isSameAs(SavedPoint other) {
    return x == other.x && y == other.y;
  }
}
