package io.github.tilepath.internal.crowd;

import io.github.tilepath.internal.crowd.jam.JamSolver;
import io.github.tilepath.internal.crowd.move.Marches;
import io.github.tilepath.internal.crowd.move.MoveTiming;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.move.Smoothing;
import io.github.tilepath.internal.crowd.move.UncontestedMoves;
import io.github.tilepath.internal.crowd.path.GoalChecker;
import io.github.tilepath.internal.crowd.path.PathHeuristic;
import io.github.tilepath.internal.crowd.path.PathScheduler;
import io.github.tilepath.internal.crowd.path.PlaceTrading;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.path.States;
import io.github.tilepath.internal.crowd.progress.ProgressMonitor;
import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;

/** A crowd's whole state, and the order of the work in one step. Loading replaces it as a whole. */
public final class Simulation {
  /** A unit with more moves left than this has no resting place to look for yet. */
  private static final int FAR_FROM_GOAL = 64;

  /** In one of this many steps, the monitor searches before the paths do. */
  private static final int MONITOR_TURN = 5;

  public final World world;
  public final GoalChecker goals;
  public final Places places;
  public final States states;
  public final PathScheduler paths;
  public final Marches marches;
  public final Smoothing smoothing;
  public final ProgressMonitor monitor;
  public final JamSolver jams;
  public final Orders orders;

  private final PathHeuristic heuristic;
  private final PlaceTrading trading;
  private final MoveTiming timing;
  private final Priorities priorities;
  private final UncontestedMoves uncontested;
  private final Pibt pibt;

  /** The units that have more to do in this step than to walk on or to rest, by their numbers. */
  private final List<Unit> active = new ArrayList<>();

  public Simulation(Terrain grid, Moves moves, long now) {
    world = new World(grid, moves, now);
    goals = new GoalChecker(world);
    places = new Places(world, goals);
    states = new States(places);
    paths = new PathScheduler(world, goals, places, states);
    marches = new Marches(world);
    smoothing = new Smoothing(world);
    monitor = new ProgressMonitor(world, goals, places, states);
    jams = new JamSolver(world, places, monitor);
    orders = new Orders(this);
    heuristic = new PathHeuristic(world);
    trading = new PlaceTrading(world, places);
    timing = new MoveTiming(world, marches);
    priorities = new Priorities(world);
    uncontested = new UncontestedMoves(world, timing, priorities);
    pibt = new Pibt(world, goals, timing);
  }

  public void prepare() {
    for (NavGrid nav : world.navGrids) {
      nav.prepare();
      monitor.prepare(nav);
    }
  }

  /** Throws if a grid has been changed into one on which its units cannot go on walking. */
  public void checkGrids() {
    for (int i = 0; i < world.navGrids.size(); i++) {
      world.navGrids.get(i).checkFootprint();
    }
  }

  public void step() {
    world.moves.checkFits(world.grid);
    checkGrids();
    world.budget.beginStep();
    for (int i = 0; i < world.navGrids.size(); i++) {
      followEdits(world.navGrids.get(i));
    }
    marches.update();
    visitUnits();
    search();
    // A unit that was held up by the unit ahead of it may now be free to follow.
    for (int i = active.size() - 1; i >= 0; i--) {
      moveIfUncontested(active.get(i));
    }
    jams.detect(active, priorities);
    jams.search();
    jams.play(pibt);
    priorities.decide(active, pibt);
    makeMoves(pibt.movers());
    pibt.endStep();
    jams.finish();
    active.clear();
    world.endStep();
  }

  private void followEdits(NavGrid nav) {
    nav.copy.beginStep();
    if (nav.copy.changes().isEmpty()) {
      return;
    }
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit != null && unit.nav == nav) {
        paths.noteEdit(unit);
      }
    }
    jams.noteEdits(nav.copy.changes());
    world.activity.changes.addAll(nav.copy.changes());
    world.activity.noteProgress(world.now());
  }

  /** Moves the units that need only walk on, and lists the others that have something to do. */
  private void visitUnits() {
    boolean hasChanges = !world.activity.changes.isEmpty();
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit == null || unit.pinned) {
        continue;
      }
      if (hasChanges) {
        monitor.noteChanges(unit);
      }
      // A unit with a new order searches at once, even in the middle of a move.
      if (unit.motion.isReady(world.now()) || unit.state == State.WAITING) {
        boolean searches = !unit.jammed && !isRoutine(unit) && queueIfDue(unit);
        if (searches || !(unit.isResting() ? isAtEase(unit) : moveIfUncontested(unit))) {
          active.add(unit);
        }
      }
    }
    world.activity.changes.clear();
  }

  /** Returns whether either layer has queued the unit for a search. */
  private boolean queueIfDue(Unit unit) {
    boolean isMonitored = monitor.queueIfDue(unit);
    return paths.queueIfDue(unit) || isMonitored;
  }

  /** Whether a unit is far from its goal on a path that needs no checking, as most units are. */
  private boolean isRoutine(Unit unit) {
    return unit.state == State.SEEKING
        && unit.freshness == Freshness.FRESH
        && unit.avoids == Obstacles.NONE
        && world.now() < unit.repairAt
        && unit.path.size() > FAR_FROM_GOAL
        && unit.progress.isOnTrack()
        && !unit.goal.isChase()
        && unit.nav.area == 1
        && !unit.isBackingOff();
  }

  private static boolean isAtEase(Unit unit) {
    return unit.progress.hasArrivedBefore() && unit.progress.isOnTrack();
  }

  /** Runs this step's searches. Under a low cap, each of the two layers goes first in turn. */
  private void search() {
    if (world.now() % MONITOR_TURN == 0) {
      monitor.search();
    }
    paths.search();
    monitor.search();
    for (int i = 0; i < active.size(); i++) {
      trading.trade(active.get(i));
    }
  }

  private boolean moveIfUncontested(Unit unit) {
    if (unit.jammed || !unit.motion.isReady(world.now()) || !uncontested.begin(unit)) {
      return false;
    }
    int before = unit.movesLeft();
    unit.path.advance();
    world.move(unit, unit.path.get(0));
    monitor.noteMove(unit, before, false);
    smoothing.beginMove(unit);
    return true;
  }

  private void makeMoves(List<Unit> movers) {
    for (int i = 0; i < movers.size(); i++) {
      monitor.notePush(movers.get(i));
    }
    timing.begin(movers);
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (unit.motion.isReady(world.now()) && !unit.isResting() && !unit.jammed) {
        noteWait(unit);
      }
    }
    world.moveAll(movers);
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      int before = unit.movesLeft();
      boolean isPushed = unit.isResting() || unit.path.get(1) != unit.cell;
      boolean givesWay = isPushed && !unit.isResting() && priorities.givesWayTo(unit) != null;
      if (isPushed) {
        paths.repair.checkSoon(unit);
      }
      heuristic.follow(unit, unit.cell);
      monitor.noteMove(unit, before, givesWay);
      smoothing.beginMove(unit);
    }
    for (int i = 0; i < active.size(); i++) {
      monitor.noteRest(active.get(i));
    }
  }

  private void noteWait(Unit unit) {
    Unit ahead = priorities.givesWayTo(unit);
    ahead = ahead != null ? ahead : world.otherAt(unit, unit.path.get(1));
    ahead = ahead != null ? ahead : timing.lastToLeave(unit, unit.path.get(1));
    monitor.noteWait(unit, ahead);
    paths.repair.checkSoon(unit);
  }
}
