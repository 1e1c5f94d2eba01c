package io.github.tilepath.internal.jump;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Finds the next jump point in one straight direction, 64 cells at a time (Harabor and Grastien,
 * "Improving Jump Point Search", ICAPS 2014).
 *
 * <p>A cell has a forced neighbour only where a wall beside the line ends. Such a jump point is
 * called a <em>turn</em> here. It is the first cell past the wall, or one cell sooner if corners
 * may be cut. Most lines meet a wall before any turn, so a second bit for each cell tells at once
 * whether there is a turn ahead.
 *
 * <p>A cell is given as its line, which is a row or a column, and its position along that line.
 */
final class LineScanner {
  /** The result of a scan that meets a wall before any jump point. */
  static final int DEAD_END = 0;

  /**
   * An artificial turn is added at this interval, which bounds the work of a scan and of an edit.
   */
  private static final int LONGEST_JUMP = 1024;

  final int direction;

  private final Terrain terrain;
  private final Moves moves;
  private final boolean horizontal;
  private final BitLines open;

  /** A set bit for each cell that is not a forced stop. */
  private final BitLines clear;

  private final int lineCount;
  private final int stride;
  private final int length;
  private final int sign;
  private final int lead;

  /**
   * An exclusive or with this converts a position to the index of its bit, so that scans always go
   * toward the lower bits.
   */
  private final int mirror;

  // In both arrays, the words of neighbouring lines are adjacent, because a trunk scans one line
  // after the other.
  private final long[] turns;
  private final long[] turnAhead;

  /** Null until the grid has an edge. */
  private @Nullable FenceLines fences;

  private int turnCount;
  private int goalLine;
  private int goalPosition;

  LineScanner(Terrain terrain, Moves moves, int direction, BitLines clear) {
    this.direction = direction;
    this.terrain = terrain;
    this.moves = moves;
    this.clear = clear;
    horizontal = Directions.dy(direction) == 0;
    open = horizontal ? terrain.rows() : terrain.columns();
    lineCount = line(terrain.width(), terrain.height());
    // The stride is an odd number of cache lines, or a line's words would all compete for one cache
    // set.
    stride = ((lineCount + 7) & -8) | 8;
    length = position(terrain.width(), terrain.height());
    sign = Directions.dx(direction) + Directions.dy(direction);
    mirror = sign > 0 ? 63 : 0;
    lead = moves.cutsCorners() ? sign : 0;
    turns = new long[(length + 63) / 64 * stride];
    turnAhead = new long[turns.length];
  }

  int line(int x, int y) {
    return horizontal ? y : x;
  }

  int position(int x, int y) {
    return horizontal ? x : y;
  }

  private int index(int line, int position) {
    return (position >> 6) * stride + line;
  }

  /** The number of jump points for scans in this direction. */
  int turnCount() {
    return turnCount;
  }

  void setGoal(int goalX, int goalY) {
    goalLine = line(goalX, goalY);
    goalPosition = position(goalX, goalY);
  }

  /** Returns the number of steps to the next turn or to the goal, or {@link #DEAD_END}. */
  int scan(int line, int position) {
    int index = index(line, position);
    int bit = (position ^ mirror) & 63;
    int toTurn = (turnAhead[index] >>> bit & 1) == 0 ? DEAD_END : stepsToTurn(index, bit);
    return line == goalLine ? orGoal(position, toTurn) : toTurn;
  }

  private int stepsToTurn(int firstIndex, int bit) {
    int index = firstIndex;
    long ahead = turns[index] & ((1L << bit) - 1);
    int toWord = bit - 63;
    while (ahead == 0) {
      index += sign * stride;
      ahead = turns[index];
      toWord += 64;
    }
    return toWord + Long.numberOfLeadingZeros(ahead);
  }

  private int orGoal(int position, int toTurn) {
    int toGoal = (goalPosition - position) * sign;
    if (toGoal <= 0) {
      return toTurn;
    }
    if (toTurn != DEAD_END) {
      return Math.min(toGoal, toTurn);
    }
    return open.isOpenBetween(goalLine, position + sign, goalPosition)
            && (fences == null
                || fences.unbarred.isOpenBetween(goalLine, position + sign, goalPosition))
        ? toGoal
        : DEAD_END;
  }

  /**
   * Reads the edges in a rectangle of the grid, including its borders. The caller must then call
   * {@link #update}.
   */
  void readEdges(int left, int top, int right, int bottom) {
    if (fences == null && !terrain.edges().isEmpty()) {
      fences = new FenceLines(terrain, moves, direction, lineCount, length);
    }
    for (int y = top; fences != null && y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        fences.update(x, y, line(x, y), position(x, y));
      }
    }
  }

  /** Rewrites the words of a rectangle of the grid, including its borders. */
  void update(int left, int top, int right, int bottom) {
    for (int position = position(left, top) & -64;
        position <= position(right, bottom);
        position += 64) {
      long pause = position > 0 && position % LONGEST_JUMP == 0 ? 1 : 0;
      for (int line = line(left, top); line <= line(right, bottom); line++) {
        long wallEnds = wallEnds(line - 1, position) | wallEnds(line + 1, position);
        long fenceEnds = fences == null ? 0 : ~fences.straightOn.word(line, position);
        long word =
            enterable(line, position)
                & (wallEnds | fenceEnds | pause | ~clear.word(line, position));
        turnCount += Long.bitCount(word) - Long.bitCount(turns[index(line, position)]);
        turns[index(line, position)] = mirrored(word);
        spreadBack(line, position);
      }
    }
  }

  private long enterable(int line, int position) {
    return open.word(line, position) & (fences == null ? -1 : fences.unbarred.word(line, position));
  }

  private long wallEnds(int line, int position) {
    return open.shifted(line, position, lead) & ~open.shifted(line, position, lead - sign);
  }

  /**
   * Works out which cells of a word have a turn ahead, and does the same for the words behind it
   * until nothing changes.
   */
  private void spreadBack(int line, int firstPosition) {
    int position = firstPosition;
    long beyond = turnAhead[index(line, position)] & 1;
    do {
      long passable = mirrored(enterable(line, position));
      long seeds = turns[index(line, position)] | (beyond & passable);
      // The carry of an addition runs from each seed up to the next wall.
      long leadsToTurn = seeds | (passable & ~(passable + seeds));
      turnAhead[index(line, position)] = leadsToTurn << 1 | beyond;
      beyond = leadsToTurn >>> 63;
      position -= sign * 64;
    } while (position >= 0
        && position < length
        && (turnAhead[index(line, position)] & 1) != beyond);
  }

  private long mirrored(long bits) {
    return mirror == 0 ? bits : Long.reverse(bits);
  }
}
