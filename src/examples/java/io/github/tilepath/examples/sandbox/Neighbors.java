package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.TileLayout;
import java.util.List;

/** The shape of the cells, and the steps between them. Cells that share a side are 1 apart. */
public enum Neighbors {
  EIGHT_WAY,
  EIGHT_WAY_CUT_CORNERS,
  EIGHT_WAY_SQUEEZE,
  FOUR_WAY,
  ODD_ROWS,
  ODD_COLUMNS;

  private boolean isHex() {
    return this == ODD_ROWS || this == ODD_COLUMNS;
  }

  Movement movement() {
    return isHex()
        ? Movement.hex(HexLayout.valueOf(name()))
        : Movement.of(NeighborPolicy.valueOf(name()));
  }

  TileLayout layout() {
    double length = 2 / Math.sqrt(3);
    return switch (this) {
      case ODD_ROWS -> TileLayout.hex(HexLayout.ODD_ROWS, 1, length);
      case ODD_COLUMNS -> TileLayout.hex(HexLayout.ODD_COLUMNS, length, 1);
      default -> TileLayout.square(1, 1);
    };
  }

  /** Returns whether cells of this shape share that side, and do not just touch at a corner. */
  boolean has(Side side) {
    Cell first = side.first();
    Cell second = side.second();
    return first.x() == second.x()
        || first.y() == second.y()
        || (isHex() && isHexDiagonal(first, second));
  }

  /** A hex in an odd row or column has its diagonal neighbours on the side of higher numbers. */
  private boolean isHexDiagonal(Cell one, Cell other) {
    return this == ODD_ROWS
        ? (one.y() % 2 != 0) == (other.x() > one.x())
        : (one.x() % 2 != 0) == (other.y() > one.y());
  }

  String java() {
    return (isHex() ? "Movement.hex(HexLayout." : "Movement.of(NeighborPolicy.") + name() + ")";
  }

  /** Returns a cell's corners, measured from its centre. */
  List<Point> corners() {
    Point[] corners = new Point[isHex() ? 6 : 4];
    double radius = 0.5 / Math.cos(Math.PI / corners.length);
    double first = this == ODD_COLUMNS ? 0 : Math.PI / corners.length;
    for (int i = 0; i < corners.length; i++) {
      double angle = first + 2 * Math.PI * i / corners.length;
      corners[i] = new Point(radius * Math.cos(angle), radius * Math.sin(angle));
    }
    return List.of(corners);
  }
}
