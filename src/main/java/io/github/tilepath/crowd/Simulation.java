package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.BinaryHeap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A crowd's whole state, and the order of work in one step. Loading replaces it in one piece. */
final class Simulation {
  private static final int ID_BITS = 28;

  final Board board;
  final Budget budget = new Budget();
  final List<Ground> grounds = new ArrayList<>();
  final Reservations reservations;
  final Distances distances = new Distances(budget);
  final Itineraries itineraries;
  final Places places;
  final Convoys convoys;
  final Planning planning;
  final Retries retries;
  final Jams jams;

  private final Escape escape;
  private final Router router;
  private final MoveResolver resolver;

  /** The units that are not pinned, in order of their numbers. */
  private final List<Unit> active = new ArrayList<>();

  private final List<Unit> movers = new ArrayList<>();
  private final BinaryHeap pushers = new BinaryHeap();

  Simulation(Terrain grid, Moves moves, long now) {
    board = new Board(grid, moves, now);
    reservations = new Reservations(board);
    itineraries = new Itineraries(board, budget, reservations);
    places = new Places(board, budget, distances, itineraries, reservations);
    escape = new Escape(board);
    convoys = new Convoys(board, distances, itineraries, places);
    router = new Router(board, budget, distances, itineraries, places, convoys, escape);
    planning = new Planning(board, budget, reservations, distances, places, router);
    resolver = new MoveResolver(board, reservations, distances);
    retries = new Retries(board, router);
    jams = new Jams(board, budget, reservations, distances, places, retries);
  }

