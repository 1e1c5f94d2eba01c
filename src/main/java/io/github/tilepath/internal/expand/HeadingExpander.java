package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.PagedNumbering;

/**
 * Generates the successors for a unit that pays for turning. A state is a cell and the heading of
 * the step into it. At the start and after a link the next turn is free, so the cell is reached
 * with every heading at once. Cells are numbered as the search reaches them, so memory grows with
 * the search and not with the grid.
 */
final class HeadingExpander extends CellExpander {
  /** The states of any larger grid would not fit an array. */
  static final int MAX_CELLS = 1 << 26;

  private static final int HEADING_BITS = 3;
  private static final int HEADING = (1 << HEADING_BITS) - 1;

  /** An arrival holds the parent's heading above this many bits for the step. */
  private static final int STEP_BITS = 4;

  /** The cost of turning between any two headings. */
  private final long[] turnCosts = new long[1 << (2 * HEADING_BITS)];

  private final PagedNumbering numbers;
  private long turnCost;
  private int facing;

  HeadingExpander(Terrain terrain, Moves moves, UnitRules unit, HeuristicEvaluator heuristic) {
    super(terrain, moves, SearchDirection.FORWARD, unit, heuristic, new Search(0));
    numbers = new PagedNumbering(terrain.cellSlots());
  }

  /**
   * Sets the cost of the smallest turn, and the direction that the unit faces at the start, if any.
   */
  CellExpander turningAt(long turnCost, int facing) {
    this.turnCost = turnCost;
    this.facing = facing;
    for (int from = 0; from < moves.headingCount(); from++) {
      for (int to = 0; to < moves.headingCount(); to++) {
        turnCosts[state(from, to)] = turnCost * moves.turns(from, to);
      }
    }
    return this;
  }

  @Override
  protected void forgetStates() {
    numbers.clear();
  }

  /** Returns the number of a cell, which may be new to this search. */
  private int number(int cell) {
    int number = numbers.find(cell);
    if (PagedNumbering.isMissing(number)) {
      number = numbers.add(cell);
      search.reserve(numbers.limit() << HEADING_BITS);
    }
    return number;
  }

  private static int state(int number, int heading) {
    return number << HEADING_BITS | heading;
  }

  @Override
  protected long keySpan() {
    return super.keySpan() + 2 * turnCost;
  }

  @Override
  public void seed(int cell, long g) {
    int faced = moves.heading(moves.phase(terrain.x(cell), terrain.y(cell)), facing);
    for (int heading = 0; heading < moves.headingCount(); heading++) {
      if (facing == Directions.NONE || heading == faced) {
        search.open(state(number(cell), heading), g, seedHeuristic(cell), Directions.NONE);
      }
    }
  }

  @Override
  public int cellOf(int state) {
    return numbers.item(state >> HEADING_BITS);
  }

  @Override
  public int bestState(int cell) {
    int first = state(numbers.find(cell), 0);
    int best = first;
    for (int state = first + 1; state < first + moves.headingCount(); state++) {
      best = search.gCost(state) < search.gCost(best) ? state : best;
    }
    return best;
  }

  @Override
  public void expand(int state, long g, int arrival) {
    int cell = cellOf(state);
    int heading = state & HEADING;
    int y = terrain.y(cell);
    int x = cell - terrain.cell(0, y);
    int phase = moves.phase(x, y);

    for (int steps = unit.candidateSteps(terrain, moves, x, y); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = terrain.neighbor(cell, direction);
      int nextHeading = moves.heading(phase, direction);
      long turned = g + turnCosts[state(heading, nextHeading)];
      int number = number(next);
      if (!search.improves(state(number, nextHeading), turned)) {
        continue;
      }
      long price = unit.priceOfCandidate(terrain, moves, cell, direction);

      if (price != Costs.INFINITE && !isDominated(number, nextHeading, turned + price)) {
        open(next, nextHeading, turned + price, heading << STEP_BITS | direction);
      }
    }
    if (terrain.hasLinkOrSeam(cell)) {
      followLinks(state, g);
    }
  }

  /** Whether it is at least as cheap to reach the cell with another heading, and turn there. */
  private boolean isDominated(int number, int heading, long g) {
    long anyBelow = 0;
    for (int other = 0; other < moves.headingCount(); other++) {
      long allowed = Math.max(g - turnCosts[state(other, heading)], -1);
      anyBelow |= ~(allowed - search.gCost(state(number, other)));
    }
    return anyBelow < 0;
  }

  private void open(int cell, int heading, long g, int arrival) {
    long h = heuristic.hCost(cell, terrain.x(cell), terrain.y(cell));
    search.open(state(numbers.find(cell), heading), g, h, arrival);
  }

  private void followLinks(int state, long g) {
    Links links = terrain.linksOut();
    int cell = cellOf(state);
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int next = links.otherEnd(link);
      long price = unit.priceOfLink(terrain, moves, cell, next);
      for (int heading = 0; heading < moves.headingCount() && price != Costs.INFINITE; heading++) {
        int nextState = state(number(next), heading);
        if (search.improves(nextState, g + price)) {
          open(next, heading, g + price, BY_LINK);
          noteOrigin(nextState, state);
        }
      }
    }
  }

  @Override
  public int previous(int state) {
    int arrival = search.arrival(state);
    if (arrival == BY_LINK) {
      return super.previous(state);
    }
    int cell = terrain.neighbor(cellOf(state), Directions.opposite(arrival & STEP));
    return state(numbers.find(cell), arrival >> STEP_BITS);
  }

  @Override
  protected long priceAgain(int before, int state, int step) {
    long turning =
        step == BY_LINK || isFree(before) ? 0 : turnCosts[state(before & HEADING, state & HEADING)];
    return super.priceAgain(before, state, step) + turning;
  }

  private boolean isFree(int state) {
    int arrival = search.arrival(state);
    return arrival == BY_LINK || (arrival == Directions.NONE && facing == Directions.NONE);
  }
}
