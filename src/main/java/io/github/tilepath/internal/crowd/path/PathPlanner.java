package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** What one unit does in its turn to get a path to its goal, or to get a better path. */
final class PathPlanner {
  /** Until a step has spent this much, a unit whose goal has moved gets a whole new path. */
  private static final int EXACT_UNTIL = 500;

  /** Once a step has spent this much, units share even the straight paths. */
  private static final int THRIFTY_AFTER = 30_000;

  /**
   * On a large grid, a path is compared with a new search at most once in this many moves. Long
   * paths in large crowds wait longer.
   */
  private static final int REFRESH_INTERVAL = 8;

  /** The members of a shared path change over only if a new path saves a 50th of the cost. */
  private static final int LEAST_SAVING = 50;

  /** They also change over if their path has become this many moves longer. */
  private static final int LONG_DETOUR = 32;

  /** In a larger crowd, no unit can afford to look far ahead for traffic. */
  static final int LARGE_CROWD = 1000;

  final PathSearch search;
  final PathRepair repair;
  final WallEscape escape;
  final Chases chases;
  final Lanes lanes;
  final PathSharing sharing;

  private final World world;
  private final GoalChecker goals;
  private final Places places;
  private final States states;
  private final GoalSearch goalSearch;

  PathPlanner(World world, GoalChecker goals, Places places, States states) {
    this.world = world;
    this.goals = goals;
    this.places = places;
    this.states = states;
    LocalSearch local = new LocalSearch(world, goals);
    search = new PathSearch(world);
    repair = new PathRepair(world, local);
    escape = new WallEscape(world, goals, local);
    chases = new Chases(world, goals, local, repair);
    lanes = new Lanes(world, local);
    sharing = new PathSharing(world, states, local, lanes);
    goalSearch = new GoalSearch(world, goals, local, search);
  }

  /** Checks, without a search, that a unit can still reach its goal and its place. */
  void review(Unit unit) {
    NavGrid nav = unit.nav;
    states.setFreshness(unit, Freshness.STALE);
    if (unit.state == State.STUCK) {
      return;
    }
    if (escape.isTrapped(unit) || unit.state == State.ESCAPING) {
      states.rest(unit, WallEscape.mustLeave(unit) ? State.ESCAPING : State.WAITING);
    } else if (unit.goal.isPlainCell()
        && goals.approach(nav, unit.cell, unit.goal.cell()) == Lattice.NO_CELL) {
      markUnreachable(unit);
    } else if (hasOpenedUp(unit)) {
      unit.progress.noteOrder(false, world.now());
      states.rest(unit, State.WAITING);
    }
    if (!Places.wantsPlace(unit)) {
      return;
    }
    int approach = goals.approach(nav, unit.cell, unit.anchor);
    if (approach == Lattice.NO_CELL) {
      states.rest(unit, unit.state == State.SEEKING ? State.WAITING : unit.state);
    } else if (!nav.connects(unit.cell, unit.target) || (!unit.placed && approach == unit.anchor)) {
      places.setAnchor(unit, unit.anchor, approach);
    }
  }

  /** Whether a unit whose goal was out of reach can now walk right up to it. */
  private boolean hasOpenedUp(Unit unit) {
    if (unit.goal.isPlainCell() || !(unit.state == State.UNREACHABLE || unit.settlesForClosest)) {
      return unit.state == State.UNREACHABLE;
    }
    GoalQuery query = unit.goal.query();
    int center = world.goalCenter(unit);
    return query != null
        && center != Lattice.NO_CELL
        && !query.isLimited()
        && unit.nav.connects(unit.cell, center)
        && goals.meets(unit, center);
  }

  /** A unit does not stay inside a wall just because its goal is out of reach. */
  private void markUnreachable(Unit unit) {
    if (WallEscape.mustLeave(unit)) {
      states.rest(unit, State.ESCAPING);
    } else if (unit.state != State.UNREACHABLE) {
      states.rest(unit, State.UNREACHABLE);
    }
  }

  /** Gives a unit a path that it can walk, whatever it was missing. */
  void plan(Unit unit) {
    if (unit.state == State.ESCAPING) {
      if (!escape.findPath(unit)) {
        states.rest(unit, State.UNREACHABLE);
      }
      return;
    }
    int before = unit.movesLeft();
    boolean wasBlocked = repair.isBlocked(unit);
    if (wasBlocked) {
      repair.avoidWall(unit);
    }
    if (!unit.isResting() && !goals.isSafeMove(unit, unit.path.get(1))) {
      unit.path.reset(unit.cell);
      states.setFreshness(unit, Freshness.STALE);
      if (unit.state.isActive()) {
        findPath(unit);
      }
    }
    SharedPath shared = unit.lane.shared;
    if (shared != null) {
      keepLane(unit, shared);
    }
    if (unit.state.isActive() && unit.state != State.FOLLOWING && unit.state != State.ESCAPING) {
      steer(unit);
    }
    if (Places.wantsPlace(unit)) {
      takePlace(unit);
    }
    if (wasBlocked) {
      unit.progress.noteNewPath(unit.movesLeft() - before);
    }
  }

