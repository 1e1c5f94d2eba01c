package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.Shortfall;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.List;

/** What one unit does in its turn, to get a way to its goal or a better one. */
final class PathPlanner {
  /** A member of a convoy knows at least this many of its next moves. */
  private static final int KNOWN_MOVES = 7;

  /** The first units of a step whose goals have moved get whole routes, for so many expansions. */
  private static final int EXACT_FOR = 500;

  /** On large ground, a route is not searched for again within this many beats. */
  private static final int REFRESH_INTERVAL = 8;

  /** A goal this many expansions from where a convoy's route ends is none of that convoy's. */
  private static final int LAST_LEG = 400;

  /** The beats that a unit is given to find its place, once it has left its convoy. */
  private static final int ARRIVAL = 96;

  final PathSearch routes;
  final SharedPaths sharedPaths;
  final States states;

  private final World world;
  private final Places places;
  private final LocalSearch search;
  private final PathRepair repair;
  private final WallEscape escape;
  private final Pursuit pursuit;
  private final Lanes lanes;

  PathPlanner(
      World world,
      Places places,
      LocalSearch search,
      PathRepair repair,
      WallEscape escape,
      Pursuit pursuit) {
    this.world = world;
    this.places = places;
    this.search = search;
    this.repair = repair;
    this.escape = escape;
    this.pursuit = pursuit;
    routes = new PathSearch(world);
    sharedPaths = new SharedPaths(world, routes);
    states = new States(places, sharedPaths);
    lanes = new Lanes(world, search);
  }

  /** Sees, with no search, that a unit can still get to its goal and its place. */
  void review(Unit unit) {
    NavGrid nav = unit.nav;
    states.trust(unit, false);
    if (escape.isTrapped(unit)) {
      if (unit.state == State.IDLE || unit.state == State.STUCK) {
        states.rest(unit, unit.state);
      } else if (unit.state != State.ESCAPING) {
        states.escape(unit);
      }
      return;
    }
    int goal = unit.goal.cell();
    if (goal != Lattice.NO_CELL && unit.state != State.STUCK) {
      reviewGoal(unit, goal);
    } else if (hasOpenedUp(unit)) {
      states.restart(unit);
      states.trust(unit, false);
    }
    boolean placed = Places.wantsPlace(unit);
    int approach = placed ? places.approach(nav, unit.cell, unit.anchor) : unit.anchor;
    if (approach == Lattice.NO_CELL && unit.state == State.SEEKING) {
      states.reconsider(unit);
    } else if (approach == Lattice.NO_CELL) {
      states.rest(unit, unit.state);
    } else if (placed
        && (!nav.connects(unit.cell, unit.target)
            || (approach == unit.anchor && approach != unit.target && !unit.placed))) {
      places.anchor(unit, unit.anchor, approach);
    }
  }

  private void reviewGoal(Unit unit, int goal) {
    int approach = places.approach(unit.nav, unit.cell, goal);
    if (approach == Lattice.NO_CELL) {
      if (unit.state != State.UNREACHABLE) {
        states.rest(unit, State.UNREACHABLE);
      }
    } else if (unit.state == State.UNREACHABLE) {
      states.reconsider(unit);
      unit.path.clear();
    }
  }

  /** Whether a unit that could not meet its order can now walk right up to the site. */
  private boolean hasOpenedUp(Unit unit) {
    GoalQuery order = unit.goal.order();
    int site = order == null || order.isLimited() ? Lattice.NO_CELL : world.site(unit);
    return site != Lattice.NO_CELL
        && (unit.state == State.UNREACHABLE
            || (unit.state == State.SEEKING
                && unit.anchor != site
                && Places.shortfall(unit, unit.anchor) != Shortfall.NONE))
        && unit.nav.connects(unit.cell, site)
        && unit.nav.shortfall.of(site, order) == Shortfall.NONE;
  }

  /** Members look ahead by different amounts, so that they do not all draw in the same step. */
  static boolean runsShort(Unit unit) {
    // One that cannot get round its foes needs to know where it is going beyond them.
    int beyond = (Lanes.STRETCH << unit.detours.failures()) - Lanes.STRETCH;
    return unit.path.size() <= KNOWN_MOVES + unit.id % Lanes.STRETCH + beyond;
  }

  void steer(Unit unit) {
    if (unit.state == State.ESCAPING) {
      if (!escape.findWay(unit)) {
        states.rest(unit, State.UNREACHABLE);
      }
      return;
    }
    repair.bridge(unit);
    boolean mayLead = unit.state != State.FOLLOWING;
    if (unit.state == State.FOLLOWING) {
      mayLead = keepLane(unit);
    }
    if (unit.state == State.FOLLOWING) {
      return;
    }
    if (unit.state == State.WAITING || unit.path.isEmpty() || unit.goal.isChase()) {
      setOut(unit, mayLead);
    }
    if (Places.wantsPlace(unit)) {
      takePlace(unit);
    }
  }

