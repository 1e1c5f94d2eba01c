package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** A terrain with a cell for each position of a large unit: open if all of it fits there. */
final class FootprintView extends View {
  private final int width;
  private final int height;

  /** For each column under a row of positions, its cells merged. */
  private int[] columns = {};

  private boolean filled;

  FootprintView(Editor source, int width, int height) {
    super(source);
    this.width = width;
    this.height = height;
  }

  @Override
  void follow(int left, int top, int right, int bottom) {
    int firstX = left - width + 1;
    int firstY = top - height + 1;
    followRows(firstX, right, Math.max(firstY, 0), bottom);
    if (source.wrapsY() && firstY < 0 && bottom < source.height()) {
      followRows(firstX, right, Math.max(firstY + source.height(), bottom), source.height());
    }
    filled = true;
  }

  private void followRows(int firstX, int right, int top, int bottom) {
    rewrite(Math.max(firstX, 0), top, right, bottom);
    if (source.wrapsX() && firstX < 0 && right < source.width()) {
      rewrite(Math.max(firstX + source.width(), right), top, source.width(), bottom);
    }
  }

  @Override
  void followShape() {
    editor.setShape(
        source.wrapsX(),
        source.wrapsY(),
        Terrain.combined(source.footprintWidth(), width),
        Terrain.combined(source.footprintHeight(), height));
    if (filled) {
      // Only the positions that reach over an edge can have changed.
      rewrite(Math.max(source.width() - width, 0), 0, source.width(), source.height());
      rewrite(0, Math.max(source.height() - height, 0), source.width(), source.height());
    }
  }

  @Override
  void derive(int left, int right, int y, int[] into, int at) {
    if (target.footprintWidth() > source.width() || target.footprintHeight() > source.height()) {
      for (int x = left; x < right; x++) {
        into[at + x - left] = withSight(Costs.ONE | Packed.BLOCKED, x, y);
      }
      return;
    }
    int count = right - left + width - 1;
    columns = IntArrays.grow(columns, count);
    for (int i = 0; i < count; i++) {
      int x = source.wrapX(left + i);
      int merged = 0;
      for (int row = y; row < y + height; row++) {
        int cellY = source.wrapY(row);
        merged =
            merge(merged, source.contains(x, cellY) ? source.packed(x, cellY) : Packed.BLOCKED);
      }
      columns[i] = merged;
    }
    for (int i = 0; i < right - left; i++) {
      int merged = 0;
      for (int column = i; column < i + width; column++) {
        merged = merge(merged, columns[column]);
      }
      into[at + i] = withSight(merged, left + i, y);
    }
  }

  /** Only real walls hide anything, not the places where the unit is too large. */
  private int withSight(int packed, int x, int y) {
    return !Packed.isOpen(packed) && source.isTransparent(x, y)
        ? packed | Packed.SEE_THROUGH
        : packed;
  }

  /** As dear as the dearer, and blocked if either is. */
  private static int merge(int one, int other) {
    return Math.max(one & Packed.COST, other & Packed.COST) | ((one | other) & Packed.BLOCKED);
  }
}
