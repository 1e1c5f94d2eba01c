package io.github.tilepath.internal.store;

import io.github.tilepath.CellCost;
import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The edits of one terrain. Each is passed on to the terrain's views at once, and taken back if the
 * callback of one fails. The right and bottom of a rectangle are exclusive.
 */
public final class Editor {

  private final Terrain terrain;

  /** Weak, so that a view that the game has dropped is freed. */
  private final List<WeakReference<View>> views = new ArrayList<>();

  /** What fills this terrain, if it is a view. */
  private @Nullable View view;

  /** The cells of the edit in progress as they were, if there are views. */
  private int[] undo = {};

  private boolean updatingViews;

  // What was copied last, so that the next copy can skip the blocks that neither side has edited.
  private @Nullable ChangeLog copied;
  private long copiedVersion;
  private long versionAfterCopy;

  /** A terrain has at most one. */
  public Editor(Terrain terrain) {
    this.terrain = terrain;
  }

  public Terrain terrain() {
    return terrain;
  }

  public boolean isView() {
    return view != null;
  }

  /** A terrain that follows this one, with a cell for each position of a larger unit. */
  public Editor view(int width, int height) {
    return attach(new FootprintView(this, width, height));
  }

  /** A terrain that follows this one, at other costs. */
  public Editor view(CellCost costs) {
    return attach(new CostView(this, costs));
  }

  private Editor attach(View added) {
    checkIdle();
    updatingViews = true;
    try {
      added.followShape();
      added.follow(0, 0, terrain.width(), terrain.height());
    } finally {
      updatingViews = false;
    }
    added.editor.view = added;
    added.target.filler = added;
    dropFreedViews();
    views.add(new WeakReference<>(added));
    return added.editor;
  }

  /** Asks again the callbacks that a rectangle of this terrain derives from, if any. */
  public void refresh(int left, int top, int right, int bottom) {
    checkIdle();
    if (view != null) {
      Editor source = view.sourceEditor;
      source.refresh(left, top, right, bottom);
      source.updatingViews = true;
      try {
        view.follow(left, top, right, bottom);
      } finally {
        source.updatingViews = false;
      }
    }
  }

  public void setOpen(int x, int y, boolean open) {
    fillOpen(x, y, x + 1, y + 1, open);
  }

