package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.Arrays;

/** Makes every change to a terrain, and keeps the forms that searches read in step. */
final class TerrainWriter {
  private static final int FAR = Terrain.FAR_STEPS | Barriers.ON_ALL_BOARDS;
  private static final int FLAGS = (1 << Terrain.FLAG_BITS) - 1;

  private final Terrain terrain;
  private final Barriers barriers;

  TerrainWriter(Terrain terrain) {
    this.terrain = terrain;
    barriers = new Barriers(terrain, terrain.rows, terrain.edges, terrain.marks);
  }

  /** Changes one cell. {@link #reflag} must follow. */
  void store(int x, int y, int packed) {
    int old = terrain.packed(x, y);
    if (packed == old) {
      return;
    }
    int cell = terrain.cell(x, y);
    int cost = packed & Packed.COST;
    int oldCost = old & Packed.COST;
    boolean open = Packed.isOpen(packed);
    boolean wasOpen = Packed.isOpen(old);
    terrain.marks.flip(cell, (packed ^ old) & Packed.MARKS);
    if ((packed & Packed.BREACH) != 0) {
      expectBarriers();
    }
    if (cost != oldCost) {
      keepCosts();
      terrain.costs[cell] = cost << Terrain.FLAG_BITS;
    }
    if (open != wasOpen) {
      flip(x, y);
    }
    if (open) {
      terrain.census.add(cost, 1);
    }
    if (wasOpen) {
      terrain.census.add(oldCost, -1);
    }
    terrain.fingerprint ^=
        Fingerprints.of(cell, Lattice.NO_CELL, old)
            ^ Fingerprints.of(cell, Lattice.NO_CELL, packed);
    terrain.changes.record(x, y, ((packed ^ old) & (Packed.BLOCKED | Packed.BREACH)) != 0);
  }

  /** Changes one crossing to another. {@link #reflag} must follow. */
  void storeCrossing(int x, int y, int direction, int crossing) {
    int cell = terrain.cell(x, y);
    int key = Lattice.NO_CELL - 1 - direction;
    int old = terrain.edges.crossing(cell, direction);
    terrain.fingerprint ^= Fingerprints.of(cell, key, old) ^ Fingerprints.of(cell, key, crossing);
    expectBarriers();
    terrain.edges.set(cell, direction, crossing);
    // Each position whose footprint holds the cell has other steps now.
    for (int row = y - Math.min(terrain.footprintHeight, terrain.height()) + 1; row <= y; row++) {
      for (int column = x - Math.min(terrain.footprintWidth, terrain.width()) + 1;
          column <= x;
          column++) {
        if (terrain.cellAt(column, row) != Lattice.NO_CELL) {
          terrain.changes.record(
              terrain.wrapX(column), terrain.wrapY(row), Crossing.isClosed(old ^ crossing));
        }
      }
    }
  }

  private void expectBarriers() {
    keepCosts();
    terrain.hadBarriers = true;
  }

  private void keepCosts() {
    if (terrain.costs.length == 0) {
      terrain.costs = new int[terrain.cellSlots()];
      Arrays.fill(terrain.costs, Costs.ONE << Terrain.FLAG_BITS);
    }
  }

  private void flip(int x, int y) {
    terrain.rows.flip(y, x);
    terrain.columns.flip(x, y);
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int neighbor = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (neighbor != Lattice.NO_CELL) {
        terrain.openNeighbors[neighbor] ^= (byte) (1 << Directions.opposite(direction));
      }
    }
  }

  /** Brings the flags in and around a rectangle up to date. Its right and bottom are exclusive. */
  void reflag(int left, int top, int right, int bottom) {
    if (terrain.costs.length == 0) {
      return;
    }
    if (terrain.hadBarriers) {
      recut(
          left - Math.min(terrain.footprintWidth, terrain.width()),
          top - Math.min(terrain.footprintHeight, terrain.height()),
          right,
          bottom);
      return;
    }
    for (int y = Math.max(top - 1, 0); y < Math.min(bottom + 1, terrain.height()); y++) {
      for (int x = Math.max(left - 1, 0); x < Math.min(right + 1, terrain.width()); x++) {
        int cell = terrain.cell(x, y);
        setFlags(cell, isFar(cell, x, y) ? FAR : unevenness(cell));
      }
    }
  }

  /** The same among barriers, which act across seams too. The rectangle includes its ends. */
  private void recut(int left, int top, int right, int bottom) {
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        int cell = terrain.cellAt(column, row);
        if (cell != Lattice.NO_CELL) {
          boolean far = isFar(cell, terrain.x(cell), terrain.y(cell));
          int around =
              far
                  ? 0
                  : barriers.around(
                      terrain.x(cell),
                      terrain.y(cell),
                      terrain.footprintWidth,
                      terrain.footprintHeight);
          terrain.openNeighbors[cell] =
              (byte) (terrain.openAround(column, row) & ~(around >> Barriers.FLAG_BITS));
          setFlags(cell, far ? FAR : (around & Barriers.ON_ALL_BOARDS) | unevenness(cell));
        }
      }
    }
  }

  private boolean isFar(int cell, int x, int y) {
    return terrain.isAtSeam(x, y) || terrain.linksOut.anyAt(cell) || terrain.linksIn.anyAt(cell);
  }

  private void setFlags(int cell, int flags) {
    terrain.costs[cell] = (terrain.costs[cell] & ~FLAGS) | flags;
  }

  private int unevenness(int cell) {
    for (int rest = terrain.openNeighbors(cell); rest != 0; rest &= rest - 1) {
      if (terrain.cost(cell + terrain.offset(Directions.first(rest))) != terrain.cost(cell)) {
        return Terrain.UNEVEN;
      }
    }
    return 0;
  }

  /** Sets a link to a cost that it does not have; {@link Costs#CLOSED} removes it. */
  void storeLink(int from, int to, int cost) {
    keepCosts();
    terrain.linksOut.set(from, to, cost);
    terrain.linksIn.set(to, from, cost);
    touch(terrain.x(from), terrain.y(from));
    touch(terrain.x(to), terrain.y(to));
  }

  /** Sets a wrapping or a footprint that differs from the present one. */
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
    terrain.rereadRim();
    touchRim();
    if (terrain.hadBarriers && (hadFootprint || terrain.hasFootprint())) {
      reflag(0, 0, terrain.width(), terrain.height());
      for (int block = 0; block < terrain.changes.blockCount(); block++) {
        terrain.changes.record(terrain.changes.left(block), terrain.changes.top(block), true);
      }
    }
  }

  private void touch(int x, int y) {
    reflag(x, y, x + 1, y + 1);
    terrain.changes.record(x, y, true);
  }

  private void touchRim() {
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x += terrain.stepAlongRim(y)) {
        touch(x, y);
      }
    }
  }
}
