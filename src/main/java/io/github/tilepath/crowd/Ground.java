package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * What the units of one footprint walk on: a copy of their grid, on which pinned units are walls
 * and no cell is cheaper than the {@link CostFloor}.
 */
final class Ground {
  /** On ground of up to this many cells, a unit can afford the distances to a goal anywhere. */
  private static final int SMALL = 128 * 128;

  final int index;
  final Terrain source;
  final Terrain terrain;
  private final Editor editor;
  final Moves moves;
  final Ruler ruler;
  final int width;
  final int height;
  final int area;
  final Changes changes;
  final Shortfall shortfall;

  private final Board board;
  private final Regions regions;
  private final Reach reach;
  private final CostFloor floor;
  private long sourceVersion;
  private int lowestCost;
  private long shape;

  /** Whether the units may now reach other cells than they could at the last step. */
  private boolean unsettled = true;

  Ground(int index, Terrain source, Board board) {
    this.index = index;
    this.source = source;
    this.board = board;
    moves = board.moves;
    terrain = new Terrain(source);
    editor = new Editor(terrain);
    ruler = new Ruler(terrain, moves);
    width = source.footprintWidth();
    height = source.footprintHeight();
    area = width * height;
    changes = new Changes(terrain);
    shortfall = new Shortfall(terrain, moves);
    regions = new Regions(terrain, moves);
    reach = new Reach(terrain, moves, regions);
    floor = new CostFloor(this, board, regions);
    sourceVersion = source.version();
    lowestCost = source.lowestCost();
    shape = shape(source);
  }

  boolean isSmall() {
    return terrain.width() * terrain.height() <= SMALL;
  }

  /** One of the {@link #area} cells under a position. */
  int covered(int position, int index) {
    return index == 0
        ? position
        : terrain.cell(
            (terrain.x(position) + index % width) % terrain.width(),
            (terrain.y(position) + index / width) % terrain.height());
  }

  /** Whether the footprint at a position lies on the grid, open or not. */
  boolean fitsOnGrid(int position) {
    return width <= source.width()
        && height <= source.height()
        && source.cellAt(source.x(position) + width - 1, source.y(position) + height - 1)
            != Lattice.NO_CELL;
  }

  /** The set of legal steps from a position, links aside. */
  int legal(int position) {
    return io.github.tilepath.internal.graph.Steps.out(terrain, moves, position);
  }

  /** In hundredths. No position that a unit can reach is cheaper. */
  int lowestCost() {
    return lowestCost;
  }

  /** The cost of a straight step on the ground at a position. */
  long stepCost(int position) {
    return (long) Costs.STRAIGHT * (terrain.isOpen(position) ? terrain.cost(position) : lowestCost);
  }

  boolean connects(int from, int to) {
    return reach.connects(terrain.x(from), terrain.y(from), terrain.x(to), terrain.y(to));
  }

  /** Whether a position is blocked by nothing but this pinned unit, and perhaps others. */
  boolean isUnder(@Nullable Unit pinned, int position) {
    return pinned != null
        && source.isOpen(position)
        && Collisions.overlap(this, position, pinned.ground, pinned.cell);
  }

  /**
   * Where a unit heads for on its way to a goal: the goal, or a position beside a pinned unit that
   * stands on it. {@link Lattice#NO_CELL} if it can reach neither.
   */
  int approach(int from, int goal) {
    if (connects(from, goal)) {
      return goal;
    }
    Unit pinned = board.pinnedUnit(this, goal);
    if (pinned == null || !source.isOpen(goal)) {
      return Lattice.NO_CELL;
    }
    int best = Lattice.NO_CELL;
    for (int dy = 1 - height; dy < pinned.ground.height; dy++) {
      for (int dx = 1 - width; dx < pinned.ground.width; dx++) {
        int under = terrain.cellAt(terrain.x(pinned.cell) + dx, terrain.y(pinned.cell) + dy);
        int steps = under != Lattice.NO_CELL && source.isOpen(under) ? legal(under) : 0;
        for (; steps != 0; steps &= steps - 1) {
          int beside = terrain.neighbor(under, Directions.first(steps));
          if ((best == Lattice.NO_CELL || board.walk(from, beside) < board.walk(from, best))
              && connects(from, beside)) {
            best = beside;
          }
        }
      }
    }
    return best;
  }

