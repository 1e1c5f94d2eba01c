package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * The g-costs of a {@link CorridorRepair}, under all of the query's rules. With a turn cost, a cell
 * has one state for each heading, whose g-cost includes turning to face that way. Only the cells
 * that are reached take any memory.
 */
final class CorridorCosts extends QueryPart {
  /** The g-cost of a state with no path. Adding a step to it cannot overflow. */
  private static final long UNREACHED = Costs.MAX_PATH;

  private static final int BY_LINK = Directions.NONE + 1;

  private final IntTable linkOrigins = new IntTable();

  /**
   * Maps each reached cell to its first state. The solver's own search serves as the map, since it
   * already has a slot for every cell and can forget them all in constant time. It is never run.
   */
  private final Search firstStates;

  // The g-cost and the last step of each state. The first eight states are never reached, and stand
  // for every cell that has no states of its own.
  private long[] costs = new long[Directions.COUNT];
  private byte[] arrivals = new byte[Directions.COUNT];
  private int stateCount;
  private int headings;

  CorridorCosts(QueryContext context) {
    super(context);
    firstStates = context.workspace.expanders.plain().search();
    Arrays.fill(costs, UNREACHED);
  }

  /**
   * Forgets all costs, and starts from a cell. With a turn cost, that cell must be the query's
   * start.
   */
  void begin(int cell) {
    context.workspace.expanders.plain().begin();
    headings = request.turnCost == 0 ? 1 : moves.headingCount();
    stateCount = Directions.COUNT;
    linkOrigins.clear();
    offer(cell, 0, heading(cell, request.facing), Directions.NONE);
    // A blocked start is no cell's open neighbour, so relax would never take a step from it.
    for (int rest = Steps.out(terrain, moves, cell); rest != 0; rest &= rest - 1) {
      step(cell, Directions.first(rest), terrain.neighbor(cell, Directions.first(rest)));
    }
  }

  private int firstState(int cell) {
    return firstStates.isReached(cell) ? (int) firstStates.gCost(cell) : 0;
  }

  /**
   * Offers a path to a cell, and returns whether it is an improvement. A negative heading means
   * that the next step pays for no turn.
   */
  private boolean offer(int cell, long g, int heading, int arrival) {
    if (firstStates.closeDirectly(cell, stateCount, 0)) {
      costs = LongArrays.grow(costs, stateCount + headings);
      arrivals = ByteArrays.ensureCapacity(arrivals, costs.length);
      Arrays.fill(costs, stateCount, stateCount + headings, UNREACHED);
      stateCount += headings;
    }
    int first = firstState(cell);
    boolean improved = false;
    for (int turned = 0; turned < headings; turned++) {
      long cost = heading < 0 ? g : g + request.turnCost * moves.turns(heading, turned);
      if (cost < costs[first + turned]) {
        costs[first + turned] = cost;
        arrivals[first + turned] = (byte) arrival;
        improved = true;
      }
    }
    return improved;
  }

  private int heading(int from, int direction) {
    int phase = headings > 1 && moves.isHex() ? moves.phase(terrain.x(from), terrain.y(from)) : 0;
    return headings == 1 ? 0 : moves.heading(phase, direction);
  }

  /** Offers the path that ends with a step, which the grid must allow. */
  private void step(int from, int direction, int cell) {
    int heading = heading(from, direction);
    long g = costs[firstState(from) + heading];
    long known = costs[firstState(cell) + heading];
    if (g + terrain.cost(cell) * moves.length(direction) < known) {
      long price = context.price(terrain.x(from), terrain.y(from), direction);
      if (price < known - g) {
        offer(cell, g + price, heading, direction);
      }
    }
  }

  /** Gives an open cell the cheapest path from its neighbours in a set of directions. */
  void relax(int cell, int sources) {
    for (int rest = Steps.in(terrain, moves, cell) & sources; rest != 0; rest &= rest - 1) {
      int back = Directions.first(rest);
      step(terrain.neighbor(cell, back), Directions.opposite(back), cell);
    }
  }

  void takeLink(int from, int cell) {
    long price = unit.priceOfLink(terrain, moves, from, cell);
    if (price < UNREACHED - cost(from) && offer(cell, cost(from) + price, -1, BY_LINK)) {
      linkOrigins.put(cell, from);
    }
  }

  /** The lowest g-cost of a cell, or {@link Costs#INFINITE}. */
  long cost(int cell) {
    long g = costs[bestState(cell)];
    return g == UNREACHED ? Costs.INFINITE : g;
  }

  private int bestState(int cell) {
    int first = firstState(cell);
    int best = first;
    for (int state = first + 1; state < first + headings; state++) {
      best = costs[state] < costs[best] ? state : best;
    }
    return best;
  }

  /** Appends the steps from the first cell to a cell that has been reached. */
  void addPathTo(int end, IntArrayList path) {
    int first = path.size();
    int cell = end;
    for (int state = bestState(end); arrivals[state] != Directions.NONE; ) {
      int step = arrivals[state];
      if (step == BY_LINK) {
        path.add(StepList.linkTo(cell));
        cell = linkOrigins.get(cell, cell);
        state = bestState(cell);
      } else {
        path.add(unit.isPlain() ? step : step | StepList.PINNED);
        cell = terrain.neighbor(cell, Directions.opposite(step));
        state = firstState(cell) + heading(cell, step);
      }
    }
    StepList.reverseFrom(path, first);
  }
}