  /** Kinds that walk on the same grid share its ground. */
  Ground ground(Terrain source) {
    for (int i = 0; i < grounds.size(); i++) {
      if (grounds.get(i).source == source) {
        return grounds.get(i);
      }
    }
    Ground ground = new Ground(grounds.size(), source, board);
    grounds.add(ground);
    for (int id = 0; id < board.idLimit(); id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.pinned) {
        ground.refreshUnder(unit);
      }
    }
    return ground;
  }

  void prepare() {
    for (int i = 0; i < grounds.size(); i++) {
      grounds.get(i).prepare();
      itineraries.solver(grounds.get(i)).prepare();
    }
  }

  void add(Unit unit) {
    board.add(unit);
    unit.progress.noteMove(board.now());
    unit.ground.unsettle();
    jams.noteNewcomer(unit);
    retries.noteChange(unit);
  }

  void remove(Unit unit) {
    jams.dissolve(unit.jam);
    setPinned(unit, false);
    setGoal(unit, Lattice.NO_CELL, null);
    unit.ground.unsettle();
    board.remove(unit);
  }

  void setGoal(Unit unit, int cell, @Nullable Order order) {
    jams.noteNewGoal(unit);
    retries.noteChange(unit);
    unit.goal.set(cell, order, board.now());
    router.restart(unit);
  }

  void setPinned(Unit unit, boolean pinned) {
    if (unit.pinned == pinned) {
      return;
    }
    jams.dissolve(unit.jam);
    retries.noteChange(unit);
    if (!unit.isAtTarget()) {
      router.restart(unit);
    }
    reservations.cancel(unit);
    distances.release(unit);
    unit.course.unchecked = true;
    placePin(unit, pinned);
  }

  void placePin(Unit unit, boolean pinned) {
    board.setPinned(unit, pinned);
    for (int i = 0; i < grounds.size(); i++) {
      grounds.get(i).refresh();
      grounds.get(i).refreshUnder(unit);
    }
  }

  UnitStatus status(Unit unit) {
    Order order = unit.goal.order();
    if (!unit.goal.isSet()) {
      return UnitStatus.IDLE;
    }
    unit.ground.refresh();
    if (escape.isTrapped(unit)) {
      return escape.nextPosition(unit) == Lattice.NO_CELL
          ? UnitStatus.UNREACHABLE
          : UnitStatus.EN_ROUTE;
    }
    if (order == null
        ? unit.ground.approach(unit.cell, unit.goal.cell()) == Lattice.NO_CELL
        : unit.goal.unreachable) {
      return UnitStatus.UNREACHABLE;
    }
    return hasArrived(unit) ? UnitStatus.ARRIVED : UnitStatus.EN_ROUTE;
  }

  private boolean hasArrived(Unit unit) {
    Order order = unit.goal.order();
    return unit.cell == unit.goal.cell()
        || (unit.place.seeksGoal && unit.isAtTarget() && places.hasPlace(unit))
        || (order != null
            && !unit.place.seeksGoal
            && unit.ground.shortfall.of(unit.cell, order) == Shortfall.NONE);
  }

  void step() {
    board.moves.checkFits(board.grid);
    budget.beginStep();
    router.beginStep();
    active.clear();
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.pinned) {
        resolver.open(unit);
      } else if (unit != null) {
        active.add(unit);
      }
    }
    for (int i = 0; i < grounds.size(); i++) {
      followChanges(grounds.get(i));
    }
    retries.beginStep();
    for (int i = 0; i < active.size(); i++) {
      router.check(active.get(i));
    }
    claimHomes();
    jams.detect(active);
    jams.think();
    planning.run(active);
    catchUp();
    decide();
    move();
  }

  private void followChanges(Ground ground) {
    ground.settle();
    if (!ground.changes.any()) {
      return;
    }
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (unit.ground == ground) {
        DistanceTable table = unit.course.table;
        if (ground.changes.matter() && table != null && table.isOutdated()) {
          reservations.cancel(unit);
        }
        router.noteChange(unit);
      }
    }
    distances.forgetOutdated(ground);
    if (ground.changes.matter()) {
      jams.noteChanges(ground);
      retries.noteChanges(ground);
    }
  }

  /** Idle units claim ahead of their turns, so that every plan of this step can spare them. */
  private void claimHomes() {
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (!unit.wantsGoal() && unit.isAtTarget() && unit.jam == null) {
        places.claim(unit);
      }
    }
  }

  private void catchUp() {
    for (int i = 0; i < active.size() && !budget.isUsedUp(); i++) {
      if (active.get(i).jam == null) {
        budget.setInTurn(true);
        convoys.catchUp(active.get(i));
        budget.setInTurn(false);
      }
    }
  }

  /** Larger units choose first. */
  private void decide() {
    for (int i = 0; i < active.size(); i++) {
      resolver.open(active.get(i));
    }
    jams.play(resolver);
    for (int area = areaBelow(Integer.MAX_VALUE); area > 0; area = areaBelow(area)) {
      decide(area);
    }
    resolver.close(active);
  }

  private int areaBelow(int ceiling) {
    int largest = 0;
    for (int i = 0; i < grounds.size(); i++) {
      int area = grounds.get(i).area;
      largest = area < ceiling ? Math.max(largest, area) : largest;
    }
    return largest;
  }

  /** Those that have pushed for longest choose first, then those with a plan, then the rest. */
  private void decide(int area) {
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (unit.ground.area == area && unit.progress.isPushing() && !unit.isAtTarget()) {
        long waited =
            Math.max(Math.min(board.now() - unit.progress.pushingSince(), Integer.MAX_VALUE), 0);
        pushers.push((Integer.MAX_VALUE - waited) << ID_BITS | i, i);
      }
    }
    while (!pushers.isEmpty()) {
      resolver.decide(active.get(pushers.pop()));
    }
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (unit.ground.area == area && reservations.hasPlan(unit)) {
        resolver.decide(unit);
      }
    }
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (unit.ground.area == area
          && (!unit.isAtTarget() || unit.course.escape != Lattice.NO_CELL)) {
        resolver.decide(unit);
      }
    }
  }

  private void move() {
    movers.clear();
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      reservations.noteMove(unit, unit.next);
      if (unit.next != unit.cell) {
        movers.add(unit);
        unit.progress.noteMove(board.now() + 1);
        router.noteMove(unit);
      }
    }
    board.advance(movers);
    jams.finish();
    for (int i = 0; i < active.size(); i++) {
      review(active.get(i));
    }
  }

  private void review(Unit unit) {
    if (unit.jam != null) {
      if (unit.jam.isThinking() && !unit.isAtTarget()) {
        unit.progress.noteHeld(unit.pace);
      }
      return;
    }
    if (unit.course.escape != Lattice.NO_CELL && unit.progress.noteEscape(board.now(), unit.pace)) {
      retries.giveUp(unit, true);
      return;
    }
    int aim = unit.course.aim(unit.place);
    boolean measurable =
        !unit.course.unchecked
            || (aim != Lattice.NO_CELL
                && unit.course.escape == Lattice.NO_CELL
                && unit.ground.connects(unit.cell, aim));
    long distance = measurable ? distances.of(unit) : Costs.INFINITE;
    boolean hopeful =
        reservations.hasPlan(unit) && distances.from(unit, unit.plan.at(unit.plan.end)) < distance;
    unit.progress.record(distance, board.now(), unit.pace, hopeful);
    if (unit.progress.isPushing() && facesLargerUnit(unit)) {
      unit.progress.rebuff(board.now(), unit.pace);
    }
    if (unit.isAtTarget() && !reservations.hasPlan(unit)) {
      distances.release(unit);
      if (unit.place.seeksGoal && unit.goal.reach()) {
        retries.noteArrival();
      }
    } else if (unit.progress.isHopeless(unit.pace, unit.place.seeksGoal)) {
      retries.giveUp(unit, unit.place.seeksGoal);
    }
  }

  /** Larger units choose first, so pushing does not move them. A plan can lead round. */
  private boolean facesLargerUnit(Unit unit) {
    if (unit.course.unchecked || areaBelow(Integer.MAX_VALUE) == unit.ground.area) {
      return false;
    }
    int ahead = distances.bestStep(unit, unit.cell);
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(ahead, i));
      if (other != null && other.ground.area > unit.ground.area) {
        return true;
      }
    }
    return false;
  }
}
