package io.github.tilepath.internal.graph;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The content of a path. It is filled from its start, with each cell's own step cost, which {@link
 * #sumCosts} turns into the cost so far; or from its end, beginning with {@link #endAt}.
 */
public final class Route {
  /** The {@link #goalIndex} of a route that meets no listed goal. */
  public static final int NO_GOAL = -1;

  /** Whoever is to fill a route later. */
  public interface Claim {
    /** Another has reset the route. */
    void release();
  }

  private static final long BY_LINK = Long.MIN_VALUE;

  /** Each cell as y in the high half and x in the low. */
  private int[] cells = {};

  /** For each cell a cost, and {@link #BY_LINK} if a link leads into it. */
  private long[] costs = {};

  private int size;

  /** While it is filled from its end, the cells lie from here to the end of the arrays. */
  private int first;

  private PathStatus status = PathStatus.UNREACHABLE;
  private long expansions;
  private int goalIndex = NO_GOAL;
  private @Nullable Claim claim;
  private @Nullable Moves moves;
  private int unitWidth = 1;
  private int unitHeight = 1;

  /** Leaves no cells, and no goal. */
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

  /** Resets it to {@code IN_PROGRESS}, on behalf of a claim that holds until the next reset. */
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

  /** The place of the goal that it meets among those that the query lists, or {@link #NO_GOAL}. */
  public int goalIndex() {
    return goalIndex;
  }

  /** Notes the board and the unit that it is for. */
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

  /** The board that it was last found on, if any. */
  public @Nullable Moves moves() {
    return moves;
  }

  /** Appends a cell, as yet at no cost. */
  public void add(int x, int y) {
    makeRoom(1);
    costs[size] = 0;
    cells[size++] = y << 16 | x;
  }

  public void setCell(int index, int x, int y) {
    cells[index] = y << 16 | x;
  }

  /** The cell at an index as one number, to which a step adds its {@link #delta}. */
  public int packed(int index) {
    return cells[index];
  }

  /** Overwrites a cell that no link enters, and the cost so far. */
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

  /** Changes the cost so far of each cell from an index on. */
  public void addToCostsFrom(int index, long gain) {
    for (int i = index; gain != 0 && i < size; i++) {
      costs[i] += gain;
    }
  }

  /** Sets the cost of the step that a unit takes into a cell, and whether that is a link. */
  public void setStep(int index, long cost, boolean link) {
    costs[index] = link ? cost | BY_LINK : cost;
  }

  /** Begins to fill it from its end. It has no cells until {@link #finishPrepending}. */
  public void endAt(int x, int y) {
    size = 0;
    makeRoom(1);
    first = cells.length - 1;
    cells[first] = y << 16 | x;
    costs[first] = Long.MAX_VALUE;
  }

  /** Puts a cell in front, with the cost of the step from it and whether that is a link. */
  public void prepend(int x, int y, long stepCost, boolean link) {
    makeRoomInFront(1);
    long cost = costs[first];
    costs[first] = link ? cost | BY_LINK : cost;
    costs[--first] = cost - stepCost;
    cells[first] = y << 16 | x;
  }

  /** Goes back from the cell in front by equal steps. */
  public void prependSteps(int direction, int steps, long stepCost) {
    int delta = delta(direction);
    makeRoomInFront(steps);
    int cell = cells[first];
    long cost = costs[first];
    for (int i = first - 1; i >= first - steps; i--) {
      cell += delta;
      cost -= stepCost;
      cells[i] = cell;
      costs[i] = cost;
    }
    first -= steps;
  }

  private void makeRoomInFront(int more) {
    if (more > first) {
      int had = cells.length;
      makeRoom(had + more);
      int gain = cells.length - had;
      System.arraycopy(cells, first, cells, first + gain, had - first);
      System.arraycopy(costs, first, costs, first + gain, had - first);
      first += gain;
    }
  }

  public void finishPrepending() {
    size = cells.length - first;
    System.arraycopy(cells, first, cells, 0, size);
    System.arraycopy(costs, first, costs, 0, size);
    long atStart = costs[0];
    for (int i = 0; i < size; i++) {
      costs[i] -= atStart;
    }
  }

  private void makeRoom(int more) {
    if (size + more > cells.length) {
      cells = Arrays.copyOf(cells, Math.max(size + more, cells.length + cells.length / 2));
      costs = Arrays.copyOf(costs, cells.length);
    }
  }

  /** Gives it so many cells, which the caller then sets with {@link #setPacked}. */
  public void resize(int newSize) {
    size = 0;
    makeRoom(newSize);
    size = newSize;
  }

  /** Keeps only the first cells. */
  public void truncate(int newSize) {
    size = newSize;
  }

  /** Takes the cells and costs of another route. */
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
