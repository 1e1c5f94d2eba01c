package io.github.tilepath.internal.query;

import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;

/** A copy of a terrain that follows it when asked, and can pause in that. */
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

  /** Asks for all edits up to now. */
  void outdate() {
    roundsOwed = dirty.isMidRound() ? 2 : 1;
  }

  /**
   * Copies until it is current or the deadline passes. Returns whether it has the edits that were
   * asked for. Waiting for later ones too might never end.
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
