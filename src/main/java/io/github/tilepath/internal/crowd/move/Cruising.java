package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;

/**
 * Moves a unit on at once when no other is beside its next cell, so that none could want that cell
 * or cross the move. Most moves on open ground are made so, in one visit to the unit.
 */
public final class Cruising {
  private final Board board;

  public Cruising(Board board) {
    this.board = board;
  }

  /** For a unit that is ready, and has nothing to do but follow its way. Returns whether it has. */
  public boolean move(Unit unit) {
    Ground ground = unit.ground;
    int to = unit.way.get(1);
    if (ground.area > 1 || ground.terrain.hasFarSteps(to) || !isAlone(unit, to)) {
      return false;
    }
    long cost = ground.cost(unit.cell, to);
    if (cost == Costs.INFINITE || board.isFenced(ground, to)) {
      return false;
    }
    unit.stride.begin(unit.cell, board.now(), Marches.duration(unit, cost));
    unit.way.skip(1);
    unit.progress.noteMove(-1, false, false, false);
    unit.next = to;
    board.move(unit);
    return true;
  }

  private boolean isAlone(Unit unit, int to) {
    Terrain grid = board.grid;
    int x = grid.x(to);
    int y = grid.y(to);
    int left = Math.max(x - 1, 0);
    int right = Math.min(x + 1, grid.width() - 1);
    for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, grid.height() - 1); row++) {
      for (int cell = grid.cell(left, row); cell <= grid.cell(right, row); cell++) {
        if (cell != unit.cell && board.isOccupied(cell)) {
          return false;
        }
      }
    }
    return true;
  }
}
