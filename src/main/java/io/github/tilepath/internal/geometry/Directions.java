package io.github.tilepath.internal.geometry;

import java.util.Arrays;

/**
 * The eight step directions, numbered with the straight ones first. A set of directions is a mask
 * of eight bits.
 */
public final class Directions {
  public static final int EAST = 0;
  public static final int WEST = 1;
  public static final int SOUTH = 2;
  public static final int NORTH = 3;
  public static final int SOUTH_EAST = 4;
  public static final int NORTH_WEST = 5;
  public static final int NORTH_EAST = 6;
  public static final int SOUTH_WEST = 7;
  public static final int STRAIGHT_COUNT = 4;
  public static final int COUNT = 8;

  /** No direction. This is the arrival of the cell that a search starts from. */
  public static final int NONE = 8;

  /** The set of all eight. */
  public static final int ALL = 0xFF;

  // The sets of the three steps toward each side.
  public static final int RIGHTWARD = 0b0101_0001;
  public static final int LEFTWARD = 0b1010_0010;
  public static final int DOWNWARD = 0b1001_0100;
  public static final int UPWARD = 0b0110_1000;

  // The arrays have 16 items, so that a masked index needs no bounds check.
  private static final int[] DX = Arrays.copyOf(new int[] {1, -1, 0, 0, 1, -1, 1, -1}, 16);
  private static final int[] DY = Arrays.copyOf(new int[] {0, 0, 1, -1, 1, -1, -1, 1}, 16);
  private static final int[] BY_DELTA = {
    NORTH_WEST, NORTH, NORTH_EAST, WEST, NONE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST
  };

  /** Maps a window of 3 by 3 bits, stored row by row, to the set of directions of its set bits. */
  private static final byte[] BY_WINDOW = new byte[1 << 9];

  static {
    for (int window = 1; window < BY_WINDOW.length; window++) {
      BY_WINDOW[window] = (byte) (BY_WINDOW[window & (window - 1)] | 1 << BY_DELTA[first(window)]);
    }
  }

  private Directions() {}

  /**
   * Converts a window of 3 by 3 cells to the set of directions whose bits are set. Each argument
   * holds one row in its three lowest bits.
   */
  public static int ofWindow(int above, int middle, int below) {
    return BY_WINDOW[(above & 7) | (middle & 7) << 3 | (below & 7) << 6] & 0xFF;
  }

  public static int dx(int direction) {
    return DX[direction & 15];
  }

  public static int dy(int direction) {
    return DY[direction & 15];
  }

  /** Returns the direction of a step whose dx and dy are each -1, 0 or 1. */
  public static int of(int dx, int dy) {
    return BY_DELTA[3 * dy + dx + 4];
  }

  public static int opposite(int direction) {
    return direction ^ 1;
  }

  public static boolean isDiagonal(int direction) {
    return (direction & 4) != 0;
  }

  /** The lowest direction in a set. */
  public static int first(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  public static boolean has(int set, int direction) {
    return (set >> direction & 1) != 0;
  }

  /**
   * Returns the set of steps that stay inside a rectangle, given which of its borders the cell lies
   * on.
   */
  public static int staying(boolean atLeft, boolean atTop, boolean atRight, boolean atBottom) {
    return ALL
        & ~((atLeft ? LEFTWARD : 0)
            | (atTop ? UPWARD : 0)
            | (atRight ? RIGHTWARD : 0)
            | (atBottom ? DOWNWARD : 0));
  }
}
