package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * Generates the successors for a unit with no rules of its own, straight from the grid's tables.
 *
 * <p>On level ground, the pruning rules of JPS leave most cells one successor, which is straight
 * ahead. A <em>run</em> of such cells is closed without going through the open list, as in bounded
 * JPS (Sturtevant and Rabin, IJCAI 2016).
 */
public final class GridExpander extends CellExpander {
  /** The most steps in a run. Longer runs were measured to be no faster. */
  static final int LONGEST_RUN = 16;

  /** A run may be this many steps longer for each step by which the f-cost exceeds the start's. */
  private static final int RUN_PER_DETOUR = 8;

  /** The cost of all open cells, or 0 if some cells are not level. */
  private int uniformCost;

  /** The shift that converts a rise in f-cost into the length of a run. */
  private int runShift;

  private long startHeuristic;
  private boolean mayRun;

  GridExpander(
      Terrain terrain,
      Moves moves,
      SearchDirection travel,
      HeuristicEvaluator heuristic,
      Search search) {
    super(terrain, moves, travel, new UnitRules(), heuristic, search);
  }

  @Override
  public void prepare() {
    uniformCost = terrain.isUniform() ? terrain.lowestCost() : 0;
    long cheapestStep = (long) Costs.STRAIGHT * terrain.lowestCommonCost();
    runShift = 63 - Long.numberOfLeadingZeros(cheapestStep / RUN_PER_DETOUR);
    mayRun = true;
  }

  @Override
  protected void forgetStates() {
    startHeuristic = 0;
  }

  /** Sends every cell through the open list, until the next search. */
  public void forbidRuns() {
    mayRun = false;
  }

  @Override
  protected long keySpan() {
    return super.keySpan()
        * (terrain.lowestCommonCost() == terrain.highestCost() ? LONGEST_RUN / 2 : 1);
  }

  @Override
  public void seed(int cell, long g) {
    super.seed(cell, g);
    startHeuristic = seedHeuristic(cell);
  }

  @Override
  public void expand(int cell, long g, int arrival) {
    int y = terrain.y(cell);
    int x = cell - terrain.cell(0, y);
    if (isLevel(cell)) {
      expandLevel(cell, x, y, g, arrival & STEP);
    } else if (!terrain.isRegular(moves, cell)) {
      super.expand(cell, g, arrival);
    } else {
      expandUneven(cell, x, y, g);
    }
  }

