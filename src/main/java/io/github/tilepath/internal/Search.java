package io.github.tilepath.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The best-first loop behind every solver, field and landmark: A* (Hart, Nilsson and Raphael, 1968)
 * over the successors of an {@link Expander}.
 *
 * <p>A cell is reopened whenever it is reached more cheaply. Without that, canonical successors and
 * an overestimating heuristic together can miss a path (Carlson, Harabor and Stuckey, SoCS 2024).
 */
public final class Search {
  /** No cell. */
  public static final int NO_CELL = -1;

  /** Sees each cell that is about to be expanded. */
  public interface Watcher {
    /** Returns true to end the search at this cell. */
    boolean stopsAt(int cell, int x, int y, long g);
  }

  /** Marks a direction of arrival as the end of a jump, whose origin the expander has kept. */
  public static final int FROM_AFAR = 0x20;

  private static final int BUCKETS = 2048;
  private static final int ARRIVAL = 0x0F;
  private static final int CLOSED = 0x10;

  private final Terrain terrain;

  /**
   * Each cell's cost from the start, plus {@link #base}. Every search raises the base above all
   * that was written before, so nothing is cleared between searches.
   */
  private final long[] labels;

  /** Each reached cell's direction of arrival, and whether it is CLOSED. */
  private final byte[] links;

  private final HeapOpenList heap = new HeapOpenList(BUCKETS);
  private long base = 1;
  private long highestG;

  private OpenList open = heap;
  private Expander expander;
  private Estimator estimator = Estimator.NONE;
  private boolean consistent;
  private @Nullable Watcher watcher;
  private int target;
  private long costLimit;
  private boolean givesUpAtLimit;

  private int paused;
  private int end;
  private boolean hitCostLimit;
  private long expansions;
  private long seedKey;

  public Search(Terrain terrain, Expander expander) {
    this.terrain = terrain;
    this.expander = expander;
    labels = new long[terrain.cellSlots()];
    links = new byte[terrain.cellSlots()];
  }

  /** Forgets the last search. The new one has no target, watcher or limit yet. */
  public void reset(Expander expander, Estimator estimator) {
    base += highestG + 1;
    if (base >= Costs.MAX_ESTIMATE) {
      Arrays.fill(labels, 0);
      base = 1;
    }
    highestG = 0;
    this.expander = expander;
    expander.prepare();
    this.estimator = estimator;
    consistent = estimator.isConsistent();
    open = heap.cleared(terrain.keySpan() * expander.typicalSteps());
    watcher = null;
    target = NO_CELL;
    costLimit = Costs.INFINITE;
    givesUpAtLimit = false;
    paused = NO_CELL;
    end = NO_CELL;
    hitCostLimit = false;
    expansions = 0;
  }

  /** Takes another open list than the heap. Call it before {@link #seed}. */
  void use(OpenList empty) {
    open = empty;
  }

  public void stopAt(int cell) {
    target = cell;
  }

  public void watch(@Nullable Watcher watcher) {
    this.watcher = watcher;
  }

  /** Leaves dearer cells unexpanded; and gives up once no goal is in reach, if only goals count. */
  public void limitCost(long limit, boolean onlyGoalsCount) {
    costLimit = limit;
    givesUpAtLimit = onlyGoalsCount && consistent;
  }

  /** Adds a cell to start from. */
  public void seed(int cell) {
    labels[cell] = base;
    links[cell] = Directions.NONE;
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    // With its true key, the seed's best successors are ties. A blocked cell has no estimate.
    seedKey = terrain.isOpen(x, y) ? estimator.estimate(cell, x, y) : 0;
    open.push(seedKey, cell);
  }

