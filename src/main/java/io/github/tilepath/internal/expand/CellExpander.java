package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * What the expanders of cells share: seeds, the way through seams and links, and tracing a path
 * back. A state is a cell, and its arrival a direction, unless a subclass says otherwise.
 */
public class CellExpander implements Expander {
  /** The arrival at a cell that a link led to. */
  public static final int BY_LINK = StepCursor.LINK;

  /**
   * The arrival from a start that may stand astride a fence. It lacks steps that its neighbours'
   * tables take for granted, so any step may follow.
   */
  private static final int OFF_FENCE = BY_LINK + 2;

  /** The bits of an arrival that are a direction, or one of these two. Subclasses own the rest. */
  public static final int STEP = 0x0F;

  protected final Terrain terrain;
  protected final Moves moves;
  protected final SearchDirection travel;
  protected final UnitRules unit;
  protected final HeuristicEvaluator heuristic;
  protected final Search search;

  /** For each cell whose arrival is no direction, the cell that it was reached from. */
  private IntTable origins = new IntTable();

  protected CellExpander(
      Terrain terrain,
      Moves moves,
      SearchDirection travel,
      UnitRules unit,
      HeuristicEvaluator heuristic,
      Search search) {
    this.terrain = terrain;
    this.moves = moves;
    this.travel = travel;
    this.unit = unit;
    this.heuristic = heuristic;
    this.search = search;
  }

  /** For an expander that takes turns with another in one search. */
  protected CellExpander(CellExpander partner, UnitRules unit) {
    this(partner.terrain, partner.moves, partner.travel, unit, partner.heuristic, partner.search);
    origins = partner.origins;
  }

  public final Search search() {
    return search;
  }

  /** Resets the search, and returns it ready for its limits and seeds. */
  public final Search begin() {
    origins.clear();
    forgetStates();
    search.reset(this, keySpan());
    heuristic.describeTo(search);
    prepare();
    return search;
  }

  /** Returns the search with its labels kept, to be mended after edits. */
  public final Search resume() {
    search.resume(keySpan());
    prepare();
    return search;
  }

  /** Drops what a subclass keeps about the last search's states. */
  protected void forgetStates() {}

  /** Catches up with edits that have touched no cell which the search has read. */
  public final void resumeAfterEdits() {
    heuristic.describeTo(search);
    prepare();
  }

  /** Catches up with the grid and the unit, as a search begins. */
  public void prepare() {}

  /** About the most that an expansion raises a key. It only tunes the open list. */
  protected long keySpan() {
    return (long) moves.longestStep() * (terrain.highestCost() + terrain.lowestCommonCost());
  }

  /** Adds a cell to start from, at a cost. */
  public void seed(int cell, long g) {
    search.open(cell, g, seedHeuristic(cell), Directions.NONE);
  }

  /** With its true key, a seed's best successors are ties. A blocked cell has no estimate. */
  protected final long seedHeuristic(int cell) {
    return terrain.isOpen(cell) ? heuristic.hCost(cell, terrain.x(cell), terrain.y(cell)) : 0;
  }

  public int cellOf(int state) {
    return state;
  }

  /** The first of a cell's states, which are numbered by their headings. It makes room for them. */
  public int firstState(int cell) {
    return cell;
  }

  /** The cheapest of a cell's states. */
  public int bestState(int cell) {
    return cell;
  }

  /**
   * Moves the most promising of a set of canonical steps up by a byte, as a search takes the last
   * of equal successors first. A king's steps all tie, and one that veers off never turns back.
   */
  protected final int promisingLast(int phase, int x, int y, int steps) {
    int promising = steps & (moves.isKing() ? towardTarget(x, y) : moves.hexTrunks(phase));
    return (steps ^ promising) | promising << 8;
  }

  private int towardTarget(int x, int y) {
    int target = search.target();
    if (target == Search.NO_STATE) {
      return 0;
    }
    int dx = Integer.signum(terrain.shortWayX(terrain.x(target) - x));
    return 1 << Directions.of(dx, Integer.signum(terrain.shortWayY(terrain.y(target) - y)));
  }

  /** Offers a way to a cell. Returns whether it is the first or the cheapest so far. */
  protected final boolean relax(int cell, int x, int y, long g, int arrival) {
    if (!search.improves(cell, g)) {
      return false;
    }
    search.open(cell, g, heuristic.hCost(cell, x, y), arrival);
    return true;
  }

