package io.github.tilepath.replay;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;

/** A map, its queries and its edits, all drawn from one seed. */
final class World {
  static final int WIDTH = 70;
  static final int HEIGHT = 36;

  final Grid grid;
  final NeighborPolicy policy;

  private long state;

  World(int seed) {
    state = seed;
    grid = new Grid(WIDTH, HEIGHT);
    policy = NeighborPolicy.values()[seed % 4];
    for (int i = 0; i < 60; i++) {
      grid.fillBlocked(below(WIDTH - 5), below(HEIGHT - 5), 1 + below(5), 1 + below(5), i % 4 > 0);
    }
    for (int i = 0; i < seed / 4 % 4 * 8; i++) {
      grid.fillCost(below(WIDTH - 8), below(HEIGHT - 8), 1 + below(8), 1 + below(8), cost());
    }
  }

  /** Shares another's grid, and draws what it would draw next. */
  World(World other) {
    grid = other.grid;
    policy = other.policy;
    state = other.state;
  }

  /** Knuth's MMIX generator, since only the JVM promises what {@code Random} gives for a seed. */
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

  private double cost() {
    return (50 + below(600)) / 100.0;
  }

  private boolean sometimes() {
    return below(5) == 0;
  }

  void edit() {
    grid.setBlocked(x(), y(), below(2) == 0);
  }

  Landmarks landmarks() {
    return Landmarks.build(grid, policy, 3);
  }

  Pathfinder[] solvers(Landmarks landmarks) {
    return new Pathfinder[] {
      new AStar(grid, policy),
      new JumpPointSearch(grid, policy),
      new AStar(grid, policy, landmarks),
      new JumpPointSearch(grid, policy, landmarks),
      new AStar(grid, policy, Heuristic.weighted(Heuristic.EUCLIDEAN, 1.2))
    };
  }

  /** A query with options that fields take too. None depends on a count of expansions. */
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
    return query;
  }
}
