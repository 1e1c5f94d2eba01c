package io.github.tilepath.internal.crowd;

import io.github.tilepath.internal.crowd.jam.Jams;
import io.github.tilepath.internal.crowd.move.Cruising;
import io.github.tilepath.internal.crowd.move.Marches;
import io.github.tilepath.internal.crowd.move.MoveResolver;
import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.move.Timing;
import io.github.tilepath.internal.crowd.plan.Planning;
import io.github.tilepath.internal.crowd.plan.Reservations;
import io.github.tilepath.internal.crowd.route.Formation;
import io.github.tilepath.internal.crowd.route.Places;
import io.github.tilepath.internal.crowd.route.Retries;
import io.github.tilepath.internal.crowd.route.Router;
import io.github.tilepath.internal.crowd.route.Sidesteps;
import io.github.tilepath.internal.crowd.route.States;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A crowd's whole state, and the order of work in one step. Loading replaces it in one piece. */
public final class Simulation {
  /** In beats. */
  private static final int DEADLOCKED_FOR = 32;

  public final Board board;
  public final Places places;
  public final Router router;
  public final States states;
  public final Retries retries;
  public final Marches marches;
  public final Planning planning;
  public final Jams jams;

  private final Reservations reservations;
  private final Formation formation;
  private final Sidesteps sidesteps;
  private final Cruising cruising;
  private final Timing timing;
  private final MoveResolver resolver;
  private final Priorities priorities = new Priorities();

  /**
   * The units that are not pinned and have ended their moves but did not cruise, in order of their
   * numbers.
   */
  private final List<Unit> ready = new ArrayList<>();

  /** Those of them that are not simply at rest. */
  private final List<Unit> active = new ArrayList<>();

  public Simulation(Terrain grid, Moves moves, long now) {
    board = new Board(grid, moves, now);
    places = new Places(board);
    router = new Router(board, places);
    states = router.states();
    retries = new Retries(board, states);
    marches = new Marches(board);
    formation = new Formation(board);
    sidesteps = new Sidesteps(board);
    reservations = new Reservations(board);
    planning = new Planning(board, reservations, places);
    timing = new Timing(board);
    cruising = new Cruising(board, timing);
    resolver = new MoveResolver(board, reservations, timing);
    jams = new Jams(board, reservations, places, states, retries);
  }

  public void prepare() {
    for (Ground ground : board.grounds) {
      ground.mirror.prepare();
      router.prepare(ground);
    }
  }

  /** The footprint must be free. */
  public Unit add(Kind kind, int cell) {
    Unit unit = board.add(board.freeId(), kind, cell);
    jams.noteNewcomer(unit);
    retries.noteChange(unit);
    return unit;
  }

