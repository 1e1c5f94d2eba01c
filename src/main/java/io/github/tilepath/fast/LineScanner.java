package io.github.tilepath.fast;

import io.github.tilepath.internal.BitLines;
import io.github.tilepath.internal.MoveRule;

/**
 * Finds the next jump point along a row or a column, a word of cells at a time (Harabor and
 * Grastien, "Improving Jump Point Search", ICAPS 2014).
 *
 * <p>A path has a reason to turn only where a wall beside the line ends. It turns at the first cell
 * past the wall, or one cell sooner where it may cut the corner.
 */
final class LineScanner {
  /** The line ends at a wall before any jump point. */
  static final int DEAD_END = 0;

  /** Stands for the goal's position on a line that does not hold it. */
  static final int NO_GOAL = Integer.MAX_VALUE / 2;

  private final BitLines lines;
  private final int lead;

  LineScanner(BitLines lines, MoveRule rule) {
    this.lines = lines;
    lead = rule.cutsCorners() ? 1 : 0;
  }

  /** The steps toward higher positions to a jump point or the goal. The first step must be open. */
  int forward(int line, int from, int goal) {
    int side = lines.wordsPerLine();
    int origin = from + lead;
    int index = lines.index(line, origin);
    int wordStart = origin & -64;
    long ahead = -2L << origin;
    long oneCarry = 0;
    long otherCarry = 0;
    while (true) {
      long one = lines.word(index - side);
      long other = lines.word(index + side);
      long walls = ~lines.word(index) & ahead;
      long openings =
          ((one & ~(one << 1 | oneCarry)) | (other & ~(other << 1 | otherCarry))) & ahead;
      if ((walls | openings) != 0) {
        int wall = Long.numberOfTrailingZeros(walls);
        int opening = Long.numberOfTrailingZeros(openings);
        return stop(wordStart + opening - lead - from, wordStart + wall - from, goal - from);
      }
      oneCarry = one >>> 63;
      otherCarry = other >>> 63;
      ahead = -1L;
      wordStart += 64;
      index++;
    }
  }

  /** The mirror image of {@link #forward}. */
  int backward(int line, int from, int goal) {
    int side = lines.wordsPerLine();
    int origin = from - lead;
    int index = lines.index(line, origin);
    int wordEnd = origin | 63;
    long ahead = (1L << origin) - 1;
    long oneCarry = 0;
    long otherCarry = 0;
    while (true) {
      long one = lines.word(index - side);
      long other = lines.word(index + side);
      long walls = ~lines.word(index) & ahead;
      long openings =
          ((one & ~(one >>> 1 | oneCarry)) | (other & ~(other >>> 1 | otherCarry))) & ahead;
      if ((walls | openings) != 0) {
        int wall = Long.numberOfLeadingZeros(walls);
        int opening = Long.numberOfLeadingZeros(openings);
        return stop(from - wordEnd + opening - lead, from - wordEnd + wall, from - goal);
      }
      oneCarry = one << 63;
      otherCarry = other << 63;
      ahead = -1L;
      wordEnd -= 64;
      index--;
    }
  }

  private static int stop(int toTurn, int toWall, int toGoal) {
    if (toGoal > 0 && toGoal < toWall && toGoal < toTurn) {
      return toGoal;
    }
    return toTurn < toWall ? toTurn : DEAD_END;
  }
}
