package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The targets of a query, and how near to one a unit has to come. Targets may lie off the grid. */
public final class Goals {
  /** The range of goals that a unit must stand on. */
  public static final double NO_RANGE = -1;

  /** Added to every squared distance, so that one between any two int points fits in a long. */
  static final long TOUCHING = Long.MIN_VALUE / 2;

  private final IntArrayList coordinates = new IntArrayList();
  private final UnitRules unit;
  private double range = NO_RANGE;
  private long reach = TOUCHING;

  Goals(UnitRules unit) {
    this.unit = unit;
  }

  public void clear() {
    coordinates.clear();
  }

  public void add(int x, int y) {
    coordinates.add(x);
    coordinates.add(y);
  }

  public void setRange(double range) {
    this.range = range;
    // The slack lets the square root of 13 reach (2, 3), although its square is a little less.
    reach = TOUCHING + (hasRange() ? (long) (range * range * (1 + 1e-12)) : 0);
  }

  void set(Goals other) {
    clear();
    for (int goal = 0; goal < other.size(); goal++) {
      add(other.x(goal), other.y(goal));
    }
    copyRange(other);
  }

  void copyRange(Goals other) {
    range = other.range;
    reach = other.reach;
  }

  public int size() {
    return coordinates.size() / 2;
  }

  public int x(int goal) {
    return coordinates.getInt(2 * goal);
  }

  public int y(int goal) {
    return coordinates.getInt(2 * goal + 1);
  }

  boolean hasRange() {
    return range != NO_RANGE;
  }

  double range() {
    return Math.max(range, 0);
  }

  /** The greatest {@link #remoteness} at which a goal is met. */
  long reach() {
    return reach;
  }

  /** How many columns lie from a position to a span. A range counts from the footprint's edge. */
  long gapX(int x, int left, int right) {
    return gap(x, hasRange() ? unit.width() : 1, left, right);
  }

  long gapY(int y, int top, int bottom) {
    return gap(y, hasRange() ? unit.height() : 1, top, bottom);
  }

  private static long gap(long position, int extent, int low, int high) {
    return Math.max(0, Math.max(position - high, low - (position + extent - 1)));
  }

  /** The squared distance from a position to one goal, plus {@link #TOUCHING}. */
  long remoteness(int goal, int x, int y) {
    long dx = gapX(x, x(goal), x(goal));
    long dy = gapY(y, y(goal), y(goal));
    return TOUCHING + dx * dx + dy * dy;
  }

  /** The remoteness of the nearest goal. */
  long remoteness(int x, int y) {
    long least = Long.MAX_VALUE;
    for (int goal = 0; goal < size(); goal++) {
      least = Math.min(least, remoteness(goal, x, y));
    }
    return least;
  }

  boolean areMetAt(int x, int y) {
    return remoteness(x, y) <= reach;
  }

  /** Seeds a search with every position that meets a goal and has room for the unit. */
  public void seed(Terrain terrain, Search search) {
    int margin = hasRange() ? (int) range + 1 : 0;
    int before = hasRange() ? margin + Math.max(unit.width(), unit.height()) : 0;
    for (int goal = 0; goal < size(); goal++) {
      int lastX = Math.min(x(goal) + margin, terrain.width() - 1);
      int lastY = Math.min(y(goal) + margin, terrain.height() - 1);
      for (int y = Math.max(y(goal) - before, 0); y <= lastY; y++) {
        for (int x = Math.max(x(goal) - before, 0); x <= lastX; x++) {
          if (remoteness(goal, x, y) <= reach && unit.fits(terrain, x, y)) {
            search.seed(terrain.cell(x, y));
          }
        }
      }
    }
  }
}
