package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.Convoy;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.Rota;
import io.github.tilepath.internal.crowd.world.Shortfall;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Turns each unit's goal into a way, and keeps that true as the ground changes. What takes no
 * search is done at once; the rest waits its turn in a rota.
 */
public final class Router {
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

  private final Board board;
  private final Places places;
  private final Escape escape;
  private final Mender mender;
  private final Pursuit pursuit;
  private final Navigator navigator;
  private final Convoys convoys;

  private final Rota routes;
  private final Rota upkeep;
  private final Rota detours;
  private final Rota refreshes;
  private final Rota[] rotas;

  public Router(Board board, Places places) {
    this.board = board;
    this.places = places;
    LocalSearch search = new LocalSearch(board);
    escape = new Escape(board, places, search);
    mender = new Mender(board, search);
    pursuit = new Pursuit(board, search, mender);
    navigator = new Navigator(board, places, search, mender, escape, pursuit);
    convoys = navigator.convoys;
    routes = new Rota(board.budget);
    upkeep = new Rota(board.budget);
    detours = new Rota(board.budget);
    refreshes = new Rota(board.budget);
    rotas = new Rota[] {routes, upkeep, refreshes, detours};
  }

  public Convoys convoys() {
    return convoys;
  }

  public States states() {
    return navigator.states;
  }

  public void prepare(Ground ground) {
    navigator.routes.solver(ground).prepare();
  }

  /** Takes up the goal that a unit has just been given, in place of one at a site. */
  public void noteNewGoal(Unit unit, int oldSite) {
    int site = board.site(unit);
    Convoy convoy = unit.lane.convoy;
    boolean moved =
        unit.state.isActive()
            && unit.state != State.ESCAPING
            && oldSite != Lattice.NO_CELL
            && site != Lattice.NO_CELL
            && (unit.goal.isChase() || unit.ground.steps(oldSite, site) <= NUDGE);
    if (!moved) {
      states().restart(unit);
      return;
    }
    unit.plans.pause(board.now(), STEADY_AFTER);
    if (convoy == null || !convoys.suits(unit, convoy)) {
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
    int left = unit.way.size();
    if (unit.state == State.FOLLOWING
        ? Navigator.runsShort(unit)
        : (unit.state != State.SEEKING || left <= FAR)) {
      return false;
    }
    return (unit.trust == Trust.FRESH || (board.size() > FEW && left % LOOK_INTERVAL != 0))
        && (!unit.goal.isChase()
            || (unit.state == State.SEEKING && !pursuit.isDue(unit) && !pursuit.isClose(unit)));
  }

  /** Whether a unit rests just where it wants to, and has nothing to look out for. */
  public static boolean isContent(Unit unit) {
    return unit.way.size() == 1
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
    if (chasing && unit.state != State.ESCAPING && board.isNearEnough(unit, unit.cell)) {
      states().halt(unit);
      return;
    }
    if (needsSteering(unit)) {
      boolean canWait = chasing || (unit.state == State.FOLLOWING && unit.way.size() > 2);
      (canWait ? upkeep : routes).add(unit);
    }
    if (navigator.isRefreshDue(unit)) {
      refreshes.add(unit);
    }
    if (unit.way.size() > 2
        && unit.state != State.ESCAPING
        && !unit.planned
        && mender.firstObstacle(unit) != 0
        && unit.detours.isOver(board.now())
        && board.budget.affords(Mechanism.DETOURS)) {
      detours.add(unit);
    }
  }

  private boolean needsSteering(Unit unit) {
    Way way = unit.way;
    switch (unit.state) {
      case WAITING:
        return true;
      case ESCAPING:
        return way.size() <= 1 || board.hasRestingUnit(unit, way.get(1));
      case FOLLOWING:
        return Navigator.runsShort(unit) || mender.firstBreak(unit) != 0;
      default:
        if (unit.goal.isChase() && unit.state == State.SEEKING) {
          return pursuit.isDue(unit) || mender.firstBreak(unit) != 0;
        }
        return places.claimAnchor(unit)
            || way.isEmpty()
            || way.last() != unit.target
            || mender.firstBreak(unit) != 0;
    }
  }

  /** Gives the units their turns. Under a cap the rotas take turns too, so that none starves. */
  public void search() {
    int first = board.budget.cap() == Budget.UNLIMITED ? 0 : (int) (board.now() % rotas.length);
    for (int i = 0; i < rotas.length; i++) {
      int index = (first + i) % rotas.length;
      Rota rota = rotas[index];
      for (Unit unit = rota.next(ALLOWANCES[index]);
          unit != null;
          unit = rota.next(ALLOWANCES[index])) {
        if (rota == refreshes) {
          navigator.refresh(unit);
        } else if (rota == detours) {
          mender.skirt(unit);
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
        : places.approach(unit.ground, unit.cell, goal) == Lattice.NO_CELL;
  }

  public boolean hasArrived(Unit unit) {
    Order order = unit.goal.order();
    if (unit.goal.isChase()) {
      return board.isWithin(unit, unit.cell, unit.goal.range());
    }
    if (unit.state == State.SEEKING || order == null) {
      return unit.cell == unit.goal.cell()
          || (unit.state == State.SEEKING && unit.isAtTarget() && unit.placed);
    }
    return !escape.isTrapped(unit) && unit.ground.shortfall.of(unit.cell, order) == Shortfall.NONE;
  }

  public void write(SaveWriter out) {
    for (Rota rota : rotas) {
      rota.write(out);
    }
  }

  public void read(SaveReader in) {
    for (Rota rota : rotas) {
      rota.read(in);
    }
  }
}
