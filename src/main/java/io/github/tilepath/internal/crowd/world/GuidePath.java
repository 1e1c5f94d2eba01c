package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The positions that a unit means to walk, each one move from the last. The first is always where
 * the unit stands, so a unit at rest has a path of size 1. Both ends are cheap to change, and every
 * change is passed on to the {@link Traffic}.
 */
public final class GuidePath {
  /** A short path lives in an array of its own, and a longer one borrows an array from the pool. */
  private static final int OWN_LENGTH = 64;

  /** The room that is left in front, for a unit that is pushed back. */
  private static final int HEADROOM = 12;

  /** A view has its footprint built in, so a path on it needs no size of its own. */
  private static final UnitRules PLAIN_UNIT = new UnitRules();

  private final int unit;
  private final NavGrid nav;
  private final Traffic traffic;
  private final IntArrayPool arrays;
  private final int[] own = new int[OWN_LENGTH];
  private int[] cells = own;
  private int first = HEADROOM;
  private int size = 1;

  /** Counts the unit's moves along the path, so that its traffic entries stay valid as it walks. */
  private int movesMade;

  /** The number of moves that are announced in the traffic. */
  private int horizon = Traffic.LONG_HORIZON;

  GuidePath(int unit, NavGrid nav, int position, Traffic traffic, IntArrayPool arrays) {
    this.unit = unit;
    this.nav = nav;
    this.traffic = traffic;
    this.arrays = arrays;
    cells[first] = position;
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return cells[first + index];
  }

  public int last() {
    return get(size - 1);
  }

  /** Returns the index in this path of a move that the traffic lists. */
  public int indexOfMove(int move) {
    return move - movesMade;
  }

  /** Whether a position is among the first {@code count} positions. */
  public boolean contains(int position, int count) {
    for (int i = 0, end = Math.min(size, count); i < end; i++) {
      if (get(i) == position) {
        return true;
      }
    }
    return false;
  }

  /** Replaces a list by the positions from an index on. */
  public void copyTo(IntArrayList list, int from) {
    list.clear();
    list.addElements(0, cells, first + from, size - from);
  }

  /**
   * Fills a route with the moves up to the first one that is illegal. Returns whether all are
   * legal.
   */
  public boolean copyTo(Route route) {
    route.reset(PathStatus.FOUND, 0);
    route.describe(nav.moves, PLAIN_UNIT);
    for (int i = 0; i < size && (i == 0 || nav.allows(get(i - 1), get(i))); i++) {
      route.add(nav.terrain.x(get(i)), nav.terrain.y(get(i)));
      if (i > 0) {
        route.setStep(i, nav.cost(get(i - 1), get(i)), nav.isLink(get(i - 1), get(i)));
      }
    }
    route.sumCosts();
    return route.size() == size;
  }

  public int horizon() {
    return horizon;
  }

  /**
   * Chooses how far the unit looks ahead. Looking far is expensive and of little use in a dense
   * group, and for a goal that keeps moving.
   */
  public void setLooksFar(boolean looksFar) {
    int next = looksFar ? Traffic.LONG_HORIZON : Traffic.SHORT_HORIZON;
    announce(Math.min(horizon, next) + 1, Math.max(horizon, next), next > horizon);
    horizon = next;
  }

  public boolean looksFar() {
    return horizon == Traffic.LONG_HORIZON;
  }

  /** Leaves just one position. */
  public void reset(int position) {
    announce(1, horizon, false);
    use(own);
    first = HEADROOM;
    size = 1;
    cells[first] = position;
  }

  /** Drops the first position, as the unit moves on to the second. */
  public void advance() {
    if (size == 2) {
      reset(get(1));
      return;
    }
    announce(1, 1, false);
    first++;
    size--;
    movesMade++;
    announce(horizon, horizon, true);
  }

  /** Keeps the positions up to and including an index, and continues with other positions. */
  public void replaceEnd(int index, IntArrayList positions) {
    announce(index + 1, horizon, false);
    size = index + 1;
    makeRoom(0, positions.size());
    positions.getElements(0, cells, first + size, positions.size());
    size += positions.size();
    announce(index + 1, horizon, true);
  }

  /** Replaces the positions up to and including an index by a start and further positions. */
  public void replaceStart(int start, IntArrayList positions, int index) {
    announce(1, horizon, false);
    first += index + 1;
    size -= index + 1;
    int count = positions.size() + 1;
    makeRoom(count, 0);
    first -= count;
    size += count;
    cells[first] = start;
    positions.getElements(0, cells, first + 1, count - 1);
    announce(1, horizon, true);
  }

  /** Adds the moves in a range of indexes to the traffic, or removes them from it. */
  private void announce(int from, int to, boolean add) {
    for (int index = from, last = Math.min(to, size - 1); index <= last; index++) {
      for (int i = 0; i < nav.area; i++) {
        if (add) {
          traffic.add(nav.covered(get(index), i), unit, movesMade + index);
        } else {
          traffic.remove(nav.covered(get(index), i), unit, movesMade + index);
        }
      }
    }
  }

  private void makeRoom(int before, int after) {
    if (before <= first && first + size + after <= cells.length) {
      return;
    }
    int length = HEADROOM + before + size + after;
    int[] room = length <= cells.length ? cells : arrays.take(length);
    System.arraycopy(cells, first, room, HEADROOM + before, size);
    first = HEADROOM + before;
    use(room);
  }

  private void use(int[] array) {
    if (cells != array && cells != own) {
      arrays.give(cells);
    }
    cells = array;
  }

  void transfer(Archive archive) {
    setLooksFar(archive.flag(looksFar()));
    IntArrayList positions = new IntArrayList();
    copyTo(positions, 1);
    archive.path(get(0), positions);
    replaceEnd(0, positions);
  }
}
