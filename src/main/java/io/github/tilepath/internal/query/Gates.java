package io.github.tilepath.internal.query;

import io.github.tilepath.internal.store.BitLines;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Parallel gates, one behind the other, and the taut string that runs through them. A gate is a
 * span of places, with both ends, at some distance from the first gate.
 */
final class Gates {
  private int[] distances = {};
  private int[] lows = {};
  private int[] highs = {};

  void reserve(int count) {
    distances = IntArrays.grow(distances, count);
    lows = IntArrays.grow(lows, count);
    highs = IntArrays.grow(highs, count);
  }

  /** Makes a gate one place wide. */
  void pin(int gate, int distance, int place) {
    distances[gate] = distance;
    lows[gate] = place;
    highs[gate] = place;
  }

  /** Makes it the run of open cells round a place of a line, at least as far as two bounds. */
  void read(int gate, int distance, BitLines lines, int line, int place, int least, int most) {
    distances[gate] = distance;
    lows[gate] = firstOpen(lines, line, place, least);
    highs[gate] = lastOpen(lines, line, place, most);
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

  /** Cuts each gate after the first down to what it shares with the one before. */
  void narrowToPrevious(int last) {
    for (int gate = last; gate > 0; gate--) {
      lows[gate] = Math.max(lows[gate], lows[gate - 1]);
      highs[gate] = Math.min(highs[gate], highs[gate - 1]);
    }
  }

  /** Likewise each gate before the last, with the one after. */
  void narrowToNext(int last) {
    for (int gate = 0; gate < last; gate++) {
      lows[gate] = Math.max(lows[gate], lows[gate + 1]);
      highs[gate] = Math.min(highs[gate], highs[gate + 1]);
    }
  }

  /**
   * Returns the gate at which the string next bends, and pins it there. The two that are given must
   * be pinned. It narrows the view from the first, until a gate lies to one side of that.
   */
  int nextBend(int from, int last) {
    int origin = lows[from];
    int start = distances[from];
    // The posts that bound the view, and their offsets from the first gate.
    int lowGate = from + 1;
    int highGate = lowGate;
    long lowRun = (long) distances[lowGate] - start;
    long highRun = lowRun;
    long lowRise = (long) lows[lowGate] - origin;
    long highRise = (long) highs[lowGate] - origin;
    for (int gate = from + 2; gate <= last; gate++) {
      int run = distances[gate] - start;
      int low = lows[gate] - origin;
      int high = highs[gate] - origin;
      if (low * lowRun >= lowRise * run) {
        if (low * highRun > highRise * run) {
          lows[highGate] = highs[highGate];
          return highGate;
        }
        lowGate = gate;
        lowRun = run;
        lowRise = low;
      }
      if (high * highRun <= highRise * run) {
        if (high * lowRun < lowRise * run) {
          break;
        }
        highGate = gate;
        highRun = run;
        highRise = high;
      }
    }
    highs[lowGate] = lows[lowGate];
    return lowGate;
  }

  int run(int from, int to) {
    return distances[to] - distances[from];
  }

  /** Between two gates that are pinned. */
  int rise(int from, int to) {
    return lows[to] - lows[from];
  }
}
