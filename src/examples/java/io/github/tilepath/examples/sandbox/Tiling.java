package io.github.tilepath.examples.sandbox;

import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of the cells. Neighbours' centres are 1 apart. */
public enum Tiling {
  SQUARES(null, 4, 45),
  HEX_ROWS(HexLayout.ODD_ROWS, 6, 30),
  HEX_COLUMNS(HexLayout.ODD_COLUMNS, 6, 0);

  final @Nullable HexLayout layout;

  private final int corners;
  private final double firstCornerDegrees;

  Tiling(@Nullable HexLayout layout, int corners, double firstCornerDegrees) {
    this.layout = layout;
    this.corners = corners;
    this.firstCornerDegrees = firstCornerDegrees;
  }

  Movement movement(NeighborPolicy policy) {
    return layout == null ? Movement.of(policy) : Movement.hex(layout);
  }

  /** Returns a cell's corners, measured from its centre. */
  List<Point> corners() {
    double radius = 0.5 / Math.cos(Math.PI / corners);
    Point[] points = new Point[corners];
    for (int i = 0; i < corners; i++) {
      double angle = Math.toRadians(firstCornerDegrees + 360.0 * i / corners);
      points[i] = new Point(radius * Math.cos(angle), radius * Math.sin(angle));
    }
    return List.of(points);
  }
}
