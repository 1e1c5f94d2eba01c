package io.github.tilepath.bench;

import com.github.tommyettinger.gand.Int2DirectedGraph;
import com.github.tommyettinger.gand.Path;
import com.github.tommyettinger.gand.utils.Heuristic;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.tilepath.Grid;
import java.util.stream.IntStream;

/** gand's own grid graph, prebuilt, with the exact heuristic. */
final class GandContender implements Contender {
  private final Int2DirectedGraph graph = new Int2DirectedGraph();
  private final PointI2[] starts;
  private final PointI2[] goals;
  private final Heuristic<PointI2> heuristic;
  private Path<PointI2> path;

  GandContender(Workload workload) {
    Grid grid = workload.prebuilt;
    PointI2[][] points = new PointI2[grid.height()][grid.width()];
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        if (!grid.isBlocked(x, y)) {
          points[y][x] = new PointI2(x, y);
          graph.addVertex(points[y][x]);
        }
      }
    }
    PeerGraph.forEachEdge(
        workload, (x, y, toX, toY, cost) -> graph.addEdge(points[y][x], points[toY][toX], cost));
    starts =
        workload.trips.stream()
            .map(trip -> points[trip.startY()][trip.startX()])
            .toArray(PointI2[]::new);
    goals =
        workload.trips.stream()
            .map(trip -> points[trip.goalY()][trip.goalX()])
            .toArray(PointI2[]::new);
    float extra = PeerGraph.diagonalExtra(workload);
    heuristic = (point, goal) -> PeerGraph.distance(point.x - goal.x, point.y - goal.y, extra);
  }

  @Override
  public int find(int trip) {
    path = graph.algorithms().findShortestPath(starts[trip], goals[trip], heuristic);
    return path.size();
  }

  @Override
  public double lastCost() {
    return path.isEmpty()
        ? Double.POSITIVE_INFINITY
        : IntStream.range(1, path.size())
            .mapToDouble(i -> graph.getEdge(path.get(i - 1), path.get(i)).getWeight())
            .sum();
  }
}
