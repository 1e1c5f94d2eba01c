package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.BinaryHeap;
import io.github.tilepath.internal.util.IntTable;

/** Finds the shortest way out for a unit so deep in blocked cells that it has no legal step. */
final class Escape {
  /** A unit with more blocked positions than this nearer than any open one stays where it is. */
  private static final int MAX_EXPANSIONS = 1 << 16;

  private final Board board;
  private final Steps steps = new Steps();
  private final BinaryHeap open = new BinaryHeap();
  private final IntTable lengths = new IntTable();
  private final IntTable firstSteps = new IntTable();
  private int expansions;

  Escape(Board board) {
    this.board = board;
  }

  /** Whether walls, and not pinned units alone, leave a unit no step. */
  boolean isTrapped(Unit unit) {
    expansions = 0;
    return !unit.ground.source.isOpen(unit.cell)
        && unit.cell != unit.goal.cell()
        && steps.from(unit.ground, unit.cell).size() == 0;
  }

  /** Of the last search. */
  int expansions() {
    return expansions;
  }

  /**
   * The first step to the nearest open position, or {@link Lattice#NO_CELL} if none of the nearest
   * leads on to the unit's goal.
   */
  int nextPosition(Unit unit) {
    open.clear();
    lengths.clear();
    firstSteps.clear();
    lengths.put(unit.cell, 0);
    open.push(0, unit.cell);
    long nearest = Long.MAX_VALUE;
    while (!open.isEmpty() && open.lowestKey() <= nearest && expansions++ < MAX_EXPANSIONS) {
      int length = (int) open.lowestKey();
      int cell = open.pop();
      if (!unit.ground.terrain.isOpen(cell)) {
        if (length == lengths.get(cell, 0)) {
          expand(unit, cell, length);
        }
      } else if (unit.goal.order() != null
          || unit.ground.approach(cell, unit.goal.cell()) != Lattice.NO_CELL) {
        return firstSteps.get(cell, Lattice.NO_CELL);
      } else {
        nearest = length;
      }
    }
    return Lattice.NO_CELL;
  }

  private void expand(Unit unit, int cell, int length) {
    Terrain terrain = unit.ground.terrain;
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int legal = unit.ground.legal(cell);
    for (int rest = board.moves.legal(board.moves.phase(x, y), 0xFF); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int next = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      int further = length + (int) board.moves.length(direction);
      if (next != Lattice.NO_CELL
          && further < lengths.get(next, Integer.MAX_VALUE)
          && (terrain.isOpen(next) ? Directions.has(legal, direction) : canPass(unit, next))) {
        lengths.put(next, further);
        firstSteps.put(next, cell == unit.cell ? next : firstSteps.get(cell, next));
        open.push(further, next);
      }
    }
  }

  /** Pinned units never move, and nor do resting ones that are trapped too. */
  private boolean canPass(Unit unit, int position) {
    if (!unit.ground.fitsOnGrid(position)) {
      return false;
    }
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(position, i));
      if (other != null
          && other != unit
          && (other.pinned || (!other.wantsGoal() && other.ground.legal(other.cell) == 0))) {
        return false;
      }
    }
    return true;
  }
}
