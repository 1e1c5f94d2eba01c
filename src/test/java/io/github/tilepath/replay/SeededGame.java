package io.github.tilepath.replay;

import io.github.tilepath.AStar;
import io.github.tilepath.CellCost;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.Heuristic;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Opacity;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;

/**
 * A map with its queries and its edits, all drawn from one seed, for the digests.
 *
 * <p>The other tests use {@code testing.World}. The digests cannot, because they also run on Java 8
 * and in a browser, and because any change to a generator would change them.
 */
final class SeededGame {
  /**
   * Seeds from this one on add hexes, diagonal costs, seams, links, views and more kinds of goal.
   */
  static final int FIRST_BOARD = 16;

  /** Seeds from this one on add edges, opacity, walls that can be broken, and straight paths. */
  static final int FIRST_WITH_EDGES = 32;

  static final int EXACT_SOLVERS = 5;
  static final int WIDTH = 70;
  static final int HEIGHT = 36;

  /** What units walk on: {@code source}, or a view of it. */
  final Grid grid;

  final Movement movement;
  final boolean isBoard;
  final boolean hasEdges;

  private final Grid source;
  private long state;

  SeededGame(int seed) {
    state = seed;
    isBoard = seed >= FIRST_BOARD;
    hasEdges = seed >= FIRST_WITH_EDGES;
    movement = movement(seed);
    source = new Grid(WIDTH, HEIGHT);
    for (int i = 0; i < 60; i++) {
      source.fillBlocked(
          below(WIDTH - 5), below(HEIGHT - 5), 1 + below(5), 1 + below(5), i % 4 > 0);
    }
    for (int i = 0; i < seed / 4 % 4 * 8; i++) {
      source.fillCost(below(WIDTH - 8), below(HEIGHT - 8), 1 + below(8), 1 + below(8), cost());
    }
    grid = isBoard ? board(seed) : source;
  }

  /** Shares the grid of another game, and draws the same random numbers as that game would next. */
  SeededGame(SeededGame other) {
    state = other.state;
    isBoard = other.isBoard;
    hasEdges = other.hasEdges;
    movement = other.movement;
    source = other.source;
    grid = other.grid;
  }

  private static Movement movement(int seed) {
    NeighborPolicy policy = NeighborPolicy.values()[seed % 4];
    if (seed >= FIRST_BOARD && seed % 3 == 0) {
      return Movement.hex(HexLayout.values()[seed % 4]);
    }
    return seed >= FIRST_BOARD && seed % 3 == 1 && policy != NeighborPolicy.FOUR_WAY
        ? Movement.of(policy).withDiagonalCost(1 + seed % 2 * 0.5)
        : Movement.of(policy);
  }

  private Grid board(int seed) {
    source.setWrap(below(2) == 0, below(3) == 0);
    for (int links = below(2) * 6; links > 0; links--) {
      source.link(below(30), y(), 30 + below(40), y(), cost());
    }
    for (int lines = hasEdges ? 40 : 0; lines > 0; lines--) {
      addEdges();
      source.setOpacity(x(), y(), Opacity.values()[below(3)]);
    }
    if (hasEdges && seed % 4 == 1) {
      return source.viewThroughWalls((x, y, cost) -> x % 3 == 0 ? CellCost.BLOCKED : 6);
    }
    if (seed % 5 == 0) {
      return source.view((x, y, cost) -> (x + y) % 9 == 0 ? 2 * cost : cost);
    }
    return seed % 7 == 0 ? source.view(2, 2) : source;
  }

  private void addEdges() {
    Edge[] edges = {Edge.WALL, Edge.WALL, Edge.FENCE, Edge.LEDGE, Edge.of(1.5, 0.25), Edge.OPEN};
    Edge edge = edges[below(edges.length)];
    int across = below(2);
    int x = below(WIDTH - 9);
    int y = below(HEIGHT - 9);
    for (int length = 1 + below(8); length > 0; length--) {
      source.setEdge(x, y, x + across, y + 1 - across, edge);
      x += 1 - across;
      y += across;
    }
  }

  /**
   * Returns a random number from 0 to {@code bound - 1}. This is Knuth's MMIX generator, because
   * only the JVM promises what {@code Random} gives for a seed.
   */
  int below(int bound) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) (state >>> 33) % bound;
  }

  int x() {
    return below(WIDTH);
  }

  int y() {
    return below(HEIGHT);
  }

  double cost() {
    return (50 + below(600)) / 100.0;
  }

  private boolean sometimes() {
    return below(5) == 0;
  }

  void edit() {
    source.setBlocked(x(), y(), below(2) == 0);
    if (hasEdges) {
      addEdges();
    }
  }

  Landmarks landmarks() {
    return Landmarks.build(grid, movement, 3);
  }

  /** Returns every kind of solver. Those whose paths are the cheapest come first. */
  Pathfinder[] solvers(Landmarks landmarks) {
    return new Pathfinder[] {
      Pathfinder.of(grid, movement),
      new AStar(grid, movement),
      new JumpPointSearch(grid, movement),
      new AStar(grid, movement, landmarks),
      new JumpPointSearch(grid, movement, landmarks),
      new AStar(grid, movement, Heuristic.weighted(Heuristic.EUCLIDEAN, 1.2)),
      new HierarchicalSearch(grid, movement),
      Pathfinder.approximate(grid, movement)
    };
  }

  /** Returns a query that flow fields accept too. Its answer depends on no count of expansions. */
  PathQuery query() {
    PathQuery query = new PathQuery().from(x(), y()).to(x(), y()).orClosest(sometimes());
    if (sometimes()) {
      query.orTo(x(), y());
    }
    if (sometimes()) {
      query.within(1 + below(5));
    }
    if (sometimes()) {
      query.unitSize(2, 1 + below(2));
    }
    if (sometimes()) {
      query.avoiding((x, y) -> (7 * x + 11 * y) % 23 == 0);
    }
    if (sometimes()) {
      query.stepCost((fromX, fromY, toX, toY, cost) -> toY > fromY ? cost + 0.75 : cost);
    }
    if (sometimes()) {
      query.maxCost(20 + below(60));
    }
    if (hasEdges) {
      query.straight(below(2) == 0);
    }
    return isBoard ? withOtherGoals(query) : query;
  }

  private PathQuery withOtherGoals(PathQuery query) {
    switch (below(10)) {
      case 0:
        return query.toAny((x, y) -> (5 * x + 3 * y) % 97 == 0);
      case 1:
        return query.orTo(x(), y(), cost());
      case 2:
        return query.within(6).inSight();
      case 3:
        return query.beyond(25);
      case 4:
        return query.toOpenGround();
      case 5:
        return hasEdges ? query.between(2, 5) : query;
      default:
        return query;
    }
  }

  /** Returns a query for one path, which may also have a turn cost. */
  PathQuery pathQuery() {
    return isBoard && sometimes() ? query().turnCost(0.5).facing(1, 0) : query();
  }
}
