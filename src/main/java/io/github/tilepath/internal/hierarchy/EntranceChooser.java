package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * Chooses the entrances on each border between two level 1 clusters. A border is cut into runs of
 * cells that can be walked in both directions. One entrance for each run would keep the graph
 * connected, so all others are there only to make paths cheaper.
 *
 * <p>A path that would best cross the border at some other cell may have to walk to an entrance and
 * back. A run gets entrances until that detour is moderate for every cell.
 */
final class EntranceChooser {
  /** A run has at least one entrance for every stretch of this many cells. */
  private static final int ENTRANCE_WIDTH = 9;

  /** The choice depends on the cells up to this far to either side of the border. */
  static final int DEPTH = 7;

  /** A cell pays this many steps for each step across the border that it lacks. */
  private static final int NO_STEP = 4;

  /**
   * The detour through an entrance may be this many percent of the cost of crossing from {@link
   * #DEPTH} cells before the border to as far behind it. Open ground needs 45, and lower values
   * slow every search.
   */
  private static final int MOST_DETOUR = 60;

  /** More than any crossing costs. */
  private static final long FAR = 1L << 50;

  private static final int UNKNOWN = -1;
  private static final int BOTH_SIDES = 3;

  private final SizedGrid grid;
  private final Terrain terrain;
  private final ClusterLayout layout;

  /** For each cluster, the entrances of its west and north borders, as one bit for each cell. */
  private final int[] entrances;

  // For each cell of the current border: its own cost, and the cost of crossing the border there.
  private final int[] costs = new int[Level1Cluster.SIDE];
  private final long[] crossingCosts = new long[Level1Cluster.SIDE];

  /** The cost of walking from the start of the run to the cell and back. */
  private final long[] walkCosts = new long[Level1Cluster.SIDE];

  /** The working row of {@link #addApproachCosts}. */
  private final long[] approachCosts = new long[Level1Cluster.SIDE + 1];

  /** One bit for each side of the border that the cell has a step to or from. */
  private final int[] sidesJoined = new int[Level1Cluster.SIDE];

  // The direction and the first cell of the current border.
  private boolean upright;
  private int firstX;
  private int firstY;

  EntranceChooser(SizedGrid grid, ClusterLayout layout) {
    this.grid = grid;
    this.layout = layout;
    terrain = grid.terrain;
    entrances = new int[2 * layout.level1Count()];
  }

  void forgetAll() {
    Arrays.fill(entrances, UNKNOWN);
  }

  /** The entrances on one side of a cluster, as one bit for each cell. */
  int entrances(int column, int row, int side) {
    if (!layout.hasNeighbor(column, row, side)) {
      return 0;
    }
    int border = border(column, row, side);
    if (entrances[border] == UNKNOWN) {
      entrances[border] = choose(layout.level1(column, row), side);
    }
    return entrances[border];
  }

  /**
   * Chooses the entrances on one side of a cluster again, unless they were never needed. Returns
   * whether they have moved.
   */
  boolean update(int column, int row, int side) {
    int border = border(column, row, side);
    int before = entrances[border];
    if (before == UNKNOWN || !layout.hasNeighbor(column, row, side)) {
      return false;
    }
    entrances[border] = choose(layout.level1(column, row), side);
    return entrances[border] != before;
  }

  private int border(int column, int row, int side) {
    int owner =
        side == Directions.WEST || side == Directions.NORTH
            ? layout.index(column, row)
            : layout.index(layout.columnBeside(column, side), layout.rowBeside(row, side));
    return 2 * owner + Math.abs(Directions.dy(side));
  }

  private int choose(Level1Cluster cluster, int side) {
    int first = layout.entranceAt(cluster, side, 0, 0);
    upright = Directions.dx(side) != 0;
    firstX = terrain.wrapX(cluster.left + Entrance.column(first));
    firstY = terrain.wrapY(cluster.top + Entrance.row(first));
    int last = layout.sideLength(cluster, side);
    int chosen = 0;
    int runStart = 0;
    for (int i = 0; i <= last; i++) {
      costs[i] = grid.cost(x(i, 0), y(i, 0));
      if (costs[i] == Costs.CLOSED) {
        runStart = i + 1;
      } else if (!read(i, last)) {
        chosen |= entrancesOfRun(runStart, i + 1);
        runStart = i + 1;
      }
    }
    return chosen;
  }

  /** The x of a cell, given its index along the border and its distance to one side. */
  private int x(int along, int across) {
    return upright ? firstX + across : terrain.wrapX(firstX + along);
  }

  private int y(int along, int across) {
    return upright ? terrain.wrapY(firstY + along) : firstY + across;
  }

