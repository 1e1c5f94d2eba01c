package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The connected pieces within 64 by 64 cells, labelled by runs of open cells in a row. */
final class RegionTile {
  static final int SIDE = 64;

  static final int MIXED = -1;

  final int left;
  final int top;

  /** The pairs of pieces that touch across the edge, as {@link Regions} encodes them. */
  final IntArrayList contacts = new IntArrayList();

  /** The number, among the pieces of all tiles, of this tile's first. */
  int firstPiece;

  /** The region of all its pieces, or {@link #MIXED}. */
  int soleRegion = MIXED;

  /** Whether it waits to be brought up to date. */
  boolean queued;

  private final BitLines rows;
  private final int height;
  private final char[] firstRunOfRow;
  private final CharArrayList pieceOfRun = new CharArrayList();
  private int pieces;

  RegionTile(Terrain terrain, int left, int top) {
    this.left = left;
    this.top = top;
    rows = terrain.rows();
    height = Math.min(SIDE, terrain.height() - top);
    firstRunOfRow = new char[height];
  }

  int height() {
    return height;
  }

  int pieces() {
    return pieces;
  }

  /** The piece of an open cell of this tile. */
  int piece(int x, int y) {
    return pieceOfRun.getChar(run(y - top, rows.word(y, left), x - left));
  }

  private int run(int row, long open, int column) {
    return firstRunOfRow[row] + Long.bitCount(runStarts(open) << (63 - column)) - 1;
  }

  static long runStarts(long bits) {
    return bits & ~(bits << 1);
  }

  void label(UnionFind runs, Moves moves) {
    runs.clear();
    long above = 0;
    for (int row = 0; row < height; row++) {
      long open = rows.word(top + row, left);
      firstRunOfRow[row] = (char) runs.size();
      for (int i = Long.bitCount(runStarts(open)); i > 0; i--) {
        runs.add();
      }
      joinRows(runs, row, open, above, 0, open & above);
      if (moves.squeezes()) {
        joinRows(runs, row, open, above, -1, open & above << 1 & stepsUp(moves, top + row, -1));
        joinRows(runs, row, open, above, 1, open & above >>> 1 & stepsUp(moves, top + row, 1));
      }
      above = open;
    }
    pieces = 0;
    pieceOfRun.clear();
    for (int run = 0; run < runs.size(); run++) {
      int root = runs.root(run);
      pieceOfRun.add(root == run ? (char) pieces++ : pieceOfRun.getChar(root));
    }
  }

  private void joinRows(UnionFind runs, int row, long open, long above, int shift, long touching) {
    for (long rest = runStarts(touching); rest != 0; rest &= rest - 1) {
      int column = Long.numberOfTrailingZeros(rest);
      runs.join(run(row, open, column), run(row - 1, above, column + shift));
    }
  }

  /** The cells of a row that have a step up and to one side. On hexes, only some have. */
  private static long stepsUp(Moves moves, int y, int dx) {
    long evenColumns = 0x5555_5555_5555_5555L;
    int direction = Directions.of(dx, -1);
    return (moves.heading(moves.phase(0, y), direction) < 0 ? 0 : evenColumns)
        | (moves.heading(moves.phase(1, y), direction) < 0 ? 0 : ~evenColumns);
  }
}
