package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.util.Checks;

/**
 * Converts between world coordinates and the {@link io.github.tilepath.internal.geometry.Plane},
 * whose units are columns and rows. This is the mutable content of a {@link TileLayout}, so a
 * follower can change its own copy without garbage.
 */
final class TileProjection {
  static final double LIMIT = 1e12;

  /** The distance between opposite corners of a regular hex whose neighbours are 1 away. */
  private static final double REGULAR_LENGTH = 2 / Math.sqrt(3);

  /** A clamp that lies far beyond any cell, but is small enough that products stay finite. */
  private static final double FAR = 1e100;

  /** How the tiles are arranged along one axis of the world. */
  static final class Axis {
    private double origin;
    private double size = 1;

    /** The distance from one tile to the next. It is less than the size where hexes interlock. */
    private double pitch = 1;

    // How far along this axis the next column and the next row lie, as fractions of the pitch.
    private double perColumn;
    private double perRow;

    /** Returns the world coordinate of a point in the plane. */
    double toWorld(double x, double y) {
      return origin + span(x + 0.5, y + 0.5) + inset();
    }

    /** Returns how far a vector in the plane reaches along this axis. */
    double span(double x, double y) {
      return (perColumn * x + perRow * y) * pitch;
    }

    /** Half of the overlap between interlocking hexes, which shifts all their centres. */
    private double inset() {
      return (perColumn + perRow) * (size - pitch) / 2;
    }

    private double toPitches(double world) {
      return Math.max(-FAR, Math.min((world - origin) / pitch, FAR));
    }

    private void setShares(double column, double row) {
      perColumn = column / (Math.abs(column) + Math.abs(row));
      perRow = row / (Math.abs(column) + Math.abs(row));
    }

    private void set(Axis other) {
      origin = other.origin;
      size = other.size;
      pitch = other.pitch;
      perColumn = other.perColumn;
      perRow = other.perRow;
    }
  }

  final Axis x = new Axis();
  final Axis y = new Axis();

  /** A movement on these tiles. Only the shape of its cells matters. */
  final Moves moves;

  /** The axis that crosses the lines of hexes: y if rows are shifted, and x if columns are. */
  private final Axis across;

  /** Starts with upright, regular tiles whose neighbours are 1 apart. */
  TileProjection(Moves moves) {
    this.moves = moves;
    x.perColumn = 1;
    y.perRow = 1;
    across = moves.shiftsColumns() ? x : y;
    if (moves.isHex()) {
      setSize(across == x ? REGULAR_LENGTH : 1, across == y ? REGULAR_LENGTH : 1);
    }
  }

  /** Copies another projection, whose cells must have the same shape. */
  TileProjection set(TileProjection other) {
    x.set(other.x);
    y.set(other.y);
    return this;
  }

  TileProjection setOrigin(double originX, double originY) {
    Checks.inRange("x", originX, -LIMIT, LIMIT);
    y.origin = Checks.inRange("y", originY, -LIMIT, LIMIT);
    x.origin = originX;
    return this;
  }

  TileProjection setSize(double width, double height) {
    double length = moves.shiftsColumns() ? width : height;
    return setSize(width, height, moves.isHex() ? length / 2 : length);
  }

  /** Sets a tile's size. A rectangle counts as a hex whose straight sides span its whole length. */
  TileProjection setSize(double width, double height, double hexSide) {
    Checks.inRange("width", width, 1 / LIMIT, LIMIT);
    Checks.inRange("height", height, 1 / LIMIT, LIMIT);
    Checks.inRange("hexSide", hexSide, 0, moves.shiftsColumns() ? width : height);
    x.size = width;
    x.pitch = width;
    y.size = height;
    y.pitch = height;
    across.pitch = (across.size + hexSide) / 2;
    return this;
  }

  /** Rotates and skews square tiles, so that columns and rows run along these vectors. */
  TileProjection setAxes(double columnX, double columnY, double rowX, double rowY) {
    x.setShares(columnX, rowX);
    y.setShares(columnY, rowY);
    return this;
  }

  TileProjection flipY() {
    y.perColumn = -y.perColumn;
    y.perRow = -y.perRow;
    return this;
  }

  /** Whether a column depends only on the world's x, and a row only on the world's y. */
  boolean isUpright() {
    return !moves.isHex() && x.perRow == 0 && y.perColumn == 0;
  }

  /** The determinant of the axes: the signed fraction of its bounding box that a square covers. */
  private double area() {
    return x.perColumn * y.perRow - x.perRow * y.perColumn;
  }

  /** Returns the x in the plane of a point of the world. */
  double planeX(double worldX, double worldY) {
    return columns(worldX - x.inset(), worldY - y.inset()) - 0.5;
  }

  double planeY(double worldX, double worldY) {
    return rows(worldX - x.inset(), worldY - y.inset()) - 0.5;
  }

  /** Returns how many columns a point of the world lies from the origin. */
  private double columns(double worldX, double worldY) {
    return (y.perRow * x.toPitches(worldX) - x.perRow * y.toPitches(worldY)) / area();
  }

  private double rows(double worldX, double worldY) {
    return (x.perColumn * y.toPitches(worldY) - y.perColumn * x.toPitches(worldX)) / area();
  }

  /** Returns a world coordinate of a cell's centre, or of a point between centres. */
  double toWorld(Axis axis, double column, double row) {
    return moves.shiftsColumns()
        ? axis.toWorld(column, row + shift(column))
        : axis.toWorld(column + shift(row), row);
  }

  /**
   * Returns the column (for the x axis) or the row of the tile at a point. The result is a double
   * because the point may be very far away.
   */
  double toCell(Axis axis, double worldX, double worldY) {
    double columns = columns(finite("worldX", worldX), finite("worldY", worldY));
    double rows = rows(worldX, worldY);
    if (!moves.isHex()) {
      return Math.floor(axis == x ? columns : rows);
    }
    double lines = across == x ? columns : rows;
    double along = across == x ? rows : columns;
    double line = Math.floor(lines);
    double place = along - shift(line);
    double offCentre = Math.abs(2 * (place - Math.floor(place)) - 1);
    // The corners beside a hex's pointed end belong to the hexes of the previous line.
    if ((lines - line) * across.pitch < offCentre * (across.size - across.pitch)) {
      line--;
    }
    return axis == across ? line : Math.floor(along - shift(line));
  }

  /** Returns how far a line of hexes is shifted. Between two lines, the shift is interpolated. */
  private double shift(double line) {
    if (!moves.isHex()) {
      return 0;
    }
    double nearestUnshifted = 2 * Math.rint((line + moves.phase(0, 0)) / 2) - moves.phase(0, 0);
    return Math.abs(line - nearestUnshifted) / 2;
  }

  static double finite(String name, double value) {
    if (Double.isNaN(value) || Double.isInfinite(value)) {
      throw new IllegalArgumentException(name + " is " + value + " but must be a finite number");
    }
    return value;
  }
}
