package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;

/** Finds the shortest way out for a unit so deep in blocked cells that it has no legal step. */
final class WallEscape {
  /** A unit with no open position within so many columns and rows stays where it is. */
  private static final int FURTHEST = 256;

  private static final int EXPANSIONS = 2000;

  /** Testing so many cells counts as one expansion. */
  private static final int CELLS_PER_EXPANSION = 16;

  private final World world;
  private final Places places;
  private final LocalSearch search;
  private final Successors exits = new Successors();

  private long least;
  private int exit;

  WallEscape(World world, Places places, LocalSearch search) {
    this.world = world;
    this.places = places;
    this.search = search;
  }

  /** Whether walls, and not pinned units alone, leave a unit no step. */
  boolean isTrapped(Unit unit) {
    return !unit.nav.source.isOpen(unit.cell)
        && unit.cell != unit.goal.cell()
        && exits.outOf(unit.nav, unit.cell).size() == 0;
  }

  /** Gives a unit its way out, unless none of the nearest open positions leads on to its goal. */
  boolean findWay(Unit unit) {
    least = Long.MAX_VALUE;
    exit = Lattice.NO_CELL;
    int furthest = Math.min(FURTHEST, Math.max(world.grid.width(), world.grid.height()));
    int ring = 1;
    for (; ring <= furthest && (long) ring * Costs.STRAIGHT <= least; ring++) {
      for (int along = -ring; along < ring; along++) {
        consider(unit, along, -ring);
        consider(unit, ring, along);
        consider(unit, -along, ring);
        consider(unit, -ring, -along);
      }
    }
    world.budget.spend(4L * ring * ring / CELLS_PER_EXPANSION);
    boolean found = exit != Lattice.NO_CELL && search.escape(unit, exit, EXPANSIONS);
    if (found) {
      unit.path.reset(unit.cell);
      unit.path.replaceEnd(0, search.cells);
    }
    return found;
  }

  private void consider(Unit unit, int dx, int dy) {
    Terrain terrain = unit.nav.terrain;
    int x = terrain.wrapX(terrain.x(unit.cell) + dx);
    int y = terrain.wrapY(terrain.y(unit.cell) + dy);
    if (!terrain.contains(x, y) || !terrain.isOpen(x, y)) {
      return;
    }
    int position = terrain.cell(x, y);
    long length = unit.nav.walk(unit.cell, position);
    if (length < least || (length == least && exit == Lattice.NO_CELL)) {
      int goal = unit.goal.cell();
      least = length;
      exit =
          goal == Lattice.NO_CELL || places.approach(unit.nav, position, goal) != Lattice.NO_CELL
              ? position
              : Lattice.NO_CELL;
    }
  }
}
