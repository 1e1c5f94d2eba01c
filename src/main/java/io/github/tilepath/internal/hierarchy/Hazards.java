package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Where one query's callbacks are known to matter. At first that is nowhere. Each way that they
 * spoil teaches more, and once they have proved to hold over a whole zone, each door is probed.
 */
final class Hazards {
  /** The {@link #surcharge} of a step that the callbacks rule out. */
  static final int FORBIDDEN = -1;

  /** How many cells to the side a step may be moved, for half its cost again. */
  private static final int SIDESTEP = 4;

  private static final int MOST_DOUBTED = 12;

  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final IntArrayList marked = new IntArrayList(64);

  /** For each tile, the passage that it is known to need. */
  private final Passage[] needs;

  private DoorGraph graph;
  private boolean probes;

  Hazards(DoorGraph graph, UnitRules unit) {
    this.graph = graph;
    this.unit = unit;
    terrain = graph.ground.terrain;
    moves = graph.ground.moves;
    needs = new Passage[graph.tiling.tileCount()];
    Arrays.fill(needs, Passage.BY_DOORS);
  }

  void forget(DoorGraph next) {
    graph = next;
    probes = false;
    while (!marked.isEmpty()) {
      needs[marked.popInt()] = Passage.BY_DOORS;
    }
  }

  /** Notes what the tiles within so many cells of one need. Returns whether that is news. */
  boolean learn(int x, int y, int margin, Passage passage) {
    boolean news = false;
    for (int direction = Directions.STRAIGHT_COUNT; direction < Directions.COUNT; direction++) {
      int column = graph.tiling.columnAt(x + margin * Directions.dx(direction));
      int row = graph.tiling.rowAt(y + margin * Directions.dy(direction));
      if (mark(column, row, passage)) {
        news = true;
        if (passage == Passage.BY_CELLS && unit.hasAvoidedCells()) {
          markBeyondAvoidedDoors(column, row);
        }
      }
    }
    return news;
  }

  private boolean mark(int column, int row, Passage passage) {
    int tile = graph.tiling.index(column, row);
    if (needs[tile] == passage || needs[tile] == Passage.BY_CELLS) {
      return false;
    }
    if (needs[tile] == Passage.BY_DOORS) {
      marked.add(tile);
    }
    needs[tile] = passage;
    return true;
  }

  /**
   * The cells of a tile lead into the next only by its doors, unless that is gone through by cells
   * too.
   */
  private void markBeyondAvoidedDoors(int column, int row) {
    Tiling tiling = graph.tiling;
    Tile tile = tiling.tile(column, row);
    for (int side = 0; side < Directions.STRAIGHT_COUNT; side++) {
      for (int rest = graph.lines.doors(column, row, side); rest != 0; rest &= rest - 1) {
        int door = tiling.doorAt(tile, side, Integer.numberOfTrailingZeros(rest), 0);
        if (!unit.fits(terrain, moves, tile.left + Door.column(door), tile.top + Door.row(door))) {
          mark(tiling.columnBeside(column, side), tiling.rowBeside(row, side), Passage.BY_CELLS);
        }
      }
    }
  }

  /**
   * Samples may have frightened a route off a gap that no door lies in. So if it keeps out of most
   * of the few tiles that earlier ways have marked, they are all gone through cell by cell. Returns
   * whether that is news.
   */
  boolean doubt(Route route) {
    if (marked.size() > MOST_DOUBTED) {
      return false;
    }
    int shunned = 0;
    for (int i = 0; i < marked.size(); i++) {
      shunned |= needs[marked.getInt(i)] == Passage.BY_SAMPLES ? 1 << i : 0;
    }
    int sampled = Integer.bitCount(shunned);
    for (int i = 0; i < route.size() && shunned != 0; i += 2) {
      int tile =
          graph.tiling.index(graph.tiling.columnAt(route.x(i)), graph.tiling.rowAt(route.y(i)));
      shunned &= needs[tile] == Passage.BY_DOORS ? shunned : ~(1 << marked.indexOf(tile));
    }
    if (2 * Integer.bitCount(shunned) <= sampled) {
      return false;
    }
    for (int i = 0; i < marked.size(); i++) {
      needs[marked.getInt(i)] = Passage.BY_CELLS;
    }
    return true;
  }

