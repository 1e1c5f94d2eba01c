package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;

/**
 * Moves a unit on at once when its next cell is empty and no other could want that. Most moves on
 * open ground are made so, in one visit to the unit.
 */
public final class Cruising {
  private final Board board;
  private final Timing timing;

  public Cruising(Board board, Timing timing) {
    this.timing = timing;
    this.board = board;
  }

  /**
   * For a unit that is ready, and need only follow a way that goes on for two moves. Returns
   * whether it has.
   */
  public boolean move(Unit unit) {
    Ground ground = unit.ground;
    int to = unit.way.get(1);
    if (ground.area > 1 || ground.terrain.hasFarSteps(to) || !isUncontested(unit, to)) {
      return false;
    }
    long cost = ground.cost(unit.cell, to);
    if (cost == Costs.INFINITE || board.isFenced(ground, to) || timing.crossesMove(unit, to)) {
      return false;
    }
    unit.stride.begin(unit.cell, board.now(), Marches.duration(unit, cost));
    unit.way.skip(1);
    unit.progress.noteMove(-1, false, false, false);
    unit.next = to;
    board.move(unit);
    return true;
  }

  private boolean isUncontested(Unit unit, int to) {
    Terrain grid = board.grid;
    int x = grid.x(to);
    int y = grid.y(to);
    int left = Math.max(x - 1, 0);
    int right = Math.min(x + 1, grid.width() - 1);
    for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, grid.height() - 1); row++) {
      for (int cell = grid.cell(left, row); cell <= grid.cell(right, row); cell++) {
        Unit other = cell == unit.cell ? null : board.occupant(cell);
        if (other != null && matters(other, unit, to)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a unit beside the next cell is in the way, is still leaving that, or may want it. */
  private boolean matters(Unit other, Unit unit, int to) {
    if (other.cell == to
        || other.ground.area > 1
        || (other.cell == unit.way.get(2) && (other.isResting() || other.hinders(unit)))) {
      return true;
    }
    return other.stride.isReady(board.now())
        ? other.planned || (other.way.size() > 1 && other.way.get(1) == to) || other.isPushing()
        : other.stride.from() == to && unit.stride.hasSpeed();
  }
}