  /** Reads an open cell of the border, and returns whether its run goes on to the next cell. */
  private boolean read(int i, int last) {
    int cell = terrain.cell(x(i, 0), y(i, 0));
    int out = grid.out(cell);
    int in = grid.in(cell, out);
    int along = upright ? Directions.SOUTH : Directions.EAST;
    // Cells past the ends of the border are not read. Where corners may be cut, an end is therefore
    // assumed to join both sides.
    int past =
        (i == 0 ? (upright ? Directions.UPWARD : Directions.LEFTWARD) : 0)
            | (i == last ? (upright ? Directions.DOWNWARD : Directions.RIGHTWARD) : 0);
    sidesJoined[i] = past != 0 && grid.moves.cutsCorners() ? BOTH_SIDES : 0;
    long step = (long) costs[i] * Costs.STRAIGHT;
    crossingCosts[i] = 2 * step;
    for (int side = 0; side < 2; side++) {
      int first = upright ? Directions.LEFTWARD : Directions.UPWARD;
      int second = upright ? Directions.RIGHTWARD : Directions.DOWNWARD;
      int across = (side == 0 ? first : second) & ~past;
      sidesJoined[i] |= ((out | in) & across) == 0 ? 0 : 1 << side;
      crossingCosts[i] +=
          ((out & across) == 0 ? NO_STEP * step : cheapestStep(cell, out & across))
              + ((in & across) == 0 ? NO_STEP * step : 0);
    }
    return i < last && Directions.has(out & in, along) && !hasToll(cell, along, costs[i]);
  }

  /**
   * Whether an edge makes a step along the border, or the step back, so expensive that the run
   * should end there.
   */
  private boolean hasToll(int cell, int along, int cost) {
    if (grid.isClear(cell)) {
      return false;
    }
    int next = terrain.neighbor(cell, along);
    long untolled = (long) Costs.STRAIGHT * (cost + grid.cost(terrain.x(next), terrain.y(next)));
    return grid.price(cell, along) + grid.price(next, Directions.opposite(along)) > 2 * untolled;
  }

  private long cheapestStep(int cell, int steps) {
    long cheapest = Costs.INFINITE;
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      cheapest = Math.min(cheapest, grid.price(cell, Directions.first(rest)));
    }
    return cheapest;
  }

  /**
   * Adds to each crossing cost of a run the cost of approaching the cell from one side. The
   * estimate uses cell costs alone, and a wall counts as ground like that of the border.
   */
  private void addApproachCosts(int from, int end, int sign) {
    Arrays.fill(approachCosts, from, end, 0);
    approachCosts[end] = FAR;
    for (int across = sign * DEPTH; across != 0; across -= sign) {
      long before = FAR;
      for (int i = from; i < end; i++) {
        int x = x(i, across);
        int y = y(i, across);
        int cost = terrain.contains(x, y) ? grid.cost(x, y) : Costs.CLOSED;
        long paid = cost == Costs.CLOSED ? costs[i] : cost;
        long diagonal = Branchless.min(before, approachCosts[i + 1]) + paid * Costs.DIAGONAL;
        before = approachCosts[i];
        approachCosts[i] = Branchless.min(diagonal, before + paid * Costs.STRAIGHT);
      }
    }
    for (int i = from; i < end; i++) {
      crossingCosts[i] += approachCosts[i];
    }
  }

  /** Gives each equal part of a run an entrance, and adds more until every cell is served. */
  private int entrancesOfRun(int from, int end) {
    int length = end - from;
    int parts = (length + ENTRANCE_WIDTH - 1) / ENTRANCE_WIDTH;
    int chosen = 0;
    for (int part = 0; part < parts; part++) {
      chosen |= entrance(from + length * part / parts, from + length * (part + 1) / parts - 1);
    }
    chosen = chosen == 0 ? entrance(from, end - 1) : chosen;
    if (chosen == 0 || length < 3) {
      return chosen;
    }
    for (int i = from; i < end; i++) {
      walkCosts[i] =
          i == from ? 0 : walkCosts[i - 1] + (long) (costs[i - 1] + costs[i]) * Costs.STRAIGHT;
    }
    addApproachCosts(from, end, -1);
    addApproachCosts(from, end, 1);
    for (int added = chosen; added != 0; chosen |= added) {
      added = cheapestUnserved(from, end, chosen);
    }
    return chosen;
  }

  /** Returns the bit of the cheapest crossing in a run that no entrance serves, or 0. */
  private int cheapestUnserved(int from, int end, int entrances) {
    int cheapest = 0;
    long least = FAR;
    for (int i = from; i < end; i++) {
      if (sidesJoined[i] == BOTH_SIDES && crossingCosts[i] < least && !isServed(i, entrances)) {
        cheapest = 1 << i;
        least = crossingCosts[i];
      }
    }
    return cheapest;
  }

  /**
   * Whether a path that would cross at a cell loses little by walking to an entrance and back.
   * Where the entrance is the cheaper crossing, half of the difference counts against the walk.
   */
  private boolean isServed(int cell, int entrances) {
    for (int rest = entrances; rest != 0; rest &= rest - 1) {
      int entrance = Integer.numberOfTrailingZeros(rest);
      long detour = Math.abs(walkCosts[cell] - walkCosts[entrance]);
      if (detour - (crossingCosts[cell] - crossingCosts[entrance]) / 2
          <= crossingCosts[cell] * MOST_DETOUR / 100) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the bit of the cheapest crossing among some cells, which keeps roads and doorways in
   * the graph. The most central cell wins a tie. Returns 0 if the cells do not join both sides.
   */
  private int entrance(int from, int to) {
    int best = from;
    int joined = sidesJoined[from];
    for (int i = from + 1; i <= to; i++) {
      joined |= sidesJoined[i];
      long saving = crossingCosts[best] - crossingCosts[i];
      if (saving > 0
          || (saving == 0 && Math.abs(2 * i - from - to) < Math.abs(2 * best - from - to))) {
        best = i;
      }
    }
    return joined == BOTH_SIDES ? 1 << best : 0;
  }
}