  /** Extends a unit's lane, or takes the unit off its shared path. */
  private void keepLane(Unit unit, SharedPath shared) {
    int goal = unit.goal.cell();
    if (shared.obsolete || !lanes.leadsToGoal(unit, shared)) {
      states.rest(unit, State.WAITING);
    } else if (!Lanes.runsShort(unit)) {
      return;
    } else if (!Lanes.isAtEnd(unit, shared)) {
      if (!lanes.extend(unit, shared)) {
        states.rest(unit, State.WAITING);
      }
    } else if (unit.goal.isPlainCell()
        && goal == shared.last()
        && unit.nav.connects(unit.cell, goal)) {
      // The unit takes its place on its own side of the group.
      int members = shared.members;
      states.seek(unit, goal, goal, false);
      places.claimAmong(unit, members, unit.lane.endX, unit.lane.endY);
    } else {
      states.reconsider(unit);
    }
  }

  private void steer(Unit unit) {
    Unit target = world.chaseTarget(unit);
    GoalQuery query = unit.goal.query();
    if (target != null && query != null) {
      if (unit.state == State.SEEKING && !chases.needsPath(unit)) {
        return;
      }
      if (chases.repairPath(unit, target, query)) {
        states.seek(unit, unit.path.last(), unit.path.last(), false);
        return;
      }
    } else if (unit.state == State.WAITING
        ? keepsItsPath(unit)
        : unit.placed || !unit.isResting()) {
      return;
    }
    if (!joinsGroup(unit) && findPath(unit)) {
      sharing.lead(unit, search.isStraight());
    }
  }

  /** A path that ends near a goal cell needs only a new end, which {@link #takePlace} gives it. */
  private boolean keepsItsPath(Unit unit) {
    int goal = unit.goal.cell();
    if (!unit.goal.isPlainCell()
        || unit.isResting()
        || !PathRepair.endsNear(unit, goal)
        || (world.budget.spent() < EXACT_UNTIL && unit.avoids == Obstacles.NONE)) {
      return false;
    }
    int approach = goals.approach(unit.nav, unit.cell, goal);
    if (approach != Lattice.NO_CELL) {
      states.seek(unit, goal, approach, false);
    }
    return approach != Lattice.NO_CELL;
  }

  /** A unit that is blocked needs a path of its own, so that it can search around the blockage. */
  private boolean joinsGroup(Unit unit) {
    return unit.progress.stall() == 0 && sharing.join(unit, world.budget.spent() > THRIFTY_AFTER);
  }

  /** Gives a unit a path of its own to its goal, and returns whether there is one. */
  private boolean findPath(Unit unit) {
    int end = goalSearch.find(unit);
    if (end == Lattice.NO_CELL) {
      markUnreachable(unit);
      states.setFreshness(unit, Freshness.FRESH);
    } else {
      adopt(unit, end);
    }
    chases.noteTargetSeen(unit);
    return end != Lattice.NO_CELL;
  }

  private void adopt(Unit unit, int end) {
    states.seek(unit, goalSearch.anchor, end, goalSearch.settlesForClosest);
    states.setPath(unit, search.cells, Obstacles.NONE);
    if (world.size() > LARGE_CROWD) {
      unit.path.setLooksFar(false);
    }
    repair.checkNow(unit);
  }

  /** Claims a place if it is time to, and makes the path end on the unit's target. */
  private void takePlace(Unit unit) {
    if (places.claimAnchor(unit)) {
      places.claimNearest(unit);
    }
    boolean isStranded = unit.isResting() && unit.nav.terrain.hasLinkOrSeam();
    if (unit.path.last() == unit.target || (!isStranded && repair.redirect(unit, unit.target))) {
      return;
    }
    if (search.toPosition(unit.nav, unit.cell, unit.target, false) == Lattice.NO_CELL) {
      states.restart(unit);
    } else {
      states.setPath(unit, search.cells, Obstacles.NONE);
    }
  }

