package io.github.tilepath.internal.query;

import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;

/** A copy of a terrain that is updated only on request. The update can be done in slices. */
final class Snapshot {
  final Terrain copy;

  private final Terrain original;
  private final Editor editor;
  private final DirtyBlocks dirty;
  private int roundsOwed;

  Snapshot(Terrain original) {
    this.original = original;
    copy = new Terrain(original);
    editor = new Editor(copy);
    dirty = new DirtyBlocks(original);
    dirty.skipAll();
  }

  /** Requests that the copy include all edits made so far. */
  void outdate() {
    roundsOwed = dirty.isMidRound() ? 2 : 1;
  }

  /**
   * Copies edited blocks until none is left or the deadline passes. Returns whether the copy
   * includes the edits that were requested. Waiting for later edits too might never end.
   */
  boolean catchUp(Deadline deadline) {
    if (dirty.isCaughtUp()) {
      return true;
    }
    editor.copyShapeAndLinks(original);
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      editor.copyBlock(original, block);
      roundsOwed -= dirty.isMidRound() ? 0 : 1;
      if (deadline.hasPassed()) {
        return roundsOwed <= 0;
      }
    }
    return true;
  }
}
