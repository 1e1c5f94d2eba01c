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
 * The best ways that a {@link CorridorRepair} has found, under all of a query's rules. With a turn
 * cost, a cell has a label for each heading: the cost of standing there, turned that way.
 */
final class CorridorCosts extends QueryPart {
  /** Stands for no path. A step can be added to it without overflow. */
  private static final long UNREACHED = Costs.MAX_PATH;

  private static final int BY_LINK = Directions.NONE + 1;

  private final IntTable linkOrigins = new IntTable();

  /**
   * Maps each reached cell to its first state. The solver's own search serves as the map, since it
   * has a slot for every cell already and forgets them all at no cost. It is never run.
   */
  private final Search firstStates;

  // For each state. The first states are never reached, and stand for all cells that have none.
  private long[] costs = new long[Directions.COUNT];
  private byte[] arrivals = new byte[Directions.COUNT];
  private int stateCount;
  private int headings;

  CorridorCosts(QueryContext context) {
    super(context);
    firstStates = context.workspace.expanders.plain().search();
    Arrays.fill(costs, UNREACHED);
  }

  /** Forgets all, and labels a first cell. With a turn cost, that must be the start. */
  void begin(int cell) {
    context.workspace.expanders.plain().begin();
    headings = request.turnCost == 0 ? 1 : moves.headingCount();
    stateCount = Directions.COUNT;
    linkOrigins.clear();
    offer(cell, 0, heading(cell, request.facing), Directions.NONE);
    // No cell looks back at a start that is blocked.
    for (int rest = Steps.out(terrain, moves, cell); rest != 0; rest &= rest - 1) {
      step(cell, Directions.first(rest), terrain.neighbor(cell, Directions.first(rest)));
    }
  }

  private int firstState(int cell) {
    return firstStates.isReached(cell) ? (int) firstStates.label(cell) : 0;
  }

  /** The unit arrives with a heading, or with a negative one if its next step is free of turns. */
  private boolean offer(int cell, long g, int heading, int arrival) {
    if (firstStates.pass(cell, stateCount, 0)) {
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

  /** Offers the way by a step that the grid has. */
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

  /** Gives an open cell the best way from its neighbours in a set of directions. */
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

  /** The least to a cell, or {@link Costs#INFINITE}. */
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

  /** Appends the way from the first cell to one that has a label. */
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
