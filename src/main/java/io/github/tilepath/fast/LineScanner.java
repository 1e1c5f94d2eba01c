package io.github.tilepath.fast;

import io.github.tilepath.internal.BitLines;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Terrain;

/**
 * Finds the next jump point in one straight direction, a word of cells at a time (Harabor and
 * Grastien, "Improving Jump Point Search", ICAPS 2014). The grid keeps its bits laid out for each
 * of the four directions, so every scan runs toward higher bits.
 *
 * <p>A path has a reason to turn only where a wall beside the line ends. It turns at the first cell
 * past the wall, or one cell sooner where it may cut the corner.
 */
final class LineScanner {
  /** The line ends at a wall before any jump point. */
  static final int DEAD_END = 0;

  final int direction;

  private final BitLines lines;
  private final int lead;
  private int goal;

  LineScanner(Terrain terrain, MoveRule rule, int direction) {
    this.direction = direction;
    lines = terrain.lines(direction);
    lead = rule.cutsCorners() ? 1 : 0;
  }

  void aim(int goalX, int goalY) {
    goal = lines.bit(goalX, goalY);
  }

  /**
   * The steps to a jump point or the goal, or else to some open cell about {@code enough} steps on.
   */
  int scan(int x, int y, int enough) {
    int from = lines.bit(x, y);
    int side = lines.wordsPerLine();
    int index = from >> 6;
    long ahead = -2L << from;
    long one = lines.word(index - side);
    long other = lines.word(index + side);
    long walls = ~lines.word(index) & ahead;
    long openings = ((one & ~(one << 1)) | (other & ~(other << 1))) & ahead << lead;
    int toWord = -(from & 63);
    while ((walls | openings) == 0) {
      toWord += 64;
      if (toWord > enough) {
        return orGoal(from, toWord - 1, toWord - 1);
      }
      long oneCarry = one >>> 63;
      long otherCarry = other >>> 63;
      index++;
      one = lines.word(index - side);
      other = lines.word(index + side);
      walls = ~lines.word(index);
      openings = (one & ~(one << 1 | oneCarry)) | (other & ~(other << 1 | otherCarry));
      // A turn at the cell that the scan starts from is no jump.
      openings &= toWord == lead ? -2L : -1L;
    }
    int toWall = toWord + Long.numberOfTrailingZeros(walls);
    int toTurn = toWord + Long.numberOfTrailingZeros(openings) - lead;
    int turnsFirst = (toTurn - toWall) >> 31;
    return orGoal(from, Math.min(toTurn, toWall), toTurn & turnsFirst);
  }

  private int orGoal(int from, int scanned, int steps) {
    // A goal behind is huge without its sign, and one on another line lies beyond the margin.
    int toGoal = (goal - from) & Integer.MAX_VALUE;
    return toGoal < scanned ? toGoal : steps;
  }
}
