package io.github.tilepath.internal.heuristic;

import io.github.tilepath.Heuristic;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The heuristic for walking to the nearest goal, ignoring links. A game's heuristic measures only
 * between two cells. For a range, or for a great many goals, the board's own distance is therefore
 * used instead.
 */
final class WalkHeuristic {
  private static final int MOST_GOALS_ASKED = 32;

  /** Caps the walk to a goal far off the grid, so that its cost fits in a long. */
  private static final long LONGEST_WALK = 1L << 40;

  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final Goals goals;
  private final @Nullable Heuristic callback;

  /** Null for the board's own distance. */
  private final @Nullable Metric metric;

  private int cellCost;
  private long rangeLength;
  private int boxSpan;

  WalkHeuristic(Terrain terrain, Moves moves, HeuristicSpec heuristicSpec, Goals goals) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    ruler = new Ruler(terrain, moves);
    callback = heuristicSpec.callback;
    boolean applies =
        heuristicSpec.metric != null
            && (moves.isStandard()
                ? heuristicSpec.metric != Metric.bestFor(moves)
                : heuristicSpec.metric == Metric.ZERO);
    metric = applies ? heuristicSpec.metric : null;
  }

  /** Sets the heuristic up for the goals, assuming that every cell has this cost. */
  void setUp(int cost) {
    cellCost = cost;
    rangeLength = goals.walkSavedByRange();
    boxSpan = Math.max(goals.boxWidth(), goals.boxHeight()) - 1;
  }

  /**
   * Whether the heuristic is linear in the longer and the shorter side of the offset to the goal.
   */
  boolean isLinear() {
    boolean hasFormula = callback == null && (metric == null || metric != Metric.EUCLIDEAN);
    return hasFormula && !moves.isHex() && !terrain.wraps() && goals.isOneCell();
  }

  /** Returns a linear heuristic's value across a number of columns and rows. */
  long across(int columns, int rows) {
    return metric == null
        ? ruler.walk(columns, rows) * cellCost
        : metric.cost(columns, rows, cellCost);
  }

  int cellCost() {
    return cellCost;
  }

  boolean isZero() {
    return !goals.areLocal() || (metric != null && metric == Metric.ZERO && usesHeuristic());
  }

  private boolean usesHeuristic() {
    return goals.areOnGrid() && !goals.spec().hasRange() && goals.spec().size() <= MOST_GOALS_ASKED;
  }

  boolean isConsistent() {
    return overestimateFactor() == 1 && (callback == null || !usesHeuristic());
  }

  /** The factor by which the heuristic is known to exceed an admissible one. */
  double overestimateFactor() {
    return metric != null && metric == Metric.MANHATTAN && usesHeuristic()
        ? 2.0 * Costs.STRAIGHT / Costs.DIAGONAL
        : 1;
  }

  long from(int x, int y) {
    GoalSpec spec = goals.spec();
    if (spec.size() > MOST_GOALS_ASKED) {
      return toRange(goals.walkToAll(x, y, x, y)) + goals.leastExtra();
    }
    boolean plain = !usesHeuristic() || (callback == null && metric == null);
    long least = Costs.MAX_HEURISTIC;
    for (int goal = 0; goal < spec.size(); goal++) {
      long walk =
          plain ? toRange(goals.walk(x, y, goal)) : byHeuristic(x, y, spec.x(goal), spec.y(goal));
      least = Math.min(least, walk + spec.extra(goal));
    }
    return least;
  }

  /** Returns the heuristic by the board's own distance, ignoring the goals' extra costs. */
  long byDistance(int x, int y) {
    long least = Costs.MAX_HEURISTIC;
    for (int goal = 0; goal < goals.spec().size(); goal++) {
      least = Math.min(least, toRange(goals.walk(x, y, goal)));
    }
    return least;
  }

  /**
   * Returns a radius around the goals, in rows and columns, that includes every cell whose
   * heuristic is under a cost.
   */
  int linesWithin(long cost) {
    return (int)
        Math.min((cost / cellCost + rangeLength) / Costs.STRAIGHT + boxSpan, Integer.MAX_VALUE);
  }

  private long toRange(long length) {
    return Math.max(0, Math.min(length, LONGEST_WALK) - rangeLength) * cellCost;
  }

  private long byHeuristic(int x, int y, int toX, int toY) {
    int dx = Math.abs(x - toX);
    int dy = Math.abs(y - toY);
    int shortDx = Math.abs(terrain.shortWayX(dx));
    int shortDy = Math.abs(terrain.shortWayY(dy));
    if (callback == null) {
      return Checks.notNull("metric", metric).cost(shortDx, shortDy, cellCost);
    }
    double length = callback.estimate(x, y, toX, toY);
    if (!(length >= 0)) {
      throw Checks.badValue(
          "the heuristic's estimate from (%d, %d) to (%d, %d) is %s but must be 0 or more",
          x, y, toX, toY, length);
    }
    // The callback need not know about seams, so a walk across a seam caps its result.
    long overX =
        terrain.wrapsX() ? ruler.walk(terrain.width() - dx, shortDy) * cellCost : Costs.INFINITE;
    long overY =
        terrain.wrapsY() ? ruler.walk(shortDx, terrain.height() - dy) * cellCost : Costs.INFINITE;
    return Math.min(Costs.toHeuristic(length * Costs.STRAIGHT * cellCost), Math.min(overX, overY));
  }
}
