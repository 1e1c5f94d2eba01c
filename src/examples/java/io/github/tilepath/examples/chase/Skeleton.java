package io.github.tilepath.examples.chase;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.PathFollower;

/** A chaser. It holds the cell that it is on or is stepping into. */
final class Skeleton {
  final PathFollower body;

  /** Its way ahead, for drawing. */
  final GridPath path = new GridPath();

  int cellX;
  int cellY;

  Skeleton(Grid grid, int cellX, int cellY) {
    this.cellX = cellX;
    this.cellY = cellY;
    body = new PathFollower(grid, NeighborPolicy.EIGHT_WAY).placeAt(cellX, cellY);
  }
}
