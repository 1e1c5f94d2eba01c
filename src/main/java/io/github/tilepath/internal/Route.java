package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** The content of a path. */
public final class Route {
  /** Each cell as y in the high half and x in the low. */
  private final IntArrayList cells = new IntArrayList();

  private Outcome outcome = Outcome.UNREACHABLE;
  private long cost = Costs.INFINITE;
  private long expansions;

  /** Leaves no cells and an infinite cost. */
  public void reset(Outcome outcome, long expansions) {
    cells.clear();
    cost = Costs.INFINITE;
    this.outcome = outcome;
    this.expansions = expansions;
  }

  public void add(int x, int y) {
    cells.add(y << 16 | x);
  }

  /** Appends the cells of a straight run from the last one. */
  public void extend(int direction, int steps) {
    int delta = (Directions.dy(direction) << 16) + Directions.dx(direction);
    int cell = cells.topInt();
    for (int i = 0; i < steps; i++) {
      cell += delta;
      cells.add(cell);
    }
  }

  public void reverse() {
    IntArrays.reverse(cells.elements(), 0, cells.size());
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
    return cells.size();
  }

  public int x(int index) {
    return cells.getInt(index) & 0xFFFF;
  }

  public int y(int index) {
    return cells.getInt(index) >>> 16;
  }
}
