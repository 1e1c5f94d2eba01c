package io.github.tilepath.internal.store;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** Fills one terrain from another. */
abstract class View {
  final Terrain source;
  final Terrain target;
  final Editor sourceEditor;
  final Editor editor;

  private int[] packed = {};

  View(Editor sourceEditor) {
    this.sourceEditor = sourceEditor;
    source = sourceEditor.terrain();
    target = new Terrain(source);
    editor = new Editor(target);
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
    editor.write(left, top, right, bottom, cells);
    // The first fill covers the whole grid, which later edits seldom do.
    packed = editor.isView() ? cells : packed;
  }
}
