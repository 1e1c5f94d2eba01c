package io.github.tilepath.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.tilepath.Grid;
import java.util.stream.IntStream;

/** gdx-ai at its best: prebuilt connections with stored costs, and a reused finder and path. */
final class GdxAiContender implements Contender {
  private record Node(int index, int x, int y, Array<Connection<Node>> connections) {}

  private record Link(Node getFromNode, Node getToNode, float getCost)
      implements Connection<Node> {}

  private record Graph(int getNodeCount) implements IndexedGraph<Node> {
    @Override
    public int getIndex(Node node) {
      return node.index;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
      return node.connections;
    }
  }

  private final Node[] starts;
  private final Node[] goals;
  private final IndexedAStarPathFinder<Node> finder;
  private final Heuristic<Node> heuristic;
  private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
  private boolean found;

  GdxAiContender(Workload workload) {
    Grid grid = workload.prebuilt;
    Node[][] nodes = new Node[grid.height()][grid.width()];
    int count = 0;
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        nodes[y][x] = grid.isBlocked(x, y) ? null : new Node(count++, x, y, new Array<>(8));
      }
    }
    PeerGraph.forEachEdge(
        workload,
        (x, y, toX, toY, cost) ->
            nodes[y][x].connections.add(new Link(nodes[y][x], nodes[toY][toX], cost)));
    starts =
        workload.trips.stream()
            .map(trip -> nodes[trip.startY()][trip.startX()])
            .toArray(Node[]::new);
    goals =
        workload.trips.stream().map(trip -> nodes[trip.goalY()][trip.goalX()]).toArray(Node[]::new);
    finder = new IndexedAStarPathFinder<>(new Graph(count));
    float extra = PeerGraph.diagonalExtra(workload);
    heuristic = (node, goal) -> PeerGraph.distance(node.x - goal.x, node.y - goal.y, extra);
  }

  @Override
  public int find(int trip) {
    path.clear();
    found = finder.searchConnectionPath(starts[trip], goals[trip], heuristic, path);
    return path.getCount() + 1;
  }

  @Override
  public double lastCost() {
    return found
        ? IntStream.range(0, path.getCount()).mapToDouble(i -> path.get(i).getCost()).sum()
        : Double.POSITIVE_INFINITY;
  }
}
