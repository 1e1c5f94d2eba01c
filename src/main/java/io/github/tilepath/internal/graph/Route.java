package io.github.tilepath.internal.graph;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The mutable content of a path. There are two ways to fill it. Going forward, {@link #add} each
 * cell, give each step its own cost, and call {@link #sumCosts}. Going backward, call {@link
 * #endAt}, prepend the cells, and call {@link #finishPrepending}.
 */
public final class Route {
  /** The {@link #goalIndex} of a route that meets no listed goal. */
  public static final int NO_GOAL = -1;

  /** A sliced search or a queue that is going to fill a route later. */
  public interface Claim {
    /** Called when the route is reset, which ends the claim. */
    void release();
  }

  private static final long BY_LINK = Long.MIN_VALUE;

  /** Each cell has y in its high 16 bits and x in its low 16 bits. */
  private int[] cells = {};

  /**
   * For each cell, the cost from the start. The bit {@link #BY_LINK} is set if a link leads into
   * the cell.
   */
  private long[] costs = {};

  private int size;

  private PathStatus status = PathStatus.UNREACHABLE;
  private long expansions;
  private int goalIndex = NO_GOAL;
  private @Nullable Claim claim;
  private @Nullable Moves moves;
  private int unitWidth = 1;
  private int unitHeight = 1;

  /** Empties the route, and releases any claim on it. */
  public void reset(PathStatus status, long expansions) {
    Claim lapsed = claim;
    if (lapsed != null) {
      claim = null;
      lapsed.release();
    }
    size = 0;
    goalIndex = NO_GOAL;
    this.status = status;
    this.expansions = expansions;
  }

  /**
   * Resets the route to {@code IN_PROGRESS}, and gives it a claim that lasts until the next reset.
   */
  public void await(Claim claim) {
    reset(PathStatus.IN_PROGRESS, 0);
    this.claim = claim;
  }

  public @Nullable Claim claim() {
    return claim;
  }

  public void setStatus(PathStatus status, long expansions) {
    this.status = status;
    this.expansions = expansions;
  }

  public void setGoalIndex(int goalIndex) {
    this.goalIndex = goalIndex;
  }

  /** The index of the query's goal that the route reaches, or {@link #NO_GOAL}. */
  public int goalIndex() {
    return goalIndex;
  }

  /** Records the board and the unit size that the route was found for. */
  public void describe(Moves moves, UnitRules unit) {
    this.moves = moves;
    unitWidth = unit.width();
    unitHeight = unit.height();
  }

  /** The query's unit size, without any view's footprint. */
  public int unitWidth() {
    return unitWidth;
  }

  public int unitHeight() {
    return unitHeight;
  }

  /** The board that the route was last found on, or null. */
  public @Nullable Moves moves() {
    return moves;
  }

  /** Appends a cell with a step cost of 0. */
  public void add(int x, int y) {
    makeRoom(1);
    costs[size] = 0;
    cells[size++] = y << 16 | x;
  }

  public void setCell(int index, int x, int y) {
    cells[index] = y << 16 | x;
  }

  /**
   * Returns the cell at an index as one packed number. Adding a {@link #delta} to it takes a step.
   */
  public int packed(int index) {
    return cells[index];
  }

  /** Overwrites a cell and its cost from the start. The cell is not entered by a link. */
  public void setPacked(int index, int cell, long cost) {
    cells[index] = cell;
    costs[index] = cost;
  }

  public static int pack(int x, int y) {
    return y << 16 | x;
  }

  public static int delta(int direction) {
    return (Directions.dy(direction) << 16) + Directions.dx(direction);
  }

  /** Adds an amount to the cost from the start of each cell from an index on. */
  public void addToCostsFrom(int index, long gain) {
    for (int i = index; gain != 0 && i < size; i++) {
      costs[i] += gain;
    }
  }

  /** Sets the cost of the step that a unit takes into a cell, and whether that is a link. */
  public void setStep(int index, long cost, boolean link) {
    costs[index] = link ? cost | BY_LINK : cost;
  }

  /**
   * Begins to fill the route backward from its last cell. The route is not valid until {@link
   * #finishPrepending}.
   */
  public void endAt(int x, int y) {
    size = 0;
    add(x, y);
  }

  /** Prepends a cell, given the cost of the step out of it and whether that step is a link. */
  public void prepend(int x, int y, long stepCost, boolean link) {
    setStep(size - 1, stepCost, link);
    add(x, y);
  }

  /**
   * Prepends a straight run of equally expensive steps. The direction points back toward the start.
   */
  public void prependSteps(int direction, int steps, long stepCost) {
    int delta = delta(direction);
    makeRoom(steps);
    int cell = cells[size - 1];
    for (int i = size; i < size + steps; i++) {
      cell += delta;
      cells[i] = cell;
      costs[i - 1] = stepCost;
    }
    size += steps;
  }

  /** Ends the backward filling, during which the cells were stored in reverse order. */
  public void finishPrepending() {
    costs[size - 1] = 0;
    // The loop is written out, because loading fastutil's helpers would slow a game's first query.
    for (int i = 0, j = size - 1; i < j; i++, j--) {
      int cell = cells[i];
      long cost = costs[i];
      setPacked(i, cells[j], costs[j]);
      setPacked(j, cell, cost);
    }
    sumCosts();
  }

  private void makeRoom(int more) {
    if (size + more > cells.length) {
      cells = Arrays.copyOf(cells, Math.max(size + more, cells.length + cells.length / 2));
      costs = Arrays.copyOf(costs, cells.length);
    }
  }

  /** Sets the number of cells. The caller then sets each with {@link #setPacked}. */
  public void resize(int newSize) {
    size = 0;
    makeRoom(newSize);
    size = newSize;
  }

  /** Keeps only the first cells. */
  public void truncate(int newSize) {
    size = newSize;
  }

  /** Copies the cells and costs of another route. */
  public void copyCells(Route other) {
    resize(other.size);
    System.arraycopy(other.cells, 0, cells, 0, size);
    System.arraycopy(other.costs, 0, costs, 0, size);
  }

  public void sumCosts() {
    long sum = 0;
    for (int i = 0; i < size; i++) {
      sum += costs[i] & ~BY_LINK;
      costs[i] = sum | (costs[i] & BY_LINK);
    }
  }

  public PathStatus status() {
    return status;
  }

  public long cost() {
    return size == 0 ? Costs.INFINITE : costAt(size - 1);
  }

  public long costAt(int index) {
    return costs[index] & ~BY_LINK;
  }

  public boolean isLink(int index) {
    return costs[index] < 0;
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
