package io.github.tilepath.internal;

/**
 * The corner rule of each neighbour policy, and the tables that follow from it.
 *
 * <p>On level ground many paths tie. The canonical one takes its diagonals (with four neighbours,
 * its vertical steps) as early as it can, and a search needs no other: Sturtevant and Rabin,
 * "Canonical Orderings on Grids", IJCAI 2016.
 */
public enum MoveRule {
  FOUR_WAY(3),
  EIGHT_WAY(2),
  EIGHT_WAY_CUT_CORNERS(1),
  EIGHT_WAY_SQUEEZE(0);

  private final int openSidesNeeded;

  @SuppressWarnings("ImmutableEnumChecker") // Written by the constructor alone.
  private final byte[] canonical = new byte[(Directions.NONE + 1) << 8];

  MoveRule(int openSidesNeeded) {
    this.openSidesNeeded = openSidesNeeded;
    for (int open = 0; open < 256; open++) {
      int legal = legalFrom(0, 0, open);
      canonical[Directions.NONE << 8 | open] = (byte) legal;
      for (int arrival = 0; arrival < Directions.COUNT; arrival++) {
        canonical[arrival << 8 | open] = (byte) (legal & ~redundant(arrival, open));
      }
    }
  }

  /** The rule of a public policy, which has the same name. */
  public static MoveRule of(Enum<?> policy) {
    return valueOf(Checks.notNull("policy", policy).name());
  }

  /** The corner rule: whether a diagonal step may pass between two cells. */
  public boolean allowsDiagonal(boolean oneSideOpen, boolean otherSideOpen) {
    return (oneSideOpen ? 1 : 0) + (otherSideOpen ? 1 : 0) >= openSidesNeeded;
  }

  public boolean hasDiagonals() {
    return allowsDiagonal(true, true);
  }

  /** Whether a diagonal step may brush a wall. */
  public boolean cutsCorners() {
    return allowsDiagonal(true, false);
  }

  /** Whether cells that touch only at a corner are connected. */
  public boolean squeezes() {
    return allowsDiagonal(false, false);
  }

  /** The steps allowed from a cell, given the set of its open neighbours. */
  public int legal(int open) {
    return canonical(Directions.NONE, open);
  }

  /** The legal steps that continue a canonical path, where all nine cells cost the same. */
  public int canonical(int arrival, int open) {
    return canonical[arrival << 8 | open] & 0xFF;
  }

  /** Whether a canonical path takes this step before the others, and branches from it. */
  public boolean isTrunk(int direction) {
    return hasDiagonals() ? Directions.isDiagonal(direction) : Directions.dy(direction) != 0;
  }

  /** The steps from the middle cell whose ends the previous cell reaches in a better way. */
  private int redundant(int arrival, int open) {
    int fromX = -Directions.dx(arrival);
    int fromY = -Directions.dy(arrival);
    int redundant = 1 << Directions.opposite(arrival);
    for (int firsts = legalFrom(fromX, fromY, open); firsts != 0; firsts &= firsts - 1) {
      int first = Directions.first(firsts);
      int viaX = fromX + Directions.dx(first);
      int viaY = fromY + Directions.dy(first);
      if (viaX == 0 && viaY == 0) {
        continue;
      }
      redundant |= 1 << Directions.of(viaX, viaY);
      for (int seconds = legalFrom(viaX, viaY, open); seconds != 0; seconds &= seconds - 1) {
        int second = Directions.first(seconds);
        int step = Directions.of(viaX + Directions.dx(second), viaY + Directions.dy(second));
        if (step != Directions.NONE && isBetter(first, second, arrival, step)) {
          redundant |= 1 << step;
        }
      }
    }
    return redundant;
  }

  private boolean isBetter(int first, int second, int thanFirst, int thanSecond) {
    long saving =
        Directions.length(thanFirst)
            + Directions.length(thanSecond)
            - Directions.length(first)
            - Directions.length(second);
    return saving > 0 || (saving == 0 && isTrunk(thanSecond) && !isTrunk(second));
  }

  /** The legal steps from (x, y) that stay within the 3 by 3 cells around (0, 0). */
  private int legalFrom(int x, int y, int open) {
    int legal = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int toX = x + Directions.dx(direction);
      int toY = y + Directions.dy(direction);
      if (isOpen(toX, toY, open)
          && (!Directions.isDiagonal(direction)
              || allowsDiagonal(isOpen(toX, y, open), isOpen(x, toY, open)))) {
        legal |= 1 << direction;
      }
    }
    return legal;
  }

  private static boolean isOpen(int x, int y, int open) {
    return Math.abs(x) <= 1
        && Math.abs(y) <= 1
        && Directions.has(open | 1 << Directions.NONE, Directions.of(x, y));
  }
}
