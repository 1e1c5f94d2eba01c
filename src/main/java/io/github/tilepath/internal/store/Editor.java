package io.github.tilepath.internal.store;

import io.github.tilepath.CellCost;
import io.github.tilepath.Opacity;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import org.jspecify.annotations.Nullable;

/**
 * Makes the edits of one terrain. Each edit is atomic: the terrain's views are updated at once, and
 * if a view's callback fails, the whole edit is undone. The right and bottom of a rectangle are
 * exclusive.
 */
public final class Editor {
  private final Terrain terrain;
  private final Journal journal;
  private final ViewTree tree;
  private final boolean isView;

  // Scratch space for setOpenCells: the array as bits, and the cells to flip in 16 rows.
  private @Nullable PackedBooleans packed;
  private final long[] flips = new long[ChangeLog.BLOCK];

  // The source of the last copy, which lets the next copy skip the blocks that neither side has
  // edited.
  private @Nullable ChangeLog copied;
  private long copiedVersion;
  private long versionAfterCopy;

  /** Makes the editor of a terrain, which must not have another. */
  public Editor(Terrain terrain) {
    this(terrain, false);
  }

  private Editor(Terrain terrain, boolean isView) {
    this.terrain = terrain;
    this.isView = isView;
    journal = new Journal(terrain);
    tree = new ViewTree(terrain, journal);
  }

  public Terrain terrain() {
    return terrain;
  }

  /** Whether the terrain was made as a view. This stays true after it is detached. */
  public boolean isView() {
    return isView;
  }

  /** Makes a view with one cell for each position of a larger unit. */
  public Editor view(int width, int height) {
    return attach(FootprintRule.of(terrain, width, height));
  }

  /** Makes a view whose open cells cost what a callback says. */
  public Editor view(CellCost costs) {
    return attach(CostRule.of(terrain, costs, CostRule.Asked.OPEN_CELLS));
  }

  /** Makes a view in which a callback makes some walls breakable. */
  public Editor viewThroughWalls(CellCost costs) {
    return attach(CostRule.of(terrain, costs, CostRule.Asked.WALLS));
  }

  private Editor attach(ViewRule rule) {
    Editor view = new Editor(new Terrain(terrain), true);
    tree.attach(view.tree, rule);
    return view;
  }

  /** Stops following the source, if this is a view. */
  public void detach() {
    tree.detach();
  }

  /** Whether this terrain is a view of another, directly or through other views. */
  public boolean derivesFrom(Terrain other) {
    return tree.derivesFrom(other);
  }

  /** Calls the callbacks of this view and of its sources again for a rectangle. */
  public void refresh(int left, int top, int right, int bottom) {
    begin();
    tree.refresh(left, top, right, bottom);
    tree.commit();
  }

  public void setOpen(int x, int y, boolean open) {
    begin();
    if (!journal.mayFlipDirectly()) {
      fillOpen(x, y, x + 1, y + 1, open);
    } else if (terrain.isOpen(x, y) != open) {
      journal.writer.flip(x, y);
    }
  }

  /** Opens or blocks every cell. The array has one item for each cell, row by row. */
  public void setOpenCells(boolean[] open) {
    begin();
    if (packed == null) {
      packed = new PackedBooleans(open.length);
    }
    packed.pack(open);
    int width = terrain.width();
    for (int left = 0; left < width; left += 64) {
      int count = Math.min(width - left, 64);
      for (int top = 0; top < terrain.height(); top += ChangeLog.BLOCK) {
        int rows = Math.min(terrain.height() - top, ChangeLog.BLOCK);
        for (int row = 0; row < rows; row++) {
          flips[row] =
              packed.word((top + row) * width + left, count) ^ terrain.rows.word(top + row, left);
        }
        writeFlips(left, top, rows);
      }
    }
    tree.commit();
  }

  private void writeFlips(int left, int top, int rows) {
    if (journal.mayFlipDirectly()) {
      journal.writer.flipAll(left, top, flips, rows);
      return;
    }
    for (int y = top; y < top + rows; y++) {
      for (long rest = flips[y - top]; rest != 0; rest &= rest - 1) {
        int x = left + Long.numberOfTrailingZeros(rest);
        int blocked = terrain.isOpen(x, y) ? PackedCell.BLOCKED : 0;
        write(x, y, x + 1, y + 1, PackedCell.COST | PackedCell.OPACITY, blocked);
      }
    }
  }

  public void fillOpen(int left, int top, int right, int bottom, boolean open) {
    fill(
        left,
        top,
        right,
        bottom,
        PackedCell.COST | PackedCell.OPACITY,
        open ? 0 : PackedCell.BLOCKED);
  }

  /** The cost is in hundredths. */
  public void fillCost(int left, int top, int right, int bottom, int cost) {
    fill(left, top, right, bottom, ~PackedCell.COST, cost);
  }

  public void setOpacity(int x, int y, Opacity opacity) {
    fill(x, y, x + 1, y + 1, ~PackedCell.OPACITY, PackedCell.of(opacity));
  }

  /**
   * Copies a cell and its edges from a terrain of the same size, but sets its cost and whether it
   * is open. Blocking the cell here does not make it block sight.
   */
  public void copyCell(Terrain other, int x, int y, int cost, boolean open) {
    long version = begin();
    int original = other.packed(x, y);
    int wall = open ? original & PackedCell.BREAKABLE : PackedCell.BLOCKED;
    journal.writeCell(x, y, PackedCell.withSightOf(original, cost | wall));
    journal.copyCrossings(x, y, other, other.cell(x, y), Directions.ALL);
    tree.passCells(version, x, y, x + 1, y + 1);
    tree.commit();
  }

