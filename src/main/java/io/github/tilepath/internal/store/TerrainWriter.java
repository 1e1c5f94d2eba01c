package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes every change to a terrain, and keeps all the forms that searches read consistent. */
final class TerrainWriter {
  private static final int FAR = Terrain.LINK_OR_SEAM | Barriers.ON_ALL_BOARDS;
  private static final int FLAGS = (1 << Terrain.FLAG_BITS) - 1;

  private final Terrain terrain;

  /** Made on first use, because most grids have no edges. */
  private @Nullable Barriers barriers;

  /** The flags that the writes of the current edit may have outdated. */
  private int outdatedFlags;

  TerrainWriter(Terrain terrain) {
    this.terrain = terrain;
  }

  private Barriers barriers() {
    if (barriers == null) {
      barriers = new Barriers(terrain, terrain.rows, terrain.edges, terrain.attributes);
    }
    return barriers;
  }

  /** Changes one cell. The caller must then call {@link #updateFlags}. */
  void store(int x, int y, int packed) {
    int old = terrain.packed(x, y);
    int changed = packed ^ old;
    if ((changed & ~PackedCell.BLOCKED) != 0) {
      storeCostAndAttributes(x, y, old, packed);
    }
    if ((changed & PackedCell.BLOCKED) != 0) {
      flip(x & -64, y, 1L << x);
    }
    if (changed != 0) {
      terrain.changes.record(x, y);
    }
  }

  private void storeCostAndAttributes(int x, int y, int old, int packed) {
    int cell = terrain.cell(x, y);
    int cost = packed & PackedCell.COST;
    int oldCost = old & PackedCell.COST;
    terrain.attributes.flip(cell, (packed ^ old) & PackedCell.ATTRIBUTES);
    if (((packed ^ old) & PackedCell.BREAKABLE) != 0) {
      expectBarriers();
    }
    if (cost != oldCost) {
      keepCosts();
      terrain.costs[cell] += (cost - oldCost) << Terrain.FLAG_BITS;
      outdatedFlags |= Terrain.UNEVEN;
      if (PackedCell.isOpen(old)) {
        terrain.histogram.add(cost, 1);
        terrain.histogram.add(oldCost, -1);
      }
    }
    terrain.fingerprint ^=
        Fingerprints.of(cell, Lattice.NO_CELL, old & ~PackedCell.BLOCKED)
            ^ Fingerprints.of(cell, Lattice.NO_CELL, packed & ~PackedCell.BLOCKED);
  }

  /**
   * Flips cells between open and blocked, within four blocks of the change log that lie side by
   * side. Each item of {@code flips} is the set of cells to flip in one row.
   */
  void flipAll(int left, int top, long[] flips, int rows) {
    long columns = 0;
    int changedRows = 0;
    for (int row = 0; row < rows; row++) {
      columns |= flips[row];
      changedRows |= (int) ((flips[row] | -flips[row]) >>> 63) << row;
    }
    for (int rest = changedRows; rest != 0; rest &= rest - 1) {
      int row = Integer.numberOfTrailingZeros(rest);
      flip(left, top + row, flips[row]);
    }
    for (int x = 0; x < 64; x += ChangeLog.BLOCK) {
      if ((char) (columns >>> x) != 0) {
        // The log notes whether a block's first row or column has changed.
        terrain.changes.record(
            left + x + (int) (~columns >>> x & 1), top + ((char) (flips[0] >>> x) == 0 ? 1 : 0));
      }
    }
  }

  /** Opens a blocked cell, or blocks an open one. */
  void flip(int x, int y) {
    flip(x & -64, y, 1L << x);
    terrain.changes.record(x, y);
  }