  /** Offers every step and link, each priced by the unit's rules: slow, and right for any cell. */
  @Override
  public void expand(int cell, long g, int unused) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int out = travel == SearchDirection.BACKWARD ? 0 : unit.candidateSteps(terrain, moves, x, y);
    int in = travel == SearchDirection.FORWARD ? 0 : unit.candidateStepsIn(terrain, moves, x, y);
    boolean offFence =
        terrain.hasFootprint()
            && !terrain.edges().isEmpty()
            && !unit.passesWalls()
            && !terrain.isOpen(x, y);
    for (int steps = out | in; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = terrain.neighbor(cell, direction);
      // No step is free, so most neighbours need no price.
      long price =
          search.improves(next, g) ? price(cell, next, direction, out, in) : Costs.INFINITE;
      int arrival = offFence ? OFF_FENCE : direction;
      if (price != Costs.INFINITE
          && relax(next, terrain.x(next), terrain.y(next), g + price, arrival)
          && offFence) {
        noteOrigin(next, cell);
      }
    }
    if (travel != SearchDirection.BACKWARD && terrain.hasLinkOrSeam(cell)) {
      followLinks(terrain.linksOut(), cell, g, false);
    }
    if (travel != SearchDirection.FORWARD && terrain.hasLinkOrSeam(cell)) {
      followLinks(terrain.linksIn(), cell, g, true);
    }
  }

  /** The cost of the step by which the search goes from one cell to the next. */
  private long price(int cell, int next, int direction, int out, int in) {
    long outward =
        Directions.has(out, direction)
            ? unit.priceOfCandidate(terrain, moves, cell, direction)
            : Costs.INFINITE;
    return Directions.has(in, direction) && mayLeave(terrain.x(next), terrain.y(next))
        ? Math.min(
            outward, unit.priceOfCandidate(terrain, moves, next, Directions.opposite(direction)))
        : outward;
  }

  /** A bound must hold for a start on any open cell, even where the unit does not fit. */
  private boolean mayLeave(int x, int y) {
    return travel == SearchDirection.EITHER
        ? terrain.isOpen(x, y)
        : unit.fits(terrain, moves, x, y);
  }

  private void followLinks(Links links, int cell, long g, boolean backward) {
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int next = links.otherEnd(link);
      int x = terrain.x(next);
      int y = terrain.y(next);
      long price = unit.priceOfLink(terrain, moves, backward ? next : cell, backward ? cell : next);
      if (price != Costs.INFINITE
          && (!backward || mayLeave(x, y))
          && relax(next, x, y, g + price, BY_LINK)) {
        noteOrigin(next, cell);
      }
    }
  }

  protected final void noteOrigin(int state, int origin) {
    origins.put(state, origin);
  }

  /** The state before one that is no seed. */
  public int previous(int state) {
    int step = search.arrival(state) & STEP;
    return step >= BY_LINK
        ? origins.get(state, state)
        : terrain.neighbor(state, Directions.opposite(step));
  }

  /** Fills an empty route with the path from a seed of an outward search to a state. */
  public final void trace(int end, Route route) {
    route.endAt(terrain.x(cellOf(end)), terrain.y(cellOf(end)));
    int state = end;
    while ((search.arrival(state) & STEP) != Directions.NONE) {
      state = traceBack(state, route);
    }
    route.finishPrepending();
  }

  /** Prepends the cells back to the state that this one was reached from, and returns that. */
  protected int traceBack(int state, Route route) {
    int step = search.arrival(state) & STEP;
    int before = previous(state);
    // With an inconsistent heuristic, a state may have got cheaper since its successor's label.
    long cost =
        search.isConsistent() || step == OFF_FENCE
            ? search.gCost(state) - search.gCost(before)
            : priceAgain(before, state, step);
    route.prepend(terrain.x(cellOf(before)), terrain.y(cellOf(before)), cost, step == BY_LINK);
    return before;
  }

  /** What the outward step between two states costs. */
  protected long priceAgain(int before, int state, int step) {
    int from = cellOf(before);
    return step == BY_LINK
        ? unit.priceOfLink(terrain, moves, from, cellOf(state))
        : unit.price(terrain, moves, terrain.x(from), terrain.y(from), step);
  }
}
