package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/** Where tiles lie in the world. Hexes are laid out as the Tiled map editor draws them. */
final class Tiles {
  static final double LIMIT = 1e12;

  /** From corner to corner of a regular hex whose neighbours' centres are 1 away. */
  private static final double REGULAR_LENGTH = 2 / Math.sqrt(3);

  /** The tiles along one axis of the world. */
  static final class Axis {
    private double origin;
    private double size = 1;

    /** From one column or row to the next. It is less than the size where hexes interlock. */
    private double pitch = 1;

    double pitch() {
      return pitch;
    }

    /** The world coordinate of one in the plane. */
    double toWorld(double coordinate) {
      return origin + (coordinate + 0.5) * pitch + (size - pitch) / 2;
    }

    private double toPitches(double world) {
      return (world - origin) / pitch;
    }
  }

  final Axis x = new Axis();
  final Axis y = new Axis();
  private final Terrain terrain;
  private final Moves moves;

  /** The axis along which lines of hexes follow each other. */
  private final Axis across;

  Tiles(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    across = moves.shiftsColumns() ? x : y;
    if (moves.isHex()) {
      setSize(
          moves.shiftsColumns() ? REGULAR_LENGTH : 1, moves.shiftsColumns() ? 1 : REGULAR_LENGTH);
    }
  }

  void setOrigin(double originX, double originY) {
    Checks.inRange("x", originX, -LIMIT, LIMIT);
    y.origin = Checks.inRange("y", originY, -LIMIT, LIMIT);
    x.origin = originX;
  }

  void setSize(double width, double height) {
    double length = moves.shiftsColumns() ? width : height;
    setSize(width, height, moves.isHex() ? length / 2 : length);
  }

  /** A rectangle is a hex whose straight sides are as long as it is. */
  void setSize(double width, double height, double hexSide) {
    Checks.inRange("width", width, 1 / LIMIT, LIMIT);
    Checks.inRange("height", height, 1 / LIMIT, LIMIT);
    Checks.inRange("hexSide", hexSide, 0, moves.shiftsColumns() ? width : height);
    x.size = width;
    x.pitch = width;
    y.size = height;
    y.pitch = height;
    across.pitch = (across.size + hexSide) / 2;
  }

  int column(double worldX, double worldY) {
    return onGrid(pick(x, worldX, worldY), terrain.wrapsX(), terrain.width());
  }

  int row(double worldX, double worldY) {
    return onGrid(pick(y, worldX, worldY), terrain.wrapsY(), terrain.height());
  }

  /** One coordinate of the tile at a point. It is a double, as a point may be very far off. */
  private double pick(Axis axis, double worldX, double worldY) {
    double columns = x.toPitches(finite("worldX", worldX));
    double rows = y.toPitches(finite("worldY", worldY));
    if (!moves.isHex()) {
      return Math.floor(axis == x ? columns : rows);
    }
    double lines = across == x ? columns : rows;
    double along = across == x ? rows : columns;
    double line = Math.floor(lines);
    double place = along - shift(line);
    double offCentre = Math.abs(2 * (place - Math.floor(place)) - 1);
    // Beside a hex's pointed end lie those of the line before.
    if ((lines - line) * across.pitch < offCentre * (across.size - across.pitch)) {
      line--;
    }
    return axis == across ? line : Math.floor(along - shift(line));
  }

  private double shift(double line) {
    int parity = (int) (line % 2);
    return moves.phase(parity, parity) / 2.0;
  }

  private static double finite(String name, double value) {
    if (Double.isNaN(value) || Double.isInfinite(value)) {
      throw new IllegalArgumentException(name + " is " + value + " but must be a finite number");
    }
    return value;
  }

  private static int onGrid(double coordinate, boolean wraps, int period) {
    return (int) (wraps ? (coordinate % period + period) % period : coordinate);
  }
}
