package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns wishes into moves that never collide, whatever the plans say: priority inheritance with
 * backtracking (Okumura, Machida, Defago and Tamura, IJCAI 2019). A unit that wants an occupied
 * position makes its occupants choose next, and takes another if one of them cannot leave.
 */
final class MoveResolver {
  private static final int UNDECIDED = Lattice.NO_CELL;

  private final Board board;
  private final Reservations reservations;
  private final Distances distances;
  private final CorridorRule corridors;
  private final Steps steps = new Steps();
  private final IntArrayList swept = new IntArrayList();

  /** The cells that some unit has chosen for after this step. */
  private final boolean[] taken;

  /** The units that have chosen, in order. One that was left with no choice is not among them. */
  private final List<Unit> decided = new ArrayList<>();

  /** The units that are waiting for each other's choice. A queue can be too long for recursion. */
  private final List<Choice> chain = new ArrayList<>();

  MoveResolver(Board board, Reservations reservations, Distances distances) {
    this.board = board;
    this.reservations = reservations;
    this.distances = distances;
    corridors = new CorridorRule(board, distances);
    taken = new boolean[board.grid.cellSlots()];
  }

  /** Lets a unit choose, or holds it where it is if it cannot move in this step. */
  void open(Unit unit) {
    unit.next = unit.isFree() && unit.readyAt <= board.now() ? UNDECIDED : unit.cell;
  }

  /**
   * Makes the moves of some units that are being held, all or none, and returns whether it has.
   * They push nobody.
   */
  boolean force(List<Unit> units, IntArrayList positions) {
    int before = decided.size();
    boolean possible = true;
    for (int i = 0; i < units.size(); i++) {
      possible &= units.get(i).next == units.get(i).cell && units.get(i).readyAt <= board.now();
    }
    if (!possible) {
      return false;
    }
    for (int i = 0; i < units.size(); i++) {
      units.get(i).next = UNDECIDED;
    }
    for (int i = 0; possible && i < units.size(); i++) {
      Unit unit = units.get(i);
      int to = positions.getInt(i);
      possible =
          steps.from(unit.ground, unit.cell).costTo(to) != Costs.INFINITE && isClear(unit, to);
      if (possible) {
        take(unit, to);
      }
    }
    for (int i = 0; possible && i < units.size(); i++) {
      possible = inTheWay(units.get(i)) == null;
    }
    if (!possible) {
      undo(before);
      for (int i = 0; i < units.size(); i++) {
        units.get(i).next = units.get(i).cell;
      }
    }
    return possible;
  }

  /** Decides the next position of a unit, unless that is done, and of every unit in its way. */
  void decide(Unit first) {
    if (first.next != UNDECIDED) {
      return;
    }
    int depth = 0;
    begin(depth, first, first);
    while (depth >= 0) {
      Choice choice = chain.get(depth);
      Unit unit = choice.unit;
      if (unit.next == UNDECIDED && !takeNextPosition(choice)) {
        // It stays for the rest of this step, so no unit fails twice.
        unit.next = unit.cell;
        depth--;
        continue;
      }
      Unit other = inTheWay(unit);
      if (other == null) {
        tow(choice);
        depth--;
      } else if (other.next == UNDECIDED) {
        begin(++depth, other, first);
      } else {
        undo(choice.decidedBefore);
      }
    }
  }

