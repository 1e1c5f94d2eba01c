package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Convoy;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.Shortfall;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.List;

/** What one unit does in its turn, to get a way to its goal or a better one. */
final class Navigator {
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

  final RouteSearch routes;
  final Convoys convoys;
  final States states;

  private final Board board;
  private final Places places;
  private final LocalSearch search;
  private final Mender mender;
  private final Escape escape;
  private final Pursuit pursuit;
  private final Lanes lanes;

  Navigator(
      Board board,
      Places places,
      LocalSearch search,
      Mender mender,
      Escape escape,
      Pursuit pursuit) {
    this.board = board;
    this.places = places;
    this.search = search;
    this.mender = mender;
    this.escape = escape;
    this.pursuit = pursuit;
    routes = new RouteSearch(board);
    convoys = new Convoys(board, routes);
    states = new States(places, convoys);
    lanes = new Lanes(board, search);
  }

  /** Sees, with no search, that a unit can still get to its goal and its place. */
  void review(Unit unit) {
    Ground ground = unit.ground;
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
    int approach = placed ? places.approach(ground, unit.cell, unit.anchor) : unit.anchor;
    if (approach == Lattice.NO_CELL && unit.state == State.SEEKING) {
      states.reconsider(unit);
    } else if (approach == Lattice.NO_CELL) {
      states.rest(unit, unit.state);
    } else if (placed
        && (!ground.connects(unit.cell, unit.target)
            || (approach == unit.anchor && approach != unit.target && !unit.placed))) {
      places.anchor(unit, unit.anchor, approach);
    }
  }

  private void reviewGoal(Unit unit, int goal) {
    int approach = places.approach(unit.ground, unit.cell, goal);
    if (approach == Lattice.NO_CELL) {
      if (unit.state != State.UNREACHABLE) {
        states.rest(unit, State.UNREACHABLE);
      }
    } else if (unit.state == State.UNREACHABLE) {
      states.reconsider(unit);
      unit.way.clear();
    }
  }

  /** Whether a unit that could not meet its order can now walk right up to the site. */
  private boolean hasOpenedUp(Unit unit) {
    Order order = unit.goal.order();
    int site = order == null || order.isLimited() ? Lattice.NO_CELL : board.site(unit);
    return site != Lattice.NO_CELL
        && (unit.state == State.UNREACHABLE
            || (unit.state == State.SEEKING
                && unit.anchor != site
                && Places.shortfall(unit, unit.anchor) != Shortfall.NONE))
        && unit.ground.connects(unit.cell, site)
        && unit.ground.shortfall.of(site, order) == Shortfall.NONE;
  }

  /** Members look ahead by different amounts, so that they do not all draw in the same step. */
  static boolean runsShort(Unit unit) {
    // One that cannot get round its foes needs to know where it is going beyond them.
    int beyond = (Lanes.STRETCH << unit.detours.failures()) - Lanes.STRETCH;
    return unit.way.size() <= KNOWN_MOVES + unit.id % Lanes.STRETCH + beyond;
  }

  void steer(Unit unit) {
    if (unit.state == State.ESCAPING) {
      if (!escape.findWay(unit)) {
        states.rest(unit, State.UNREACHABLE);
      }
      return;
    }
    mender.bridge(unit);
    boolean mayLead = unit.state != State.FOLLOWING;
    if (unit.state == State.FOLLOWING) {
      mayLead = keepLane(unit);
    }
    if (unit.state == State.FOLLOWING) {
      return;
    }
    if (unit.state == State.WAITING || unit.way.isEmpty() || unit.goal.isChase()) {
      setOut(unit, mayLead);
    }
    if (Places.wantsPlace(unit)) {
      takePlace(unit);
    }
  }

  /** Extends a member's way, or takes it out. Returns whether it may then lead another convoy. */
  private boolean keepLane(Unit unit) {
    Lane lane = unit.lane;
    Convoy convoy = lane.convoy;
    if (unit.way.isEmpty()) {
      unit.way.reset(unit.cell);
    }
    if (convoy == null) {
      return false;
    }
    boolean setsOut = unit.way.size() == 1;
    if (lane.leg == Lane.UNJOINED || setsOut) {
      Convoys.join(unit, convoy);
    }
    if (unit.goal.isChase() && !convoys.suits(unit, convoy)) {
      disband(convoy);
      return true;
    }
    int goal = unit.goal.cell();
    boolean lost =
        setsOut
            && unit.march == null
            && goal != Lattice.NO_CELL
            && unit.ground.terrain.isOpen(goal)
            && !search.connect(unit, convoy.route.last(), goal, LAST_LEG);
    if (!lost && runsShort(unit)) {
      if (lane.leg + Lanes.STRETCH + convoy.margin >= convoy.route.size()) {
        leave(unit, convoy);
        return false;
      }
      lost = !lanes.extend(unit, convoy.route);
    }
    if (lost) {
      states.reconsider(unit);
      unit.way.clear();
      recallStragglers(unit, convoy);
    }
    return lost;
  }