  public void fillOpen(int left, int top, int right, int bottom, boolean open) {
    long version = begin(left, top, right, bottom);
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        terrain.store(x, y, terrain.cost(terrain.cell(x, y)) | (open ? 0 : Packed.BLOCKED));
      }
    }
    finish(version, left, top, right, bottom);
  }

  /** The cost is in hundredths. */
  public void fillCost(int left, int top, int right, int bottom, int cost) {
    long version = begin(left, top, right, bottom);
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        terrain.store(x, y, (terrain.packed(x, y) & ~Packed.COST) | cost);
      }
    }
    finish(version, left, top, right, bottom);
  }

  /** Sets all of one cell. The cost is in hundredths, and an open cell is always transparent. */
  public void setCell(int x, int y, int cost, boolean open, boolean transparent) {
    long version = begin(x, y, x + 1, y + 1);
    terrain.store(
        x, y, cost | (open ? 0 : Packed.BLOCKED | (transparent ? Packed.SEE_THROUGH : 0)));
    finish(version, x, y, x + 1, y + 1);
  }

  /** Overwrites a rectangle with packed cells, row by row. */
  void write(int left, int top, int right, int bottom, int[] packed) {
    long version = remember(left, top, right, bottom);
    unpack(left, top, right, bottom, packed);
    finish(version, left, top, right, bottom);
  }

  private void unpack(int left, int top, int right, int bottom, int[] packed) {
    int i = 0;
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++, i++) {
        terrain.store(x, y, packed[i]);
      }
    }
  }

  /** Adds or changes a link, or removes it if the cost is {@link Costs#CLOSED}. */
  public void setLink(int from, int to, int cost) {
    checkIdle();
    passLink(from, to, cost);
  }

  private void passLink(int from, int to, int cost) {
    if (terrain.linksOut().cost(from, to) == cost) {
      return;
    }
    terrain.storeLink(from, to, cost);
    for (int i = 0; i < views.size(); i++) {
      View follower = views.get(i).get();
      if (follower != null) {
        follower.editor.passLink(from, to, cost);
      }
    }
  }

  public void setWrap(boolean wrapX, boolean wrapY) {
    checkIdle();
    boolean oldX = terrain.wrapsX();
    boolean oldY = terrain.wrapsY();
    try {
      setShape(wrapX, wrapY, terrain.footprintWidth(), terrain.footprintHeight());
    } catch (RuntimeException e) {
      setShape(oldX, oldY, terrain.footprintWidth(), terrain.footprintHeight());
      throw e;
    }
  }

  void setShape(boolean wrapX, boolean wrapY, int footprintWidth, int footprintHeight) {
    if (wrapX == terrain.wrapsX()
        && wrapY == terrain.wrapsY()
        && footprintWidth == terrain.footprintWidth()
        && footprintHeight == terrain.footprintHeight()) {
      return;
    }
    terrain.storeShape(wrapX, wrapY, footprintWidth, footprintHeight);
    for (int i = 0; i < views.size(); i++) {
      View follower = views.get(i).get();
      if (follower != null) {
        follower.followShape();
      }
    }
  }

  /** Takes the content of a terrain of the same size. Only what differs counts as edited. */
  public void copyFrom(Terrain other) {
    checkIdle();
    ChangeLog log = other.changes();
    long since =
        copied == log && versionAfterCopy == terrain.version() ? copiedVersion : ChangeLog.NEVER;
    copied = null;
    setShape(other.wrapsX(), other.wrapsY(), other.footprintWidth(), other.footprintHeight());
    copyLinks(other.linksOut());
    for (int block = log.first(since); block != ChangeLog.END; block = log.next(block, since)) {
      copy(
          other,
          log.left(block),
          log.top(block),
          log.left(block) + log.width(block),
          log.top(block) + log.height(block));
    }
    copied = log;
    copiedVersion = other.version();
    versionAfterCopy = terrain.version();
  }

  /** Whether this terrain is a view of another, or of a view of it. */
  public boolean derivesFrom(Terrain other) {
    return view != null && (view.source == other || view.sourceEditor.derivesFrom(other));
  }

  /** Makes the links equal to those of another terrain. */
  public void copyLinks(Links wanted) {
    Links own = terrain.linksOut();
    for (int link = own.size() - 1; link >= 0; link--) {
      if (wanted.cost(own.cell(link), own.otherEnd(link)) == Costs.CLOSED) {
        passLink(own.cell(link), own.otherEnd(link), Costs.CLOSED);
      }
    }
    for (int link = 0; link < wanted.size(); link++) {
      passLink(wanted.cell(link), wanted.otherEnd(link), wanted.cost(link));
    }
  }

  private void copy(Terrain other, int left, int top, int right, int bottom) {
    long version = remember(left, top, right, bottom);
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        terrain.store(x, y, other.packed(x, y));
      }
    }
    finish(version, left, top, right, bottom);
  }

  private long begin(int left, int top, int right, int bottom) {
    checkIdle();
    return remember(left, top, right, bottom);
  }

  /** Returns the version before the edit. */
  private long remember(int left, int top, int right, int bottom) {
    if (!views.isEmpty()) {
      undo = IntArrays.ensureCapacity(undo, (right - left) * (bottom - top), 0);
      int i = 0;
      for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
          undo[i++] = terrain.packed(x, y);
        }
      }
    }
    return terrain.version();
  }

  private void finish(long versionBefore, int left, int top, int right, int bottom) {
    if (terrain.version() == versionBefore) {
      return;
    }
    terrain.reflag(left, top, right, bottom);
    try {
      updateViews(left, top, right, bottom);
    } catch (RuntimeException e) {
      unpack(left, top, right, bottom, undo);
      terrain.reflag(left, top, right, bottom);
      // The views are updated in the same order, so one that throws again is the last that changed.
      updateViews(left, top, right, bottom);
      throw e;
    }
  }

  private void updateViews(int left, int top, int right, int bottom) {
    dropFreedViews();
    updatingViews = true;
    try {
      for (int i = 0; i < views.size(); i++) {
        View follower = views.get(i).get();
        if (follower != null) {
          follower.follow(left, top, right, bottom);
        }
      }
    } finally {
      updatingViews = false;
    }
  }

  private void dropFreedViews() {
    for (int i = views.size() - 1; i >= 0; i--) {
      if (views.get(i).get() == null) {
        views.remove(i);
      }
    }
  }

  private void checkIdle() {
    if (updatingViews) {
      throw new IllegalStateException("the grid was edited by the callback of one of its views");
    }
  }
}
