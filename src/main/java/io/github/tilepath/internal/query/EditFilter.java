package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the edits between two slices have touched anything that a paused search has read.
 * If they have not, the search need not start over.
 */
final class EditFilter {
  private final Workspace workspace;
  private final Terrain terrain;

  EditFilter(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
  }

  /**
   * Returns whether a search can go on after the edits since a version, and if so lets it catch up
   * with them. The links and the seams must be as they were.
   */
  boolean letsResume(Strategy strategy, @Nullable ReachabilityCheck check, long since) {
    ChangeLog log = terrain.changes();
    for (int block = log.first(since); block != ChangeLog.END; block = log.next(block, since)) {
      if (matters(block, strategy, check)) {
        return false;
      }
    }
    boolean holds =
        (check == null || check.holdsAfterEdits())
            && workspace.heuristic.holdsAfterEdits(workspace.request.unit);
    if (holds) {
      strategy.resumeAfterEdits();
    }
    return holds;
  }

  private boolean matters(int block, Strategy strategy, @Nullable ReachabilityCheck check) {
    // An edit changes the steps of the positions that cover the cell, and of their neighbours.
    ChangeLog log = terrain.changes();
    UnitRules unit = workspace.request.unit;
    int left = log.left(block) - Math.min(unit.width(terrain), terrain.width());
    int top = log.top(block) - Math.min(unit.height(terrain), terrain.height());
    int right = log.left(block) + log.width(block);
    int bottom = log.top(block) + log.height(block);
    if (strategy.dependsOn(left, top, right, bottom)
        || workspace.goals.mayBeSeenThrough(left, top, right, bottom)) {
      return true;
    }
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        int cell = terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL
            && ((check != null && check.hasProbed(cell))
                || (terrain.hasLinkOrSeam(cell) && mattersByLink(cell, strategy, check)))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean mattersByLink(int cell, Strategy strategy, @Nullable ReachabilityCheck check) {
    Links in = terrain.linksIn();
    for (int link = in.first(cell); in.isAt(link, cell); link++) {
      int x = terrain.x(in.otherEnd(link));
      int y = terrain.y(in.otherEnd(link));
      if (strategy.dependsOn(x, y, x, y)) {
        return true;
      }
    }
    // The pocket probe follows links backward.
    Links out = terrain.linksOut();
    for (int link = out.first(cell); out.isAt(link, cell); link++) {
      if (check != null && check.hasProbed(out.otherEnd(link))) {
        return true;
      }
    }
    return false;
  }
}
