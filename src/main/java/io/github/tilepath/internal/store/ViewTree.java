package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node in the tree of a grid and its views. A node passes each change on to its own views at
 * once. If a callback fails, the whole tree undoes all that it has written since the last {@link
 * #commit}. The right and bottom of a rectangle are exclusive.
 */
final class ViewTree {
  private final Terrain terrain;
  private final Journal journal;

  /**
   * The references are weak, so a view is freed once neither the game nor a solver holds its
   * terrain. They lead to the view's node through {@link Terrain#follower}. Because that field is
   * read, a shrinker such as R8 cannot remove it and let the node be freed early.
   */
  private final List<WeakReference<Terrain>> views = new ArrayList<>();

  // If this is a view, the node that it follows and the rule that derives its cells.
  private @Nullable ViewTree source;
  private @Nullable ViewRule rule;

  private int[] row = {};

  /** Whether a callback is running anywhere in the tree. Only the root's field is used. */
  private boolean inCallback;

  ViewTree(Terrain terrain, Journal journal) {
    this.terrain = terrain;
    this.journal = journal;
  }

  /** Fills a new view by a rule, and keeps the view up to date from now on. */
  void attach(ViewTree view, ViewRule viewRule) {
    checkIdle();
    view.source = this;
    view.rule = viewRule;
    view.copyShape(terrain, viewRule);
    view.rewrite(0, 0, terrain.width(), terrain.height());
    view.terrain.follower = view;
    view.journal.setRemembers(true);
    journal.setRemembers(true);
    dropFreedViews();
    views.add(new WeakReference<>(view.terrain));
  }

  /** The view at an index, or null if it has been freed or detached. */
  private @Nullable ViewTree view(int index) {
    Terrain content = views.get(index).get();
    return content == null ? null : (ViewTree) content.follower;
  }

  void detach() {
    checkIdle();
    ViewTree followed = source;
    source = null;
    rule = null;
    terrain.follower = null;
    if (followed != null) {
      followed.root().end(false);
    }
    end(false);
  }

  private void dropFreedViews() {
    for (int i = views.size() - 1; i >= 0; i--) {
      if (view(i) == null) {
        views.remove(i);
      }
    }
  }

  boolean derivesFrom(Terrain other) {
    return source != null && (source.terrain == other || source.derivesFrom(other));
  }

  private ViewTree root() {
    return source == null ? this : source.root();
  }

  void checkIdle() {
    Checks.state(!root().inCallback, "the grid was edited by the callback of one of its views");
  }

  /** Ends an edit, which can then no longer be undone. */
  void commit() {
    if (source != null || !views.isEmpty()) {
      root().end(false);
    } else {
      journal.forget();
    }
  }

  private void end(boolean undoes) {
    if (undoes) {
      journal.undo();
    }
    journal.forget();
    dropFreedViews();
    journal.setRemembers(source != null || !views.isEmpty());
    for (int i = 0; i < views.size(); i++) {
      ViewTree view = view(i);
      if (view != null) {
        view.end(undoes);
      }
    }
  }

  /** Updates the flags and the views for a rectangle, if anything was written since a version. */
  void passCells(long since, int left, int top, int right, int bottom) {
    if (terrain.version() == since) {
      return;
    }
    journal.writer.updateFlags(left, top, right, bottom);
    for (int i = 0; i < views.size(); i++) {
      ViewTree view = view(i);
      if (view != null) {
        view.follow(left, top, right, bottom);
      }
    }
  }

  /** Adds or changes a link, or removes it if the cost is {@code Costs.CLOSED}. */
  void passLink(int from, int to, int cost) {
    if (journal.writeLink(from, to, cost)) {
      for (int i = 0; i < views.size(); i++) {
        ViewTree view = view(i);
        if (view != null) {
          view.passLink(from, to, cost);
        }
      }
    }
  }

  void passShape(boolean wrapX, boolean wrapY, int footprintWidth, int footprintHeight) {
    if (journal.writeShape(wrapX, wrapY, footprintWidth, footprintHeight)) {
      for (int i = 0; i < views.size(); i++) {
        ViewTree view = view(i);
        if (view != null) {
          view.followShape(terrain);
        }
      }
    }
  }

  private void copyShape(Terrain from, ViewRule by) {
    int width = Lattice.combined(from.footprintWidth(), by.width());
    int height = Lattice.combined(from.footprintHeight(), by.height());
    passShape(from.wrapsX(), from.wrapsY(), width, height);
  }

  private void followShape(Terrain from) {
    int columns = terrain.footprintWidth();
    int rows = terrain.footprintHeight();
    copyShape(from, Checks.notNull("rule", rule));
    if (columns != terrain.footprintWidth() || rows != terrain.footprintHeight()) {
      rewrite(0, 0, terrain.width(), terrain.height());
    } else {
      // Only the positions that hang over the border can have changed.
      rewrite(Math.max(terrain.width() - columns + 1, 0), 0, terrain.width(), terrain.height());
      rewrite(0, Math.max(terrain.height() - rows + 1, 0), terrain.width(), terrain.height());
    }
  }

  /** Calls the callbacks of this view and of its sources again for a rectangle. */
  void refresh(int left, int top, int right, int bottom) {
    if (source != null) {
      source.refresh(left, top, right, bottom);
      follow(left, top, right, bottom);
    }
  }

  /** Derives again every position whose footprint overlaps a rectangle of the source. */
  private void follow(int left, int top, int right, int bottom) {
    ViewRule by = Checks.notNull("rule", rule);
    // A fence affects the whole footprint, including the part that earlier views have added.
    boolean whole = !terrain.edges().isEmpty() || !followed().edges().isEmpty();
    int firstX = left + 1 - (whole ? terrain.footprintWidth() : by.width());
    int firstY = top + 1 - (whole ? terrain.footprintHeight() : by.height());
    followRows(firstX, right, Math.max(firstY, 0), bottom);
    if (terrain.wrapsY() && firstY < 0 && bottom < terrain.height()) {
      followRows(firstX, right, Math.max(firstY + terrain.height(), bottom), terrain.height());
    }
  }

  private void followRows(int firstX, int right, int top, int bottom) {
    rewrite(Math.max(firstX, 0), top, right, bottom);
    if (terrain.wrapsX() && firstX < 0 && right < terrain.width()) {
      rewrite(Math.max(firstX + terrain.width(), right), top, terrain.width(), bottom);
    }
  }

  private Terrain followed() {
    return Checks.notNull("source", source).terrain;
  }

  private void rewrite(int left, int top, int right, int bottom) {
    Terrain from = followed();
    long version = terrain.version();
    row = IntArrays.grow(row, right - left);
    for (int y = top; y < bottom && left < right; y++) {
      deriveRow(left, right, y);
      for (int x = left; x < right; x++) {
        journal.writeCell(x, y, row[x - left]);
        journal.copyCrossings(x, y, from, from.cell(x, y), Directions.ALL);
      }
    }
    passCells(version, left, top, right, bottom);
  }

  /**
   * This is the only place where callbacks run. They may throw anything, even a checked exception.
   */
  private void deriveRow(int left, int right, int y) {
    ViewTree root = root();
    boolean failed = true;
    root.inCallback = true;
    try {
      Checks.notNull("rule", rule).derive(left, right, y, row);
      failed = false;
    } finally {
      root.inCallback = false;
      if (failed) {
        root.end(true);
      }
    }
  }
}
