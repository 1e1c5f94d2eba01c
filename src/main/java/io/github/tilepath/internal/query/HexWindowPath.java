package io.github.tilepath.internal.query;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** A path in the coordinates of a {@link HexBitSearch}'s window, which can straighten itself. */
final class HexWindowPath {
  private static final int FRACTION_BITS = 16;

  // The cells of the path, from the near end.
  int[] u = {};
  int[] v = {};

  private final HexBitSearch window;

  HexWindowPath(HexBitSearch window) {
    this.window = window;
  }

  /** Makes room for this many steps. */
  void reserve(int steps) {
    u = IntArrays.grow(u, steps + 1);
    v = IntArrays.grow(v, steps + 1);
  }

  /**
   * Pulls tight each maximal part of the path that takes no detour. On this window that is four
   * times as fast as the {@link GridStringPuller}, which would take half of a short query's time.
   */
  void straighten(int steps) {
    for (int to = 0; to < steps; ) {
      int from = to;
      to = isShortest(from, steps) ? steps : to + 1;
      while (to < steps && isShortest(from, to + 1)) {
        to++;
      }
      while (from > 0 && isShortest(from - 1, to)) {
        from--;
      }
      pull(from, to);
    }
  }

  private boolean isShortest(int from, int to) {
    int du = u[to] - u[from];
    int dv = v[to] - v[from];
    return Math.abs(du) + Math.abs(dv) + Math.abs(du - dv) == 2 * (to - from);
  }

  /**
   * Replaces a part of the path with the line between its ends. If walls block the line, this
   * splits the part where the path lies farthest from the line, and pulls each half.
   */
  private void pull(int from, int to) {
    int steps = to - from;
    if (steps < 3) {
      return;
    }
    int du = u[to] - u[from];
    int dv = v[to] - v[from];
    // The slopes are fixed-point numbers. If their signs differ, each step changes only u or only
    // v.
    int slopeU = (du << FRACTION_BITS) / steps;
    int slopeV =
        du * dv < 0
            ? slopeU - (Integer.signum(du) << FRACTION_BITS)
            : (dv << FRACTION_BITS) / steps;
    int bend = from;
    int farthest = -1;
    for (int step = 1; step < steps; step++) {
      if (!window.isOpen(along(u[from], slopeU, step), along(v[from], slopeV, step))
          && away(from, to, from + step) > farthest) {
        bend = from + step;
        farthest = away(from, to, bend);
      }
    }
    if (bend != from) {
      // A thin wall blocks the line at only one cell, but the path may have to follow it to its
      // end.
      int onward = away(from, to, bend + 1) > farthest ? 1 : -1;
      while (away(from, to, bend + onward) > away(from, to, bend) && isBesideWall(bend + onward)) {
        bend += onward;
      }
      pull(from, bend);
      pull(bend, to);
      return;
    }
    for (int step = 1; step < steps; step++) {
      u[from + step] = along(u[from], slopeU, step);
      v[from + step] = along(v[from], slopeV, step);
    }
  }

  /** A measure of how far a cell of the path lies from the line between two others. */
  private int away(int from, int to, int step) {
    return Math.abs(
        (u[step] - u[from]) * (v[to] - v[from]) - (v[step] - v[from]) * (u[to] - u[from]));
  }

  private boolean isBesideWall(int step) {
    return !(window.isOpen(u[step] - 1, v[step])
        && window.isOpen(u[step] + 1, v[step])
        && window.isOpen(u[step], v[step] - 1)
        && window.isOpen(u[step], v[step] + 1));
  }

  private static int along(int origin, int slope, int steps) {
    return origin + ((slope * steps + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS);
  }
}
