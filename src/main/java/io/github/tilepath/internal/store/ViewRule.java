package io.github.tilepath.internal.store;

/** Derives the cells of a view from those of its source. */
interface ViewRule {
  /** How many columns of the source one cell of the view covers. */
  default int width() {
    return 1;
  }

  default int height() {
    return 1;
  }

  /** Writes the {@link PackedCell} of each cell in a part of a row to the start of an array. */
  void derive(int left, int right, int y, int[] into);
}