  private void fill(int left, int top, int right, int bottom, int keptBits, int newBits) {
    begin();
    write(left, top, right, bottom, keptBits, newBits);
    tree.commit();
  }

  private void write(int left, int top, int right, int bottom, int keptBits, int newBits) {
    long version = terrain.version();
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        journal.writeCell(x, y, (terrain.packed(x, y) & keptBits) | newBits);
      }
    }
    tree.passCells(version, left, top, right, bottom);
  }

  /**
   * Sets the edge between two cells, given the set of directions that lead from the first to the
   * second.
   */
  public void setEdge(int from, int to, int directions, int there, int back) {
    long version = begin();
    int x = terrain.x(from);
    int y = terrain.y(from);
    int toX = terrain.x(to);
    int toY = terrain.y(to);
    for (int rest = directions; rest != 0; rest &= rest - 1) {
      journal.writeCrossing(x, y, Directions.first(rest), there);
      journal.writeCrossing(toX, toY, Directions.opposite(Directions.first(rest)), back);
    }
    if (Math.abs(toX - x) > 1 || Math.abs(toY - y) > 1) {
      tree.passCells(version, x, y, x + 1, y + 1);
      tree.passCells(version, toX, toY, toX + 1, toY + 1);
    } else {
      tree.passCells(
          version, Math.min(x, toX), Math.min(y, toY), Math.max(x, toX) + 1, Math.max(y, toY) + 1);
    }
    tree.commit();
  }

  /** Adds or changes a link, or removes it if the cost is {@link Costs#CLOSED}. */
  public void setLink(int from, int to, int cost) {
    begin();
    tree.passLink(from, to, cost);
    tree.commit();
  }

  public void setWrap(boolean wrapX, boolean wrapY) {
    begin();
    tree.passShape(wrapX, wrapY, terrain.footprintWidth(), terrain.footprintHeight());
    tree.commit();
  }

  /**
   * Copies the cells and inner edges of a smaller terrain, which must not be a view of this one.
   */
  public void paste(Terrain chunk, int left, int top) {
    long version = begin();
    int lastX = chunk.width() - 1;
    int lastY = chunk.height() - 1;
    for (int y = 0; y <= lastY; y++) {
      for (int x = 0; x <= lastX; x++) {
        int inner = Directions.staying(x == 0, y == 0, x == lastX, y == lastY);
        journal.writeCell(left + x, top + y, chunk.packed(x, y));
        journal.copyCrossings(left + x, top + y, chunk, chunk.cell(x, y), inner);
      }
    }
    tree.passCells(version, left, top, left + chunk.width(), top + chunk.height());
    tree.commit();
  }

  /**
   * Copies a terrain of the same size, which must not be a view of this one. Only the cells that
   * differ count as edited.
   */
  public void copyFrom(Terrain other) {
    begin();
    ChangeLog log = other.changes();
    long since =
        copied == log && versionAfterCopy == terrain.version() ? copiedVersion : ChangeLog.NEVER;
    copied = null;
    writeShapeAndLinks(other);
    for (int block = log.first(since); block != ChangeLog.END; block = log.next(block, since)) {
      writeBlock(other, block);
    }
    tree.commit();
    copied = log;
    copiedVersion = other.version();
    versionAfterCopy = terrain.version();
  }

  /** Does the first part of {@link #copyFrom}, for a copy that is made in slices. */
  public void copyShapeAndLinks(Terrain other) {
    begin();
    writeShapeAndLinks(other);
    tree.commit();
  }

  /** Copies one block of the change log with its edges, for a copy that is made in slices. */
  public void copyBlock(Terrain other, int block) {
    begin();
    writeBlock(other, block);
    tree.commit();
  }

  /** Makes the links equal to those of another terrain. */
  public void copyLinks(Links wanted) {
    begin();
    writeLinks(wanted);
    tree.commit();
  }

  private void writeShapeAndLinks(Terrain other) {
    tree.passShape(other.wrapsX(), other.wrapsY(), other.footprintWidth(), other.footprintHeight());
    writeLinks(other.linksOut());
  }

  private void writeLinks(Links wanted) {
    Links own = terrain.linksOut();
    if (own.fingerprint() == wanted.fingerprint()) {
      return;
    }
    for (int link = own.size() - 1; link >= 0; link--) {
      if (wanted.cost(own.cell(link), own.otherEnd(link)) == Costs.CLOSED) {
        tree.passLink(own.cell(link), own.otherEnd(link), Costs.CLOSED);
      }
    }
    for (int link = 0; link < wanted.size(); link++) {
      tree.passLink(wanted.cell(link), wanted.otherEnd(link), wanted.cost(link));
    }
  }

  private void writeBlock(Terrain other, int block) {
    ChangeLog log = other.changes();
    int left = log.left(block);
    int top = log.top(block);
    int right = left + log.width(block);
    int bottom = top + log.height(block);
    long version = terrain.version();
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        journal.writeCell(x, y, other.packed(x, y));
        journal.copyCrossings(x, y, other, other.cell(x, y), Directions.ALL);
      }
    }
    tree.passCells(version, left, top, right, bottom);
  }

  /** Returns the version before the edit. */
  private long begin() {
    tree.checkIdle();
    return terrain.version();
  }
}
