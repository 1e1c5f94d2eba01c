package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Draws the path of a unit that follows a shared path, a few moves at a time. Each waypoint is a
 * cell of the shared path, shifted by the unit's offset, so the group keeps its shape on open
 * ground. Where walls or expensive ground lie between the two, the lane moves in toward the shared
 * path.
 */
final class Lanes {
  /** The number of cells of the shared path from one waypoint to the next. */
  private static final int STRIDE = 8;

  /** A unit always knows at least this many of its next moves. */
  private static final int KNOWN_MOVES = 10;

  /** A lane may be this many moves longer than the straight line to its waypoint. */
  private static final int SLACK = 6;

  /** A unit that needs this many extra moves to get back to the shared path has lost that path. */
  private static final int LONGEST_DETOUR = 48;

  private static final int EXPANSIONS = 100;

  /** The search around an obstacle between the shared path and a lane gets this much per step. */
  private static final int EXPANSIONS_PER_STEP = 3;

  private final World world;
  private final LocalSearch search;
  private final StraightWalk straight = new StraightWalk();

  Lanes(World world, LocalSearch search) {
    this.world = world;
    this.search = search;
  }

  /** Units look ahead by different amounts, so that they do not all extend in the same step. */
  static boolean runsShort(Unit unit) {
    return unit.path.size() <= KNOWN_MOVES + unit.id % STRIDE;
  }

  /** Whether the shared path has too few cells left for another waypoint. */
  static boolean isAtEnd(Unit unit, SharedPath shared) {
    return unit.lane.index + STRIDE >= shared.cells.size() - 1;
  }

  /** Whether a shared path still leads to a member's goal, which may have moved. */
  boolean leadsToGoal(Unit unit, SharedPath shared) {
    GoalQuery query = unit.goal.query();
    int goal = world.goalCenter(unit);
    boolean acceptsClosest = unit.goal.isMarch() || (query != null && query.acceptsClosest());
    if (goal == Lattice.NO_CELL || acceptsClosest) {
      return true;
    }
    double range = query == null ? 0 : Math.max(query.goals().range, 0);
    int offset = Math.abs(unit.lane.endX) + Math.abs(unit.lane.endY);
    return unit.nav.steps(goal, shared.last()) <= range + offset + STRIDE + unit.movesLeft() / 2.0;
  }

  /** Extends a unit's path by one waypoint, and returns whether that was possible. */
  boolean extend(Unit unit, SharedPath shared) {
    Lane lane = unit.lane;
    int last = shared.cells.size() - 1;
    lane.index = Math.min(lane.index + STRIDE, last);
    while (lane.index < last && !unit.nav.terrain.isOpen(shared.cells.getInt(lane.index))) {
      lane.index++;
    }
    return append(unit, waypoint(unit, shared, lane.index), EXPANSIONS, SLACK)
        || append(unit, shared.cells.getInt(lane.index), 4 * EXPANSIONS, LONGEST_DETOUR);
  }

  /** Returns the cell of a unit's lane beside a cell of the shared path. */
  private int waypoint(Unit unit, SharedPath shared, int index) {
    NavGrid nav = unit.nav;
    Lane lane = unit.lane;
    int last = shared.cells.size() - 1;
    int onPath = shared.cells.getInt(index);
    int x = lane.startX + (int) ((long) (lane.endX - lane.startX) * index / last);
    int y = lane.startY + (int) ((long) (lane.endY - lane.startY) * index / last);
    int wanted = nav.clamp(world.grid.x(onPath) + x, world.grid.y(onPath) + y);
    // A lane keeps its line over ground that costs a little more than that of the shared path.
    int highestCost = nav.cellCost(onPath) * 3 / 2;
    boolean isClear = straight.walk(nav, onPath, wanted, highestCost);
    world.budget.spend(straight.expansions());
    // A tree or a hut is no reason to close up. The lanes part around it.
    int steps = nav.steps(onPath, wanted);
    boolean goesAround =
        !isClear
            && nav.cellCost(wanted) <= highestCost
            && search.connect(unit, onPath, wanted, EXPANSIONS_PER_STEP * steps)
            && search.cells.size() <= steps + SLACK;
    // A lane that is squeezed keeps a little way off the wall, where it is easier to follow.
    int kept = straight.cells.size() * 3 / 4;
    return isClear || goesAround ? wanted : kept == 0 ? onPath : straight.cells.getInt(kept - 1);
  }

  private boolean append(Unit unit, int waypoint, int limit, int slack) {
    NavGrid nav = unit.nav;
    int from = unit.path.last();
    boolean found =
        search.connect(unit, from, waypoint, limit)
            && search.cells.size() <= nav.steps(from, waypoint) + slack
            && nav.connects(waypoint, from);
    if (found) {
      unit.path.replaceEnd(unit.path.size() - 1, search.cells);
    }
    return found;
  }
}