  /** Ends the choosing: a unit that nobody has asked to move stays. */
  void close(List<Unit> units) {
    for (int i = 0; i < decided.size(); i++) {
      mark(decided.get(i), false);
    }
    decided.clear();
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      unit.next = unit.next == UNDECIDED ? unit.cell : unit.next;
    }
  }

  /** A unit on the footprint that this one has chosen, which is not known to be leaving it. */
  private @Nullable Unit inTheWay(Unit unit) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(unit.next, i));
      if (other != null && other != unit && (other.next == UNDECIDED || other.next == other.cell)) {
        return other;
      }
    }
    return null;
  }

  private void begin(int depth, Unit unit, Unit first) {
    if (depth == chain.size()) {
      chain.add(new Choice(unit));
    }
    Choice choice = chain.get(depth);
    choice.reset(unit);
    if (first.progress.isPushing() && unit != first) {
      jostle(unit);
    }
    if (unit.course.escape != Lattice.NO_CELL) {
      choice.add(unit.course.escape, 0);
    } else if (reservations.hasPlan(unit)) {
      int planned = unit.plan.at(board.now() + 1);
      if (planned == unit.cell
          || steps.from(unit.ground, unit.cell).costTo(planned) != Costs.INFINITE) {
        choice.add(planned, 0);
      }
    }
  }

  private void jostle(Unit unit) {
    unit.progress.jostle(board.now());
    reservations.cancel(unit);
  }

  private boolean takeNextPosition(Choice choice) {
    Unit unit = choice.unit;
    while (choice.hasNext() || !choice.listed) {
      if (!choice.hasNext()) {
        listByDistance(choice);
      }
      int position = choice.next();
      if ((position == unit.cell || !board.isFenced(unit.ground, position))
          && isClear(unit, position)) {
        choice.decidedBefore = decided.size();
        take(unit, position);
        return true;
      }
    }
    return false;
  }

  private void listByDistance(Choice choice) {
    Unit unit = choice.unit;
    choice.clear();
    choice.listed = true;
    choice.add(unit.cell, unit.tieBreaker(board.now(), Directions.NONE));
    long here = distances.of(unit);
    boolean reversible = unit.ground.terrain.isOpen(unit.cell);
    steps.from(unit.ground, unit.cell);
    for (int step = 0; step < steps.size(); step++) {
      long distance =
          here == Costs.INFINITE ? here : distances.after(unit, unit.cell, here, steps, step);
      int tieBreaker = unit.tieBreaker(board.now(), step);
      // Steps that gain go by their whole cost, so that mud counts; the others by what they lose.
      if (distance < here) {
        choice.add(
            steps.target(step),
            distance + steps.cost(step) - here - Costs.MAX_ESTIMATE + tieBreaker);
      } else if (distance != Costs.INFINITE && !steps.isLink(step)) {
        choice.add(steps.target(step), distance - here + tieBreaker);
      } else if (reversible && !steps.isLink(step)) {
        choice.add(steps.target(step), steps.cost(step) + tieBreaker);
      }
    }
    choice.partner = corridors.partner(unit, choice.best());
    if (choice.partner != null) {
      choice.reverse();
    }
  }

  /** Whether a move collides with none that is already decided. */
  private boolean isClear(Unit unit, int to) {
    for (int i = 0; i < unit.ground.area; i++) {
      if (taken[unit.ground.covered(to, i)]) {
        return false;
      }
    }
    Collisions.sweep(unit.ground, unit.cell, to, swept);
    for (int i = 0; i < swept.size(); i++) {
      Unit other = board.occupant(swept.getInt(i));
      if (other != null
          && other != unit
          && other.next != UNDECIDED
          && Collisions.collide(unit.ground, unit.cell, to, other.ground, other.cell, other.next)) {
        return false;
      }
    }
    return true;
  }

  private void take(Unit unit, int position) {
    unit.next = position;
    mark(unit, true);
    decided.add(unit);
  }

  private void undo(int count) {
    while (decided.size() > count) {
      Unit unit = decided.remove(decided.size() - 1);
      mark(unit, false);
      unit.next = UNDECIDED;
    }
  }

  private void mark(Unit unit, boolean value) {
    for (int i = 0; i < unit.ground.area; i++) {
      taken[unit.ground.covered(unit.next, i)] = value;
    }
  }

  private void tow(Choice choice) {
    Unit partner = choice.partner;
    int vacated = choice.unit.cell;
    if (partner != null
        && partner.next == UNDECIDED
        && choice.gotFirstChoice()
        && !board.isFenced(partner.ground, vacated)
        && steps.from(partner.ground, partner.cell).costTo(vacated) != Costs.INFINITE
        && isClear(partner, vacated)) {
      take(partner, vacated);
      jostle(partner);
    }
  }
}