  /** Catches up with the grid's edits. */
  void refresh() {
    if (sourceVersion == source.version()) {
      return;
    }
    editor.setWrap(source.wrapsX(), source.wrapsY());
    editor.copyLinks(source.linksOut());
    ChangeLog log = source.changes();
    for (int block = log.first(sourceVersion);
        block != ChangeLog.END;
        block = log.next(block, sourceVersion)) {
      copyBlock(block);
    }
    sourceVersion = source.version();
    unsettled = true;
  }

  /** Catches up with a unit being pinned or freed. */
  void refreshUnder(Unit unit) {
    int left = terrain.x(unit.cell) + terrain.width();
    int top = terrain.y(unit.cell) + terrain.height();
    for (int dy = 1 - Math.min(height, terrain.height()); dy < unit.ground.height; dy++) {
      for (int dx = 1 - Math.min(width, terrain.width()); dx < unit.ground.width; dx++) {
        copy((left + dx) % terrain.width(), (top + dy) % terrain.height());
      }
    }
    unsettled = true;
  }

  /** For when a unit has come, gone, or taken a step that it may be unable to take back. */
  void unsettle() {
    unsettled = true;
  }

  private void copyBlock(int block) {
    ChangeLog log = source.changes();
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
        copy(x, y);
      }
    }
  }

  private void copy(int x, int y) {
    int cell = terrain.cell(x, y);
    boolean open = source.isOpen(x, y) && board.pinnedUnit(this, cell) == null;
    int cost = Math.max(source.cost(cell), open ? lowestCost : 0);
    // Pinned units hide nothing.
    boolean transparent = source.isTransparent(x, y);
    if (open != terrain.isOpen(x, y)
        || cost != terrain.cost(cell)
        || transparent != terrain.isTransparent(x, y)) {
      changes.remember(cell);
      editor.setCell(x, y, cost, open, transparent);
    }
  }

  void prepare() {
    refresh();
    regions.refresh();
    floor.refresh();
  }

  /** Begins a step: {@link #changes} then tells how the ground differs from the last one's. */
  void settle() {
    refresh();
    boolean everywhere = false;
    if (unsettled) {
      unsettled = false;
      regions.refresh();
      int lowest = floor.measure();
      everywhere = lowest != lowestCost || shape != shape(source);
      shape = shape(source);
      setLowestCost(lowest);
    }
    changes.settle(everywhere, floor);
  }

  private void setLowestCost(int lowest) {
    int affected = Math.max(lowest, lowestCost);
    boolean differs = lowest != lowestCost;
    lowestCost = lowest;
    for (int block = 0; differs && block < source.changes().blockCount(); block++) {
      if (floor.lowestIn(block) < affected) {
        copyBlock(block);
      }
    }
  }

  /** A hash of the wrapping and the links. */
  private static long shape(Terrain source) {
    long hash = (source.wrapsX() ? 1L : 0) + (source.wrapsY() ? 2 : 0);
    Links links = source.linksOut();
    for (int link = 0; link < links.size(); link++) {
      hash = SaveWriter.mix(hash, SaveWriter.indexOf(source, links.cell(link)));
      hash = SaveWriter.mix(hash, SaveWriter.indexOf(source, links.otherEnd(link)));
      hash = SaveWriter.mix(hash, links.cost(link));
    }
    return hash;
  }

  /** A hash of the grid's content. Saved bytes hold it, so it must never change. */
  static long checksum(Terrain source) {
    long hash =
        SaveWriter.mix(
            SaveWriter.mix(shape(source), source.footprintWidth()), source.footprintHeight());
    for (int y = 0; y < source.height(); y++) {
      for (int x = 0; x < source.width(); x++) {
        hash = SaveWriter.mix(hash, source.isOpen(x, y) ? source.cost(source.cell(x, y)) : 0);
      }
    }
    return hash;
  }

  void write(SaveWriter out) {
    refresh();
    out.number(lowestCost);
    out.number(shape);
    changes.write(out);
  }

  /** The pinned units must be in place. */
  void read(SaveReader in) {
    floor.refresh();
    setLowestCost(in.integer(1, Changes.MAX_COST));
    shape = in.anyNumber();
    changes.read(in);
  }
}
