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
import java.util.Arrays;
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
public final class Regions {
  /** The side of a sector, in cells. */
  public static final int SIDE = Sector.SIDE;

  final Sectors sectors;

  private final Terrain terrain;
  private final Moves moves;
  private final UnionFind rooms = new UnionFind();

  /** Sets of rooms. It is empty unless there are one-way steps. */
  private final UnionFind regions = new UnionFind();

  /** The one-way steps between pieces, each as the piece that it leaves, then that it enters. */
  private final LongArrayList drops = new LongArrayList();

  /** The links that can be taken, sorted: each as the region that it leaves, then its number. */
  private final LongArrayList exits = new LongArrayList();

  /** Where links and one-way steps lead, sorted: each as one room, then another. */
  private final LongArrayList passages = new LongArrayList();

  private long version = ChangeLog.NEVER;
  private boolean joinedAcrossSeams;

  public Regions(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    sectors = new Sectors(terrain, moves);
  }

  /** The room of an open cell, as of the last refresh: a number under {@link #regionLimit}. */
  public int room(int x, int y) {
    Sector sector = sectors.at(x, y);
    return sector.soleRoom != Sector.MIXED
        ? sector.soleRoom
        : roomOfPiece(sector, sector.piece(x, y));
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

  /** Where a region's exits begin: the links that leave it. Go on while {@link #isExitOf} it. */
  public int firstExit(int region) {
    return firstOf(exits, region);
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

  /** Where the passages from a room to others begin. Go on while {@link #isPassageFrom} it. */
  int firstPassage(int room) {
    return firstOf(passages, room);
  }

  boolean isPassageFrom(int passage, int room) {
    return passage < passages.size() && passages.getLong(passage) >> 32 == room;
  }

  int roomBeyond(int passage) {
    return (int) passages.getLong(passage);
  }

  private static int firstOf(LongArrayList pairs, int first) {
    // No pair ends in all ones, so this finds the place after all pairs that begin lower.
    return ~Arrays.binarySearch(pairs.elements(), 0, pairs.size(), ((long) first << 32) - 1);
  }

  private static long pair(int first, int second) {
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
    if (version == terrain.version()) {
      return;
    }
    moves.checkFits(terrain);
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      if (log.passageChanged(block, version)) {
        sectors.outdate(log.left(block), log.top(block));
      }
    }
    while (sectors.isOutdated()) {
      sectors.updateOne(joinedAcrossSeams || terrain.wraps());
    }
    if (sectors.takeReshaping()) {
      joinPieces();
    }
    listExits();
    version = terrain.version();
  }

  private void joinPieces() {
    rooms.clear();
    drops.clear();
    for (Sector sector : sectors.all) {
      sector.firstPiece = rooms.size();
      for (int i = 0; i < sector.pieces(); i++) {
        rooms.add();
      }
    }
    for (Sector sector : sectors.all) {
      joinContacts(sector, sector.contacts);
      joinContacts(sector, sector.innerContacts);
    }
    joinedAcrossSeams = terrain.wraps();
    for (int y = 0; terrain.wrapsX() && y < terrain.height(); y++) {
      joinAcrossSeam(0, y, Directions.LEFTWARD);
    }
    for (int x = 0; terrain.wrapsY() && x < terrain.width(); x++) {
      joinAcrossSeam(x, 0, Directions.UPWARD);
    }
    for (Sector sector : sectors.all) {
      sector.soleRoom = soleRoom(sector);
    }
    joinRooms();
  }

  private void joinContacts(Sector sector, IntArrayList contacts) {
    for (int i = 0; i < contacts.size(); i++) {
      int contact = contacts.getInt(i);
      join(
          sector.firstPiece + Contact.piece(contact),
          sectors.beside(sector, Contact.direction(contact)).firstPiece
              + Contact.otherPiece(contact),
          Contact.ways(contact));
    }
  }

  private void joinAcrossSeam(int x, int y, int across) {
    int cell = terrain.cell(x, y);
    for (int rest = terrain.isOpen(x, y) ? terrain.openAround(x, y) & across : 0;
        rest != 0;
        rest &= rest - 1) {
      int step = Directions.first(rest);
      join(
          pieceOf(cell),
          pieceOf(terrain.neighbor(cell, step)),
          Contact.ways(terrain, moves, cell, step));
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

  private int soleRoom(Sector sector) {
    int room = sector.pieces() == 0 ? Sector.MIXED : roomOfPiece(sector, 0);
    for (int piece = 1; piece < sector.pieces(); piece++) {
      if (roomOfPiece(sector, piece) != room) {
        return Sector.MIXED;
      }
    }
    return room;
  }

  private void joinRooms() {
    regions.clear();
    while (!drops.isEmpty() && regions.size() < rooms.size()) {
      regions.add();
    }
    for (int i = 0; i < drops.size(); i++) {
      regions.join(rooms.root((int) (drops.getLong(i) >> 32)), rooms.root((int) drops.getLong(i)));
    }
  }

  private void listExits() {
    Links links = terrain.linksOut();
    exits.clear();
    passages.clear();
    for (int link = 0; link < links.size(); link++) {
      if (terrain.isOpen(links.cell(link))
          && Steps.mayEnter(terrain, moves, links.otherEnd(link))) {
        exits.add(pair(region(links.cell(link)), link));
        addPassage(room(links.cell(link)), room(links.otherEnd(link)));
      }
    }
    for (int i = 0; i < drops.size(); i++) {
      addPassage(rooms.root((int) (drops.getLong(i) >> 32)), rooms.root((int) drops.getLong(i)));
    }
    LongArrays.quickSort(exits.elements(), 0, exits.size());
    LongArrays.quickSort(passages.elements(), 0, passages.size());
  }

  private void addPassage(int from, int to) {
    if (from != to) {
      passages.add(pair(from, to));
    }
  }
}
