package io.github.tilepath.crowd;

/** Where a unit means to be in the next steps. Owned by {@link Reservations}. */
final class Plan {
  /** More steps than any plan spans. */
  static final int RING = 64;

  /** The end of a plan that has been dropped. */
  static final int NONE = -1;

  /** Its position at each time up to {@link #end}, as a ring. */
  final int[] cells = new int[RING];

  /** There are no steps left unless this is later than now. */
  long end = NONE;

  /** How far it was meant to reach. One that ends sooner has arrived, or has no way on. */
  long horizon;

  static int slot(long time) {
    return (int) time & (RING - 1);
  }

  int at(long time) {
    return cells[slot(time)];
  }

  void copyFrom(Plan other) {
    System.arraycopy(other.cells, 0, cells, 0, RING);
    end = other.end;
    horizon = other.horizon;
  }
}
