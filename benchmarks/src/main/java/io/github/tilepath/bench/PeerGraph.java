package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Moves;

/** A workload as the nodes, edges and heuristic that a general graph library needs. */
final class PeerGraph {
  interface Edges {
    void add(int fromX, int fromY, int toX, int toY, float cost);
  }

  private static final float DIAGONAL = (float) Math.sqrt(2);

  private PeerGraph() {}

  static void forEachEdge(Workload workload, Edges edges) {
    Grid grid = workload.prebuilt;
    Moves rule = Moves.of(workload.policy);
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        for (int direction = 0;
            direction < Directions.COUNT && !grid.isBlocked(x, y);
            direction++) {
          int toX = x + Directions.dx(direction);
          int toY = y + Directions.dy(direction);
          boolean diagonal = Directions.isDiagonal(direction);
          if (grid.contains(toX, toY)
              && !grid.isBlocked(toX, toY)
              && (!diagonal
                  || rule.allowsDiagonal(!grid.isBlocked(x, toY), !grid.isBlocked(toX, y)))) {
            edges.add(x, y, toX, toY, (float) grid.cost(toX, toY) * (diagonal ? DIAGONAL : 1));
          }
        }
      }
    }
  }

  /** What a diagonal step adds to a straight one, for {@link #distance}. */
  static float diagonalExtra(Workload workload) {
    return workload.policy == NeighborPolicy.FOUR_WAY ? 1 : DIAGONAL - 1;
  }

  /** The octile or Manhattan distance. */
  static float distance(int dx, int dy, float diagonalExtra) {
    return Math.max(Math.abs(dx), Math.abs(dy))
        + diagonalExtra * Math.min(Math.abs(dx), Math.abs(dy));
  }
}