  public void remove(Unit unit) {
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit chaser = board.unit(id);
      if (chaser != null && chaser.goal.quarry() == unit.id) {
        setGoal(chaser, Lattice.NO_CELL, null);
      }
    }
    jams.release(unit);
    setPinned(unit, false);
    setGoal(unit, Lattice.NO_CELL, null);
    planning.forget(unit);
    board.remove(unit);
  }

  /** With no cell and no order, it clears the goal. */
  public void setGoal(Unit unit, int cell, @Nullable Order order) {
    int oldSite = unit.goal.isChase() || unit.march != null ? Lattice.NO_CELL : board.site(unit);
    dropGoal(unit, order);
    unit.goal.set(cell, order, board.now());
    takeUpGoal(unit, oldSite);
  }

  public void chase(Unit unit, Unit quarry, double range) {
    int oldSite = unit.goal.isChase() ? board.site(unit) : Lattice.NO_CELL;
    dropGoal(unit, null);
    unit.goal.setChase(quarry.id, range, board.now());
    takeUpGoal(unit, oldSite);
  }

  /** The units must differ. */
  public void march(List<Unit> units, int cell) {
    int[] goals = formation.goals(units, cell);
    March march = new March();
    for (int i = 0; i < goals.length; i++) {
      Unit unit = units.get(i);
      dropGoal(unit, null);
      unit.goal.set(goals[i], null, board.now());
      takeUpGoal(unit, Lattice.NO_CELL);
      marches.assign(unit, march);
    }
  }

  private void dropGoal(Unit unit, @Nullable Order next) {
    retries.noteChange(unit);
    marches.assign(unit, null);
    reservations.cancel(unit);
    board.orders.exchange(unit.goal.order(), next);
  }

  private void takeUpGoal(Unit unit, int oldSite) {
    jams.noteNewGoal(unit);
    router.noteNewGoal(unit, oldSite);
  }

  public void setPinned(Unit unit, boolean pinned) {
    if (unit.pinned != pinned) {
      disturb(unit);
      if (!unit.isAtTarget()) {
        states.restart(unit);
      }
      board.setPinned(unit, pinned);
    }
  }

  public void setTeam(Unit unit, int team) {
    if (unit.team != team) {
      disturb(unit);
      board.setTeam(unit, team);
    }
  }

  public void setSpeed(Unit unit, double speed) {
    reservations.cancel(unit);
    unit.stride.setSpeed(speed);
  }

  private void disturb(Unit unit) {
    jams.release(unit);
    retries.noteChange(unit);
    planning.forget(unit);
    states.doubt(unit);
  }

  /** Throws if a grid has been changed into one that the units cannot go on walking on. */
  public void checkGrounds() {
    for (int i = 0; i < board.grounds.size(); i++) {
      board.grounds.get(i).checkFootprint();
    }
  }

  public void step() {
    board.moves.checkFits(board.grid);
    checkGrounds();
    board.budget.beginStep();
    for (int i = 0; i < board.grounds.size(); i++) {
      followChanges(board.grounds.get(i));
    }
    retries.beginStep();
    marches.survey();
    cruise();
    steer();
    jams.detect(active);
    jams.think();
    planning.run(active, ready);
    resolver.open(ready);
    jams.play(resolver);
    priorities.decide(ready, resolver);
    move(resolver.close(ready));
    jams.finish();
    ready.clear();
    active.clear();
  }

  private void followChanges(Ground ground) {
    if (!board.settle(ground)) {
      return;
    }
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.ground == ground) {
        states.noteChange(unit);
        planning.noteChange(unit);
      }
    }
    jams.noteChanges(ground);
    retries.noteChanges(ground.mirror.changes);
  }

  /** Moves the units that need only walk on, and lists the others that are ready. */
  private void cruise() {
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.stride.isReady(board.now()) && !unit.pinned && !cruises(unit)) {
        ready.add(unit);
      }
    }
    // One that was held up by the unit ahead may now be free to follow that.
    int kept = 0;
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      if (!unit.jammed && !unit.planned && Router.isContent(unit)) {
        ready.set(kept++, unit);
      } else if (!cruises(unit)) {
        ready.set(kept++, unit);
        active.add(unit);
      }
    }
    while (ready.size() > kept) {
      ready.remove(ready.size() - 1);
    }
  }

  private boolean cruises(Unit unit) {
    return !unit.jammed && router.review(unit) && planning.leavesAlone(unit) && cruising.move(unit);
  }

  /** Sees to the ways of the active units. */
  private void steer() {
    router.beginStep();
    for (int i = 0; i < active.size(); i++) {
      if (!active.get(i).jammed) {
        router.look(active.get(i));
      }
    }
    router.search();
    for (int i = 0; i < active.size(); i++) {
      if (!active.get(i).jammed) {
        places.trade(active.get(i));
      }
    }
  }

  private void move(List<Unit> movers) {
    timing.begin(movers);
    for (int i = 0; i < active.size(); i++) {
      noteWait(active.get(i));
    }
    for (int i = 0; i < movers.size(); i++) {
      follow(movers.get(i));
    }
    reservations.noteMoves();
    board.advance(movers);
    for (int i = 0; i < active.size(); i++) {
      judge(active.get(i));
    }
  }

  private void noteWait(Unit unit) {
    if (unit.next == unit.cell
        && unit.way.size() > 1
        && !unit.jammed
        && timing.triesPatience(unit)) {
      unit.progress.noteWait(planning.isHopeful(unit));
    }
  }

  /** Keeps a unit's way and its record of progress up with the move that it is about to make. */
  private void follow(Unit unit) {
    Way way = unit.way;
    int before = way.size();
    boolean hopeful = planning.isHopeful(unit);
    if (!planning.follow(unit, unit.next)) {
      sidesteps.follow(unit, unit.next);
    }
    if (!way.isEmpty()) {
      unit.progress.noteMove(
          way.size() - before, hopeful, unit.jammed, board.otherAt(unit, unit.next) != null);
    }
  }

  private void judge(Unit unit) {
    if (unit.jammed) {
      return;
    }
    if (unit.way.size() == 1 && unit.isAtTarget()) {
      unit.progress.noteRest(board.now());
      if (unit.state == State.SEEKING && unit.goal.noteArrival()) {
        retries.noteArrival();
      }
    } else if (unit.progress.isHopeless(hasPatience(unit))) {
      reservations.cancel(unit);
      retries.giveUp(unit);
    }
  }

  /** A queue may move on, however long it has stood. A unit at rest that will not budge may not. */
  private boolean hasPatience(Unit unit) {
    return unit.state.isActive()
        && unit.state != State.ESCAPING
        && !(unit.progress.isFruitlessFor(DEADLOCKED_FOR)
            && unit.way.size() > 1
            && board.hasRestingUnit(unit, unit.way.get(1)));
  }
}
