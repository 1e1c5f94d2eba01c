package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.RoutePricer;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;

/**
 * Does the work of the {@link GridStringPuller} by the funnel algorithm, on squares where only
 * walls matter. JPS is so fast on such maps that testing a line step by step would take longer than
 * the search.
 *
 * <p>A <em>stretch</em> of the path crosses columns, or rows, without going back. In each column,
 * the run of open cells around the path is one of the {@link FunnelPortals}. The taut string
 * through those portals is no steeper than the path, so it takes no more steps or diagonals.
 *
 * <p>On a board without diagonals, this class only lets the {@link StaircasePicker} choose each
 * stretch, and leaves the pulling to the {@code GridStringPuller}.
 */
final class Funnel {
  // Maps each step, as a cell of 3 by 3, to the set of the four kinds of stretch that may include
  // it. With diagonals, a kind is the straight direction in which the stretch advances. Without
  // diagonals, a kind is a quadrant.
  private static final int[] SIDES = {10, 8, 9, 2, 0, 1, 6, 4, 5};
  private static final int[] QUADRANTS = {0, 3, 0, 5, 0, 10, 0, 12, 0};

  private static final int EAST_OR_WEST = 3;

  private final Terrain terrain;
  private final Moves moves;
  private final RoutePricer pricer;
  private final Route candidate = new Route();

  private final FunnelPortals portals = new FunnelPortals();
  private final StaircasePicker stairs;
  private final int[] kinds;

  Funnel(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    pricer = new RoutePricer(terrain, moves);

    stairs = new StaircasePicker(terrain.rows());
    kinds = moves.hasDiagonals() ? SIDES : QUADRANTS;
  }

  /**
   * Pulls a route tight and returns true. Returns false if the route still needs pulling, because
   * anything but walls matters along it or the board has no diagonals.
   */
  boolean tightens(Route route, UnitRules unit) {
    if (moves.isHex() || unit.isLarge() || unit.passesWalls()) {
      return false;
    }
    if (unit.isPlain() && terrain.lowestCost() == terrain.highestCost() && !terrain.hasBarriers()) {
      tighten(route);
      return moves.hasDiagonals();
    }
    int cost = terrain.cost(terrain.cell(route.x(1), route.y(1)));
    for (int i = 2; i < route.size(); i++) {
      if (terrain.cost(terrain.cell(route.x(i), route.y(i))) != cost) {
        return false;
      }
    }
    // If a path stays on ground of one cost, other ground is probably far from it. The route is
    // pulled tight as if only walls mattered, and the result is then checked.
    candidate.copyCells(route);
    tighten(candidate);
    boolean holds =
        pricer.reprice(unit, 0, Directions.NONE, candidate) == candidate.size()
            && candidate.cost() <= route.cost();
    if (holds) {
      route.copyCells(candidate);
    }
    return holds && moves.hasDiagonals();
  }

  private void tighten(Route route) {
    int last = route.size() - 1;
    portals.reserve(last + 2);
    // A blocked start has no portal.
    int start = terrain.isOpen(route.x(0), route.y(0)) ? 0 : 1;
    for (int end = start; end < last; ) {
      int first = end;
      int kind = kindsOf(route, ++end);
      while (end < last && (kind & kindsOf(route, end + 1)) != 0) {
        kind &= kindsOf(route, ++end);
      }
      // The last straight run of the previous stretch may belong to this stretch as well.
      while (first > start && (kind & kindsOf(route, first)) != 0) {
        kind &= kindsOf(route, first--);
      }
      if (Integer.bitCount(kind) != 1) {
        continue;
      }
      if (moves.hasDiagonals()) {
        pullSlanted(route, first, end, (kind & EAST_OR_WEST) != 0);
      } else {
        stairs.bringNearLine(route, first, end);
      }
    }
  }

  /**
   * Returns the kinds of stretch that may include the step into a cell. A link or a step across a
   * seam has none.
   */
  private int kindsOf(Route route, int index) {
    int dx = route.x(index) - route.x(index - 1);
    int dy = route.y(index) - route.y(index - 1);
    return dx < -1 || dx > 1 || dy < -1 || dy > 1 || route.isLink(index)
        ? 0
        : kinds[3 * dy + dx + 4];
  }

  /**
   * Pulls a stretch tight on a board with diagonals, where each cell of the stretch lies in one
   * portal.
   */
  private void pullSlanted(Route route, int first, int last, boolean alongX) {
    int steps = last - first;
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (int i = first; i <= last; i++) {
      least = Math.min(least, across(route, i, alongX));
      most = Math.max(most, across(route, i, alongX));
    }
    BitLines lines = alongX ? terrain.columns() : terrain.rows();
    int line = across(route, first, !alongX);
    int sense = across(route, first + 1, !alongX) - line;
    for (int portal = 0; portal <= steps; portal++, line += sense) {
      portals.read(portal, lines, line, across(route, first + portal, alongX), least, most);
    }
    if (!moves.cutsCorners()) {
      // Each end of a step then lies in the other end's run too, so the step cuts no corner.
      portals.narrowToPrevious(steps);
      portals.narrowToNext(steps);
    }
    portals.pin(0, across(route, first, alongX));
    portals.pin(steps, across(route, last, alongX));
    long cost = route.costAt(last);
    int ahead = alongX ? Directions.of(sense, 0) : Directions.of(0, sense);
    for (int from = 0, to; from < steps; from = to) {
      to = portals.nextBend(from, steps);
      int aside = Integer.signum(portals.rise(from, to));
      int slanted = alongX ? Directions.of(sense, aside) : Directions.of(aside, sense);
      drawLine(route, first + from, to - from, ahead, slanted, Math.abs(portals.rise(from, to)));
    }
    route.addToCostsFrom(last + 1, route.costAt(last) - cost);
  }

  /**
   * Overwrites some cells after an index, and their costs from the start, with a line by
   * Bresenham's algorithm. Of the line's steps, {@code rise} are slanted and the others go ahead.
   */
  private void drawLine(Route route, int from, int steps, int ahead, int slanted, int rise) {
    int delta = Route.delta(ahead);
    int deltaGain = Route.delta(slanted) - delta;
    long price = moves.length(ahead) * terrain.lowestCost();
    long priceGain = moves.length(slanted) * terrain.lowestCost() - price;
    int cell = route.packed(from);
    long cost = route.costAt(from);
    int error = steps;
    for (int index = from + 1; index <= from + steps; index++) {
      error -= 2 * rise;
      int turns = error >> 31;
      error += turns & (2 * steps);
      cell += delta + (turns & deltaGain);
      cost += price + (turns & priceGain);
      route.setPacked(index, cell, cost);
    }
  }

  private static int across(Route route, int index, boolean alongX) {
    return alongX ? route.y(index) : route.x(index);
  }
}
