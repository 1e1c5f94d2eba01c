package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns wishes into moves that never collide, whatever the plans say: priority inheritance with
 * backtracking (Okumura, Machida, Defago and Tamura, IJCAI 2019). A unit that wants an occupied
 * cell makes its occupant choose next, and takes another cell if the occupant cannot leave.
 */
final class MoveResolver {
  private static final int JOSTLED_STEPS = 4;

  private final Floor floor;
  private final Reservations reservations;
  private final Distances distances;
  private final CorridorRule corridors;

  /** The cells that some unit will be on after this step. */
  private final boolean[] taken;

  /** The units that are waiting for each other's choice. A queue can be too long for recursion. */
  private final List<Choice> chain = new ArrayList<>();

  MoveResolver(Floor floor, Reservations reservations, Distances distances) {
    this.floor = floor;
    this.reservations = reservations;
    this.distances = distances;
    corridors = new CorridorRule(floor, distances);
    taken = new boolean[floor.terrain.cellSlots()];
  }

  /** Decides the next cell of a unit, unless that is done, and of every unit in its way. */
  void decide(Unit first) {
    if (first.next != Unit.NOWHERE) {
      return;
    }
    int depth = 0;
    begin(depth, first, first);
    while (depth >= 0) {
      Choice choice = chain.get(depth);
      if (!takeNextCell(choice)) {
        take(choice.unit, choice.unit.cell);
        depth--;
        continue;
      }
      Unit inTheWay = floor.occupant(choice.unit.next);
      if (inTheWay == null || inTheWay.next != Unit.NOWHERE) {
        break;
      }
      begin(++depth, inTheWay, first);
    }
    for (; depth >= 0; depth--) {
      tow(chain.get(depth));
    }
  }

  /** Forgets a unit's decision, once it has moved. */
  void finish(Unit unit) {
    taken[unit.cell] = false;
    unit.next = Unit.NOWHERE;
  }

  private void begin(int depth, Unit unit, Unit first) {
    if (depth == chain.size()) {
      chain.add(new Choice(unit));
    }
    Choice choice = chain.get(depth);
    choice.reset(unit);
    if (first.isPushing() && unit != first) {
      jostle(unit);
    }
    if (unit.planEnd > reservations.now()) {
      choice.add(floor.direction(unit.cell, unit.plannedCell(reservations.now() + 1)), 0);
    }
  }

  private void jostle(Unit unit) {
    unit.jostledUntil = reservations.now() + JOSTLED_STEPS;
    reservations.cancel(unit);
  }

  private boolean takeNextCell(Choice choice) {
    while (choice.hasNext() || !choice.listed) {
      if (!choice.hasNext()) {
        listByDistance(choice);
      }
      int direction = choice.next();
      if (isFree(choice.unit, direction)) {
        take(choice.unit, choice.unit.cell + floor.terrain.offset(direction));
        return true;
      }
    }
    return false;
  }

  private void listByDistance(Choice choice) {
    Unit unit = choice.unit;
    DistanceTable table = distances.of(unit);
    choice.clear();
    choice.listed = true;
    long here = table.from(unit.cell);
    for (int moves = floor.moves(unit.cell) | 1 << Directions.NONE;
        moves != 0;
        moves &= moves - 1) {
      int direction = Directions.first(moves);
      int cell = unit.cell + floor.terrain.offset(direction);
      long distance = table.from(cell);
      if (distance != Costs.INFINITE) {
        // Steps that gain go by their whole cost, so that mud counts; the others by what they lose.
        long rank =
            distance < here
                ? distance + floor.stepCost(unit.cell, direction) - here - Costs.MAX_ESTIMATE
                : distance - here;
        choice.add(direction, rank + unit.whim(reservations.now(), direction));
      }
    }
    choice.partner = corridors.partner(unit, unit.cell + floor.terrain.offset(choice.best()));
    if (choice.partner != null) {
      choice.reverse();
    }
  }

  /** Whether a step meets, swaps with or crosses none that is already decided. */
  private boolean isFree(Unit unit, int direction) {
    int cell = unit.cell + floor.terrain.offset(direction);
    int dx = Directions.dx(direction);
    return !taken[cell]
        && (direction == Directions.NONE || !moves(cell, unit.cell))
        && !(Directions.isDiagonal(direction)
            && (moves(unit.cell + dx, cell - dx) || moves(cell - dx, unit.cell + dx)));
  }

  private boolean moves(int from, int to) {
    Unit unit = floor.occupant(from);
    return unit != null && unit.next == to;
  }

  private void take(Unit unit, int cell) {
    unit.next = cell;
    taken[cell] = true;
  }

  private void tow(Choice choice) {
    Unit partner = choice.partner;
    if (partner == null || partner.next != Unit.NOWHERE || !choice.gotFirstChoice()) {
      return;
    }
    int direction = floor.direction(partner.cell, choice.unit.cell);
    if (Directions.has(floor.moves(partner.cell), direction) && isFree(partner, direction)) {
      take(partner, choice.unit.cell);
      jostle(partner);
    }
  }
}
