package io.github.tilepath.internal.map;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** Fills one terrain from another. */
abstract class View {
  final Terrain source;
  final Terrain target;

  private int[] packed = {};

  View(Terrain source) {
    this.source = source;
    target = new Terrain(source);
  }

  /** Catches up with an edit of a rectangle of the source. */
  abstract void follow(int left, int top, int right, int bottom);

  /** Catches up with the source's wrapping and footprint. */
  abstract void followShape();

  /** Puts the packed cells of a part of a row at {@code into[at]} and after. */
  abstract void derive(int left, int right, int y, int[] into, int at);

  /** Derives a rectangle whole before it writes any of it, as a callback may throw. */
  final void rewrite(int left, int top, int right, int bottom) {
    int width = right - left;
    int[] cells = IntArrays.ensureCapacity(packed, width * (bottom - top), 0);
    for (int y = top; y < bottom; y++) {
      derive(left, right, y, cells, (y - top) * width);
    }
    target.editor().write(left, top, right, bottom, cells);
    // The first fill covers the whole grid, which later edits seldom do.
    packed = target.editor().isView() ? cells : packed;
  }
}
