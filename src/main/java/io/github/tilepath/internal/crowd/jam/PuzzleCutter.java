package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.route.Places;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.MoveList;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Terrain;

/** Cuts a {@link Puzzle} out of the crowd: a stalled unit's way ahead, and the room round that. */
final class PuzzleCutter {
  private static final int STEPS_AHEAD = 20;

  /** A puzzle of up to this many positions is taken whole. */
  private static final int FEW_POSITIONS = 18;

  /**
   * Beyond that it takes about one free cell of open ground for each unit, give or take this many.
   * More would only widen the search.
   */
  private static final int ROOM_BY_LOT = 3;

  private final Board board;
  private final MoveList steps = new MoveList();

  /** How many more free cells on open ground are wanted, beyond one for each unit. */
  private int room;

  PuzzleCutter(Board board) {
    this.board = board;
  }

  /** Returns whether there is anything to solve. */
  boolean cut(Unit stalled, Puzzle puzzle) {
    puzzle.clear();
    puzzle.closed = true;
    enlist(puzzle, stalled);
    int ahead = stalled.cell;
    puzzle.narrowTargets = 0;
    for (int i = 1; i <= STEPS_AHEAD && i < stalled.way.size(); i++) {
      int next = stalled.way.get(i);
      if (!stalled.ground.allows(ahead, next)
          || !Puzzle.isSafe(stalled.ground, ahead, next)
          || !admit(puzzle, 0, next)) {
        break;
      }
      ahead = next;
    }
    // By lot, so that a cut that failed is not made again.
    room = 1 - ROOM_BY_LOT + stalled.tieBreaker(board.now(), 0) % (2 * ROOM_BY_LOT + 1);
    // A unit that is enlisted late may be of a new kind, with other steps from the earlier
    // positions.
    for (int before = 0; before != puzzle.size(); ) {
      before = puzzle.size();
      for (int position = 0; position < puzzle.cells.size(); position++) {
        grow(puzzle, position);
      }
    }
    setGoals(puzzle, ahead);
    return puzzle.size() > 1 && puzzle.goals[0] > 0;
  }

  private static boolean isNarrow(Ground ground, int position) {
    return ground.area > 1 || Integer.bitCount(ground.legal(position)) <= 2;
  }

  private void grow(Puzzle puzzle, int position) {
    int cell = puzzle.cells.getInt(position);
    for (int unit = 0; unit < puzzle.size(); unit++) {
      if (firstOnSameGround(puzzle, unit) == unit && (puzzle.allowed[unit] >>> position & 1) != 0) {
        Ground ground = puzzle.units.get(unit).ground;
        steps.outOf(ground, cell);
        for (int step = 0; step < steps.size(); step++) {
          puzzle.closed &=
              Puzzle.isSafe(ground, cell, steps.end(step))
                  && isWanted(puzzle, ground, steps.end(step))
                  && admit(puzzle, unit, steps.end(step));
        }
      }
    }
  }

  private boolean isWanted(Puzzle puzzle, Ground ground, int position) {
    if (puzzle.cells.contains(position) || isNarrow(ground, position)) {
      return true;
    }
    if (puzzle.cells.size() >= FEW_POSITIONS
        && room + puzzle.size() <= 0
        && !hasLargeUnit(puzzle)) {
      return false;
    }
    room -= board.occupant(position) == null ? 1 : 0;
    return true;
  }

  private static boolean hasLargeUnit(Puzzle puzzle) {
    for (int unit = 0; unit < puzzle.size(); unit++) {
      if (puzzle.isLarge(unit)) {
        return true;
      }
    }
    return false;
  }

  private static int firstOnSameGround(Puzzle puzzle, int unit) {
    int first = 0;
    while (puzzle.units.get(first).ground != puzzle.units.get(unit).ground) {
      first++;
    }
    return first;
  }

  /**
   * Lets the units of one's ground use a position, if there is room for it and for who is on it.
   */
  private boolean admit(Puzzle puzzle, int unit, int cell) {
    Ground ground = puzzle.units.get(unit).ground;
    if (board.isFenced(ground, cell)) {
      return false;
    }
    for (int i = 0; i < ground.area; i++) {
      Unit occupant = board.occupant(ground.covered(cell, i));
      if (occupant != null && !puzzle.units.contains(occupant) && !enlist(puzzle, occupant)) {
        return false;
      }
    }
    return allow(puzzle, ground, cell);
  }

