package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * Chooses the doors of each line between two tiles, from its cells and those to either side. A line
 * is cut into <em>runs</em> that can be walked both ways. Any door of a run keeps the graph
 * connected, so the choice bears only on costs.
 */
final class Lines {
  /** The cells of a run that one door may stand for. */
  private static final int DOOR_WIDTH = 9;

  /** The choice of doors depends on the cells up to this far to either side of the line. */
  static final int DEPTH = 7;

  /** The cells' worth of walking that counts against a door for each step across that it lacks. */
  private static final int NO_STEP = 4;

  /** The detour through a door may be this many percent of the cost of crossing the line. */
  private static final int MOST_DETOUR = 60;

  private static final long FAR = 1L << 50;
  private static final int UNKNOWN = -1;
  private static final int BOTH_SIDES = 3;

  private final Ground ground;
  private final Terrain terrain;
  private final Tiling tiling;

  /** For each tile, the doors of its west and its north line, as a bit for each cell. */
  private final int[] doors;

  // For each cell of the line in hand.
  private final int[] costs = new int[Tile.SIDE];
  private final long[] crossingCosts = new long[Tile.SIDE];

  /** The cost of walking along the line from its first cell. */
  private final long[] walkCosts = new long[Tile.SIDE];

  private final long[] approachCosts = new long[Tile.SIDE + 1];
  private final int[] sidesJoined = new int[Tile.SIDE];

  // The current line.
  private boolean upright;
  private int firstX;
  private int firstY;

  Lines(Ground ground, Tiling tiling) {
    this.ground = ground;
    this.tiling = tiling;
    terrain = ground.terrain;
    doors = new int[2 * tiling.tileCount()];
  }

  void forgetAll() {
    Arrays.fill(doors, UNKNOWN);
  }

  /** The doors on one side of a tile, as a bit for each cell. */
  int doors(int column, int row, int side) {
    if (!tiling.hasNeighbor(column, row, side)) {
      return 0;
    }
    int line = line(column, row, side);
    if (doors[line] == UNKNOWN) {
      doors[line] = choose(tiling.tile(column, row), side);
    }
    return doors[line];
  }

  /**
   * Chooses the doors on one side of a tile again, if it has any yet. Returns whether they moved.
   */
  boolean update(int column, int row, int side) {
    int line = line(column, row, side);
    int before = doors[line];
    if (before == UNKNOWN || !tiling.hasNeighbor(column, row, side)) {
      return false;
    }
    doors[line] = choose(tiling.tile(column, row), side);
    return doors[line] != before;
  }

  private int line(int column, int row, int side) {
    int owner =
        side == Directions.WEST || side == Directions.NORTH
            ? tiling.index(column, row)
            : tiling.index(tiling.columnBeside(column, side), tiling.rowBeside(row, side));
    return 2 * owner + Math.abs(Directions.dy(side));
  }

  private int choose(Tile tile, int side) {
    int first = tiling.doorAt(tile, side, 0, 0);
    upright = Directions.dx(side) != 0;
    firstX = terrain.wrapX(tile.left + Door.column(first));
    firstY = terrain.wrapY(tile.top + Door.row(first));
    int last = tiling.sideLength(tile, side);
    int chosen = 0;
    int runStart = 0;
    for (int i = 0; i <= last; i++) {
      costs[i] = ground.cost(x(i, 0), y(i, 0));
      if (costs[i] == Costs.CLOSED) {
        runStart = i + 1;
      } else if (!read(i, last)) {
        chosen |= doorsOfRun(runStart, i + 1);
        runStart = i + 1;
      }
    }
    return chosen;
  }

  /** The column of a cell, from its index along the line and its distance to one side. */
  private int x(int along, int across) {
    return upright ? firstX + across : terrain.wrapX(firstX + along);
  }

  private int y(int along, int across) {
    return upright ? terrain.wrapY(firstY + along) : firstY + across;
  }

