package io.github.tilepath.internal.geometry;

/**
 * Builds the table of canonical successors, which generalises the neighbour pruning rule of JPS to
 * any {@link Moves}. A step out of a cell is pruned if the previous cell has a better path to the
 * same neighbour. The steps that remain lead to the natural and the forced neighbours.
 *
 * <p>One instance examines one window of 3 by 3 cells around (0, 0), in which {@code open} is the
 * set of open neighbours.
 */
final class CanonicalTable {
  private final Moves moves;
  private final int middlePhase;
  private final int open;

  /**
   * The legal steps from each cell of the window, indexed by that cell's direction from the middle.
   */
  private final int[] legal = new int[Directions.NONE + 1];

  private CanonicalTable(Moves moves, int middlePhase, int open) {
    this.moves = moves;
    this.middlePhase = middlePhase;
    this.open = open;
    for (int cell = 0; cell < legal.length; cell++) {
      legal[cell] = findLegal(Directions.dx(cell), Directions.dy(cell));
    }
  }

  static int index(int phase, int arrival, int open) {
    return phase << 12 | arrival << 8 | open;
  }

  /** Builds the table. An arrival that is not one of the eight directions prunes nothing. */
  static byte[] of(Moves moves) {
    int phases = moves.isHex() ? 2 : 1;
    byte[] table = new byte[index(phases, 0, 0)];
    for (int phase = 0; phase < phases; phase++) {
      for (int open = 0; open < 256; open++) {
        CanonicalTable window = new CanonicalTable(moves, phase, open);
        int legal = window.legalFrom(0, 0);
        for (int arrival = 0; arrival < 16; arrival++) {
          int redundant = arrival < Directions.COUNT ? window.redundant(arrival) : 0;
          table[index(phase, arrival, open)] = (byte) (legal & ~redundant);
        }
      }
    }
    return table;
  }

  /** Returns the steps from the middle cell that lead where the previous cell has a better path. */
  private int redundant(int arrival) {
    return 1 << Directions.opposite(arrival)
        | beatenFrom(arrival, -Directions.dx(arrival), -Directions.dy(arrival), 0);
  }

  /**
   * Returns the steps that are beaten by a path of one or two steps from the previous cell. That
   * path has reached (x, y) with the given length.
   */
  private int beatenFrom(int arrival, int x, int y, long length) {
    int beaten = 0;
    for (int steps = legalFrom(x, y); steps != 0; steps &= steps - 1) {
      int step = Directions.first(steps);
      int toX = x + Directions.dx(step);
      int toY = y + Directions.dy(step);
      long total = length + moves.length(step);
      beaten |= ifBeaten(arrival, toX, toY, total, moves.rank(phase(x, y), step));
      if (length == 0 && (toX != 0 || toY != 0)) {
        beaten |= beatenFrom(arrival, toX, toY, total);
      }
    }
    return beaten;
  }

  /**
   * Returns the bit of the step from the middle to (x, y) if another path of this length beats it,
   * and otherwise 0.
   */
  private int ifBeaten(int arrival, int x, int y, long length, int lastRank) {
    int step = Directions.of(x, y);
    if (step == Directions.NONE) {
      return 0;
    }
    long saving = moves.length(arrival) + moves.length(step) - length;
    return saving > 0 || (saving == 0 && lastRank < moves.rank(middlePhase, step)) ? 1 << step : 0;
  }

  private int legalFrom(int x, int y) {
    return legal[Directions.of(x, y)];
  }

  /** The legal steps from (x, y) that stay within the window. */
  private int findLegal(int x, int y) {
    int steps = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int toX = x + Directions.dx(direction);
      int toY = y + Directions.dy(direction);
      if (isOpen(toX, toY)
          && moves.heading(phase(x, y), direction) >= 0
          && (!Directions.isDiagonal(direction)
              || moves.allowsDiagonal(isOpen(toX, y), isOpen(x, toY)))) {
        steps |= 1 << direction;
      }
    }
    return steps;
  }

  private int phase(int x, int y) {
    return middlePhase ^ moves.phaseChange(Directions.of(x, y));
  }

  private boolean isOpen(int x, int y) {
    return Math.abs(x) <= 1
        && Math.abs(y) <= 1
        && Directions.has(open | 1 << Directions.NONE, Directions.of(x, y));
  }
}