  /** Flips a set of the 64 cells that begin at {@code left}. */
  private void flip(int left, int y, long cells) {
    long before = terrain.rows.word(y, left);
    long opened = cells & ~before;
    int first = terrain.cell(left, y);
    terrain.rows.flipAll(y, left, cells);
    terrain.columns.flipAcross(left, y, cells);

    terrain.fingerprint ^=
        Fingerprints.ofWord(first, before) ^ Fingerprints.ofWord(first, before ^ cells);
    // Most cells of most grids have eight neighbours, and no cost, seam, link or edge near them.
    boolean hasPlain = terrain.costs.length == 0 && y != 0 && y != terrain.height() - 1;
    long beforeLastColumn = left + 64 < terrain.width() ? -1 : (1L << (terrain.width() - 1)) - 1;
    long plain = hasPlain ? cells & (left == 0 ? -2 : -1) & beforeLastColumn : 0;
    flipPlainCells(left, y, plain);
    terrain.histogram.add(Costs.ONE, Long.bitCount(plain & opened) - Long.bitCount(plain & before));
    for (long rest = cells ^ plain; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      flipCell(left + bit, y, (opened >>> bit & 1) != 0);
    }
  }

  /** Changes one crossing. The caller must then call {@link #updateFlags}. */
  void storeCrossing(int x, int y, int direction, int crossing) {
    int cell = terrain.cell(x, y);
    int key = Lattice.NO_CELL - 1 - direction;
    int old = terrain.edges.crossing(cell, direction);
    terrain.fingerprint ^= Fingerprints.of(cell, key, old) ^ Fingerprints.of(cell, key, crossing);
    expectBarriers();
    terrain.edges.set(cell, direction, crossing);
    // The steps change for every position whose footprint covers the cell.
    for (int row = y - coveredRows() + 1; row <= y; row++) {
      for (int column = x - coveredColumns() + 1; column <= x; column++) {
        if (terrain.cellAt(column, row) != Lattice.NO_CELL) {
          terrain.changes.record(terrain.wrapX(column), terrain.wrapY(row));
        }
      }
    }
  }

  private int coveredColumns() {
    return Math.min(terrain.footprintWidth, terrain.width());
  }

  private int coveredRows() {
    return Math.min(terrain.footprintHeight, terrain.height());
  }

  private void expectBarriers() {
    keepCosts();
    terrain.hadBarriers = true;
    outdatedFlags = FLAGS;
  }

  private void keepCosts() {
    if (terrain.costs.length == 0) {
      terrain.costs = new int[terrain.cellSlots()];
      Arrays.fill(terrain.costs, Costs.ONE << Terrain.FLAG_BITS);
    }
  }

