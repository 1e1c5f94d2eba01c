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

  /** A ridge costs over so many times as much as some cell on each side of it. */
  private static final int RIDGE = 3;

  /** The cells' worth of walking that counts against a door for each step across that it lacks. */
  private static final int NO_STEP = 4;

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
  private final int[] sidesJoined = new int[Tile.SIDE];
  private final boolean[] leadsOn = new boolean[Tile.SIDE];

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
    boolean upright = Directions.dx(side) != 0;
    int first = tiling.doorAt(tile, side, 0, 0);
    int x = tile.left + Door.column(first);
    int y = tile.top + Door.row(first);
    int last = upright ? tiling.height(tile) : tiling.width(tile);
    for (int i = 0; i <= last; i++) {
      read(
          terrain.wrapX(upright ? x : x + i), terrain.wrapY(upright ? y + i : y), upright, i, last);
    }
    int chosen = 0;
    for (int start = 0; start <= last; ) {
      int length = runLength(start);
      chosen |= doorsOfRun(start, length);
      start += Math.max(length, 1);
    }
    return chosen;
  }

  private void read(int x, int y, boolean upright, int i, int last) {
    costs[i] = ground.cost(x, y);
    if (costs[i] == Costs.CLOSED) {
      return;
    }
    int cell = terrain.cell(x, y);
    int out = ground.out(cell);
    int in = ground.in(cell, out);
    int along = upright ? Directions.SOUTH : Directions.EAST;
    leadsOn[i] = i < last && Directions.has(out & in, along) && !hasToll(cell, along, costs[i]);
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

  /** A run ends at a wall, or behind a ridge, which may part two ways as a wall does. */
  private int runLength(int start) {
    int cheapest = Integer.MAX_VALUE;
    int ridge = 0;
    for (int i = start; ; i++) {
      if (costs[i] == Costs.CLOSED || ridge > RIDGE * costs[i]) {
        return i - start;
      }
      if (!leadsOn[i]) {
        return i + 1 - start;
      }
      cheapest = Math.min(cheapest, costs[i]);
      ridge = costs[i] > RIDGE * cheapest ? Math.max(ridge, costs[i]) : ridge;
    }
  }

  /** Cuts a run into equal parts, and puts a door in each that joins the two tiles. */
  private int doorsOfRun(int start, int length) {
    int parts = (length + DOOR_WIDTH - 1) / DOOR_WIDTH;
    int chosen = 0;
    for (int part = 0; part < parts; part++) {
      chosen |= door(start + length * part / parts, start + length * (part + 1) / parts - 1);
    }
    return chosen == 0 && parts > 1 ? door(start, start + length - 1) : chosen;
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
