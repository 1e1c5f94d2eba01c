package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Draws the way of a convoy's member a stretch at a time. On open ground it is the convoy's route,
 * shifted by the member's offset. Where walls or dear ground lie between the two, it closes up.
 */
final class Lanes {
  /** How many cells of the route one stretch covers. */
  static final int STRETCH = 8;

  /** A lane closes up, and opens out, by this many cells in a stretch if it has the choice. */
  private static final int FUNNEL = 5;

  /** The shifted route is looked for this many cells along it, and followed for so many. */
  private static final int SLACK = 6;

  private static final int LONGEST_COPY = 64;

  /** A unit that would have to go so many moves further round to its route has lost that. */
  private static final int LONGEST_DETOUR = 48;

  private static final int EXPANSIONS = 100;

  private final World world;
  private final LocalSearch search;
  private final StraightWalk straight = new StraightWalk();
  private final IntArrayList shifted = new IntArrayList(LONGEST_COPY);

  // The walk of the last lookAside, and by how many cells the unit's offset leads there.
  private IntArrayList aside = straight.cells;
  private int lead;

  Lanes(World world, LocalSearch search) {
    this.world = world;
    this.search = search;
  }

  /** The leg of a route that is nearest to a position. */
  static int legBeside(NavGrid nav, GuidePath route, int position) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int leg = 0; leg < route.size(); ) {
      int steps = nav.steps(position, route.get(leg));
      best = steps < least ? leg : best;
      least = Math.min(least, steps);
      // A route comes nearer by at most two steps a cell, links aside.
      leg += Math.max((steps - least) / 2, STRETCH / 2);
    }
    return best;
  }

  /** Adds a stretch to a unit's way, and returns whether it could. The route must go on so far. */
  boolean extend(Unit unit, GuidePath route) {
    Lane lane = unit.lane;
    NavGrid nav = unit.nav;
    int from = lane.leg;
    lane.leg += STRETCH;
    while (lane.leg < route.size() - 1 && !nav.terrain.isOpen(route.get(lane.leg))) {
      lane.leg++;
    }
    if (nav.steps(route.get(from), route.get(lane.leg)) > 2 * (lane.leg - from)) {
      return takeLink(unit, route, from);
    }
    int room =
        lane.squeezed ? nav.steps(unit.path.last(), route.get(from)) + FUNNEL : Integer.MAX_VALUE;
    if (!lookAside(unit, route, Math.min(lane.leg + STRETCH, route.size() - 1))) {
      room = Math.min(room, aside.size() + FUNNEL);
    }
    lane.squeezed = !lookAside(unit, route, lane.leg) || room < aside.size();
    lane.lead = lead;
    int width = Math.min(room, aside.size());
    int point = width == 0 ? route.get(lane.leg) : aside.getInt(width - 1);
    if ((!lane.squeezed && copyRoute(unit, route, point))
        || append(unit, point, EXPANSIONS, FUNNEL)) {
      return true;
    }
    // Something lies across the lane, such as a wall with a gate.
    lane.squeezed = true;
    return append(unit, route.get(lane.leg), 4 * EXPANSIONS, LONGEST_DETOUR);
  }

  private boolean takeLink(Unit unit, GuidePath route, int from) {
    boolean found = append(unit, route.get(from), 4 * EXPANSIONS, LONGEST_DETOUR);
    for (int leg = from + 1; found && leg <= unit.lane.leg; leg++) {
      unit.path.add(route.get(leg));
    }
    return found;
  }

  private boolean append(Unit unit, int position, int limit, int detour) {
    int from = unit.path.last();
    boolean found =
        search.connect(unit, from, position, limit)
            && search.cells.size() <= unit.nav.steps(from, position) + detour;
    if (found) {
      unit.path.replaceEnd(unit.path.size() - 1, search.cells);
    }
    return found;
  }

  /**
   * Walks from a leg toward the unit's lane, at right angles to the route. Returns whether it gets
   * there.
   */
  private boolean lookAside(Unit unit, GuidePath route, int leg) {
    Terrain grid = world.grid;
    Lane lane = unit.lane;
    int behind = Math.max(leg - STRETCH, 0);
    int ahead = Math.min(leg + STRETCH, route.size() - 1);
    double dx = grid.shortWayX(grid.x(route.get(ahead)) - grid.x(route.get(behind)));
    double dy = grid.shortWayY(grid.y(route.get(ahead)) - grid.y(route.get(behind)));
    double along = (lane.offsetX * dx + lane.offsetY * dy) / Math.max(dx * dx + dy * dy, 1);
    lead =
        (int) Math.max(Math.min(Math.round(along * (ahead - behind)), Lane.WIDEST), -Lane.WIDEST);
    int cell = route.get(leg);
    int x = grid.wrapX(grid.x(cell) + (int) Math.round(lane.offsetX - along * dx));
    int y = grid.wrapY(grid.y(cell) + (int) Math.round(lane.offsetY - along * dy));
    int wanted =
        grid.cell(
            Math.max(Math.min(x, grid.width() - 1), 0),
            Math.max(Math.min(y, grid.height() - 1), 0));
    NavGrid nav = unit.nav;
    boolean direct = straight.walk(nav, cell, wanted, highestCost(nav, cell));
    world.budget.spend(straight.expansions());
    // A tree or a hut is no reason to close up: the lanes part round it.
    int steps = nav.steps(cell, wanted);
    boolean round =
        !direct
            && nav.cellCost(wanted) <= highestCost(nav, cell)
            && search.connect(unit, cell, wanted, 3 * steps)
            && search.cells.size() <= steps + FUNNEL;
    aside = round ? search.cells : straight.cells;
    return direct || round;
  }

  /** Goes on along the shifted route up to about a point, so that the group moves as one. */
  private boolean copyRoute(Unit unit, GuidePath route, int point) {
    NavGrid nav = unit.nav;
    int last = -1;
    long least = 3L * Costs.STRAIGHT;
    int middle = unit.lane.leg - unit.lane.lead;
    for (int leg = Math.max(middle - SLACK, 0);
        leg <= middle + SLACK && leg < route.size();
        leg++) {
      int cell = shift(unit, route.get(leg));
      if (cell != Lattice.NO_CELL && nav.walk(cell, point) < least) {
        least = nav.walk(cell, point);
        last = leg;
      }
    }
    if (last < 0) {
      return false;
    }
    int first = last;
    while (first >= 0 && shift(unit, route.get(first)) != unit.path.last()) {
      first = first > last - LONGEST_COPY ? first - 1 : -1;
    }
    shifted.clear();
    for (int leg = first + 1, at = unit.path.last(); first >= 0 && leg <= last; leg++) {
      int next = shift(unit, route.get(leg));
      if (next == Lattice.NO_CELL
          || nav.cost(at, next) > nav.walk(at, next) * highestCost(nav, route.get(leg))) {
        first = -1;
      }
      shifted.add(next);
      at = next;
    }
    if (first < 0) {
      return append(unit, shift(unit, route.get(last)), 0, FUNNEL);
    }
    unit.path.replaceEnd(unit.path.size() - 1, shifted);
    return true;
  }

  /** A lane keeps to its line over ground that is a little dearer than the route's. */
  private static int highestCost(NavGrid nav, int onRoute) {
    return nav.cellCost(onRoute) * 3 / 2;
  }

  private int shift(Unit unit, int cell) {
    Terrain grid = world.grid;
    return grid.cellAt(grid.x(cell) + unit.lane.offsetX, grid.y(cell) + unit.lane.offsetY);
  }
}
