package io.github.tilepath.internal.store;

/** Says what the cells of a view are. */
interface ViewRule {
  /** How many columns of the source a cell stands for. */
  default int width() {
    return 1;
  }

  default int height() {
    return 1;
  }

  /** Puts the packed cells of a part of a row at the start of an array. */
  void derive(int left, int right, int y, int[] into);
}
