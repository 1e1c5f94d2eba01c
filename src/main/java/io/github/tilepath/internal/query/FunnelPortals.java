package io.github.tilepath.internal.query;

import io.github.tilepath.internal.store.BitLines;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * The portals of the funnel algorithm, and the taut string through them. The portals are parallel,
 * and one cell apart. Each is an interval of positions, including both ends.
 */
final class FunnelPortals {
  private int[] lows = {};
  private int[] highs = {};

  void reserve(int count) {

    lows = IntArrays.grow(lows, count);
    highs = IntArrays.grow(highs, count);
  }

  /** Narrows a portal to a single position. */
  void pin(int portal, int place) {
    lows[portal] = place;
    highs[portal] = place;
  }

  /**
   * Sets a portal to the run of open cells around a position in a line. The run is not read further
   * than needed to pass the two bounds.
   */
  void read(int portal, BitLines lines, int line, int place, int least, int most) {
    lows[portal] = firstOpen(lines, line, place, least);
    highs[portal] = lastOpen(lines, line, place, most);
  }

  private static int firstOpen(BitLines lines, int line, int place, int bound) {
    long walls = ~lines.word(line, place) << ~place;
    int from = place;
    while (walls == 0 && (from & -64) > bound) {
      from = (from & -64) - 1;
      walls = ~lines.word(line, from);
    }
    return walls == 0 ? bound : from + 1 - Long.numberOfLeadingZeros(walls);
  }

  private static int lastOpen(BitLines lines, int line, int place, int bound) {
    long walls = ~lines.word(line, place) >>> place;
    int from = place;
    while (walls == 0 && (from | 63) < bound) {
      from = (from | 63) + 1;
      walls = ~lines.word(line, from);
    }
    return walls == 0 ? bound : from - 1 + Long.numberOfTrailingZeros(walls);
  }

  /** Narrows each portal after the first to its overlap with the previous one. */
  void narrowToPrevious(int last) {
    for (int portal = last; portal > 0; portal--) {
      lows[portal] = Math.max(lows[portal], lows[portal - 1]);
      highs[portal] = Math.min(highs[portal], highs[portal - 1]);
    }
  }

  /** Narrows each portal before the last to its overlap with the next one. */
  void narrowToNext(int last) {
    for (int portal = 0; portal < last; portal++) {
      lows[portal] = Math.max(lows[portal], lows[portal + 1]);
      highs[portal] = Math.min(highs[portal], highs[portal + 1]);
    }
  }

  /**
   * Returns the portal at which the string next bends, and pins it there. Both given portals must
   * be pinned. This narrows the funnel from the first portal, until a portal lies wholly to one
   * side of the funnel.
   */
  int nextBend(int from, int last) {
    int origin = lows[from];

    // The portals that bound the funnel on each side, and their offsets from its apex.
    int lowPortal = from + 1;
    int highPortal = lowPortal;
    long lowRun = 1;
    long highRun = lowRun;
    long lowRise = (long) lows[lowPortal] - origin;
    long highRise = (long) highs[lowPortal] - origin;
    for (int portal = from + 2; portal <= last; portal++) {
      int run = portal - from;
      int low = lows[portal] - origin;
      int high = highs[portal] - origin;
      if (low * lowRun >= lowRise * run) {
        if (low * highRun > highRise * run) {
          lows[highPortal] = highs[highPortal];
          return highPortal;
        }
        lowPortal = portal;
        lowRun = run;
        lowRise = low;
      }
      if (high * highRun <= highRise * run) {
        if (high * lowRun < lowRise * run) {
          break;
        }
        highPortal = portal;
        highRun = run;
        highRise = high;
      }
    }
    highs[lowPortal] = lows[lowPortal];
    return lowPortal;
  }

  /** The sideways distance between two portals that are pinned. */
  int rise(int from, int to) {
    return lows[to] - lows[from];
  }
}