  /** Whether an edit, or a chase target that has moved, may have opened a better path. */
  boolean needsRefresh(Unit unit) {
    SharedPath shared = unit.lane.shared;
    if (shared != null) {
      return shared.stale;
    }
    boolean outdated =
        unit.freshness == Freshness.STALE
            || (unit.state == State.UNREACHABLE
                && unit.goal.isChase()
                && !chases.hasSeenTarget(unit));
    return outdated
        && world.now() >= unit.refreshAt
        && unit.avoids == Obstacles.NONE
        && (mayFindBetterGoal(unit) || (unit.path.size() > 2 && Places.wantsPlace(unit)));
  }

  /** A query's limit counts from where a search starts, so new searches would creep beyond it. */
  private boolean mayFindBetterGoal(Unit unit) {
    GoalQuery query = unit.goal.query();
    if (unit.state != State.SEEKING) {
      return unit.state == State.UNREACHABLE && !unit.goal.isPlainCell() && !escape.isTrapped(unit);
    }
    if (query == null) {
      return unit.goal.isMarch() && unit.anchor != unit.goal.cell();
    }
    if (!Places.wantsPlace(unit)) {
      return !chases.isClose(unit);
    }
    return !(query.isLimited() && query.acceptsClosest())
        && !(unit.placed && goals.meets(unit, unit.target));
  }

  /** Searches again for a unit that {@link #needsRefresh}, and takes the result if it is better. */
  void refresh(Unit unit) {
    SharedPath shared = unit.lane.shared;
    if (!needsRefresh(unit)) {
      return;
    }
    if (shared != null) {
      refreshShared(unit, shared);
      return;
    }
    boolean isCheap = unit.nav.isSmall() && !unit.goal.isChase();
    int interval = REFRESH_INTERVAL + Math.min(world.size(), unit.movesLeft()) / 2;
    unit.refreshAt = world.now() + (isCheap ? 0 : unit.motion.stepsFor(interval));
    if (unit.state == State.UNREACHABLE && mayFindBetterGoal(unit)) {
      if (findPath(unit)) {
        unit.progress.noteOrder(true, world.now());
      }
      return;
    }
    boolean toGoal = mayFindBetterGoal(unit);
    int end =
        toGoal ? goalSearch.find(unit) : search.toPosition(unit.nav, unit.cell, unit.target, false);
    states.setFreshness(unit, Freshness.FRESH);
    if (end == Lattice.NO_CELL) {
      states.restart(unit);
    } else if (toGoal && isBetterGoal(unit)) {
      unit.progress.noteOrder(true, world.now());
      adopt(unit, end);
    } else if ((end == unit.target || !unit.placed) && isBetterPath(unit)) {
      unit.progress.noteNewPath(search.cells.size() - unit.movesLeft());
      if (end == unit.target) {
        states.setPath(unit, search.cells, Obstacles.NONE);
      } else {
        adopt(unit, end);
      }
    } else if (PathRepair.firstIllegalMove(unit, Integer.MAX_VALUE) != 0) {
      unit.path.reset(unit.cell);
    }
  }

  private boolean isBetterGoal(Unit unit) {
    if (!Places.wantsPlace(unit)) {
      return goalSearch.settlesForClosest;
    }
    boolean anchorWasMet = !unit.settlesForClosest && unit.goal.query() != null;
    return goals.shortfall(unit, goalSearch.anchor) < goals.shortfall(unit, unit.anchor)
        || (anchorWasMet && goalSearch.settlesForClosest);
  }

  /** Whether the path that has just been found should replace a unit's present path. */
  private boolean isBetterPath(Unit unit) {
    long cost = 0;
    for (int i = 1; i < unit.path.size(); i++) {
      long step = unit.nav.cost(unit.path.get(i - 1), unit.path.get(i));
      if (step == Costs.INFINITE) {
        return true;
      }
      cost += step;
    }
    return search.cost() < cost
        && unit.progress.mayTakeShortcut(unit.movesLeft() - search.cells.size());
  }

  /**
   * One member compares a shared path with a new search, for all members. Lanes get around a small
   * new wall by themselves, so the members search again only if the cost has changed by much.
   */
  private void refreshShared(Unit unit, SharedPath shared) {
    IntArrayList cells = shared.cells;
    int from = Math.max(unit.lane.index - unit.path.size(), 0);
    long cost = 0;
    for (int i = from + 1; i < cells.size(); i++) {
      cost +=
          unit.nav.distance(cells.getInt(i - 1), cells.getInt(i))
              * unit.nav.cellCost(cells.getInt(i));
    }
    shared.stale = false;
    if (search.toPosition(unit.nav, cells.getInt(from), shared.last(), false) != Lattice.NO_CELL) {
      int saving = cells.size() - 1 - from - search.cells.size();
      shared.obsolete =
          -saving > LONG_DETOUR
              || (search.cost() < cost - cost / LEAST_SAVING
                  && unit.progress.mayTakeShortcut(saving));
    }
  }
}
