package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.RoundRobinQueue;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.Shortfall;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Turns each unit's goal into a way, and keeps that true as the ground changes. What takes no
 * search is done at once; the rest waits its turn in a rota.
 */
public final class PathScheduler {
  /**
   * The expansions that one step spends on each rota: on new routes, on chases and lanes, on routes
   * that may merely have become dearer than others, and on detours round units.
   */
  private static final int[] ALLOWANCES = {Budget.UNLIMITED, 3500, 1000, 2000};

  /** A goal that moves by no more steps than this changes only the end of the way. */
  private static final int NUDGE = 8;

  /** A unit does not plan while its goal has moved within this many steps. */
  private static final int STEADY_AFTER = 8;

  /** A unit with more moves left than this has no place to claim yet. */
  private static final int FAR = 20;

  /** Among more than a few units, one whose way may be out of date looks once in so many moves. */
  private static final int LOOK_INTERVAL = 8;

  private static final int FEW = 16;

  private final World world;
  private final Places places;
  private final WallEscape escape;
  private final PathRepair repair;
  private final Pursuit pursuit;
  private final PathPlanner navigator;
  private final SharedPaths sharedPaths;

  private final RoundRobinQueue routes;
  private final RoundRobinQueue upkeep;
  private final RoundRobinQueue detours;
  private final RoundRobinQueue refreshes;
  private final RoundRobinQueue[] queues;

  public PathScheduler(World world, Places places) {
    this.world = world;
    this.places = places;
    LocalSearch search = new LocalSearch(world);
    escape = new WallEscape(world, places, search);
    repair = new PathRepair(world, search);
    pursuit = new Pursuit(world, search, repair);
    navigator = new PathPlanner(world, places, search, repair, escape, pursuit);
    sharedPaths = navigator.sharedPaths;
    routes = new RoundRobinQueue(world.budget);
    upkeep = new RoundRobinQueue(world.budget);
    detours = new RoundRobinQueue(world.budget);
    refreshes = new RoundRobinQueue(world.budget);
    queues = new RoundRobinQueue[] {routes, upkeep, refreshes, detours};
  }

  public SharedPaths sharedPaths() {
    return sharedPaths;
  }

  public States states() {
    return navigator.states;
  }

  public void prepare(NavGrid nav) {
    navigator.routes.solver(nav).prepare();
  }

  /** Takes up the goal that a unit has just been given, in place of one at a site. */
  public void noteNewGoal(Unit unit, int oldSite) {
    int site = world.site(unit);
    SharedPath shared = unit.lane.shared;
    boolean moved =
        unit.state.isActive()
            && unit.state != State.ESCAPING
            && oldSite != Lattice.NO_CELL
            && site != Lattice.NO_CELL
            && (unit.goal.isChase() || unit.nav.steps(oldSite, site) <= NUDGE);
    if (!moved) {
      states().restart(unit);
      return;
    }
    unit.plans.pause(world.now(), STEADY_AFTER);
    if (shared == null || !sharedPaths.suits(unit, shared)) {
      states().reconsider(unit);
    }
    states().doubt(unit);
  }

  public void beginStep() {
    places.beginStep();
  }

  /** Sees that a unit can still get where it is going, and returns whether it need only walk on. */
  public boolean review(Unit unit) {
    if (unit.trust == Trust.UNCHECKED) {
      navigator.review(unit);
    }
    int left = unit.path.size();
    if (unit.state == State.FOLLOWING
        ? PathPlanner.runsShort(unit)
        : (unit.state != State.SEEKING || left <= FAR)) {
      return false;
    }
    return (unit.trust == Trust.FRESH || (world.size() > FEW && left % LOOK_INTERVAL != 0))
        && (!unit.goal.isChase()
            || (unit.state == State.SEEKING && !pursuit.isDue(unit) && !pursuit.isClose(unit)));
  }