  /**
   * A member that is near the end goes on alone. It takes its place on its own side of the group.
   */
  private void leave(Unit unit, Convoy convoy) {
    int goal = unit.goal.cell();
    int members = convoy.members;
    if (convoy.shrink > 0 && goal == convoy.route.last() && unit.ground.connects(unit.cell, goal)) {
      int dx = (int) Math.round(unit.lane.offsetX * convoy.shrink / 100.0);
      int dy = (int) Math.round(unit.lane.offsetY * convoy.shrink / 100.0);
      states.seek(unit, goal, goal);
      places.claimAmong(unit, members, dx, dy);
    } else {
      states.reconsider(unit);
    }
    // Pushing sorts a dense group better than plans do, and for far less.
    unit.plans.pause(board.now(), unit.beats(ARRIVAL));
  }

  /** What has cut one member off has probably cut off those round it, which can share a search. */
  private void recallStragglers(Unit lost, Convoy convoy) {
    if (convoy.members == 0 || convoy.searchedAt == board.now()) {
      return;
    }
    List<Unit> members = convoys.members(convoy);
    for (int i = 0; i < members.size(); i++) {
      if (lost.ground.steps(lost.cell, members.get(i).cell) <= 2 * Lanes.STRETCH) {
        states.reconsider(members.get(i));
      }
    }
  }

  private void disband(Convoy convoy) {
    List<Unit> members = convoys.members(convoy);
    for (int i = 0; i < members.size(); i++) {
      states.reconsider(members.get(i));
    }
  }

  /** Finds a way for a unit that has none, or whose goal has moved. */
  private void setOut(Unit unit, boolean mayLead) {
    Unit quarry = board.quarry(unit);
    boolean waiting = unit.state == State.WAITING;
    if (!unit.state.isActive() || (!waiting && unit.placed)) {
      return;
    }
    if (quarry != null) {
      states.pursue(unit, quarry.cell);
      if (!pursuit.isDue(unit) || pursuit.steer(unit, quarry)) {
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
        || !mender.endsNear(unit, goal)
        || (board.budget.spent() < EXACT_FOR && unit.march == null)) {
      return false;
    }
    int approach = places.approach(unit.ground, unit.cell, goal);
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
    int site = board.site(unit);
    int anchor =
        isPlain(unit) && places.approach(unit.ground, unit.cell, site) != Lattice.NO_CELL
            ? site
            : end;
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
    routes.copyTo(unit.way, unit.cell);
    return true;
  }

  /** Whether a unit wants to stand on its site, if it can. */
  private boolean isPlain(Unit unit) {
    Order order = unit.goal.order();
    return order == null
        ? !unit.goal.isChase()
        : !order.isLimited() && !order.goals().hasRange() && board.site(unit) != Lattice.NO_CELL;
  }

  private int search(Unit unit) {
    Ground ground = unit.ground;
    Unit quarry = board.quarry(unit);
    Order order = unit.goal.order();
    if (quarry != null) {
      return routes.toQuarry(unit, unit.cell, quarry);
    }
    int end =
        isPlain(unit) ? places.approach(ground, unit.cell, board.site(unit)) : Lattice.NO_CELL;
    if (end != Lattice.NO_CELL) {
      return routes.toPosition(ground, unit.cell, end);
    }
    return order == null ? end : routes.byOrder(ground, unit.cell, order);
  }

  /** Makes a convoy of a unit that has just found its route, and those that want much the same. */
  private void lead(Unit leader) {
    List<Unit> company = convoys.gather(leader, routes.isDirect());
    if (company.size() < 2) {
      return;
    }
    Unit middle = convoys.middle();
    if (middle != leader && search(middle) == Lattice.NO_CELL) {
      return;
    }
    convoys.found(middle);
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
    if (unit.way.isEmpty() && !unit.state.isActive()) {
      unit.way.reset(unit.cell);
    }
    if (places.claimAnchor(unit)) {
      places.claimNearest(unit);
    }
    if ((unit.way.isEmpty() || unit.way.last() != unit.target)
        && !mender.redirect(unit, unit.target)) {
      routeToTarget(unit);
    }
  }

  private void routeToTarget(Unit unit) {
    if (routes.toPosition(unit.ground, unit.cell, unit.target) == Lattice.NO_CELL) {
      states.restart(unit);
    } else {
      routes.copyTo(unit.way, unit.cell);
      states.trust(unit, true);
    }
  }

  boolean isRefreshDue(Unit unit) {
    Convoy convoy = unit.lane.convoy;
    if (convoy != null) {
      return convoys.isDue(convoy);
    }
    boolean outdated =
        unit.trust == Trust.STALE || (unit.state == State.UNREACHABLE && unit.goal.isChase());
    return outdated
        && (unit.way.size() > 2 || mayDoBetter(unit))
        && unit.refreshes.isOver(board.now());
  }

  /** A limit counts from where the search starts, so a new search would creep beyond it. */
  private boolean mayDoBetter(Unit unit) {
    Order order = unit.goal.order();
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
    Convoy convoy = unit.lane.convoy;
    if (!isRefreshDue(unit) || unit.state == State.WAITING) {
      return;
    }
    if (convoy != null) {
      if (!convoys.refresh(convoy)) {
        disband(convoy);
      }
      return;
    }
    boolean exact = unit.ground.isSmall() && !unit.goal.isChase();
    unit.refreshes.pause(board.now(), exact ? 0 : unit.beats(REFRESH_INTERVAL));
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
