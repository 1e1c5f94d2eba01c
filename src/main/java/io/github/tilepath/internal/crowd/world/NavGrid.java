package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.hierarchy.ApproximateStrategy;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.store.Terrain;

/**
 * The navigation grid of the units of one kind, and the questions that they ask of it. A position
 * on it is the cell at the lowest x and y of a unit's footprint.
 */
public final class NavGrid {
  /** On a grid of up to this many cells, every unit can afford an exact search. */
  private static final int SMALL = 128 * 128;

  /** The position of this grid in the crowd's list. */
  public final int index;

  /** The game's grid or view. */
  public final Terrain source;

  public final GridCopy copy;

  /** The content of the copy, which is what the units walk on. */
  public final Terrain terrain;

  public final Moves moves;
  public final Ruler ruler;

  /** Finds whole paths, and keeps the connected components. */
  public final Solver solver;

  // The size of the footprint, in cells.
  public final int width;
  public final int height;
  public final int area;

  private final StepCursor cursor;
  private final StepCursor successors;

  /** A large grid may use the hierarchy, which suits grids that seldom change. */
  public NavGrid(int index, Terrain source, Moves moves, boolean mayUseHierarchy) {
    this.index = index;
    this.source = source;
    this.moves = moves;
    copy = new GridCopy(source);
    terrain = copy.terrain;
    boolean usesHierarchy = mayUseHierarchy && source.width() * source.height() > SMALL;
    solver = Solver.automatic(terrain, moves, usesHierarchy ? ApproximateStrategy::new : null);
    ruler = new Ruler(terrain, moves);
    width = source.footprintWidth();
    height = source.footprintHeight();
    area = width * height;
    cursor = new StepCursor(terrain, moves, new UnitRules());
    successors = new StepCursor(terrain, moves, new UnitRules());
  }

  public void prepare() {
    copy.refresh();
    solver.prepare();
  }

  /** Throws if {@code copyFrom} has given the grid another footprint than its units have. */
  public void checkFootprint() {
    if (source.footprintWidth() != width || source.footprintHeight() != height) {
      String view =
          "a view for units of " + source.footprintWidth() + " by " + source.footprintHeight();
      throw new IllegalStateException(
          "the crowd has a kind of "
              + width
              + " by "
              + height
              + " but its ground has become "
              + view);
    }
  }

  public boolean isSmall() {
    return terrain.width() * terrain.height() <= SMALL;
  }

  /** Returns one of the {@link #area} cells that the footprint covers at a position. */
  public int covered(int position, int index) {
    return index == 0
        ? position
        : terrain.cell(
            (terrain.x(position) + index % width) % terrain.width(),
            (terrain.y(position) + index / width) % terrain.height());
  }

  /** Whether the footprint at a position lies on the grid, blocked or not. */
  public boolean fitsOnGrid(int position) {
    return width <= source.width()
        && height <= source.height()
        && source.cellAt(source.x(position) + width - 1, source.y(position) + height - 1)
            != Lattice.NO_CELL;
  }

  /** Returns the set of directions in which a step leaves a position. Links are not included. */
  public int legal(int position) {
    return Steps.out(terrain, moves, position);
  }

  /** Returns a cursor over the steps and links out of a position. The next call reuses it. */
  public StepCursor successors(int position) {
    successors.outOf(position);
    return successors;
  }

  /** Whether two positions are neighbours, so that a move between them is no jump along a link. */
  public boolean areAdjacent(int from, int to) {
    return Math.abs(dx(from, to)) <= 1 && Math.abs(dy(from, to)) <= 1;
  }

  /** Returns the cost of the cheapest step or link from one position to another, or infinity. */
  public long cost(int from, int to) {
    if (terrain.hasLinkOrSeam(from)) {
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

  /** Whether the cheapest legal move from one position to another is a link, and not a step. */
  boolean isLink(int from, int to) {
    int steps = legal(from) & terrain.directionsBetween(from, to);
    return steps == 0 || Steps.cost(terrain, moves, from, Directions.first(steps)) > cost(from, to);
  }

  /** Whether a unit that makes this legal move can get back afterwards, by any path. */
  public boolean isReversible(int from, int to) {
    return terrain.isOpen(from) && (terrain.isRegular(moves, from) || connects(to, from));
  }

  /** Whether a position has at most two steps, so that no two units can pass each other on it. */
  public boolean isCorridor(int position) {
    return Integer.bitCount(legal(position)) <= 2;
  }

  /** Returns a position's cost in hundredths. A blocked position counts as the cheapest. */
  public int cellCost(int position) {
    return terrain.isOpen(position) ? terrain.cost(position) : terrain.lowestCommonCost();
  }

  /** Returns the length of the shortest path between two positions if there were no walls. */
  public long distance(int from, int to) {
    return ruler.walk(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }

  /** Returns the {@link #distance} in straight steps, rounded down. */
  public int steps(int from, int to) {
    return (int) (distance(from, to) / Costs.STRAIGHT);
  }

  /** Returns the columns from one position to another, across a seam if that is shorter. */
  public int dx(int from, int to) {
    return terrain.shortWayX(terrain.x(to) - terrain.x(from));
  }

  public int dy(int from, int to) {
    return terrain.shortWayY(terrain.y(to) - terrain.y(from));
  }

  /** Returns the cell at any coordinates, or the nearest one on the border if they lie outside. */
  public int clamp(int x, int y) {
    return terrain.cell(
        Math.max(Math.min(terrain.wrapX(x), terrain.width() - 1), 0),
        Math.max(Math.min(terrain.wrapY(y), terrain.height() - 1), 0));
  }

  /** Whether any path leads from one position to another. This takes no search. */
  public boolean connects(int from, int to) {
    return solver.connected(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }
}
