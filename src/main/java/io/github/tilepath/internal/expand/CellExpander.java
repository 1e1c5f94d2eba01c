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
 * The base of the expanders whose states are cells. It seeds a search, expands any cell without
 * pruning, including across seams and links, and traces a path back. A state's arrival is the
 * direction of its last step, unless a subclass says otherwise.
 */
public class CellExpander implements Expander {
  /** The arrival at a cell that a link led to. */
  public static final int BY_LINK = StepCursor.LINK;

  /**
   * The arrival from a start that may stand across a fence. Such a start lacks steps that the
   * pruning rules assume, so nothing is pruned after it.
   */
  private static final int OFF_FENCE = BY_LINK + 2;

  /**
   * The bits of an arrival that hold a direction or one of the two values above. Subclasses may use
   * the other bits.
   */
  public static final int STEP = 0x0F;

  protected final Terrain terrain;
  protected final Moves moves;
  protected final SearchDirection travel;
  protected final UnitRules unit;
  protected final HeuristicEvaluator heuristic;
  protected final Search search;

  /** The parent of each cell whose arrival is not a direction. */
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

  /** Makes an expander that shares one search with another. */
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

  /** Returns the search with its g-costs kept, so that they can be repaired after edits. */
  public final Search resume() {
    search.resume(keySpan());
    prepare();
    return search;
  }

  /** Drops what a subclass keeps about the last search's states. */
  protected void forgetStates() {}

  /** Catches up with edits that have touched no cell that the search has read. */
  public final void resumeAfterEdits() {
    heuristic.describeTo(search);
    prepare();
  }

  /** Catches up with the grid and the unit, as a search begins. */
  public void prepare() {}

  /** Roughly the most that one expansion raises an f-cost. This only tunes the open list. */
  protected long keySpan() {
    return (long) moves.longestStep() * (terrain.highestCost() + terrain.lowestCommonCost());
  }

  /** Adds a cell to start from, with a g-cost. */
  public void seed(int cell, long g) {
    search.open(cell, g, seedHeuristic(cell), Directions.NONE);
  }

  /**
   * Returns a seed's heuristic, or 0 if it is blocked. With its true f-cost, a seed ties with its
   * best successors, which the open list handles fastest.
   */
  protected final long seedHeuristic(int cell) {
    return terrain.isOpen(cell) ? heuristic.hCost(cell, terrain.x(cell), terrain.y(cell)) : 0;
  }

  public int cellOf(int state) {
    return state;
  }

  /** The cheapest of a cell's states. */
  public int bestState(int cell) {
    return cell;
  }

  /**
   * Moves the most promising of some canonical steps up by one byte, so that they are opened last
   * and popped first among ties. This matters most when diagonals cost 1, since all steps then tie
   * and a path that veers off never turns back.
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

  /** Offers a path to a cell. Returns whether it is the first or the cheapest so far. */
  protected final boolean relax(int cell, int x, int y, long g, int arrival) {
    if (!search.improves(cell, g)) {
      return false;
    }
    search.open(cell, g, heuristic.hCost(cell, x, y), arrival);
    return true;
  }

  /**
   * Offers every step and link, each priced by the unit's rules. This is slow, but right for any
   * cell.
   */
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
      // No step is free, so a neighbour whose g-cost is already this low needs no pricing.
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

  /**
   * A landmark's bound must hold for a start on any open cell, even where the unit does not fit.
   */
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

  /** Returns the parent of a state that is not a seed. */
  public int previous(int state) {
    int step = search.arrival(state) & STEP;
    return step >= BY_LINK
        ? origins.get(state, state)
        : terrain.neighbor(state, Directions.opposite(step));
  }

  /** Fills an empty route with the path from a seed of a forward search to a state. */
  public final void trace(int end, Route route) {
    route.endAt(terrain.x(cellOf(end)), terrain.y(cellOf(end)));
    int state = end;
    while ((search.arrival(state) & STEP) != Directions.NONE) {
      state = traceBack(state, route);
    }
    route.finishPrepending();
  }

  /** Prepends the cells back to a state's parent, and returns the parent. */
  protected int traceBack(int state, Route route) {
    int step = search.arrival(state) & STEP;
    int before = previous(state);
    // With an inconsistent heuristic, the parent's g-cost may have fallen since it was expanded.
    long cost =
        search.isConsistent() || step == OFF_FENCE
            ? search.gCost(state) - search.gCost(before)
            : priceAgain(before, state, step);
    route.prepend(terrain.x(cellOf(before)), terrain.y(cellOf(before)), cost, step == BY_LINK);
    return before;
  }

  /** Returns the cost of the forward step between two states. */
  protected long priceAgain(int before, int state, int step) {
    int from = cellOf(before);
    return step == BY_LINK
        ? unit.priceOfLink(terrain, moves, from, cellOf(state))
        : unit.price(terrain, moves, terrain.x(from), terrain.y(from), step);
  }
}
