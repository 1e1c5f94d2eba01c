package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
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

  /** A lane begins to close up a stretch early, by this many cells less than it will have to. */
  private static final int FUNNEL = 5;

  /** The shifted route is looked for this many cells along it, and followed for so many. */
  private static final int SLACK = 6;

  private static final int LONGEST_COPY = 64;
  private static final int EXPANSIONS = 100;

  private final Board board;
  private final LocalSearch search;
  private final Beeline beeline = new Beeline();
  private final IntArrayList shifted = new IntArrayList();

  /** What the last {@link #lookAside} fell short by, and its lead. */
  private int shortBy;

  private int lead;

  Lanes(Board board, LocalSearch search) {
    this.board = board;
    this.search = search;
  }

  /** Finds the leg beside which a unit's way ends. */
  void join(Unit unit, Way route) {
    long least = Long.MAX_VALUE;
    for (int leg = 0; leg < route.size(); leg += STRETCH / 2) {
      long length = unit.ground.walk(unit.way.last(), route.get(leg));
      if (length < least) {
        least = length;
        unit.lane.leg = leg;
      }
    }
    board.budget.spend(route.size() / (4 * STRETCH));
  }

  /** Adds a stretch to a unit's way, and returns whether it could. The route must go on so far. */
  boolean extend(Unit unit, Way route) {
    Lane lane = unit.lane;
    Ground ground = unit.ground;
    int from = lane.leg;
    lane.leg += STRETCH;
    while (lane.leg < route.size() - 1 && !ground.terrain.isOpen(route.get(lane.leg))) {
      lane.leg++;
    }
    if (ground.steps(route.get(from), route.get(lane.leg)) > 2 * (lane.leg - from)) {
      return takeLink(unit, route, from);
    }
    lookAside(unit, route, Math.min(lane.leg + STRETCH, route.size() - 1));
    int room = shortBy == 0 ? Integer.MAX_VALUE : beeline.cells.size() + FUNNEL;
    lookAside(unit, route, lane.leg);
    lane.lead = lead;
    lane.squeezed = shortBy > 0 || room < beeline.cells.size();
    int width = Math.min(room, beeline.cells.size());
    int point = width == 0 ? route.get(lane.leg) : beeline.cells.getInt(width - 1);
    return (!lane.squeezed && copyRoute(unit, route, point))
        || append(unit, point, EXPANSIONS)
        || append(unit, route.get(lane.leg), 4 * EXPANSIONS);
  }

  private boolean takeLink(Unit unit, Way route, int from) {
    boolean found = append(unit, route.get(from), 4 * EXPANSIONS);
    for (int leg = from + 1; found && leg <= unit.lane.leg; leg++) {
      unit.way.add(route.get(leg));
    }
    return found;
  }

  private boolean append(Unit unit, int position, int limit) {
    int from = unit.way.last();
    boolean found =
        search.connect(unit, from, position, limit)
            && search.cells.size() <= 2 * (unit.ground.steps(from, position) + 2 * STRETCH);
    if (found) {
      unit.way.replaceEnd(unit.way.size() - 1, search.cells);
    }
    return found;
  }

  /** Walks from a leg toward the unit's lane, at right angles to the route. */
  private void lookAside(Unit unit, Way route, int leg) {
    Terrain grid = board.grid;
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
    beeline.walk(unit.ground, cell, wanted, unit.ground.cellCost(cell));
    shortBy = unit.ground.steps(beeline.end(), wanted);
    board.budget.spend(beeline.expansions());
  }

  /** Goes on along the shifted route up to about a point, so that the group moves as one. */
  private boolean copyRoute(Unit unit, Way route, int point) {
    Ground ground = unit.ground;
    int last = -1;
    long least = 3L * Costs.STRAIGHT;
    int middle = unit.lane.leg - unit.lane.lead;
    for (int leg = Math.max(middle - SLACK, 0);
        leg <= middle + SLACK && leg < route.size();
        leg++) {
      int cell = shift(unit, route.get(leg));
      if (cell != Lattice.NO_CELL && ground.walk(cell, point) < least) {
        least = ground.walk(cell, point);
        last = leg;
      }
    }
    if (last < 0) {
      return false;
    }
    int first = last;
    while (first >= 0 && shift(unit, route.get(first)) != unit.way.last()) {
      first = first > last - LONGEST_COPY ? first - 1 : -1;
    }
    shifted.clear();
    for (int leg = first + 1, at = unit.way.last(); first >= 0 && leg <= last; leg++) {
      int next = shift(unit, route.get(leg));
      if (next == Lattice.NO_CELL
          || ground.cost(at, next) > ground.walk(at, next) * ground.cellCost(route.get(leg))) {
        first = -1;
      }
      shifted.add(next);
      at = next;
    }
    if (first < 0) {
      return append(unit, shift(unit, route.get(last)), 0);
    }
    unit.way.replaceEnd(unit.way.size() - 1, shifted);
    return true;
  }

  private int shift(Unit unit, int cell) {
    Terrain grid = board.grid;
    return grid.cellAt(grid.x(cell) + unit.lane.offsetX, grid.y(cell) + unit.lane.offsetY);
  }
}