  /** Reads an open cell of the line, and returns whether its run goes on to the next cell. */
  private boolean read(int i, int last) {
    int cell = terrain.cell(x(i, 0), y(i, 0));
    int out = ground.out(cell);
    int in = ground.in(cell, out);
    int along = upright ? Directions.SOUTH : Directions.EAST;
    // Cells past the ends are not read, so a corner that may be cut is taken to lead across.
    int past =
        (i == 0 ? (upright ? Directions.UPWARD : Directions.LEFTWARD) : 0)
            | (i == last ? (upright ? Directions.DOWNWARD : Directions.RIGHTWARD) : 0);
    sidesJoined[i] = past != 0 && ground.moves.cutsCorners() ? BOTH_SIDES : 0;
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
   * Whether an edge makes a step along the line, or back, too dear for one door to serve both ends.
   */
  private boolean hasToll(int cell, int along, int cost) {
    if (ground.isClear(cell)) {
      return false;
    }
    int next = terrain.neighbor(cell, along);
    long untolled = (long) Costs.STRAIGHT * (cost + ground.cost(terrain.x(next), terrain.y(next)));
    return ground.price(cell, along) + ground.price(next, Directions.opposite(along))
        > 2 * untolled;
  }

  private long cheapestStep(int cell, int steps) {
    long cheapest = Costs.INFINITE;
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      cheapest = Math.min(cheapest, ground.price(cell, Directions.first(rest)));
    }
    return cheapest;
  }

  /**
   * Adds to each through cost what it takes to come to the line from one side. This is an estimate
   * from cell costs alone: a wall counts as ground like that of the line.
   */
  private void addApproachCosts(int from, int end, int sign) {
    Arrays.fill(approachCosts, from, end, 0);
    approachCosts[end] = FAR;
    for (int across = sign * DEPTH; across != 0; across -= sign) {
      long before = FAR;
      for (int i = from; i < end; i++) {
        int x = x(i, across);
        int y = y(i, across);
        int cost = terrain.contains(x, y) ? ground.cost(x, y) : Costs.CLOSED;
        long paid = cost == Costs.CLOSED ? costs[i] : cost;
        long diagonal = Keys.min(before, approachCosts[i + 1]) + paid * Costs.DIAGONAL;
        before = approachCosts[i];
        approachCosts[i] = Keys.min(diagonal, before + paid * Costs.STRAIGHT);
      }
    }
    for (int i = from; i < end; i++) {
      crossingCosts[i] += approachCosts[i];
    }
  }

  /** Cuts a run into equal parts with a door each, and adds doors where those do not suffice. */
  private int doorsOfRun(int from, int end) {
    int length = end - from;
    int parts = (length + DOOR_WIDTH - 1) / DOOR_WIDTH;
    int chosen = 0;
    for (int part = 0; part < parts; part++) {
      chosen |= door(from + length * part / parts, from + length * (part + 1) / parts - 1);
    }
    chosen = chosen == 0 ? door(from, end - 1) : chosen;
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

  /** Returns the bit of the cheapest crossing in a run that is too far from every door, or 0. */
  private int cheapestUnserved(int from, int end, int doors) {
    int cheapest = 0;
    long least = FAR;
    for (int i = from; i < end; i++) {
      if (crossingCosts[i] < least && !isServed(i, doors)) {
        cheapest = 1 << i;
        least = crossingCosts[i];
      }
    }
    return cheapest;
  }

  /**
   * Whether a path that would cross at a cell loses little by walking to a door and back. Where the
   * door is the cheaper crossing, half of the difference makes up for the walk.
   */
  private boolean isServed(int cell, int doors) {
    for (int rest = doors; rest != 0; rest &= rest - 1) {
      int door = Integer.numberOfTrailingZeros(rest);
      long detour = Math.abs(walkCosts[cell] - walkCosts[door]);
      if (detour - (crossingCosts[cell] - crossingCosts[door]) / 2
          <= crossingCosts[cell] * MOST_DETOUR / 100) {
        return true;
      }
    }
    return false;
  }

  /**
   * The cheapest crossing, which keeps roads and doorways in the graph; of equals, the most
   * central.
   */
  private int door(int from, int to) {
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
