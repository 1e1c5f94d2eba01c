package io.github.tilepath.internal;

import java.util.Arrays;

/** Successors for a unit with {@link UnitRules}. It tests a position at most once a search. */
public final class UnitExpander implements Expander {
  private static final int UNKNOWN = -1;

  private final Terrain terrain;
  private final MoveRule rule;
  private final boolean inward;
  private final UnitRules unit;

  /** The cost of each position whose bit is set in {@link #tested}. Allocated on first use. */
  private int[] positionCosts = {};

  private long[] tested = {};
  private int firstTestedWord;
  private int lastTestedWord = -1;
  private boolean uniform;

  public UnitExpander(Terrain terrain, MoveRule rule, Travel travel, UnitRules unit) {
    this.terrain = terrain;
    this.rule = rule;
    this.inward = travel == Travel.INWARD;
    this.unit = unit;
  }

  @Override
  public void prepare() {
    uniform = terrain.isUniform();
    if (tested.length == 0) {
      positionCosts = new int[terrain.cellSlots()];
      tested = new long[(terrain.cellSlots() + 63) / 64];
    }
    if (firstTestedWord <= lastTestedWord) {
      Arrays.fill(tested, firstTestedWord, lastTestedWord + 1, 0);
    }
    firstTestedWord = tested.length;
    lastTestedWord = -1;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    // A seed may not fit where it stands.
    int open = arrival == Directions.NONE ? UNKNOWN : fittingNeighborsIfLevel(cell);
    boolean testsEach = open == UNKNOWN;
    int here = testsEach ? positionCost(cell, x, y) : terrain.cost(cell);
    boolean level = !unit.hasStepCosts();
    if (testsEach) {
      open = terrain.openNeighbors(cell);
      for (int rest = open; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        int cost =
            positionCost(
                cell + terrain.offset(direction),
                x + Directions.dx(direction),
                y + Directions.dy(direction));
        if (cost == Costs.CLOSED) {
          open &= ~(1 << direction);
        } else if (cost != here) {
          level = false;
        }
      }
    }
    int moves = rule.canonical(level ? arrival : Directions.NONE, open);
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      int next = cell + terrain.offset(direction);
      int nextX = x + Directions.dx(direction);
      int nextY = y + Directions.dy(direction);
      int cost =
          inward
              ? unit.stepCost(nextX, nextY, x, y, here)
              : unit.stepCost(x, y, nextX, nextY, testsEach ? positionCosts[next] : here);
      if (cost == Costs.CLOSED) {
        continue;
      }
      long nextG = g + cost * Directions.length(direction);
      boolean cheapest = search.reach(next, nextX, nextY, nextG, direction);
      // Where nothing is pruned, ties would zigzag unless the canonical last step wins them.
      if (!cheapest && !level && !rule.isTrunk(direction) && search.cost(next) == nextG) {
        search.relink(next, direction);
      }
    }
  }

  /**
   * A unit that fits here fits one step on if each of its cells has an open neighbour that way.
   * Returns those directions, or {@link #UNKNOWN} if the positions around must each be tested.
   */
  private int fittingNeighborsIfLevel(int cell) {
    if (unit.hasAvoidedCells()) {
      return UNKNOWN;
    }
    int fitting = terrain.openNeighbors(cell);
    for (int row = 0; row < unit.height(); row++) {
      int first = cell + terrain.cell(0, row);
      for (int part = first; part < first + unit.width(); part++) {
        if (!uniform && !terrain.isLevel(part)) {
          return UNKNOWN;
        }
        fitting &= terrain.openNeighbors(part);
      }
    }
    return fitting;
  }

  private int positionCost(int cell, int x, int y) {
    int word = cell >> 6;
    if ((tested[word] >>> cell & 1) == 0) {
      positionCosts[cell] = unit.positionCost(terrain, x, y);
      tested[word] |= 1L << cell;
      firstTestedWord = Math.min(firstTestedWord, word);
      lastTestedWord = Math.max(lastTestedWord, word);
    }
    return positionCosts[cell];
  }
}
