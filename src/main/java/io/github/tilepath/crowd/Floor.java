package io.github.tilepath.crowd;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.region.Reach;
import io.github.tilepath.internal.region.Regions;
import org.jspecify.annotations.Nullable;

/**
 * The ground under a crowd: a copy of the grid on which pinned units are walls, and who stands
 * where.
 */
final class Floor {
  final Terrain terrain;
  final Moves rule;

  private final Grid grid;
  private final Reach reach;
  private final @Nullable Unit[] occupants;
  private final AreaVisitor copier = this::copy;
  private long gridVersion;

  Floor(Grid grid, NeighborPolicy policy) {
    terrain = new Terrain(Access.terrain(grid));
    rule = Moves.of(policy);
    this.grid = grid;
    gridVersion = grid.version();
    reach = new Reach(terrain, rule, new Regions(terrain, rule));
    occupants = new Unit[terrain.cellSlots()];
  }

  /** Catches up with the grid's edits. */
  void refresh() {
    grid.forEachChangeSince(gridVersion, copier);
    gridVersion = grid.version();
  }

  /**
   * Rises with each pin and edit, even one under a pinned unit, which leaves the terrain as it is.
   */
  long version() {
    return gridVersion + terrain.version();
  }

  /** Catches up with a unit being pinned or freed on this cell. */
  void refresh(int cell) {
    copy(terrain.x(cell), terrain.y(cell), 1, 1);
  }

  private void copy(int left, int top, int width, int height) {
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        Unit occupant = occupants[terrain.cell(x, y)];
        terrain
            .editor()
            .setOpen(x, y, !grid.isBlocked(x, y) && (occupant == null || !occupant.pinned));
        terrain.editor().fillCost(x, y, x + 1, y + 1, Costs.hundredths(grid.cost(x, y)));
      }
    }
  }

  @Nullable Unit occupant(int cell) {
    return occupants[cell];
  }

  void setOccupant(int cell, @Nullable Unit unit) {
    occupants[cell] = unit;
  }

  /** The set of legal steps from a cell. */
  int moves(int cell) {
    return rule.legal(0, terrain.openNeighbors(cell));
  }

  /** The direction from a cell to a neighbour, or to itself. */
  int direction(int from, int to) {
    return Directions.of(terrain.x(to) - terrain.x(from), terrain.y(to) - terrain.y(from));
  }

  /** The cost of a step from a cell; waiting costs as much as the cheapest step. */
  long stepCost(int from, int direction) {
    return direction == Directions.NONE
        ? cheapestStep()
        : rule.length(direction) * terrain.cost(from + terrain.offset(direction));
  }

  long cheapestStep() {
    return (long) Costs.STRAIGHT * terrain.lowestCost();
  }

  boolean isConnected(int from, int to) {
    return reach.connects(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }

  /** Whether a unit can get to a cell, or next to it if a pinned unit stands there. */
  boolean canApproach(int from, int to) {
    if (isConnected(from, to)) {
      return true;
    }
    int x = terrain.x(to);
    int y = terrain.y(to);
    boolean pinnedThere = !terrain.isOpen(x, y) && !grid.isBlocked(x, y);
    if (!pinnedThere) {
      return false;
    }
    for (int moves = moves(to); moves != 0; moves &= moves - 1) {
      if (isConnected(from, to + terrain.offset(Directions.first(moves)))) {
        return true;
      }
    }
    return false;
  }

  long keySpan() {
    return (long) rule.longestStep() * (terrain.highestCost() + terrain.lowestCost());
  }
}