  /** Extends a member's way, or takes it out. Returns whether it may then lead another convoy. */
  private boolean keepLane(Unit unit) {
    Lane lane = unit.lane;
    SharedPath shared = lane.shared;
    if (unit.path.isEmpty()) {
      unit.path.reset(unit.cell);
    }
    if (shared == null) {
      return false;
    }
    boolean setsOut = unit.path.size() == 1;
    if (lane.leg == Lane.UNJOINED || setsOut) {
      SharedPaths.join(unit, shared);
    }
    if (unit.goal.isChase() && !sharedPaths.suits(unit, shared)) {
      disband(shared);
      return true;
    }
    int goal = unit.goal.cell();
    boolean lost =
        setsOut
            && unit.march == null
            && goal != Lattice.NO_CELL
            && unit.nav.terrain.isOpen(goal)
            && !search.connect(unit, shared.route.last(), goal, LAST_LEG);
    if (!lost && runsShort(unit)) {
      if (lane.leg + Lanes.STRETCH + shared.margin >= shared.route.size()) {
        leave(unit, shared);
        return false;
      }
      lost = !lanes.extend(unit, shared.route);
    }
    if (lost) {
      states.reconsider(unit);
      unit.path.clear();
      recallStragglers(unit, shared);
    }
    return lost;
  }

  /**
   * A member that is near the end goes on alone. It takes its place on its own side of the group.
   */
  private void leave(Unit unit, SharedPath shared) {
    int goal = unit.goal.cell();
    int members = shared.members;
    if (shared.shrink > 0 && goal == shared.route.last() && unit.nav.connects(unit.cell, goal)) {
      int dx = (int) Math.round(unit.lane.offsetX * shared.shrink / 100.0);
      int dy = (int) Math.round(unit.lane.offsetY * shared.shrink / 100.0);
      states.seek(unit, goal, goal);
      places.claimAmong(unit, members, dx, dy);
    } else {
      states.reconsider(unit);
    }
    // Pushing sorts a dense group better than plans do, and for far less.
    unit.plans.pause(world.now(), unit.moveTimes(ARRIVAL));
  }

  /** What has cut one member off has probably cut off those round it, which can share a search. */
  private void recallStragglers(Unit lost, SharedPath shared) {
    if (shared.members == 0 || shared.searchedAt == world.now()) {
      return;
    }
    List<Unit> members = sharedPaths.members(shared);
    for (int i = 0; i < members.size(); i++) {
      if (lost.nav.steps(lost.cell, members.get(i).cell) <= 2 * Lanes.STRETCH) {
        states.reconsider(members.get(i));
      }
    }
  }

  private void disband(SharedPath shared) {
    List<Unit> members = sharedPaths.members(shared);
    for (int i = 0; i < members.size(); i++) {
      states.reconsider(members.get(i));
    }
  }

  /** Finds a way for a unit that has none, or whose goal has moved. */
  private void setOut(Unit unit, boolean mayLead) {
    Unit chaseTarget = world.chaseTarget(unit);
    boolean waiting = unit.state == State.WAITING;
    if (!unit.state.isActive() || (!waiting && unit.placed)) {
      return;
    }
    if (chaseTarget != null) {
      states.pursue(unit, chaseTarget.cell);
      if (!pursuit.isDue(unit) || pursuit.steer(unit, chaseTarget)) {
        return;
      }
    } else if (waiting && keepsItsWay(unit)) {
      return;
    }
    if (route(unit) && mayLead) {
      lead(unit);
    }
  }

  /** A way that ends near a unit's goal needs only a new end. */
  private boolean keepsItsWay(Unit unit) {
    int goal = unit.goal.cell();
    if (goal == Lattice.NO_CELL
        || !repair.endsNear(unit, goal)
        || (world.budget.spent() < EXACT_FOR && unit.march == null)) {
      return false;
    }
    int approach = places.approach(unit.nav, unit.cell, goal);
    if (approach == Lattice.NO_CELL) {
      return false;
    }
    states.seek(unit, goal, approach);
    return true;
  }

  /** Gives a unit its own route to its goal, and returns whether others could share it. */
  private boolean route(Unit unit) {
    int end = search(unit);
    states.trust(unit, true);
    if (end == Lattice.NO_CELL) {
      if (unit.state != State.UNREACHABLE) {
        states.rest(unit, State.UNREACHABLE);
      }
      return false;
    }
    int site = world.site(unit);
    int anchor =
        isPlain(unit) && places.approach(unit.nav, unit.cell, site) != Lattice.NO_CELL ? site : end;
    if (unit.goal.isChase()) {
      states.pursue(unit, site);
    } else if (unit.state != State.SEEKING
        || (unit.placed
            ? Places.shortfall(unit, anchor) < Places.shortfall(unit, unit.anchor)
            : anchor != unit.anchor || end != unit.target)) {
      states.seek(unit, anchor, end);
    } else if (end != unit.target) {
      routeToTarget(unit);
      return false;
    }
    routes.copyTo(unit.path, unit.cell);
    return true;
  }

