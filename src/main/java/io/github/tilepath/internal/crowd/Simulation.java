package io.github.tilepath.internal.crowd;

import io.github.tilepath.internal.crowd.jam.JamSolver;
import io.github.tilepath.internal.crowd.move.Marches;
import io.github.tilepath.internal.crowd.move.MoveTiming;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.move.UncontestedMoves;
import io.github.tilepath.internal.crowd.path.Formation;
import io.github.tilepath.internal.crowd.path.PathHeuristic;
import io.github.tilepath.internal.crowd.path.PathScheduler;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.path.Retries;
import io.github.tilepath.internal.crowd.path.States;
import io.github.tilepath.internal.crowd.plan.Planning;
import io.github.tilepath.internal.crowd.plan.Reservations;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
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

  public final World world;
  public final Places places;
  public final PathScheduler router;
  public final States states;
  public final Retries retries;
  public final Marches marches;
  public final Planning planning;
  public final JamSolver jams;

  private final Reservations reservations;
  private final Formation formation;
  private final PathHeuristic sidesteps;
  private final UncontestedMoves cruising;
  private final MoveTiming timing;
  private final Pibt pibt;
  private final Priorities priorities = new Priorities();

  /**
   * The units that are not pinned and have ended their moves but did not cruise, in order of their
   * numbers.
   */
  private final List<Unit> ready = new ArrayList<>();

  /** Those of them that are not simply at rest. */
  private final List<Unit> active = new ArrayList<>();

  public Simulation(Terrain grid, Moves moves, long now) {
    world = new World(grid, moves, now);
    places = new Places(world);
    router = new PathScheduler(world, places);
    states = router.states();
    retries = new Retries(world, states);
    marches = new Marches(world);
    formation = new Formation(world);
    sidesteps = new PathHeuristic(world);
    reservations = new Reservations(world);
    planning = new Planning(world, reservations, places);
    timing = new MoveTiming(world);
    cruising = new UncontestedMoves(world, timing);
    pibt = new Pibt(world, reservations, timing);
    jams = new JamSolver(world, reservations, places, states, retries);
  }

  public void prepare() {
    for (NavGrid nav : world.navGrids) {
      nav.copy.prepare();
      router.prepare(nav);
    }
  }

  /** The footprint must be free. */
  public Unit add(Kind kind, int cell) {
    Unit unit = world.add(world.freeId(), kind, cell);
    jams.noteNewcomer(unit);
    retries.noteChange(unit);
    return unit;
  }

  public void remove(Unit unit) {
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit chaser = world.unit(id);
      if (chaser != null && chaser.goal.chaseTarget() == unit.id) {
        setGoal(chaser, Lattice.NO_CELL, null);
      }
    }
    jams.release(unit);
    setPinned(unit, false);
    setGoal(unit, Lattice.NO_CELL, null);
    planning.forget(unit);
    world.remove(unit);
  }

  /** With no cell and no order, it clears the goal. */
  public void setGoal(Unit unit, int cell, @Nullable GoalQuery order) {
    int oldSite = unit.goal.isChase() || unit.march != null ? Lattice.NO_CELL : world.site(unit);
    dropGoal(unit, order);
    unit.goal.set(cell, order, world.now());
    takeUpGoal(unit, oldSite);
  }

  public void chase(Unit unit, Unit chaseTarget, double range) {
    int oldSite = unit.goal.isChase() ? world.site(unit) : Lattice.NO_CELL;
    dropGoal(unit, null);
    unit.goal.setChase(chaseTarget.id, range, world.now());
    takeUpGoal(unit, oldSite);
  }

  /** The units must differ. */
  public void march(List<Unit> units, int cell) {
    int[] goals = formation.goals(units, cell);
    March march = new March();
    for (int i = 0; i < goals.length; i++) {
      Unit unit = units.get(i);
      dropGoal(unit, null);
      unit.goal.set(goals[i], null, world.now());
      takeUpGoal(unit, Lattice.NO_CELL);
      marches.assign(unit, march);
    }
  }

  private void dropGoal(Unit unit, @Nullable GoalQuery next) {
    retries.noteChange(unit);
    marches.assign(unit, null);
    reservations.cancel(unit);
    world.orders.exchange(unit.goal.order(), next);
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
      world.setPinned(unit, pinned);
    }
  }

  public void setTeam(Unit unit, int team) {
    if (unit.team != team) {
      disturb(unit);
      world.setTeam(unit, team);
    }
  }

  public void setSpeed(Unit unit, double speed) {
    reservations.cancel(unit);
    unit.motion.setSpeed(speed);
  }

  private void disturb(Unit unit) {
    jams.release(unit);
    retries.noteChange(unit);
    planning.forget(unit);
    states.doubt(unit);
  }

  /** Throws if a grid has been changed into one that the units cannot go on walking on. */
  public void checkGrounds() {
    for (int i = 0; i < world.navGrids.size(); i++) {
      world.navGrids.get(i).checkFootprint();
    }
  }

  public void step() {
    world.moves.checkFits(world.grid);
    checkGrounds();
    world.budget.beginStep();
    for (int i = 0; i < world.navGrids.size(); i++) {
      followChanges(world.navGrids.get(i));
    }
    retries.beginStep();
    marches.survey();
    cruise();
    steer();
    jams.detect(active);
    jams.search();
    planning.run(active, ready);
    pibt.open(ready);
    jams.play(pibt);
    priorities.decide(ready, pibt);
    move(pibt.close(ready));
    jams.finish();
    ready.clear();
    active.clear();
  }

  private void followChanges(NavGrid nav) {
    if (!world.settle(nav)) {
      return;
    }
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit != null && unit.nav == nav) {
        states.noteChange(unit);
        planning.noteChange(unit);
      }
    }
    jams.noteChanges(nav);
    retries.noteChanges(nav.copy.changes);
  }

  /** Moves the units that need only walk on, and lists the others that are ready. */
  private void cruise() {
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit != null && unit.motion.isReady(world.now()) && !unit.pinned && !cruises(unit)) {
        ready.add(unit);
      }
    }
    // One that was held up by the unit ahead may now be free to follow that.
    int kept = 0;
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      if (!unit.jammed && !unit.planned && PathScheduler.isContent(unit)) {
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
    world.advance(movers);
    for (int i = 0; i < active.size(); i++) {
      judge(active.get(i));
    }
  }

  private void noteWait(Unit unit) {
    if (unit.next == unit.cell
        && unit.path.size() > 1
        && !unit.jammed
        && timing.triesPatience(unit)) {
      unit.progress.noteWait(planning.isHopeful(unit));
    }
  }

  /** Keeps a unit's way and its record of progress up with the move that it is about to make. */
  private void follow(Unit unit) {
    GuidePath path = unit.path;
    int before = path.size();
    boolean hopeful = planning.isHopeful(unit);
    if (!planning.follow(unit, unit.next)) {
      sidesteps.follow(unit, unit.next);
    }
    if (!path.isEmpty()) {
      unit.progress.noteMove(
          path.size() - before, hopeful, unit.jammed, world.otherAt(unit, unit.next) != null);
    }
  }

  private void judge(Unit unit) {
    if (unit.jammed) {
      return;
    }
    if (unit.path.size() == 1 && unit.isAtTarget()) {
      unit.progress.noteRest(world.now());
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
            && unit.path.size() > 1
            && world.hasRestingUnit(unit, unit.path.get(1)));
  }
}
