package io.github.tilepath.bench;

import com.github.tommyettinger.gand.Int2DirectedGraph;
import com.github.tommyettinger.gand.Path;
import com.github.tommyettinger.gand.utils.Heuristic;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.tilepath.Grid;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** gand's own grid graph, prebuilt, with the exact heuristic. */
final class GandContender implements Contender {
  private final Int2DirectedGraph graph = new Int2DirectedGraph();
  private final PointI2[] starts;
  private final PointI2[] goals;
  private final Heuristic<PointI2> heuristic;
  private final double scale;
  private final Map<Integer, Path<PointI2>> paths = new HashMap<>();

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
    PeerGraph peer = new PeerGraph(workload);
    scale = peer.scale;
    peer.forEachEdge((x, y, toX, toY, cost) -> graph.addEdge(points[y][x], points[toY][toX], cost));
    starts =
        workload.trips.stream()
            .map(trip -> points[trip.startY()][trip.startX()])
            .toArray(PointI2[]::new);
    goals =
        workload.trips.stream()
            .map(trip -> points[trip.goalY()][trip.goalX()])
            .toArray(PointI2[]::new);
    heuristic = (point, goal) -> peer.distance(point.x, point.y, goal.x, goal.y);
  }

  @Override
  public int find(int trip) {
    Path<PointI2> path = graph.algorithms().findShortestPath(starts[trip], goals[trip], heuristic);
    paths.put(trip, path);
    return path.size();
  }

  @Override
  public double cost(int trip) {
    Path<PointI2> path = paths.get(trip);
    return path.isEmpty()
        ? Double.POSITIVE_INFINITY
        : scale
            * IntStream.range(1, path.size())
                .mapToDouble(i -> graph.getEdge(path.get(i - 1), path.get(i)).getWeight())
                .sum();
  }
}
