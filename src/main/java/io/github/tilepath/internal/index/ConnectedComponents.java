package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;

/**
 * Which open cells are connected by walking. A <em>room</em> is the cells that steps join both
 * ways, and a <em>region</em> the rooms that one-way steps join, whichever way those lead. Most
 * grids have no such steps, and there the two are the same.
 *
 * <p>An edit relabels its {@link Sector}, and the pieces of all are joined again only if the way
 * they touch has changed. Rooms, regions and their numbers depend on the grid's content alone. This
 * belongs to one solver and catches up when asked, so the grid is only ever read.
 */
public final class ConnectedComponents {
  /** The side of a sector, in cells. */
  public static final int SIDE = Sector.SIDE;

  private static final int SECTORS_AT_ONCE = 16;

  final Sectors sectors;

  private final Terrain terrain;
  private final Moves moves;
  private final UnionFind rooms = new UnionFind();

  /** Sets of rooms. It is empty unless there are one-way steps. */
  private final UnionFind regions = new UnionFind();

  /** The one-way steps between pieces, each as the piece that it leaves, then that it enters. */
  private final LongArrayList drops = new LongArrayList();

  private final DirtyBlocks dirty;

  /** How many sectors have been gone over, in all passes together. */
  private int joined;

  /** Of the grid, at the last refresh that was finished. */
  private long version = ChangeLog.NEVER;

  private boolean joinedAcrossSeams;

  public ConnectedComponents(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    sectors = new Sectors(terrain, moves);
    dirty = new DirtyBlocks(terrain);
  }

  /** The room of an open cell, as of the last refresh: a number under {@link #regionLimit}. */
  public int room(int x, int y) {
    Sector sector = sectors.at(x, y);
    return roomOfPiece(sector, sector.piece(x, y));
  }

  public int room(int cell) {
    return room(terrain.x(cell), terrain.y(cell));
  }

  int roomOfPiece(Sector sector, int piece) {
    return rooms.root(sector.firstPiece + piece);
  }

  /** Likewise its region. */
  public int region(int x, int y) {
    return drops.isEmpty() ? room(x, y) : regions.root(room(x, y));
  }

  public int region(int cell) {
    return region(terrain.x(cell), terrain.y(cell));
  }

  public int regionLimit() {
    return rooms.size();
  }

  long version() {
    return version;
  }

  /** How many one-way steps between pieces there are. */
  int dropCount() {
    return drops.size();
  }

  int roomAbove(int drop) {
    return rooms.root((int) (drops.getLong(drop) >> 32));
  }

  int roomBelow(int drop) {
    return rooms.root((int) drops.getLong(drop));
  }

  static long pair(int first, int second) {
    return (long) first << 32 | second;
  }

  boolean sectorHasAny(int x, int y, BitSet wantedRooms) {
    Sector sector = sectors.at(x, y);
    for (int piece = 0; piece < sector.pieces(); piece++) {
      if (wantedRooms.get(roomOfPiece(sector, piece))) {
        return true;
      }
    }
    return false;
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    catchUp(Deadline.NONE);
  }

  /** Likewise, but returns false if the deadline passes first. Nothing may then be read. */
  public boolean catchUp(Deadline deadline) {
    if (version == terrain.version()) {
      return true;
    }
    moves.checkFits(terrain);
    ChangeLog log = terrain.changes();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      if (dirty.passageChanged(block)) {
        sectors.outdate(log.left(block), log.top(block));
      }
    }
    while (sectors.isOutdated()) {
      sectors.updateOne(joinedAcrossSeams || terrain.wraps());
      if (deadline.hasPassed()) {
        return false;
      }
    }
    if (sectors.takeReshaping()) {
      rooms.clear();
      drops.clear();
      joinedAcrossSeams = terrain.wraps();
      joined = 0;
    }
    while (joined < 2 * sectors.all.length) {
      joinNext();
      if (joined % SECTORS_AT_ONCE == 0 && deadline.hasPassed()) {
        return false;
      }
    }
    version = terrain.version();
    return true;
  }

  /** The first pass over the sectors numbers their pieces, and the second joins those. */
  private void joinNext() {
    Sector sector = sectors.all[joined % sectors.all.length];
    if (joined++ < sectors.all.length) {
      sector.firstPiece = rooms.size();
      rooms.add(sector.pieces());
    } else {
      joinContacts(sector, sector.contacts);
      joinContacts(sector, sector.innerContacts);
      joinAcrossSeams(sector);
    }
    if (joined == 2 * sectors.all.length) {
      joinRooms();
    }
  }

  private void joinAcrossSeams(Sector sector) {
    for (int row = 0; sector.left == 0 && terrain.wrapsX() && row < sector.height; row++) {
      joinAcrossSeam(0, sector.top + row, Directions.LEFTWARD);
    }
    for (int column = 0; sector.top == 0 && terrain.wrapsY() && column < sector.width; column++) {
      joinAcrossSeam(sector.left + column, 0, Directions.UPWARD);
    }
  }

  private void joinContacts(Sector sector, IntArrayList contacts) {
    for (int i = 0; i < contacts.size(); i++) {
      int contact = contacts.getInt(i);
      Sector other = sectors.beside(sector, Contact.direction(contact));
      int otherPiece = other.firstPiece + Contact.otherPiece(contact);
      join(sector.firstPiece + Contact.piece(contact), otherPiece, Contact.ways(contact));
    }
  }

  private void joinAcrossSeam(int x, int y, int across) {
    int cell = terrain.cell(x, y);
    int steps = terrain.isOpen(x, y) ? terrain.openAround(x, y) & across : 0;
    for (; steps != 0; steps &= steps - 1) {
      int step = Directions.first(steps);
      int ways = Contact.ways(terrain, moves, cell, step);
      join(pieceOf(cell), pieceOf(terrain.neighbor(cell, step)), ways);
    }
  }

  private int pieceOf(int cell) {
    Sector sector = sectors.at(terrain.x(cell), terrain.y(cell));
    return sector.firstPiece + sector.piece(terrain.x(cell), terrain.y(cell));
  }

  private void join(int piece, int other, int ways) {
    if (ways == Contact.BOTH_WAYS) {
      rooms.join(piece, other);
    } else if (ways != 0) {
      drops.add(ways == Contact.OUTWARD ? pair(piece, other) : pair(other, piece));
    }
  }

  private void joinRooms() {
    regions.clear();
    regions.add(drops.isEmpty() ? 0 : rooms.size());
    for (int i = 0; i < drops.size(); i++) {
      regions.join(roomAbove(i), roomBelow(i));
    }
  }
}
