package io.github.tilepath.internal.geometry;

/**
 * Derives a board's canonical successors from its steps and its corner rule. It looks at the 3 by 3
 * cells around (0, 0), of which {@code open} gives the open ones.
 */
final class CanonicalTable {
  private final Moves moves;
  private final int middlePhase;
  private final int open;

  /** The legal steps from each cell of the window, by the direction in which the cell lies. */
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

  /** Any arrival that is no step from a neighbour is followed by all legal steps. */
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

  /** The steps from the middle cell whose ends the previous cell reaches in a better way. */
  private int redundant(int arrival) {
    int fromX = -Directions.dx(arrival);
    int fromY = -Directions.dy(arrival);
    int redundant = 1 << Directions.opposite(arrival);
    for (int firsts = legalFrom(fromX, fromY); firsts != 0; firsts &= firsts - 1) {
      int first = Directions.first(firsts);
      int viaX = fromX + Directions.dx(first);
      int viaY = fromY + Directions.dy(first);
      if (viaX == 0 && viaY == 0) {
        continue;
      }
      redundant |=
          ifBeaten(
              arrival, viaX, viaY, moves.length(first), moves.rank(phase(fromX, fromY), first));
      for (int seconds = legalFrom(viaX, viaY); seconds != 0; seconds &= seconds - 1) {
        int second = Directions.first(seconds);
        redundant |=
            ifBeaten(
                arrival,
                viaX + Directions.dx(second),
                viaY + Directions.dy(second),
                moves.length(first) + moves.length(second),
                moves.rank(phase(viaX, viaY), second));
      }
    }
    return redundant;
  }

  /** The step from the middle to (x, y), as a set, if another way of this length is better. */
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
