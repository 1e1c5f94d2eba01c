package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds the cheapest path in a narrow strip along one axis, by dynamic programming. The strip is a
 * few parallel <em>lanes</em>, and a <em>front</em> is one line of cells across them. Each front is
 * computed from the one behind it, so a path never goes backward.
 *
 * <p>It serves a unit of one cell with no rules of its own. Its g-costs stay in the fastest cache
 * and it hardly branches, which makes it several times as fast as a {@link CorridorRepair}.
 */
final class StripSearch {
  private static final int MOST_COSTS = 2048;
  private static final int WIDEST_FRONT = 48;

  // The lowest bits of a g-cost hold the direction back to the cell's parent.
  private static final int STEP_BITS = 3;
  private static final int STEP = (1 << STEP_BITS) - 1;
  private static final int NO_COST_BIT = 61;
  private static final long NO_COST = 1L << NO_COST_BIT;

  private final Terrain terrain;
  private final Moves moves;

  /** The g-costs of each front in turn, with an unreached cell at both ends of each front. */
  private final long[] gCosts = new long[MOST_COSTS];

  /** For each front, the index in {@link #gCosts} that its lane 0 would have. */
  private final int[] fronts = new int[MOST_COSTS / 2];

  private int forward;
  private int radius;
  private int lastLane;
  private int firstLane;

  // The directions from a cell to three neighbours: diagonally back in the next lower lane,
  // diagonally back in the next higher lane, and straight across to the next lower lane.
  private int backBelow;
  private int backAbove;
  private int below;

  // The latest front: its cell in lane 0, the hex phase of that cell, and its lowest and highest
  // lane.
  private int origin;
  private int phase;
  private int low;
  private int high;

  private int frontCount;
  private int costCount;