  /**
   * Updates the neighbours of flipped cells. This is unrolled, because a loop over the directions
   * takes three times as long.
   */
  private void flipPlainCells(int left, int y, long cells) {

    int first = terrain.cell(left, y);
    byte[] open = terrain.openNeighbors;
    int row = terrain.cell(0, 1);
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = first + Long.numberOfTrailingZeros(rest);
      int above = cell - row;
      int below = cell + row;
      open[above - 1] ^= (byte) (1 << Directions.SOUTH_EAST);
      open[above] ^= (byte) (1 << Directions.SOUTH);
      open[above + 1] ^= (byte) (1 << Directions.SOUTH_WEST);
      open[cell - 1] ^= (byte) (1 << Directions.EAST);
      open[cell + 1] ^= (byte) (1 << Directions.WEST);
      open[below - 1] ^= (byte) (1 << Directions.NORTH_EAST);
      open[below] ^= (byte) (1 << Directions.NORTH);
      open[below + 1] ^= (byte) (1 << Directions.NORTH_WEST);
    }
  }

  /**
   * Updates the histogram and the neighbours of a flipped cell. This is the slow path, which
   * handles any cell.
   */
  private void flipCell(int x, int y, boolean opens) {
    int cost = terrain.cost(terrain.cell(x, y));

    terrain.histogram.add(cost, opens ? 1 : -1);

    if (terrain.hadBarriers && terrain.hasFootprint()) {
      outdatedFlags = FLAGS;
    }
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int neighbor = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (neighbor != Lattice.NO_CELL) {
        int back = 1 << Directions.opposite(direction);
        int open = terrain.openNeighbors(neighbor);
        terrain.openNeighbors[neighbor] =
            (byte) (opens ? open | (back & ~cutByFences(neighbor)) : open & ~back);
        if (terrain.cost(neighbor) != cost) {
          updateUnevenness(neighbor);
        }
      }
    }
  }

  /** The set of directions that fences remove from a cell's open neighbours. */
  private int cutByFences(int cell) {
    int flags = terrain.hadBarriers ? terrain.costs[cell] & Barriers.ON_ALL_BOARDS : 0;
    return flags == 0 || flags == Barriers.ON_ALL_BOARDS
        ? 0
        : barriers().cutByFences(terrain.x(cell), terrain.y(cell)) >> Barriers.FLAG_BITS;
  }

  /** Brings the flags in and around a rectangle up to date. Its right and bottom are exclusive. */
  void updateFlags(int left, int top, int right, int bottom) {
    if (outdatedFlags == 0 || terrain.costs.length == 0) {
      return;
    }
    int firstColumn = left - (terrain.hadBarriers ? coveredColumns() : 1);
    int firstRow = top - (terrain.hadBarriers ? coveredRows() : 1);
    for (int row = firstRow; row <= bottom; row++) {
      for (int column = firstColumn; column <= right; column++) {
        int cell = terrain.cellAt(column, row);
        if (cell != Lattice.NO_CELL) {
          if (outdatedFlags == FLAGS) {
            updateBarriers(cell, terrain.x(cell), terrain.y(cell));
          }
          updateUnevenness(cell);
        }
      }
    }
  }

  /** Ends an edit. All of its rectangles must have been passed to {@link #updateFlags}. */
  void finish() {
    outdatedFlags = 0;
  }

  private void updateBarriers(int cell, int x, int y) {
    boolean far = isAtLinkOrSeam(cell, x, y);
    int around =
        far || !terrain.hadBarriers
            ? 0
            : barriers().around(x, y, terrain.footprintWidth, terrain.footprintHeight);
    terrain.openNeighbors[cell] =
        (byte) (terrain.openAround(x, y) & ~(around >> Barriers.FLAG_BITS));
    setFlags(cell, FAR, far ? FAR : around & Barriers.ON_ALL_BOARDS);
  }

  private boolean isAtLinkOrSeam(int cell, int x, int y) {
    return terrain.isAtSeam(x, y) || terrain.linksOut.anyAt(cell) || terrain.linksIn.anyAt(cell);
  }

  private void setFlags(int cell, int among, int flags) {
    terrain.costs[cell] = (terrain.costs[cell] & ~among) | flags;
  }

  private void updateUnevenness(int cell) {
    // The neighbours of a cell at a seam do not lie at the usual offsets.
    int rest = terrain.hasLinkOrSeam(cell) ? 0 : terrain.openNeighbors(cell);
    while (rest != 0
        && terrain.cost(cell + terrain.offset(Directions.first(rest))) == terrain.cost(cell)) {
      rest &= rest - 1;
    }
    setFlags(cell, Terrain.UNEVEN, rest == 0 ? 0 : Terrain.UNEVEN);
  }

  /** Changes the cost of a link. A cost of {@link Costs#CLOSED} removes the link. */
  void storeLink(int from, int to, int cost) {
    keepCosts();
    terrain.linksOut.set(from, to, cost);
    terrain.linksIn.set(to, from, cost);
    touch(terrain.x(from), terrain.y(from));
    touch(terrain.x(to), terrain.y(to));
  }

  /** Changes the wrapping or the footprint. */
  void storeShape(boolean wrapX, boolean wrapY, int unitWidth, int unitHeight) {
    if (wrapX || wrapY) {
      keepCosts();
    }
    terrain.fingerprint ^= terrain.shapeHash();
    boolean hadFootprint = terrain.hasFootprint();
    terrain.setWraps(wrapX, wrapY);
    terrain.footprintWidth = unitWidth;
    terrain.footprintHeight = unitHeight;
    terrain.fingerprint ^= terrain.shapeHash();
    // Flags are derived from the neighbours' masks, so all masks come first.
    terrain.rereadBorder();
    touchBorder();
    if (terrain.hadBarriers && (hadFootprint || terrain.hasFootprint())) {
      updateFlags(0, 0, terrain.width(), terrain.height());
      for (int block = 0; block < terrain.changes.blockCount(); block++) {
        terrain.changes.record(terrain.changes.left(block), terrain.changes.top(block));
      }
    }
  }

  private void touch(int x, int y) {
    outdatedFlags = FLAGS;
    updateFlags(x, y, x + 1, y + 1);
    terrain.changes.record(x, y);
  }

  private void touchBorder() {
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x += terrain.stepAlongBorder(y)) {
        touch(x, y);
      }
    }
  }
}
