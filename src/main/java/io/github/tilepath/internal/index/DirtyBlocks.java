package io.github.tilepath.internal.index;

import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;

/**
 * One reader's cursor over the blocks that edits have touched. At first every block is dirty. The
 * reader may pause after any block. Edits that are made meanwhile wait for the next <em>round</em>,
 * so that every round ends.
 */
public final class DirtyBlocks {
  /** What {@link #next} returns once the reader has caught up. */
  public static final int END = ChangeLog.END;

  private final ChangeLog log;
  private final int[] round;
  private int left;

  /** The version at which the latest round began. */
  private long listed = ChangeLog.NEVER;

  /** The version at which the reader last came to the end. */
  private long caughtUp = ChangeLog.NEVER;

  public DirtyBlocks(Terrain terrain) {
    log = terrain.changes();
    round = new int[log.blockCount()];
  }

  /** Whether {@link #next} has come to the end, and there has been no edit since. */
  public boolean isCaughtUp() {
    return caughtUp == log.version();
  }

  /** Takes a dirty block, in no particular order, or returns {@link #END}. */
  public int next() {
    if (left == 0) {
      for (int block = log.first(listed); block != END; block = log.next(block, listed)) {
        round[left++] = block;
      }
      listed = log.version();
    }
    if (left == 0) {
      caughtUp = listed;
      return END;
    }
    return round[--left];
  }

  /** Whether some blocks of the latest round have not been taken. */
  public boolean isMidRound() {
    return left > 0;
  }

  /** Makes every block dirty, as at first. */
  public void markAll() {
    startFrom(ChangeLog.NEVER);
  }

  /** Makes every block clean. */
  public void skipAll() {
    startFrom(log.version());
  }

  private void startFrom(long version) {
    left = 0;
    listed = version;
    caughtUp = version;
  }

  /** Whether a block's first row or column may have changed. */
  public boolean borderChanged(int block) {
    return log.borderChanged(block, caughtUp);
  }
}
