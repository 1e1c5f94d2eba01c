package io.github.tilepath.internal.geometry;

import java.util.Arrays;

/** The eight steps, numbered with the straight ones first. A set of them is a byte of bits. */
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

  /** No step: how a search arrives at the cell it starts from. */
  public static final int NONE = 8;

  /** The set of all eight. */
  public static final int ALL = 0xFF;

  // The sets of the three steps toward each side.
  public static final int RIGHTWARD = 0b0101_0001;
  public static final int LEFTWARD = 0b1010_0010;
  public static final int DOWNWARD = 0b1001_0100;
  public static final int UPWARD = 0b0110_1000;

  // Sixteen long, so that a masked index needs no bounds check.
  private static final int[] DX = Arrays.copyOf(new int[] {1, -1, 0, 0, 1, -1, 1, -1}, 16);
  private static final int[] DY = Arrays.copyOf(new int[] {0, 0, 1, -1, 1, -1, -1, 1}, 16);
  private static final int[] BY_DELTA = {
    NORTH_WEST, NORTH, NORTH_EAST, WEST, NONE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST
  };
  private static final int[] NOT_BACK = new int[16];

  static {
    for (int along = 0; along < COUNT; along++) {
      for (int step = COUNT - 1; step >= 0; step--) {
        if (dx(along) * dx(step) + dy(along) * dy(step) >= 0) {
          NOT_BACK[along] = NOT_BACK[along] << 4 | step;
        }
      }
    }
  }

  /** For each window of 3 by 3 bits, row by row, the same as a set of directions. */
  private static final byte[] BY_WINDOW = new byte[1 << 9];

  static {
    for (int window = 1; window < BY_WINDOW.length; window++) {
      BY_WINDOW[window] = (byte) (BY_WINDOW[window & (window - 1)] | 1 << BY_DELTA[first(window)]);
    }
  }

  private Directions() {}

  /**
   * The set of directions to those of 3 by 3 cells whose bits are set, in the low bits of each row.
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

  /** The direction of a step whose parts are each -1, 0 or 1. */
  public static int of(int dx, int dy) {
    return BY_DELTA[3 * dy + dx + 4];
  }

  public static int opposite(int direction) {
    return direction ^ 1;
  }

  /** The five steps that do not go back along a direction, in four bits each, the lowest first. */
  public static int notBack(int direction) {
    return NOT_BACK[direction & 15];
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

  /** The set of steps that stay in a rectangle, from a cell that lies on these sides of it. */
  public static int staying(boolean atLeft, boolean atTop, boolean atRight, boolean atBottom) {
    return ALL
        & ~((atLeft ? LEFTWARD : 0)
            | (atTop ? UPWARD : 0)
            | (atRight ? RIGHTWARD : 0)
            | (atBottom ? DOWNWARD : 0));
  }
}