  StripSearch(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * Whether a strip runs east or west. Its lanes are then the grid's rows, and otherwise its
   * columns.
   */
  static boolean isHorizontal(int forward) {
    return forward <= Directions.WEST;
  }

  static int along(int forward, int step) {
    int direction = StepList.direction(step);
    return Directions.dx(direction) * Directions.dx(forward)
        + Directions.dy(direction) * Directions.dy(forward);
  }

  static int across(int forward, int step) {
    int direction = StepList.direction(step);
    return isHorizontal(forward) ? Directions.dy(direction) : Directions.dx(direction);
  }

  /** Begins a strip at a cell. The old path leaves the first front in the lane {@code exit}. */
  void begin(int x, int y, int forward, int radius, int exit) {
    this.forward = forward;
    this.radius = radius;
    boolean horizontal = isHorizontal(forward);
    int dx = Directions.dx(forward);
    int dy = Directions.dy(forward);
    below = horizontal ? Directions.NORTH : Directions.WEST;
    backBelow = horizontal ? Directions.of(-dx, -1) : Directions.of(-1, -dy);
    backAbove = horizontal ? Directions.of(-dx, 1) : Directions.of(1, -dy);
    lastLane = (horizontal ? terrain.height() : terrain.width()) - 1;
    firstLane = horizontal ? y : x;
    origin = horizontal ? terrain.cell(x, 0) : terrain.cell(0, y);
    phase = horizontal ? moves.phase(x, 0) : moves.phase(0, y);
    frontCount = 0;
    costCount = 0;
    int front = addFront(firstLane, exit);
    for (int lane = low; lane <= high; lane++) {
      gCosts[front + lane] = lane == firstLane ? 0 : NO_COST;
    }
    sweepAcross(firstLane, 1);
    sweepAcross(firstLane, -1);
  }

  boolean isFull() {
    return costCount + WIDEST_FRONT > MOST_COSTS;
  }

  private int addFront(int entry, int exit) {
    low = Math.max(Math.min(entry, exit) - radius, 0);
    high = Math.min(Math.max(entry, exit) + radius, lastLane);
    int front = costCount + 1 - low;
    fronts[frontCount++] = front;
    costCount = front + high + 2;
    gCosts[front + low - 1] = NO_COST;
    gCosts[front + high + 1] = NO_COST;
    return front;
  }

  /**
   * Computes the next front, which the old path enters in one lane and leaves in another. The cells
   * are taken in the direction of the drift, and each gets the cheapest path from the three cells
   * behind it and the one before it. A blocked cell may get a g-cost, but no step leaves it.
   */
  void advance(int entry, int exit, int drift) {
    int behind = fronts[frontCount - 1];
    int behindFirst = behind + low - 1;
    int behindLast = behind + high + 1;
    int front = addFront(entry, exit);
    origin += terrain.offset(forward);
    phase ^= moves.phaseChange(forward);
    int back = Directions.opposite(forward);
    int trailing = drift > 0 ? backBelow : backAbove;
    int leading = drift > 0 ? backAbove : backBelow;
    int beside = drift > 0 ? below : Directions.opposite(below);
    int first = drift > 0 ? low : high;
    int end = low + high - first + drift;
    long fromTrailing = gCostAt(behind + first - drift, behindFirst, behindLast);
    long fromBack = gCostAt(behind + first, behindFirst, behindLast);
    long fromBeside = NO_COST;
    int stride = -terrain.offset(below);
    int lanePhase = moves.phaseChange(below);
    long diagonal = moves.longestStep();
    for (int lane = first; lane != end; lane += drift) {
      long fromLeading = gCostAt(behind + lane + drift, behindFirst, behindLast);
      int cell = origin + lane * stride;
      long gCost;
      if (terrain.isRegular(moves, cell)) {
        int closed = ~moves.legal(phase ^ (lane & lanePhase), terrain.openNeighbors(cell));
        long cost = (long) terrain.cost(cell) << STEP_BITS;
        long diagonally =
            Branchless.min(via(fromTrailing, closed, trailing), via(fromLeading, closed, leading));
        long straight =
            Branchless.min(via(fromBack, closed, back), via(fromBeside, closed, beside));
        gCost = Branchless.min(diagonally + cost * diagonal, straight + cost * Costs.STRAIGHT);
      } else {
        int steps = Steps.in(terrain, moves, cell);
        gCost = after(fromTrailing, cell, steps, trailing);
        gCost = Branchless.min(gCost, after(fromLeading, cell, steps, leading));
        gCost = Branchless.min(gCost, after(fromBack, cell, steps, back));
        gCost = Branchless.min(gCost, after(fromBeside, cell, steps, beside));
      }
      gCosts[front + lane] = gCost;
      fromTrailing = fromBack;
      fromBack = fromLeading;
      fromBeside = gCost & ~STEP;
    }
    if (!moves.hasDiagonals()) {
      sweepAcross(end - drift, -drift);
    }
  }

  private long gCostAt(int index, int first, int last) {
    return gCosts[Math.min(Math.max(index, first), last)] & ~STEP;
  }

  private static long via(long gCost, int closed, int back) {
    return gCost | back | (long) (closed >> back & 1) << NO_COST_BIT;
  }

  /**
   * Returns the g-cost that a cell would get from one neighbour, given the set of steps into the
   * cell.
   */
  private long after(long gCost, int cell, int steps, int back) {
    if (gCost >= NO_COST || !Directions.has(steps, back)) {
      return NO_COST;
    }
    long cost = Steps.cost(terrain, moves, cell + terrain.offset(back), Directions.opposite(back));
    return (gCost & ~STEP) + (cost << STEP_BITS) + back;
  }

  /**
   * Goes along the latest front from one lane, and offers each cell the path from the cell before
   * it.
   */
  private void sweepAcross(int from, int drift) {
    int beside = drift > 0 ? below : Directions.opposite(below);
    int front = fronts[frontCount - 1];
    for (int lane = from + drift; lane >= low && lane <= high; lane += drift) {
      int cell = origin - lane * terrain.offset(below);
      long gCost =
          after(gCosts[front + lane - drift], cell, Steps.in(terrain, moves, cell), beside);
      gCosts[front + lane] = Branchless.min(gCosts[front + lane], gCost);
    }
  }

  /** Appends the cheapest path to a lane of the latest front. */
  void addPathTo(int exit, IntArrayList path) {
    int first = path.size();
    int lane = exit;
    for (int front = frontCount - 1; front > 0 || lane != firstLane; ) {
      int back = (int) gCosts[fronts[front] + lane] & STEP;
      path.add(Directions.opposite(back));
      front += along(forward, back);
      lane += across(forward, back);
    }
    StepList.reverseFrom(path, first);
  }
}
