package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * The best ways that a {@link BandSweep} has found, under all of a query's rules. With a turn cost,
 * a cell has a label for each heading: the cost of standing there, turned that way.
 */
final class BandLabels {
  private final Workspace workspace;
  private final Request request;
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final QueryContext context;
  private final IntTable linkOrigins = new IntTable();

  /** It lends its states, and its search to keep the labels. That is never run. */
  private CellExpander states;

  private Search labels;
  private int headings;

  BandLabels(QueryContext context) {
    this.context = context;
    workspace = context.workspace;
    request = workspace.request;
    terrain = workspace.terrain;
    moves = workspace.moves;
    unit = request.unit;
    states = workspace.expanders.plain();
    labels = states.search();
  }

  /** Forgets all, and labels a first cell. With a turn cost, that must be the start. */
  void begin(int cell) {
    boolean turns = request.turnCost != 0;
    states =
        turns
            ? workspace.expanders.turning(request.turnCost, request.facing)
            : workspace.expanders.plain();
    labels = states.begin();
    headings = turns ? moves.headingCount() : 1;
    linkOrigins.clear();
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    offer(cell, 0, moves.heading(moves.phase(x, y), request.facing), Directions.NONE);
    // No cell looks back at a start that is blocked.
    for (int rest = Steps.out(terrain, moves, cell); rest != 0; rest &= rest - 1) {
      step(cell, Directions.first(rest), terrain.neighbor(cell, Directions.first(rest)));
    }
  }

  private int state(int cell, int heading) {
    return states.firstState(cell) + heading;
  }

  /** The unit arrives with a heading, or with a negative one if its next step is free of turns. */
  private boolean offer(int cell, long g, int heading, int arrival) {
    boolean improved = false;
    for (int turned = 0; turned < headings; turned++) {
      long turning = heading < 0 ? 0 : request.turnCost * moves.turns(heading, turned);
      improved |= labels.pass(state(cell, turned), g + turning, arrival);
    }
    return improved;
  }

  private int heading(int from, int direction) {
    if (headings == 1) {
      return 0;
    }
    return moves.heading(
        moves.isHex() ? moves.phase(terrain.x(from), terrain.y(from)) : 0, direction);
  }

  /** Offers the way by a step that the grid has. */
  private void step(int from, int direction, int cell) {
    int heading = heading(from, direction);
    long g = labels.label(state(from, heading));
    // An unlabelled cell's label is so high that a step more might overflow.
    if (g <= Costs.MAX_PATH
        && labels.improves(
            state(cell, heading), g + terrain.cost(cell) * moves.length(direction))) {
      long price = context.price(terrain.x(from), terrain.y(from), direction);
      if (price != Costs.INFINITE && labels.improves(state(cell, heading), g + price)) {
        offer(cell, g + price, heading, direction);
      }
    }
  }

  /** Gives an open cell the best way from its neighbours in a set of directions. */
  void relax(int cell, int looks) {
    int steps = Steps.in(terrain, moves, cell) & looks;
    if (headings > 1) {
      for (; steps != 0; steps &= steps - 1) {
        int back = Directions.first(steps);
        step(terrain.neighbor(cell, back), Directions.opposite(back), cell);
      }
      return;
    }
    // The most promising first, so that the callbacks are seldom asked about another.
    while (steps != 0) {
      long best = labels.label(cell);
      int bestBack = Directions.NONE;
      for (int rest = steps; rest != 0; rest &= rest - 1) {
        int back = Directions.first(rest);
        long g =
            Keys.least(labels.label(terrain.neighbor(cell, back)), Costs.MAX_PATH)
                + terrain.cost(cell) * moves.length(back);
        bestBack = g < best && g < Costs.MAX_PATH ? back : bestBack;
        best = Keys.least(best, g);
      }
      if (bestBack == Directions.NONE) {
        return;
      }
      step(terrain.neighbor(cell, bestBack), Directions.opposite(bestBack), cell);
      long g = labels.label(cell);
      if (g == best
          || (g > Costs.MAX_PATH && !unit.fits(terrain, moves, terrain.x(cell), terrain.y(cell)))) {
        return;
      }
      steps &= ~(1 << bestBack);
    }
  }

  void takeLink(int from, int cell) {
    long price = unit.priceOfLink(terrain, moves, from, cell);
    if (price != Costs.INFINITE
        && cost(from) != Costs.INFINITE
        && offer(cell, cost(from) + price, -1, CellExpander.BY_LINK)) {
      linkOrigins.put(cell, from);
    }
  }

  /** The least to a cell, or {@link Costs#INFINITE}. */
  long cost(int cell) {
    return labels.cost(states.bestState(cell));
  }

  /** Appends the way from the first cell to one that has a label. */
  void addWayTo(int end, Trail trail) {
    int first = trail.size();
    int cell = end;
    for (int state = states.bestState(end); labels.arrival(state) != Directions.NONE; ) {
      int step = labels.arrival(state);
      if (step == CellExpander.BY_LINK) {
        trail.add(Trail.linkTo(cell));
        cell = linkOrigins.get(cell, cell);
        state = states.bestState(cell);
      } else {
        trail.add(unit.isPlain() ? step : step | Trail.PINNED);
        cell = terrain.neighbor(cell, Directions.opposite(step));
        state = state(cell, heading(cell, step));
      }
    }
    trail.reverseFrom(first);
  }
}