  /** Whether a unit wants to stand on its site, if it can. */
  private boolean isPlain(Unit unit) {
    GoalQuery order = unit.goal.order();
    return order == null
        ? !unit.goal.isChase()
        : !order.isLimited() && !order.goals().hasRange() && world.site(unit) != Lattice.NO_CELL;
  }

  private int search(Unit unit) {
    NavGrid nav = unit.nav;
    Unit chaseTarget = world.chaseTarget(unit);
    GoalQuery order = unit.goal.order();
    if (chaseTarget != null) {
      return routes.toQuarry(unit, unit.cell, chaseTarget);
    }
    int end = isPlain(unit) ? places.approach(nav, unit.cell, world.site(unit)) : Lattice.NO_CELL;
    if (end != Lattice.NO_CELL) {
      return routes.toPosition(nav, unit.cell, end);
    }
    return order == null ? end : routes.byOrder(nav, unit.cell, order);
  }

  /** Makes a convoy of a unit that has just found its route, and those that want much the same. */
  private void lead(Unit leader) {
    List<Unit> company = sharedPaths.gather(leader, routes.isDirect());
    if (company.size() < 2) {
      return;
    }
    Unit middle = sharedPaths.middle();
    if (middle != leader && search(middle) == Lattice.NO_CELL) {
      return;
    }
    sharedPaths.found(middle);
    for (int i = 0; i < company.size(); i++) {
      states.follow(company.get(i));
    }
    keepLane(leader);
    if (leader.state == State.WAITING) {
      route(leader);
    }
  }

  /** Claims a place if it is time to, and makes the way end at the unit's target. */
  private void takePlace(Unit unit) {
    if (unit.path.isEmpty() && !unit.state.isActive()) {
      unit.path.reset(unit.cell);
    }
    if (places.claimAnchor(unit)) {
      places.claimNearest(unit);
    }
    if ((unit.path.isEmpty() || unit.path.last() != unit.target)
        && !repair.redirect(unit, unit.target)) {
      routeToTarget(unit);
    }
  }

  private void routeToTarget(Unit unit) {
    if (routes.toPosition(unit.nav, unit.cell, unit.target) == Lattice.NO_CELL) {
      states.restart(unit);
    } else {
      routes.copyTo(unit.path, unit.cell);
      states.trust(unit, true);
    }
  }

  boolean isRefreshDue(Unit unit) {
    SharedPath shared = unit.lane.shared;
    if (shared != null) {
      return sharedPaths.isDue(shared);
    }
    boolean outdated =
        unit.trust == Trust.STALE || (unit.state == State.UNREACHABLE && unit.goal.isChase());
    return outdated
        && (unit.path.size() > 2 || mayDoBetter(unit))
        && unit.refreshes.isOver(world.now());
  }

  /** A limit counts from where the search starts, so a new search would creep beyond it. */
  private boolean mayDoBetter(Unit unit) {
    GoalQuery order = unit.goal.order();
    if (unit.state == State.UNREACHABLE) {
      return unit.goal.cell() == Lattice.NO_CELL && !escape.isTrapped(unit);
    }
    return unit.state == State.SEEKING
        && order != null
        && !(order.isLimited() && order.acceptsClosest())
        && !(unit.placed && Places.shortfall(unit, unit.target) == Shortfall.NONE);
  }

  /** Searches again, for a unit whose way may no longer be the best. */
  void refresh(Unit unit) {
    SharedPath shared = unit.lane.shared;
    if (!isRefreshDue(unit) || unit.state == State.WAITING) {
      return;
    }
    if (shared != null) {
      if (!sharedPaths.refresh(shared)) {
        disband(shared);
      }
      return;
    }
    boolean exact = unit.nav.isSmall() && !unit.goal.isChase();
    unit.refreshes.pause(world.now(), exact ? 0 : unit.moveTimes(REFRESH_INTERVAL));
    if (unit.state == State.ESCAPING) {
      states.trust(unit, true);
      steer(unit);
    } else if (mayDoBetter(unit) && (unit.state != State.SEEKING || unit.placed)) {
      route(unit);
    } else if (unit.state != State.SEEKING || unit.placed) {
      routeToTarget(unit);
    } else if (!pursuit.isClose(unit) && route(unit)) {
      lead(unit);
    }
  }
}
