package io.github.tilepath.internal.store;

/**
 * Records which square blocks of a grid have changed since any version. The blocks form a linked
 * list with the latest edit first. The log therefore has a fixed size and forgets nothing, and
 * reading it takes time only for the changed blocks.
 */
public final class ChangeLog {
  /** The side of a block, in cells. */
  public static final int BLOCK = 16;

  /** The block number that ends a list of changed blocks. */
  public static final int END = -1;

  /**
   * The version of a reader that has seen nothing yet. Every block counts as changed since then.
   */
  public static final long NEVER = -1;

  private final int width;
  private final int height;
  private final int columns;
  private final long[] editedAt;
  private final long[] borderEditedAt;
  private final int[] older;
  private final int[] newer;
  private int latest = END;
  private long version;

  ChangeLog(int width, int height) {
    this.width = width;
    this.height = height;
    columns = (width + BLOCK - 1) / BLOCK;
    editedAt = new long[columns * ((height + BLOCK - 1) / BLOCK)];

    borderEditedAt = new long[editedAt.length];
    older = new int[editedAt.length];
    newer = new int[editedAt.length];
  }

  void record(int x, int y) {
    int block = y / BLOCK * columns + x / BLOCK;
    if (block != latest) {
      if (editedAt[block] != 0) {
        link(newer[block], older[block]);
      }
      link(block, latest);
      latest = block;
    }
    editedAt[block] = ++version;

    if (x % BLOCK == 0 || y % BLOCK == 0) {
      borderEditedAt[block] = version;
    }
  }

  private void link(int newerBlock, int olderBlock) {
    older[newerBlock] = olderBlock;
    if (olderBlock != END) {
      newer[olderBlock] = newerBlock;
    }
  }

  public long version() {
    return version;
  }

  /** The first block changed after version {@code since}, or {@link #END}. */
  public int first(long since) {
    return since == NEVER ? 0 : ifChanged(latest, since);
  }

  /** The next block changed after version {@code since}, or {@link #END}. */
  public int next(int block, long since) {
    if (since == NEVER) {
      return block + 1 < blockCount() ? block + 1 : END;
    }
    return ifChanged(older[block], since);
  }

  private int ifChanged(int block, long since) {
    return block != END && editedAt[block] > since ? block : END;
  }

  /** Whether a block's first row or column changed after a version. */
  public boolean borderChanged(int block, long since) {
    return borderEditedAt[block] > since;
  }

  public int blockCount() {
    return editedAt.length;
  }

  public int left(int block) {
    return block % columns * BLOCK;
  }

  public int top(int block) {
    return block / columns * BLOCK;
  }

  public int width(int block) {
    return Math.min(BLOCK, width - left(block));
  }

  public int height(int block) {
    return Math.min(BLOCK, height - top(block));
  }
}
