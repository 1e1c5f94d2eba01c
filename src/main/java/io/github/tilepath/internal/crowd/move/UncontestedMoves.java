package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;

/**
 * Moves a unit on at once when its next cell is empty and no other could want that. Most moves on
 * open ground are made so, in one visit to the unit.
 */
public final class UncontestedMoves {
  private final World world;
  private final MoveTiming timing;

  public UncontestedMoves(World world, MoveTiming timing) {
    this.timing = timing;
    this.world = world;
  }

  /**
   * For a unit that is ready, and need only follow a way that goes on for two moves. Returns
   * whether it has.
   */
  public boolean move(Unit unit) {
    NavGrid nav = unit.nav;
    int to = unit.path.get(1);
    if (nav.area > 1 || nav.terrain.hasFarSteps(to) || !isUncontested(unit, to)) {
      return false;
    }
    long cost = nav.cost(unit.cell, to);
    if (cost == Costs.INFINITE || world.isReserved(nav, to) || timing.crossesMove(unit, to)) {
      return false;
    }
    unit.motion.begin(unit.cell, world.now(), Marches.duration(unit, cost));
    unit.path.skip(1);
    unit.progress.noteMove(-1, false, false, false);
    unit.next = to;
    world.move(unit);
    return true;
  }

  private boolean isUncontested(Unit unit, int to) {
    Terrain grid = world.grid;
    int x = grid.x(to);
    int y = grid.y(to);
    int left = Math.max(x - 1, 0);
    int right = Math.min(x + 1, grid.width() - 1);
    for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, grid.height() - 1); row++) {
      for (int cell = grid.cell(left, row); cell <= grid.cell(right, row); cell++) {
        Unit other = cell == unit.cell ? null : world.occupant(cell);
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
        || other.nav.area > 1
        || (other.cell == unit.path.get(2) && (other.isResting() || other.hinders(unit)))) {
      return true;
    }
    return other.motion.isReady(world.now())
        ? other.planned || (other.path.size() > 1 && other.path.get(1) == to) || other.isPushing()
        : other.motion.from() == to && unit.motion.hasSpeed();
  }
}
