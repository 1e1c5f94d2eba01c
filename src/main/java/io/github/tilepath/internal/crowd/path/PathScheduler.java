package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.RoundRobinQueue;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Decides in each step what each unit's path needs. Whatever takes no search is done at once. For
 * the rest, the unit waits for its turn in one of four queues, each with its own allowance.
 */
public final class PathScheduler {
  // The expansions that one step may spend on each kind of work that can wait.
  private static final int UPKEEP_ALLOWANCE = 3500;
  private static final int REFRESH_ALLOWANCE = 1000;
  private static final int TRAFFIC_ALLOWANCE = 20_000;

  /** A goal that moves by at most this many steps changes only the end of the path. */
  private static final int SMALL_MOVE = 8;

  /** In a crowd of up to this size, every unit checks its path right after each edit. */
  private static final int FEW_UNITS = 16;

  public final PathRepair repair;
  private final World world;
  private final GoalChecker goals;
  private final Places places;
  private final States states;
  private final PathPlanner planner;

  /** The units that cannot walk on without a search. */
  private final RoundRobinQueue urgent;

  /** The chasers, and the units whose lanes are running short. */
  private final RoundRobinQueue upkeep;

  /** The units for which an edit may have opened a better path. */
  private final RoundRobinQueue refreshes;

  /** The units that have other units in their way. */
  private final RoundRobinQueue traffic;

  private final RoundRobinQueue[] queues;

  public PathScheduler(World world, GoalChecker goals, Places places, States states) {
    this.world = world;
    this.goals = goals;
    this.places = places;
    this.states = states;
    planner = new PathPlanner(world, goals, places, states);
    repair = planner.repair;

    urgent = new RoundRobinQueue(world.budget, Budget.UNLIMITED);
    upkeep = new RoundRobinQueue(world.budget, UPKEEP_ALLOWANCE);
    refreshes = new RoundRobinQueue(world.budget, REFRESH_ALLOWANCE);
    traffic = new RoundRobinQueue(world.budget, TRAFFIC_ALLOWANCE);
    queues = new RoundRobinQueue[] {urgent, upkeep, refreshes, traffic};
  }

  /**
   * Takes up the order that a unit has just been given, and returns whether that is merely its old
   * goal moved a little. The old centre is {@link Lattice#NO_CELL} if the orders are of two kinds.
   */
  public boolean noteNewGoal(Unit unit, int oldCenter) {
    int center = world.goalCenter(unit);
    boolean hasMoved =
        unit.state.isActive()
            && unit.state != State.ESCAPING
            && oldCenter != Lattice.NO_CELL
            && center != Lattice.NO_CELL
            && (unit.goal.isChase() || unit.nav.steps(oldCenter, center) <= SMALL_MOVE);
    SharedPath shared = unit.lane.shared;
    if (!hasMoved || unit.settlesForClosest) {
      states.restart(unit);
    } else if (shared == null || !planner.lanes.leadsToGoal(unit, shared)) {
      states.reconsider(unit);
    }
    states.setFreshness(unit, Freshness.UNCHECKED);
    unit.path.setLooksFar(
        !hasMoved && !unit.goal.isChase() && world.size() <= PathPlanner.LARGE_CROWD);
    return hasMoved;
  }

  /** Notes that a unit's grid has been edited. */
  public void noteEdit(Unit unit) {
    states.setFreshness(unit, Freshness.UNCHECKED);
    if (unit.lane.shared != null) {
      unit.lane.shared.stale = true;
    }
    if (world.size() <= FEW_UNITS) {
      repair.checkNow(unit);
    }
  }

  /**
   * Does for a unit what takes no search. Returns whether the unit has been queued for a search.
   */
  public boolean queueIfDue(Unit unit) {
    if (unit.state == State.ESCAPING && !WallEscape.mustLeave(unit)) {
      states.restart(unit);
    }
    if (unit.freshness == Freshness.UNCHECKED) {
      planner.review(unit);
    }
    if (unit.state == State.STUCK || stopsInRange(unit)) {
      return false;
    }
    if (needsPath(unit)) {
      boolean canWait = unit.goal.isChase() || (unit.lane.shared != null && unit.path.size() > 2);
      (canWait ? upkeep : urgent).add(unit);
      return true;
    }
    if (!(unit.isResting() || repair.isCheckDue(unit))
        || unit.state == State.ESCAPING
        || unit.isBackingOff()) {
      return false;
    }
    boolean needsRefresh = planner.needsRefresh(unit);
    boolean hasTraffic = !unit.isResting() && repair.hasTraffic(unit);
    if (needsRefresh) {
      refreshes.add(unit);
    }
    if (hasTraffic) {
      traffic.add(unit);
    }
    return needsRefresh || hasTraffic;
  }

