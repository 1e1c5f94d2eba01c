package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** The content of a path. */
public final class Route {
  /** Each cell as y in the high half and x in the low. */
  private int[] cells = {};

  private int size;

  private Outcome outcome = Outcome.UNREACHABLE;
  private long cost = Costs.INFINITE;
  private long expansions;

  /** Leaves no cells and an infinite cost. */
  public void reset(Outcome outcome, long expansions) {
    size = 0;
    cost = Costs.INFINITE;
    this.outcome = outcome;
    this.expansions = expansions;
  }

  public void add(int x, int y) {
    cells = IntArrays.grow(cells, size + 1);
    cells[size++] = y << 16 | x;
  }

  /** Appends the cells of a straight run from the last one. */
  public void extend(int direction, int steps) {
    int delta = (Directions.dy(direction) << 16) + Directions.dx(direction);
    cells = IntArrays.grow(cells, size + steps);
    int cell = cells[size - 1];
    for (int i = 0; i < steps; i++) {
      cell += delta;
      cells[size + i] = cell;
    }
    size += steps;
  }

  public void reverse() {
    IntArrays.reverse(cells, 0, size);
  }

  public void setCost(long cost) {
    this.cost = cost;
  }

  public Outcome outcome() {
    return outcome;
  }

  public long cost() {
    return cost;
  }

  public long expansions() {
    return expansions;
  }

  public int size() {
    return size;
  }

  public int x(int index) {
    return cells[index] & 0xFFFF;
  }

  public int y(int index) {
    return cells[index] >>> 16;
  }
}
