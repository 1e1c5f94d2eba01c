package io.github.tilepath.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.tilepath.Grid;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** gdx-ai at its best: prebuilt connections with stored costs, and a reused finder and paths. */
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

  private final PeerGraph peer;
  private final Node[][] nodes;
  private final Node[] starts;
  private final Node[] goals;
  private final IndexedAStarPathFinder<Node> finder;
  private final Heuristic<Node> heuristic = this::estimate;
  private final List<DefaultGraphPath<Connection<Node>>> paths;
  private final boolean[] found;
  private int nodeCount;

  /** The longest way from a cell that counts as a goal to the goal itself. */
  private float reach;

  GdxAiContender(Workload workload) {
    Grid grid = workload.prebuilt;
    peer = new PeerGraph(workload);
    nodes = new Node[grid.height()][grid.width()];
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        nodes[y][x] = grid.isBlocked(x, y) ? null : new Node(nodeCount++, x, y, new Array<>(8));
      }
    }
    peer.forEachEdge(
        (x, y, toX, toY, cost) ->
            nodes[y][x].connections.add(new Link(nodes[y][x], nodes[toY][toX], cost)));
    starts =
        workload.trips.stream()
            .map(trip -> nodes[trip.startY()][trip.startX()])
            .toArray(Node[]::new);
    goals =
        workload.trips.stream()
            .map(trip -> nodes[trip.goalY()][trip.goalX()])
            .map(goal -> workload.variant == Variant.WITHIN ? anyInRangeOf(goal, grid) : goal)
            .toArray(Node[]::new);
    finder = new IndexedAStarPathFinder<>(new Graph(nodeCount));
    paths = Stream.generate(DefaultGraphPath<Connection<Node>>::new).limit(goals.length).toList();
    found = new boolean[goals.length];
  }

  /**
   * gdx-ai stops only at one node, so every cell in range gets a free edge to a node of its own.
   */
  private Node anyInRangeOf(Node goal, Grid grid) {
    Node end = new Node(nodeCount++, goal.x, goal.y, new Array<>(0));
    for (int y = goal.y - Workload.RANGE; y <= goal.y + Workload.RANGE; y++) {
      for (int x = goal.x - Workload.RANGE; x <= goal.x + Workload.RANGE; x++) {
        if (Maps.isOpen(grid, x, y) && Math.hypot(x - goal.x, y - goal.y) <= Workload.RANGE) {
          nodes[y][x].connections.add(new Link(nodes[y][x], end, 0));
          reach = Math.max(reach, peer.distance(x, y, goal.x, goal.y));
        }
      }
    }
    return end;
  }

  private float estimate(Node node, Node goal) {
    float distance = peer.distance(node.x, node.y, goal.x, goal.y);
    return distance > reach ? distance - reach : 0;
  }

  @Override
  public int find(int trip) {
    DefaultGraphPath<Connection<Node>> path = paths.get(trip);
    path.clear();
    found[trip] = finder.searchConnectionPath(starts[trip], goals[trip], heuristic, path);
    return path.getCount() + 1;
  }

  @Override
  public double cost(int trip) {
    DefaultGraphPath<Connection<Node>> path = paths.get(trip);
    return found[trip]
        ? peer.scale
            * IntStream.range(0, path.getCount()).mapToDouble(i -> path.get(i).getCost()).sum()
        : Double.POSITIVE_INFINITY;
  }
}
