package io.github.tilepath.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.tilepath.Movement;
import io.github.tilepath.bench.Replay.Call;
import io.github.tilepath.bench.Replay.Game;
import io.github.tilepath.bench.Replay.Level;
import java.util.stream.IntStream;

/**
 * Plays a replay on gdx-ai. Its graph reads the game's array, so edits cost it nothing. It has no
 * fields, so it leaves those to the hand-written search.
 */
final class GdxAiPlayer extends ReplayPlayer.Baseline implements IndexedGraph<GdxAiPlayer.Node> {
  /** A cell, with its connections to all neighbours whether they are open or not. */
  record Node(int index, int x, int y, Array<Connection<Node>> connections) {}

  private final Node[] nodes;
  private final Array<Connection<Node>> passable = new Array<>();
  private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
  private final Heuristic<Node> heuristic = this::distance;
  private final IndexedAStarPathFinder<Node> finder;
  private boolean[] layer;

  GdxAiPlayer(Game game, Level level) {
    super(game, level);
    nodes =
        IntStream.range(0, width * level.height())
            .mapToObj(cell -> new Node(cell, cell % width, cell / width, new Array<>(8)))
            .toArray(Node[]::new);
    Movement movement = game.movement();
    for (Node node : nodes) {
      for (int i = 0; i < movement.neighborCount(); i++) {
        int x = movement.neighborX(node.x, node.y, i);
        int y = movement.neighborY(node.x, node.y, i);
        if (x >= 0 && y >= 0 && x < width && y < level.height()) {
          node.connections.add(new DefaultConnection<>(node, nodes[y * width + x]));
        }
      }
    }
    finder = new IndexedAStarPathFinder<>(this);
  }

  private float distance(Node node, Node goal) {
    int dx = node.x - goal.x;
    int dy = node.y - goal.y;
    if (game == Game.DUNGEON) {
      return Math.max(Math.abs(dx), Math.abs(dy));
    }
    dx -= (node.y >> 1) - (goal.y >> 1);
    return Math.max(Math.max(Math.abs(dx), Math.abs(dy)), Math.abs(dx + dy));
  }

  @Override
  int steps(Call call) {
    layer = open[call.layer()];
    path.clear();
    Node start = nodes[call.y() * width + call.x()];
    return finder.searchConnectionPath(
            start, nodes[call.goalY() * width + call.goalX()], heuristic, path)
        ? path.getCount()
        : -1;
  }

  @Override
  public Array<Connection<Node>> getConnections(Node node) {
    passable.size = 0;
    for (int i = 0; i < node.connections.size; i++) {
      if (layer[node.connections.get(i).getToNode().index]) {
        passable.add(node.connections.get(i));
      }
    }
    return passable;
  }

  @Override
  public int getIndex(Node node) {
    return node.index;
  }

  @Override
  public int getNodeCount() {
    return nodes.length;
  }
}