  /** Whether a unit rests just where it wants to, and has nothing to look out for. */
  public static boolean isContent(Unit unit) {
    return unit.path.size() == 1
        && unit.placed
        && unit.cell == unit.anchor
        && unit.cell == unit.target
        && unit.progress.stalledSteps() == 0
        && !unit.goal.isChase()
        && (unit.goal.order() == null || unit.trust == Trust.FRESH);
  }

  /** Does for a unit that is ready to move what takes no search, and lines it up for the rest. */
  public void look(Unit unit) {
    if (unit.state == State.ESCAPING && !escape.isTrapped(unit)) {
      states().restart(unit);
      navigator.review(unit);
    }
    boolean chasing = unit.goal.isChase() && unit.state.isActive();
    if (chasing && unit.state != State.ESCAPING && world.isNearEnough(unit, unit.cell)) {
      states().halt(unit);
      return;
    }
    if (needsSteering(unit)) {
      boolean canWait = chasing || (unit.state == State.FOLLOWING && unit.path.size() > 2);
      (canWait ? upkeep : routes).add(unit);
    }
    if (navigator.isRefreshDue(unit)) {
      refreshes.add(unit);
    }
    if (unit.path.size() > 2
        && unit.state != State.ESCAPING
        && !unit.planned
        && repair.firstObstacle(unit) != 0
        && unit.detours.isOver(world.now())
        && world.budget.affords(Mechanism.DETOURS)) {
      detours.add(unit);
    }
  }

  private boolean needsSteering(Unit unit) {
    GuidePath path = unit.path;
    switch (unit.state) {
      case WAITING:
        return true;
      case ESCAPING:
        return path.size() <= 1 || world.hasRestingUnit(unit, path.get(1));
      case FOLLOWING:
        return PathPlanner.runsShort(unit) || repair.firstBreak(unit) != 0;
      default:
        if (unit.goal.isChase() && unit.state == State.SEEKING) {
          return pursuit.isDue(unit) || repair.firstBreak(unit) != 0;
        }
        return places.claimAnchor(unit)
            || path.isEmpty()
            || path.last() != unit.target
            || repair.firstBreak(unit) != 0;
    }
  }

  /** Gives the units their turns. Under a cap the rotas take turns too, so that none starves. */
  public void search() {
    int first = world.budget.cap() == Budget.UNLIMITED ? 0 : (int) (world.now() % queues.length);
    for (int i = 0; i < queues.length; i++) {
      int index = (first + i) % queues.length;
      RoundRobinQueue queue = queues[index];
      for (Unit unit = queue.next(ALLOWANCES[index]);
          unit != null;
          unit = queue.next(ALLOWANCES[index])) {
        if (queue == refreshes) {
          navigator.refresh(unit);
        } else if (queue == detours) {
          repair.skirt(unit);
        } else {
          navigator.steer(unit);
        }
      }
    }
  }

  /** Whether a unit's goal is known to be out of reach, on the ground as it is now. */
  public boolean isUnreachable(Unit unit) {
    int goal = unit.goal.cell();
    return (goal == Lattice.NO_CELL || escape.isTrapped(unit))
        ? unit.state == State.UNREACHABLE
        : places.approach(unit.nav, unit.cell, goal) == Lattice.NO_CELL;
  }

  public boolean hasArrived(Unit unit) {
    GoalQuery order = unit.goal.order();
    if (unit.goal.isChase()) {
      return world.isWithin(unit, unit.cell, unit.goal.range());
    }
    if (unit.state == State.SEEKING || order == null) {
      return unit.cell == unit.goal.cell()
          || (unit.state == State.SEEKING && unit.isAtTarget() && unit.placed);
    }
    return !escape.isTrapped(unit) && unit.nav.shortfall.of(unit.cell, order) == Shortfall.NONE;
  }

  public void write(SaveWriter out) {
    for (RoundRobinQueue queue : queues) {
      queue.write(out);
    }
  }

  public void read(SaveReader in) {
    for (RoundRobinQueue queue : queues) {
      queue.read(in);
    }
  }
}
