package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/** What the units of one footprint walk on, and the questions that they ask of it. */
public final class NavGrid {
  /** On ground of up to this many cells, every unit can afford an exact search. */
  private static final int SMALL = 128 * 128;

  public final int index;

  /** The game's grid or view. */
  public final Terrain source;

  public final GridCopy copy;

  /** The mirror's content. */
  public final Terrain terrain;

  public final Moves moves;
  public final Ruler ruler;
  public final int width;
  public final int height;
  public final int area;
  public final Shortfall shortfall;

  final StepCursor cursor;

  NavGrid(int index, Terrain source, Moves moves) {
    this.index = index;
    this.source = source;
    this.moves = moves;
    copy = new GridCopy(source, moves);
    terrain = copy.terrain;
    ruler = new Ruler(terrain, moves);
    width = source.footprintWidth();
    height = source.footprintHeight();
    area = width * height;
    shortfall = new Shortfall(terrain, moves);
    cursor = new StepCursor(terrain, moves, new UnitRules());
  }

  /** Throws if {@code copyFrom} has given the grid another footprint than its units have. */
  public void checkFootprint() {
    if (source.footprintWidth() != width || source.footprintHeight() != height) {
      throw new IllegalStateException(
          "the crowd has a kind of "
              + width
              + " by "
              + height
              + " but its ground has become a view for units of "
              + source.footprintWidth()
              + " by "
              + source.footprintHeight());
    }
  }

  public boolean isSmall() {
    return terrain.width() * terrain.height() <= SMALL;
  }

  /** One of the {@link #area} cells under a position. */
  public int covered(int position, int index) {
    return index == 0
        ? position
        : terrain.cell(
            (terrain.x(position) + index % width) % terrain.width(),
            (terrain.y(position) + index / width) % terrain.height());
  }

  /** Whether the footprint at a position lies on the grid, open or not. */
  public boolean fitsOnGrid(int position) {
    return width <= source.width()
        && height <= source.height()
        && source.cellAt(source.x(position) + width - 1, source.y(position) + height - 1)
            != Lattice.NO_CELL;
  }

  /** The set of legal steps from a position, links aside. */
  public int legal(int position) {
    return Steps.out(terrain, moves, position);
  }

  /** The cost of the cheapest step or link from one position to another, or infinity. */
  public long cost(int from, int to) {
    if (terrain.hasFarSteps(from)) {
      long least = Costs.INFINITE;
      for (cursor.outOf(from); cursor.next(); ) {
        least = cursor.cell() == to ? Math.min(least, cursor.cost()) : least;
      }
      return least;
    }
    int dx = terrain.x(to) - terrain.x(from);
    int dy = terrain.y(to) - terrain.y(from);
    int direction = Math.abs(dx) > 1 || Math.abs(dy) > 1 ? Directions.NONE : Directions.of(dx, dy);
    return Directions.has(legal(from), direction)
        ? Steps.cost(terrain, moves, from, direction)
        : Costs.INFINITE;
  }

  public boolean allows(int from, int to) {
    return cost(from, to) != Costs.INFINITE;
  }

  /** In hundredths. No position that a unit can reach is cheaper. */
  public int lowestCost() {
    return copy.lowestCost();
  }

  /** In hundredths. A closed position counts as the cheapest. */
  public int cellCost(int position) {
    return terrain.isOpen(position) ? terrain.cost(position) : lowestCost();
  }

  /** The cost of a straight step on the ground at a position. */
  public long stepCost(int position) {
    return (long) Costs.STRAIGHT * cellCost(position);
  }

  /** The length of the shortest walk between two positions, were there no walls or links. */
  public long walk(int from, int to) {
    return ruler.walk(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }

  /** That length in straight steps, rounded down. */
  public int steps(int from, int to) {
    return (int) (walk(from, to) / Costs.STRAIGHT);
  }

  public boolean connects(int from, int to) {
    return copy.reach.connects(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }
}
