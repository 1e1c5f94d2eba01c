package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Which open cells are connected by walking. Each tile labels its own pieces, and the pieces are
 * joined across the tiles' edges. An edit relabels its tile, and the pieces are joined again only
 * if the way they touch has changed. Regions and their numbers depend on the grid's content alone.
 *
 * <p>It belongs to one solver and catches up when asked, so the grid is only ever read.
 */
public final class Regions {
  /** The side of a tile, in cells. */
  public static final int SIDE = RegionTile.SIDE;

  // A contact is a piece, a piece of the tile in some direction, and that direction.
  private static final int PIECE_BITS = 12;
  private static final int PIECE_MASK = (1 << PIECE_BITS) - 1;

  private final Terrain terrain;
  private final Moves moves;
  private final int columns;
  private final RegionTile[] tiles;
  private final List<RegionTile> pending = new ArrayList<>();
  private final UnionFind runs = new UnionFind();
  private final UnionFind pieces = new UnionFind();
  private final IntArrayList newContacts = new IntArrayList();

  /** The links with both ends open, sorted: each as the region that it leaves, then its number. */
  private final LongArrayList exits = new LongArrayList();

  private long version = ChangeLog.NEVER;
  private boolean joinedAcrossSeams;

  public Regions(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    columns = (terrain.width() + SIDE - 1) / SIDE;
    tiles = new RegionTile[columns * ((terrain.height() + SIDE - 1) / SIDE)];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = new RegionTile(terrain, i % columns * SIDE, i / columns * SIDE);
    }
  }

  /** The region of an open cell, as of the last refresh: a number under {@link #regionLimit}. */
  public int region(int x, int y) {
    RegionTile tile = tileAt(x, y);
    return tile.soleRegion != RegionTile.MIXED
        ? tile.soleRegion
        : pieces.root(tile.firstPiece + tile.piece(x, y));
  }

  public int region(int cell) {
    return region(terrain.x(cell), terrain.y(cell));
  }

  public int regionLimit() {
    return pieces.size();
  }

  /** Where a region's exits begin: the links that leave it. Go on while {@link #isExitOf} it. */
  public int firstExit(int region) {
    int exit = Arrays.binarySearch(exits.elements(), 0, exits.size(), (long) region << 32);
    return exit < 0 ? ~exit : exit;
  }

  public boolean isExitOf(int exit, int region) {
    return exit < exits.size() && exits.getLong(exit) >> 32 == region;
  }

  public int exitCount() {
    return exits.size();
  }

  /** An exit's number among {@link Terrain#linksOut}. */
  public int linkOf(int exit) {
    return (int) exits.getLong(exit);
  }

  boolean tileHasAny(int x, int y, BitSet regions) {
    RegionTile tile = tileAt(x, y);
    for (int piece = 0; piece < tile.pieces(); piece++) {
      if (regions.get(pieces.root(tile.firstPiece + piece))) {
        return true;
      }
    }
    return false;
  }

  private RegionTile tileAt(int x, int y) {
    return tiles[y / SIDE * columns + x / SIDE];
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    if (version == terrain.version()) {
      return;
    }
    moves.checkFits(terrain);
    collectChangedTiles();
    boolean reshaped = false;
    for (int i = 0, changed = pending.size(); i < changed; i++) {
      RegionTile tile = pending.get(i);
      int before = tile.pieces();
      tile.label(runs, moves);
      reshaped |=
          tile.pieces() != before || ((joinedAcrossSeams || terrain.wraps()) && isAtEdge(tile));
      queueTileAt(tile.left - SIDE, tile.top);
      for (int dx = -SIDE; dx <= SIDE; dx += SIDE) {
        queueTileAt(tile.left + dx, tile.top - SIDE);
      }
    }
    for (int i = 0; i < pending.size(); i++) {
      reshaped |= findContacts(pending.get(i));
    }
    pending.clear();
    if (reshaped) {
      joinPieces();
    }
    listExits();
    version = terrain.version();
  }

  private boolean isAtEdge(RegionTile tile) {
    return tile.left == 0 || tile.top == 0 || !terrain.contains(tile.left + SIDE, tile.top + SIDE);
  }

  private void collectChangedTiles() {
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      if (log.passageChanged(block, version)) {
        queueTileAt(log.left(block), log.top(block));
      }
    }
  }

  private void queueTileAt(int x, int y) {
    if (terrain.contains(x, y) && !tileAt(x, y).queued) {
      tileAt(x, y).queued = true;
      pending.add(tileAt(x, y));
    }
  }

  /** Finds a tile's contacts to the east and south. Returns whether they changed. */
  private boolean findContacts(RegionTile tile) {
    tile.queued = false;
    newContacts.clear();
    int right = Math.min(tile.left + SIDE, terrain.width()) - 1;
    int bottom = tile.top + tile.height() - 1;
    long eastEdge = terrain.columns().word(right, tile.top);
    long southEdge = terrain.rows().word(bottom, tile.left);
    int spread = moves.squeezes() ? 1 : 0;
    for (int shift = -spread; shift <= spread; shift++) {
      long beyond = terrain.columns().shifted(right + 1, tile.top, shift);
      for (long rest = samples(eastEdge & beyond, shift); rest != 0; rest &= rest - 1) {
        int y = tile.top + Long.numberOfTrailingZeros(rest);
        // The tile to the north-east has this contact as one to its south-west.
        if (y + shift >= tile.top) {
          addContact(tile, right, y, 1, shift);
        }
      }
      beyond = terrain.rows().shifted(bottom + 1, tile.left, shift);
      for (long rest = samples(southEdge & beyond, shift); rest != 0; rest &= rest - 1) {
        addContact(tile, tile.left + Long.numberOfTrailingZeros(rest), bottom, shift, 1);
      }
    }
    if (newContacts.equals(tile.contacts)) {
      return false;
    }
    tile.contacts.clear();
    for (int i = 0; i < newContacts.size(); i++) {
      tile.contacts.add(newContacts.getInt(i));
    }
    return true;
  }

  /** One cell speaks for a run of straight contacts. Slanted ones may end in different tiles. */
  private static long samples(long touching, int shift) {
    return shift == 0 ? RegionTile.runStarts(touching) : touching;
  }

  private void addContact(RegionTile tile, int x, int y, int dx, int dy) {
    if (moves.heading(moves.phase(x, y), Directions.of(dx, dy)) < 0) {
      return;
    }
    RegionTile other = tileAt(x + dx, y + dy);
    int direction = Directions.of((other.left - tile.left) / SIDE, (other.top - tile.top) / SIDE);
    int contact =
        (direction << PIECE_BITS | other.piece(x + dx, y + dy)) << PIECE_BITS | tile.piece(x, y);
    if (!newContacts.contains(contact)) {
      newContacts.add(contact);
    }
  }

  private void joinPieces() {
    pieces.clear();
    for (RegionTile tile : tiles) {
      tile.firstPiece = pieces.size();
      tile.soleRegion = RegionTile.MIXED;
      for (int i = 0; i < tile.pieces(); i++) {
        pieces.add();
      }
    }
    for (RegionTile tile : tiles) {
      for (int i = 0; i < tile.contacts.size(); i++) {
        int contact = tile.contacts.getInt(i);
        int direction = contact >> (2 * PIECE_BITS);
        RegionTile other =
            tileAt(
                tile.left + SIDE * Directions.dx(direction),
                tile.top + SIDE * Directions.dy(direction));
        pieces.join(
            tile.firstPiece + (contact & PIECE_MASK),
            other.firstPiece + (contact >> PIECE_BITS & PIECE_MASK));
      }
    }
    joinedAcrossSeams = terrain.wraps();
    for (int y = 0; terrain.wrapsX() && y < terrain.height(); y++) {
      joinNeighbors(0, y, Directions.WEST);
    }
    for (int x = 0; terrain.wrapsY() && x < terrain.width(); x++) {
      joinNeighbors(x, 0, Directions.NORTH);
    }
    for (RegionTile tile : tiles) {
      tile.soleRegion = soleRegion(tile);
    }
  }

  private int soleRegion(RegionTile tile) {
    int region = tile.pieces() == 0 ? RegionTile.MIXED : pieces.root(tile.firstPiece);
    for (int piece = 1; piece < tile.pieces(); piece++) {
      if (pieces.root(tile.firstPiece + piece) != region) {
        return RegionTile.MIXED;
      }
    }
    return region;
  }

  /** Joins a cell at a seam to what it can step to on the far side. */
  private void joinNeighbors(int x, int y, int across) {
    int cell = terrain.cell(x, y);
    for (int steps = terrain.isOpen(x, y) ? Steps.out(terrain, moves, cell) : 0;
        steps != 0;
        steps &= steps - 1) {
      int step = Directions.first(steps);
      if (Directions.dx(step) * Directions.dx(across) + Directions.dy(step) * Directions.dy(across)
          > 0) {
        pieces.join(region(x, y), region(terrain.neighbor(cell, step)));
      }
    }
  }

  private void listExits() {
    Links links = terrain.linksOut();
    exits.clear();
    for (int link = 0; link < links.size(); link++) {
      if (terrain.isOpen(links.cell(link)) && terrain.isOpen(links.otherEnd(link))) {
        exits.add((long) region(links.cell(link)) << 32 | link);
      }
    }
    LongArrays.quickSort(exits.elements(), 0, exits.size());
  }
}