  /** Expands at most {@code budget} cells. Returns whether the search is over. */
  public boolean run(long budget) {
    OpenList open = this.open;
    Expander expander = this.expander;
    Watcher watcher = this.watcher;
    boolean limited = costLimit != Costs.INFINITE;
    long left = budget;
    int cell = paused == NO_CELL ? open.pop() : paused;
    paused = NO_CELL;
    for (; cell != OpenList.EMPTY; cell = open.pop()) {
      int link = links[cell];
      if ((link & CLOSED) != 0) {
        continue;
      }
      long g = labels[cell] - base;
      if (limited && (givesUpAtLimit ? open.floor() : g) > costLimit) {
        hitCostLimit = true;
        if (givesUpAtLimit) {
          break;
        }
        continue;
      }
      int y = terrain.y(cell);
      int x = cell - terrain.cell(0, y);
      if (cell == target || (watcher != null && watcher.stopsAt(cell, x, y, g))) {
        end = cell;
        break;
      }
      if (left == 0) {
        paused = cell;
        break;
      }
      left--;
      links[cell] = (byte) (link | CLOSED);
      expander.expand(this, cell, x, y, g, link & ARRIVAL);
    }
    expansions += budget - left;
    return paused == NO_CELL;
  }

  /** Offers a way to a cell. Returns whether it is the first or the cheapest so far. */
  public boolean reach(int cell, int x, int y, long g, int arrival) {
    long known = labels[cell] - base;
    // An earlier search's label is negative here, and huge without its sign.
    if ((known & Long.MAX_VALUE) <= g) {
      return false;
    }
    long h = estimator.estimate(cell, x, y);
    long key = g + h;
    if (!consistent && known >= 0 && (links[cell] & CLOSED) != 0) {
      key = reopeningKey(g, h);
    }
    labels[cell] = base + g;
    links[cell] = (byte) arrival;
    highestG = Math.max(highestG, g);
    open.push(key, cell);
    return true;
  }

  /**
   * Labels a cell that the expander deals with itself, unqueued. False if a way as cheap is known.
   */
  public boolean pass(int cell, long g, int arrival) {
    if (((labels[cell] - base) & Long.MAX_VALUE) <= g) {
      return false;
    }
    labels[cell] = base + g;
    links[cell] = (byte) (arrival | CLOSED);
    highestG = Math.max(highestG, g);
    return true;
  }

  /** Whether a cell may be passed: nothing but its successors depends on its turn in the queue. */
  boolean mayPass(int cell) {
    return cell != target && watcher == null && costLimit == Costs.INFINITE;
  }

  /** How much dearer than its first estimate the way has turned out so far. */
  long detour() {
    return Math.max(open.floor() - seedKey, 0);
  }

  /** The latest key that keeps the heuristic's bound: reopening at once would undo its speed. */
  private long reopeningKey(long g, long h) {
    return g + Costs.estimate(h + g * (estimator.excess() - 1));
  }

  /** Changes the direction of arrival of a reached cell for another of equal cost. */
  void relink(int cell, int arrival) {
    links[cell] = (byte) ((links[cell] & CLOSED) | arrival);
  }

  /** The least cost found to a cell, or {@link Costs#INFINITE}. */
  public long cost(int cell) {
    long g = labels[cell] - base;
    return g < 0 || g > costLimit ? Costs.INFINITE : g;
  }

  /** The direction of the step into a reached cell. */
  public int arrival(int cell) {
    return links[cell] & ARRIVAL;
  }

  public boolean isFromAfar(int cell) {
    return (links[cell] & FROM_AFAR) != 0;
  }

  /** Appends the cells from {@code from} back to a seed, one step at a time. */
  public void trace(int from, Route route) {
    int x = terrain.x(from);
    int y = terrain.y(from);
    route.add(x, y);
    for (int cell = from; arrival(cell) != Directions.NONE; ) {
      int direction = arrival(cell);
      cell -= terrain.offset(direction);
      x -= Directions.dx(direction);
      y -= Directions.dy(direction);
      route.add(x, y);
    }
  }

  /** The cell at which the target or the watcher ended the search, or {@link #NO_CELL}. */
  public int end() {
    return end;
  }

  /** Whether the cost limit kept the search from a cell. */
  public boolean hitCostLimit() {
    return hitCostLimit;
  }

  public long expansions() {
    return expansions;
  }
}
