package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Positions, each one move from the last. A unit's way begins where the unit stands, and is empty
 * while it has none. Both of its ends are cheap to change.
 */
public final class GuidePath {
  private static final int OWN_LENGTH = 64;

  /** The room that is left in front, for a unit that is pushed back. */
  private static final int HEADROOM = 12;

  private final IntArrayPool arrays;
  private final int[] own = new int[OWN_LENGTH];
  private int[] cells = own;
  private int first = HEADROOM;
  private int size;

  public GuidePath(IntArrayPool arrays) {
    this.arrays = arrays;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return cells[first + index];
  }

  public int last() {
    return get(size - 1);
  }

  /** Where a position comes among the first so many, or -1. */
  public int indexOf(int position, int most) {
    for (int i = 0, end = Math.min(size, most); i < end; i++) {
      if (get(i) == position) {
        return i;
      }
    }
    return -1;
  }

  public void clear() {
    use(own);
    first = HEADROOM;
    size = 0;
  }

  /** Makes it end where it begins. */
  public void reset(int position) {
    clear();
    add(position);
  }

  public void add(int position) {
    makeRoom(0, 1);
    cells[first + size++] = position;
  }

  /** Takes the positions of another way, from an index on. */
  public void copy(GuidePath other, int from) {
    clear();
    makeRoom(0, other.size - from);
    size = other.size - from;
    System.arraycopy(other.cells, other.first + from, cells, first, size);
  }

  /** Keeps only the first positions. */
  public void truncate(int count) {
    size = count;
  }

  /** Keeps the positions up to an index, and goes on from there by others. */
  public void replaceEnd(int index, IntArrayList positions) {
    size = index + 1;
    makeRoom(0, positions.size());
    positions.getElements(0, cells, first + size, positions.size());
    size += positions.size();
  }

  /** Drops the positions before an index. */
  public void skip(int index) {
    first += index;
    size -= index;
    if (size == 1) {
      reset(get(0));
    }
  }

  /** Begins at a position, and goes by others, the last of which is the one at an index. */
  public void replaceStart(int position, IntArrayList positions, int index) {
    first += index + 1;
    size -= index + 1;
    int count = positions.size() + 1;
    makeRoom(count, 0);
    first -= count;
    size += count;
    cells[first] = position;
    positions.getElements(0, cells, first + 1, count - 1);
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

  /** Each position is written by how it differs from the last, and the first from an origin. */
  public void write(SaveWriter out, int origin) {
    out.number(size);
    for (int i = 0; i < size; i++) {
      out.cellAfter(i == 0 ? origin : get(i - 1), get(i));
    }
  }

  public void read(SaveReader in, int origin) {
    clear();
    for (int left = in.count(); left > 0; left--) {
      add(in.cellAfter(size == 0 ? origin : last()));
    }
  }
}