  private boolean enlist(Puzzle puzzle, Unit unit) {
    if (!unit.isFree()
        || !getsOnWith(puzzle, unit)
        || puzzle.size() == Puzzle.MAX_UNITS
        || puzzle.cells.size() == Puzzle.MAX_POSITIONS) {
      return false;
    }
    int index = puzzle.size();
    puzzle.units.add(unit);
    puzzle.allowed[index] = 0;
    puzzle.allowed[index] = puzzle.allowed[firstOnSameGround(puzzle, index)];
    return allow(puzzle, unit.ground, unit.cell);
  }

  /** A unit makes way only for its own team, and never for its chaser. */
  private static boolean getsOnWith(Puzzle puzzle, Unit unit) {
    for (int i = 0; i < puzzle.size(); i++) {
      Unit member = puzzle.units.get(i);
      if (member.team != unit.team
          || member.goal.quarry() == unit.id
          || unit.goal.quarry() == member.id) {
        return false;
      }
    }
    return true;
  }

  private static boolean allow(Puzzle puzzle, Ground ground, int cell) {
    if (!puzzle.cells.contains(cell) && puzzle.cells.size() < Puzzle.MAX_POSITIONS) {
      puzzle.cells.add(cell);
    }
    int position = puzzle.cells.indexOf(cell);
    for (int unit = 0; position >= 0 && unit < puzzle.size(); unit++) {
      puzzle.allowed[unit] |= puzzle.units.get(unit).ground == ground ? 1L << position : 0;
    }
    return position >= 0;
  }

  /**
   * Those whose targets lie elsewhere may be left anywhere, and so may idle ones that have room to
   * get home afterwards. The stalled unit must at least get ahead.
   */
  private void setGoals(Puzzle puzzle, int ahead) {
    for (int unit = 0; unit < puzzle.size(); unit++) {
      Unit member = puzzle.units.get(unit);
      int goal = Places.wantsPlace(member) ? puzzle.cells.indexOf(member.target) : -1;
      boolean usable = goal >= 0 && (puzzle.allowed[unit] >>> goal & 1) != 0;
      puzzle.narrowTargets += usable && isTight(member) ? 1 : 0;
      if (unit == 0) {
        goal = usable ? goal : puzzle.cells.indexOf(ahead);
      } else if (!usable
          || !(puzzle.closed || (member.state == State.SEEKING && !isInTheOpen(member)))
          || isTaken(puzzle, unit, goal)) {
        goal = Puzzle.NOWHERE;
      }
      puzzle.goals[unit] = goal;
      puzzle.teams[unit] = unit;
      for (int other = unit - 1; other >= 0; other--) {
        if (isBoundForPlace(puzzle, unit)
            && isBoundForPlace(puzzle, other)
            && Places.areMates(member, puzzle.units.get(other))) {
          puzzle.teams[unit] = other;
        }
      }
    }
  }

  private static boolean isTight(Unit unit) {
    return Integer.bitCount(unit.ground.legal(unit.target)) <= 2;
  }

  /** Whether a unit's target has no wall beside it, so that others cannot shut it out. */
  private static boolean isInTheOpen(Unit unit) {
    Terrain terrain = unit.ground.terrain;
    return unit.ground.area == 1
        && Integer.bitCount(terrain.openNeighbors(unit.target)) == Directions.COUNT;
  }

  private static boolean isTaken(Puzzle puzzle, int unit, int goal) {
    for (int other = 0; other < unit; other++) {
      if (puzzle.goals[other] != Puzzle.NOWHERE
          && Collisions.overlap(
              puzzle.units.get(unit).ground,
              puzzle.cells.getInt(goal),
              puzzle.units.get(other).ground,
              puzzle.cells.getInt(puzzle.goals[other]))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBoundForPlace(Puzzle puzzle, int unit) {
    Unit member = puzzle.units.get(unit);
    return member.placed
        && !Places.insists(member)
        && puzzle.goals[unit] != Puzzle.NOWHERE
        && puzzle.cells.getInt(puzzle.goals[unit]) == member.target;
  }
}
