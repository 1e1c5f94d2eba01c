package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * Which open cells are connected. Each tile labels its own pieces, and the pieces are joined across
 * the tiles' edges. An edit relabels its tile, and the pieces are joined again only if the way they
 * touch has changed. The answers are exact, so they depend on the grid's content alone.
 *
 * <p>It belongs to one solver and catches up when asked, so the grid is only ever read.
 */
public final class Regions {
  private static final int SIDE = RegionTile.SIDE;

  // A link is a piece, a piece of the tile in some direction, and that direction.
  private static final int PIECE_BITS = 12;
  private static final int PIECE_MASK = (1 << PIECE_BITS) - 1;

  private final Terrain terrain;
  private final MoveRule rule;
  private final int columns;
  private final RegionTile[] tiles;
  private final List<RegionTile> pending = new ArrayList<>();
  private final UnionFind runs = new UnionFind();
  private final UnionFind pieces = new UnionFind();
  private final IntArrayList newLinks = new IntArrayList();
  private final IntArrayList entered = new IntArrayList();
  private long version = ChangeLog.NEVER;

  public Regions(Terrain terrain, MoveRule rule) {
    this.terrain = terrain;
    this.rule = rule;
    columns = (terrain.width() + SIDE - 1) / SIDE;
    tiles = new RegionTile[columns * ((terrain.height() + SIDE - 1) / SIDE)];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = new RegionTile(terrain, i % columns * SIDE, i / columns * SIDE);
    }
  }

  /**
   * Catches up with the grid, and sets the cell that {@link #reaches} speaks of. It may be blocked.
   */
  public void startAt(int x, int y) {
    refresh();
    entered.clear();
    if (terrain.isOpen(x, y)) {
      entered.add(region(x, y));
      return;
    }
    for (int moves = rule.legal(terrain.openNeighbors(terrain.cell(x, y)));
        moves != 0;
        moves &= moves - 1) {
      int direction = Directions.first(moves);
      entered.add(region(x + Directions.dx(direction), y + Directions.dy(direction)));
    }
  }

  /** Whether a cell of the grid is open, and some path leads to it from the start. */
  public boolean reaches(int x, int y) {
    return terrain.isOpen(x, y) && entered.contains(region(x, y));
  }

  /** Whether some path leads from one cell to the other. */
  public boolean connected(int startX, int startY, int goalX, int goalY) {
    startAt(startX, startY);
    return (startX == goalX && startY == goalY) || reaches(goalX, goalY);
  }

  /** The region of an open cell, as of the last refresh: a number under {@link #regionLimit}. */
  public int region(int x, int y) {
    RegionTile tile = tileAt(x, y);
    return pieces.root(tile.firstPiece + tile.piece(x, y));
  }

  public int regionLimit() {
    return pieces.size();
  }

  private RegionTile tileAt(int x, int y) {
    return tiles[y / SIDE * columns + x / SIDE];
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    if (version == terrain.version()) {
      return;
    }
    collectChangedTiles();
    boolean reshaped = false;
    for (int i = 0, changed = pending.size(); i < changed; i++) {
      RegionTile tile = pending.get(i);
      int before = tile.pieces();
      tile.label(runs, rule.squeezes());
      reshaped |= tile.pieces() != before;
      queueLinksAt(tile.left - SIDE, tile.top);
      for (int dx = -SIDE; dx <= SIDE; dx += SIDE) {
        queueLinksAt(tile.left + dx, tile.top - SIDE);
      }
    }
    for (int i = 0; i < pending.size(); i++) {
      reshaped |= relink(pending.get(i));
    }
    pending.clear();
    if (reshaped) {
      joinPieces();
    }
    version = terrain.version();
  }

  private void collectChangedTiles() {

    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      queue(tileAt(log.left(block), log.top(block)));
    }
  }

  private void queueLinksAt(int x, int y) {
    if (terrain.contains(x, y)) {
      queue(tileAt(x, y));
    }
  }

  private void queue(RegionTile tile) {
    if (!tile.queued) {
      tile.queued = true;
      pending.add(tile);
    }
  }

  /** Finds a tile's links to the east and south. Returns whether they changed. */
  private boolean relink(RegionTile tile) {
    tile.queued = false;
    newLinks.clear();
    int right = Math.min(tile.left + SIDE, terrain.width()) - 1;
    int bottom = tile.top + tile.height() - 1;
    long eastEdge = terrain.columns().word(right, tile.top);
    long southEdge = terrain.rows().word(bottom, tile.left);
    int spread = rule.squeezes() ? 1 : 0;
    for (int shift = -spread; shift <= spread; shift++) {
      long beyond = terrain.columns().shifted(right + 1, tile.top, shift);
      for (long rest = contacts(eastEdge & beyond, shift); rest != 0; rest &= rest - 1) {
        int y = tile.top + Long.numberOfTrailingZeros(rest);
        // The tile to the north-east has this link as one to its south-west.
        if (y + shift >= tile.top) {
          link(tile, right, y, right + 1, y + shift);
        }
      }
      beyond = terrain.rows().shifted(bottom + 1, tile.left, shift);
      for (long rest = contacts(southEdge & beyond, shift); rest != 0; rest &= rest - 1) {
        int x = tile.left + Long.numberOfTrailingZeros(rest);
        link(tile, x, bottom, x + shift, bottom + 1);
      }
    }
    if (newLinks.equals(tile.links)) {
      return false;
    }
    tile.links.clear();
    for (int i = 0; i < newLinks.size(); i++) {
      tile.links.add(newLinks.getInt(i));
    }
    return true;
  }

  /** One cell speaks for a run of straight contacts. Slanted ones may end in different tiles. */
  private static long contacts(long touching, int shift) {
    return shift == 0 ? RegionTile.runStarts(touching) : touching;
  }

  private void link(RegionTile tile, int x, int y, int otherX, int otherY) {
    RegionTile other = tileAt(otherX, otherY);
    int direction = Directions.of((other.left - tile.left) / SIDE, (other.top - tile.top) / SIDE);
    int link =
        (direction << PIECE_BITS | other.piece(otherX, otherY)) << PIECE_BITS | tile.piece(x, y);
    if (!newLinks.contains(link)) {
      newLinks.add(link);
    }
  }

  private void joinPieces() {
    pieces.clear();
    for (RegionTile tile : tiles) {
      tile.firstPiece = pieces.size();
      for (int i = 0; i < tile.pieces(); i++) {
        pieces.add();
      }
    }
    for (RegionTile tile : tiles) {
      for (int i = 0; i < tile.links.size(); i++) {
        int link = tile.links.getInt(i);
        int direction = link >> (2 * PIECE_BITS);
        RegionTile other =
            tileAt(
                tile.left + SIDE * Directions.dx(direction),
                tile.top + SIDE * Directions.dy(direction));
        pieces.join(
            tile.firstPiece + (link & PIECE_MASK),
            other.firstPiece + (link >> PIECE_BITS & PIECE_MASK));
      }
    }
  }
}