  private void expandLevel(int cell, int x, int y, long g, int arrival) {
    int cost = uniformCost != 0 ? uniformCost : terrain.cost(cell);
    // Runs are short at first, because a search that heads straight for its goal never needs their
    // cells.
    int longest =
        (int) Math.min(Math.max(search.key() - startHeuristic, 0) >> runShift, LONGEST_RUN);
    boolean runs =
        mayRun && search.mayCloseDirectly(g, (long) cost * moves.longestStep() * LONGEST_RUN);
    boolean hex = moves.isHex();
    int phase = hex ? moves.phase(x, y) : 0;
    int canonical = moves.canonical(phase, arrival, terrain.openNeighbors(cell));
    for (int steps = promisingLast(phase, x, y, canonical); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps) & (Directions.COUNT - 1);
      long stepCost = cost * moves.length(direction);
      if (!runs) {
        int next = cell + terrain.offset(direction);
        int nextX = x + Directions.dx(direction);
        relax(next, nextX, y + Directions.dy(direction), g + stepCost, direction);
      } else if (hex) {
        runOnHexes(cell, phase, direction, g, stepCost, longest);
      } else {
        run(cell, x, y, direction, g, stepCost, longest);
      }
    }
  }

  /**
   * Steps from a level cell, and continues until a cell has a forced neighbour or the run is long
   * enough.
   */
  private void run(int from, int x, int y, int direction, long fromG, long stepCost, int longest) {
    int offset = terrain.offset(direction);
    int cell = from + offset;
    long g = fromG + stepCost;
    int target = search.target();
    int steps = 1;
    for (; isLevel(cell) && cell != target; steps++) {
      int onward = moves.canonical(0, direction, terrain.openNeighbors(cell));
      if ((onward & ~(1 << direction)) != 0 || (steps >= longest && onward != 0)) {
        break;
      }
      if (!search.closeDirectly(cell, g, direction) || onward == 0) {
        return;
      }
      cell += offset;
      g += stepCost;
    }
    int endX = x + steps * Directions.dx(direction);
    relax(cell, endX, y + steps * Directions.dy(direction), g, direction);
  }

  /**
   * Works like {@link #run} on hexes, where a straight line may alternate between two directions
   * and both phases. One loop for both boards made squares about a tenth slower.
   */
  private void runOnHexes(
      int from, int fromPhase, int firstDirection, long fromG, long stepCost, int longest) {
    int direction = firstDirection;
    int offset = terrain.offset(direction);
    int cell = from + offset;
    long g = fromG + stepCost;
    int phaseChange = moves.phaseChange(direction);
    int phase = fromPhase ^ phaseChange;
    int ahead = moves.ahead(fromPhase, direction);
    int bothOffsets = offset + terrain.offset(ahead);
    int bothDirections = direction ^ ahead;
    int target = search.target();
    for (int steps = 1; isLevel(cell) && cell != target; steps++) {
      int onward = moves.canonical(phase, direction, terrain.openNeighbors(cell));
      if ((onward & ~(1 << (direction ^ bothDirections))) != 0
          || (steps >= longest && onward != 0)) {
        break;
      }
      if (!search.closeDirectly(cell, g, direction) || onward == 0) {
        return;
      }
      direction ^= bothDirections;
      phase ^= phaseChange;
      offset = bothOffsets - offset;
      cell += offset;
      g += stepCost;
    }
    relax(cell, terrain.x(cell), terrain.y(cell), g, direction);
  }

  /**
   * Expands a cell where costs vary. A branch on each neighbour would often be mispredicted, so all
   * are first compared into a mask.
   */
  private void expandUneven(int cell, int x, int y, long g) {
    int here = terrain.cost(cell);
    int legal = moves.legal(moves.phase(x, y), terrain.openNeighbors(cell));
    long diagonal = moves.longestStep();
    // This is unrolled, because a loop this short spends as much time on itself as on its work.
    int better =
        improves(cell, g, here, legal, 0, Costs.STRAIGHT)
            | improves(cell, g, here, legal, 1, Costs.STRAIGHT)
            | improves(cell, g, here, legal, 2, Costs.STRAIGHT)
            | improves(cell, g, here, legal, 3, Costs.STRAIGHT);
    if (legal >= 1 << Directions.STRAIGHT_COUNT) {
      better |=
          improves(cell, g, here, legal, 4, diagonal)
              | improves(cell, g, here, legal, 5, diagonal)
              | improves(cell, g, here, legal, 6, diagonal)
              | improves(cell, g, here, legal, 7, diagonal);
    }
    for (; better != 0; better &= better - 1) {
      int direction = Directions.first(better);
      int next = cell + terrain.offset(direction);
      long nextG = g + travel.stepCost(here, terrain.cost(next)) * moves.length(direction);
      long h = heuristic.hCost(next, x + Directions.dx(direction), y + Directions.dy(direction));
      search.open(next, nextG, h, direction);
    }
  }

  /**
   * Returns a step's bit if the step improves its neighbour, and otherwise 0. An illegal step is
   * treated as staying in place, which never improves.
   */
  private int improves(int cell, long g, int here, int legal, int direction, long length) {
    int next = cell + (terrain.offset(direction) & -(legal >> direction & 1));
    long nextG = g + travel.stepCost(here, terrain.cost(next)) * length;
    return (int) ((nextG - search.gCost(next)) >>> 63) << direction;
  }

  private boolean isLevel(int cell) {
    return uniformCost != 0 || terrain.isLevel(moves, cell);
  }
}
