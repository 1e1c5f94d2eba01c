package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;

/** Finds the shortest way out for a unit on which a wall has been built. */
final class WallEscape {
  /** A unit with no open position within this many columns and rows stays where it is. */
  private static final int FURTHEST = 256;

  private static final int EXPANSIONS = 1200;

  /** Testing this many cells counts as one expansion. */
  private static final int CELLS_PER_EXPANSION = 16;

  private final World world;
  private final GoalChecker goals;
  private final LocalSearch search;

  // The best exit so far, its distance, and whether the unit's goal can be reached from it.
  private int exit;
  private long distance;
  private boolean leadsToGoal;

  WallEscape(World world, GoalChecker goals, LocalSearch search) {
    this.world = world;
    this.goals = goals;
    this.search = search;
  }

  /** Whether a unit stands in a wall, and has a goal elsewhere. */
  static boolean mustLeave(Unit unit) {
    return unit.goal.isSet() && !unit.nav.source.isOpen(unit.cell) && unit.cell != unit.goal.cell();
  }

  /** Whether a unit must leave a wall, and is so deep in it that it has no legal step. */
  boolean isTrapped(Unit unit) {
    return mustLeave(unit) && !unit.nav.successors(unit.cell).next();
  }

  /** Gives a unit its path out of the wall, and returns whether there is one. */
  boolean findPath(Unit unit) {
    exit = Lattice.NO_CELL;
    distance = Long.MAX_VALUE;
    int furthest = Math.min(FURTHEST, Math.max(world.grid.width(), world.grid.height()));
    int ring = 1;
    for (; ring <= furthest && (long) ring * Costs.STRAIGHT <= distance; ring++) {
      for (int along = -ring; along < ring; along++) {
        consider(unit, along, -ring);
        consider(unit, ring, along);
        consider(unit, -along, ring);
        consider(unit, -ring, -along);
      }
    }
    world.budget.spend(4L * ring * ring / CELLS_PER_EXPANSION);
    boolean found = exit != Lattice.NO_CELL && search.toOpenGround(unit, exit, EXPANSIONS);
    if (found) {
      unit.path.replaceEnd(0, search.cells);
    }
    return found;
  }

  /** Among the nearest open positions, one that leads on to the goal is best. */
  private void consider(Unit unit, int dx, int dy) {
    Terrain terrain = unit.nav.terrain;
    int position = terrain.cellAt(terrain.x(unit.cell) + dx, terrain.y(unit.cell) + dy);
    if (position == Lattice.NO_CELL || !terrain.isOpen(position)) {
      return;
    }
    long length = unit.nav.distance(unit.cell, position);
    if (length < distance || (length == distance && !leadsToGoal)) {
      int goal = world.goalCenter(unit);
      exit = position;
      distance = length;
      leadsToGoal =
          goal == Lattice.NO_CELL || goals.approach(unit.nav, position, goal) != Lattice.NO_CELL;
    }
  }
}
