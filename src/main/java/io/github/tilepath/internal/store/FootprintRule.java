package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * The rule of a large unit's view. A cell of the view is open if the whole unit fits at that
 * position.
 */
final class FootprintRule implements ViewRule {
  private final Terrain source;
  private final int width;
  private final int height;

  /** For each column that a row of positions covers, the column's cells merged into one. */
  private int[] columns = {};

  /** Returning the interface keeps the JVM from loading it until a game makes a view. */
  static ViewRule of(Terrain source, int width, int height) {
    return new FootprintRule(source, width, height);
  }

  private FootprintRule(Terrain source, int width, int height) {
    this.source = source;
    this.width = width;
    this.height = height;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public void derive(int left, int right, int y, int[] into) {
    int wholeWidth = Lattice.combined(source.footprintWidth(), width);
    int wholeHeight = Lattice.combined(source.footprintHeight(), height);
    if (wholeWidth > source.width() || wholeHeight > source.height()) {
      for (int x = left; x < right; x++) {
        into[x - left] = withSight(Costs.ONE | PackedCell.BLOCKED, x, y);
      }
      return;
    }
    mergeColumns(left, right - left + width - 1, y);
    for (int x = left; x < right; x++) {
      int merged = 0;
      for (int column = x - left; column < x - left + width; column++) {
        merged = merge(merged, columns[column]);
      }
      if (!PackedCell.isOpen(merged) || source.edges().hasFenceIn(x, y, wholeWidth, wholeHeight)) {
        merged = (merged & PackedCell.COST) | PackedCell.BLOCKED;
      }
      into[x - left] = withSight(merged, x, y);
    }
  }

  private void mergeColumns(int left, int count, int y) {
    columns = IntArrays.grow(columns, count);
    for (int i = 0; i < count; i++) {
      int x = source.wrapX(left + i);
      int merged = 0;
      for (int row = y; row < y + height; row++) {
        int cellY = source.wrapY(row);
        merged =
            merge(merged, source.contains(x, cellY) ? source.packed(x, cellY) : PackedCell.BLOCKED);
      }
      columns[i] = merged;
    }
  }

  /** Only real walls block sight. A position where the unit is merely too large does not. */
  private int withSight(int merged, int x, int y) {
    return PackedCell.withSightOf(source.packed(x, y), merged);
  }

  /** Merges two cells. The result has the higher cost, and is a wall if either cell is. */
  private static int merge(int one, int other) {
    return Math.max(one & PackedCell.COST, other & PackedCell.COST)
        | ((one | other) & (PackedCell.BLOCKED | PackedCell.BREAKABLE));
  }
}
