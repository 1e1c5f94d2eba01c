package io.github.tilepath.internal.crowd.plan;

/** Where one unit means to be after each of the next steps, in a ring by time. */
final class Plan {
  /** No plan is for more steps. */
  static final int WINDOW = 40;

  static final int RING = Long.SIZE;
  static final int NONE = -1;

  final int[] cells = new int[RING];

  /** The time of its last position, or {@link #NONE}. */
  long end = NONE;

  /** The time up to which it was meant to go. */
  long horizon;

  /** The target that it was made for. */
  int target;

  /** How often it has been tried in vain to improve on it. */
  int tries;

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
    target = other.target;
    tries = other.tries;
  }
}