  private boolean stopsInRange(Unit unit) {
    boolean stops =
        unit.goal.isChase()
            && unit.state != State.ESCAPING
            && !unit.isBackingOff()
            && goals.isNearEnough(unit, unit.cell);
    if (stops) {
      planner.chases.noteTargetSeen(unit);
      if (!(unit.state == State.SEEKING && unit.isAtTarget() && unit.isResting())) {
        states.rest(unit, State.SEEKING);
      }
    }
    return stops;
  }

  private boolean needsPath(Unit unit) {
    GuidePath path = unit.path;
    if (unit.state == State.WAITING) {
      return true;
    }
    if (unit.state == State.ESCAPING) {
      return unit.isResting() || world.hasObstacle(unit, path.get(1), Obstacles.ALL);
    }
    if (!unit.isResting() && (repair.isBlocked(unit) || !goals.isSafeMove(unit, path.get(1)))) {
      return true;
    }
    SharedPath shared = unit.lane.shared;
    if (unit.isBackingOff()) {
      return false;
    }
    if (shared != null) {
      return shared.obsolete || Lanes.runsShort(unit);
    }
    if (unit.goal.isChase() && unit.state == State.SEEKING && planner.chases.needsPath(unit)) {
      return true;
    }
    return Places.wantsPlace(unit) && (places.claimAnchor(unit) || path.last() != unit.target);
  }

  /** Gives the queued units their turns. The queues take turns at going first, so none starves. */
  public void search() {
    places.beginStep();
    for (int i = 0; i < queues.length; i++) {
      RoundRobinQueue queue = queues[(int) ((world.now() + i) % queues.length)];
      for (Unit unit = queue.next(); unit != null; unit = queue.next()) {
        if (queue == refreshes) {
          planner.refresh(unit);
        } else if (queue != traffic) {
          planner.plan(unit);
        } else if (repair.avoidTraffic(unit)) {
          states.setDetour(unit, Obstacles.FOES);
        }
      }
      planner.sharing.closeGroups();
    }
  }

  /** Whether a unit's goal is known to be out of reach, on the grid as it is now. */
  public boolean isUnreachable(Unit unit) {
    if (!unit.goal.isPlainCell() || planner.escape.isTrapped(unit)) {
      return unit.state == State.UNREACHABLE && !goals.meets(unit, unit.cell);
    }
    return goals.approach(unit.nav, unit.cell, unit.goal.cell()) == Lattice.NO_CELL;
  }

  /** Whether a unit meets its order, or rests on the place that it has been given instead. */
  public boolean hasArrived(Unit unit) {
    boolean isOnPlace = unit.state == State.SEEKING && unit.placed && unit.cell == unit.target;
    if (unit.goal.isChase()) {
      GoalQuery query = unit.goal.query();
      boolean isClosest =
          query != null && query.acceptsClosest() && goals.isNearEnough(unit, unit.cell);
      return isClosest
          || goals.meets(unit, unit.cell)
          || (isOnPlace && planner.chases.hasSeenTarget(unit));
    }
    if (unit.goal.query() != null
        && (unit.state == State.SEEKING || planner.escape.isTrapped(unit))) {
      return isOnPlace || (unit.isAtTarget() && goals.meets(unit, unit.cell));
    }
    return isOnPlace || goals.meets(unit, unit.cell);
  }

  /** Whether a unit has walked all of its path. If it has not arrived, it can get no nearer. */
  public boolean hasStoppedShort(Unit unit) {
    return unit.isAtTarget()
        && unit.isResting()
        && (!unit.goal.isChase() || planner.chases.hasSeenTarget(unit));
  }

  public void transfer(Archive archive) {
    for (RoundRobinQueue queue : queues) {
      queue.transfer(archive);
    }
  }
}