  void expectZones() {
    probes = true;
  }

  /** What a tile that is up to date needs. */
  Passage need(Tile tile) {
    Passage known = known(tile);
    if (!probes || known == Passage.BY_CELLS) {
      return known;
    }
    int raised = 0;
    int forbidden = 0;
    for (int door = 0; door < tile.doorCount; door++) {
      int surcharge = probe(tile, door);
      raised += surcharge > 0 ? 1 : 0;
      forbidden += surcharge == FORBIDDEN ? 1 : 0;
    }
    return 2 * forbidden > tile.doorCount
        ? Passage.BY_CELLS
        : raised > 0 ? Passage.BY_SAMPLES : known;
  }

  private Passage known(Tile tile) {
    return marked.isEmpty()
        ? Passage.BY_DOORS
        : needs[graph.tiling.index(tile.left / Tile.SPAN, tile.top / Tile.SPAN)];
  }

  /** Whether a tile of a cluster that is up to date may need more than its doors. */
  boolean touch(Cluster cluster) {
    for (int index = 0; index < cluster.tiles.length && !marked.isEmpty(); index++) {
      if (cluster.isInUse(index) && known(cluster.tile(index)) != Passage.BY_DOORS) {
        return true;
      }
    }
    for (int stop = 0; probes && stop < cluster.stopCount; stop++) {
      if (probe(cluster, stop) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Asks about one step from a stop. Its direction varies, as the callback may depend on that. */
  private int probe(Area area, int stop) {
    int x = terrain.wrapX(area.left + Door.column(area.door(stop)));
    int y = terrain.wrapY(area.top + Door.row(area.door(stop)));
    int cell = terrain.cell(x, y);
    int steps = Steps.out(terrain, moves, cell);
    int from = HashCommon.mix(cell) & (Directions.COUNT - 1);
    int direction = (Directions.first((steps << 8 | steps) >> from) + from) % Directions.COUNT;
    return steps == 0 ? 0 : surcharge(x, y, direction);
  }

  /**
   * The least that the callbacks add to a step, or to one like it a little way to either side,
   * where a band would find it. A search that hopes for too much is put right later, and one that
   * fears too much never is.
   */
  int leastSurcharge(int x, int y, int direction) {
    int least = surcharge(x, y, direction);
    int sidestep = Directions.isDiagonal(direction) ? SIDESTEP * 3 / 4 : SIDESTEP;
    for (int side = -sidestep; side <= sidestep && least > 0; side += 2 * sidestep) {
      int besideX = terrain.wrapX(x + side * Directions.dy(direction));
      int besideY = terrain.wrapY(y - side * Directions.dx(direction));
      int cost =
          terrain.contains(besideX, besideY) ? graph.ground.cost(besideX, besideY) : Costs.CLOSED;
      if (cost != Costs.CLOSED
          && Steps.allows(terrain, moves, terrain.cell(besideX, besideY), direction)) {
        int beside = surcharge(besideX, besideY, direction);
        least = beside == FORBIDDEN ? least : Math.min(least, beside + cost / 2);
      }
    }
    return least;
  }

  /** What the callbacks add to the cell cost of a step that the grid has, or {@link #FORBIDDEN}. */
  private int surcharge(int x, int y, int direction) {
    int toX = terrain.wrapX(x + Directions.dx(direction));
    int toY = terrain.wrapY(y + Directions.dy(direction));
    int plain = graph.ground.cost(toX, toY);
    if (plain == Costs.CLOSED) {
      return 0;
    }
    int cost =
        unit.hasAvoidedCells() && !unit.fits(terrain, moves, toX, toY)
            ? Costs.CLOSED
            : unit.stepCost(terrain, x, y, toX, toY, plain);
    return cost == Costs.CLOSED ? FORBIDDEN : cost - plain;
  }
}
