package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;

/**
 * The fast path around PIBT. If a unit's next cell is empty and no other unit could want it, the
 * unit moves at once. Most moves on open ground are made this way.
 */
public final class UncontestedMoves {
  private final World world;
  private final MoveTiming timing;
  private final Priorities priorities;

  public UncontestedMoves(World world, MoveTiming timing, Priorities priorities) {
    this.world = world;
    this.timing = timing;
    this.priorities = priorities;
  }

  /**
   * Begins the next move of a unit that is ready, if nothing contests it. Returns whether it has.
   */
  public boolean begin(Unit unit) {
    NavGrid nav = unit.nav;
    if (unit.isResting() || nav.area > 1 || !nav.terrain.isOpen(unit.cell)) {
      return false;
    }
    int to = unit.path.get(1);
    if (!nav.terrain.isRegular(nav.moves, to) || !(world.isLonely(to) || isUncontested(unit, to))) {
      return false;
    }
    long cost = nav.cost(unit.cell, to);
    if (cost == Costs.INFINITE
        || world.isReserved(nav, to)
        || timing.crossesMove(unit, to)
        || priorities.givesWayTo(unit) != null) {
      return false;
    }
    unit.motion.begin(unit.cell, world.now(), timing.duration(unit, cost));
    return true;
  }

  private boolean isUncontested(Unit unit, int to) {
    Terrain grid = world.grid;
    int x = grid.x(to);
    int y = grid.y(to);
    int left = Math.max(x - 1, 0);
    int right = Math.min(x + 1, grid.width() - 1);
    for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, grid.height() - 1); row++) {
      for (int cell = grid.cell(left, row), last = grid.cell(right, row); cell <= last; cell++) {
        Unit other = cell == unit.cell ? null : world.occupant(cell);
        if (other != null && contests(other, unit, to)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Whether a unit on or beside the next cell is in the way, is still leaving it, or may want it.
   */
  private boolean contests(Unit other, Unit unit, int to) {
    if (other.cell == to || other.nav.area > 1) {
      return true;
    }
    return other.motion.isReady(world.now())
        ? !other.isResting() && other.path.get(1) == to
        : other.motion.from() == to && unit.motion.hasSpeed();
  }
}
