package io.github.tilepath.internal.index;

import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * One reader's cursor over the blocks that edits have touched. The reader may stop after any block,
 * and the grid may be edited before it goes on. At first every block is dirty.
 */
public final class DirtyBlocks {
  /** What {@link #next} returns once the reader has caught up. */
  public static final int END = ChangeLog.END;

  private static final int CLEAN = -2;

  private final ChangeLog log;

  /** The dirty blocks form a stack. For each, the one below it. */
  private final int[] below;

  private int top = END;

  /** The version up to which edits are on the stack. */
  private long stacked = ChangeLog.NEVER;

  /** The version at which the stack was last found empty. */
  private long caughtUp = ChangeLog.NEVER;

  public DirtyBlocks(Terrain terrain) {
    log = terrain.changes();
    below = new int[log.blockCount()];
    Arrays.fill(below, CLEAN);
  }

  /** Whether {@link #next} has come to the end, and there has been no edit since. */
  public boolean isCaughtUp() {
    return caughtUp == log.version();
  }

  /** Takes a dirty block, in no particular order, or returns {@link #END}. */
  public int next() {
    if (stacked != log.version()) {
      stackEdits();
    }
    int block = top;
    if (block == END) {
      caughtUp = stacked;
    } else {
      top = below[block];
      below[block] = CLEAN;
    }
    return block;
  }

  private void stackEdits() {
    for (int block = log.first(stacked); block != END; block = log.next(block, stacked)) {
      if (below[block] == CLEAN) {
        below[block] = top;
        top = block;
      }
    }
    stacked = log.version();
  }

  /** Makes every block dirty in every way, as at first. */
  public void markAll() {
    stacked = ChangeLog.NEVER;
    caughtUp = ChangeLog.NEVER;
  }

  /** Whether the block in hand may have other walls, links or seams, and not just other costs. */
  public boolean passageChanged(int block) {
    return log.passageChanged(block, caughtUp);
  }

  /** Whether its first row or column may have changed. */
  public boolean rimChanged(int block) {
    return log.rimChanged(block, caughtUp);
  }
}
