package io.github.tilepath.internal.search;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael, 1968) over the successors that an {@link Expander} generates. The
 * exact solvers, the fields and the landmarks all use this loop. The hierarchy and the crowd also
 * have loops of their own. States are numbers from 0, and a state's <em>key</em> is its f-cost. In
 * place of a parent pointer, each state has an <em>arrival</em>: seven bits in which the expander
 * records how the state was reached.
 *
 * <p>A closed state is reopened whenever a cheaper path reaches it. Expanders skip the successors
 * that another order of the same steps reaches as cheaply, as JPS does. With that pruning and an
 * overestimating heuristic, a search that never reopened could miss a path (Carlson, Harabor and
 * Stuckey, SoCS 2024).
 */
public final class Search {
  public static final int NO_STATE = -1;

  /** Sees each state that is about to be expanded. */
  public interface Watcher {
    /** Returns true to end the search at this state. */
    boolean stopsAt(int state, long g);
  }

  private static final int BUCKETS = 2048;
  private static final int ARRIVAL = 0x7F;
  private static final int CLOSED = 0x80;

  /**
   * Each state's g-cost plus {@link #base}. Every search raises the base above all values that were
   * written before, so nothing has to be cleared between searches.
   */
  private long[] gCosts;

  /** For each reached state, its arrival and the CLOSED bit. A closed state's byte is negative. */
  private byte[] stateBits;

  private final HeapOpenList heap = new HeapOpenList(BUCKETS);

  private long base = 1;
  private long highestG;
  private OpenList open = heap;
  private @Nullable Expander expander;
  private boolean consistent;
  private double overestimateFactor;
  private @Nullable Watcher watcher;

  /** The watcher is not called for a state whose heuristic is above this. */
  private long watchedHeuristic;

  private int target;
  private long costLimit;
  private boolean keepsOverLimit;
  private long keyLimit;
  private int paused;
  private int end;
  private int lastOverLimit;
  private long expansions;

  public Search(int states) {
    gCosts = new long[states];
    stateBits = new byte[states];
  }

  /** Makes room for this many states, even while a search is in progress. */
  public void reserve(int states) {
    if (states > gCosts.length) {
      gCosts = LongArrays.grow(gCosts, states);
      stateBits = Arrays.copyOf(stateBits, gCosts.length);
    }
  }

  /**
   * Forgets the last search. The new search has no target, watcher or limit yet. It is fastest if a
   * successor's key seldom exceeds its parent's by more than {@code keySpan}.
   */
  public void reset(Expander expander, long keySpan) {
    base += highestG + 1;
    if (base >= Costs.MAX_HEURISTIC) {
      Arrays.fill(gCosts, 0);
      base = 1;
    }
    highestG = 0;
    this.expander = expander;
    consistent = true;
    watcher = null;
    target = NO_STATE;
    limitCost(Costs.INFINITE, false);
    keyLimit = Costs.INFINITE;
    resume(keySpan);
  }

  /**
   * Empties the open list but keeps the g-costs, for a search that repairs the last one's result.
   */
  public void resume(long keySpan) {
    open = heap.cleared(keySpan);
    paused = NO_STATE;
    end = NO_STATE;
    lastOverLimit = NO_STATE;
    expansions = 0;
  }

  /** Replaces the heap with another open list. Call this before any state is opened. */
  public void use(OpenList empty) {
    open = empty;
  }

  /** Declares that the heuristic may be inconsistent, and may overestimate by this factor. */
  public void expectInconsistency(double excess) {
    consistent = false;
    this.overestimateFactor = excess;
  }

  public boolean isConsistent() {
    return consistent;
  }

  public void stopAt(int state) {
    target = state;
  }

  public void watch(@Nullable Watcher watcher) {
    this.watcher = watcher;
    watchedHeuristic = Costs.INFINITE;
  }

  /** Calls the watcher only for possible goals, which are the states whose heuristic is 0. */
  public void watchOnlyGoals() {
    watchedHeuristic = 0;
  }

  /**
   * Expands no state whose g-cost is over a limit. If {@code keepsOverLimit} is true, such a state
   * still counts as reached, and the watcher sees it.
   */
  public void limitCost(long limit, boolean keepsOverLimit) {
    costLimit = limit;
    this.keepsOverLimit = keepsOverLimit;
  }

  /** Ends the search at the first key above a limit. The watcher may lower the limit. */
  public void limitKey(long limit) {
    keyLimit = Math.min(keyLimit, limit);
  }

  /**
   * Expands at most {@code budget} states. Returns true if the search is over, and false if it
   * needs to expand another state.
   */
  public boolean run(long budget) {
    OpenList open = this.open;
    Expander expander = Checks.notNull("expander", this.expander);
    Watcher watcher = this.watcher;
    boolean limited = costLimit != Costs.INFINITE || keyLimit != Costs.INFINITE || watcher != null;
    long left = budget;
    int state = paused == NO_STATE ? open.pop() : paused;
    paused = NO_STATE;
    for (; state != OpenList.EMPTY; state = open.pop()) {
      int mark = stateBits[state];
      if (mark < 0) {
        continue;
      }
      long g = gCosts[state] - base;
      if (limited && open.lastKey() > keyLimit) {
        lastOverLimit = state;
        break;
      }
      if (limited && g > costLimit) {
        leaveOverLimit(state, g);
        continue;
      }
      if (state == target
          || (watcher != null
              && open.lastKey() - g <= watchedHeuristic
              && watcher.stopsAt(state, g))) {
        end = state;
        break;
      }
      if (left == 0) {
        paused = state;
        break;
      }
      left--;
      stateBits[state] = (byte) (mark | CLOSED);
      expander.expand(state, g, mark);
    }
    expansions += budget - left;
    return paused == NO_STATE;
  }

  private void leaveOverLimit(int state, long g) {
    lastOverLimit = state;
    if (keepsOverLimit && watcher != null) {
      stateBits[state] |= (byte) CLOSED;
      watcher.stopsAt(state, g);
    }
  }

  /**
   * Returns the lowest g-cost found for a state. For an unreached state, the result is more than
   * any path costs.
   */
  public long gCost(int state) {
    // A value from an earlier search is negative here, so dropping the sign bit makes it huge.
    return (gCosts[state] - base) & Long.MAX_VALUE;
  }

  public boolean isReached(int state) {
    return gCosts[state] >= base;
  }

  /** Whether a path to a state is the first or the cheapest so far. */
  public boolean improves(int state, long g) {
    return g < gCost(state);
  }

  /**
   * Puts a state on the open list with the heuristic {@code h}. The state must be a seed, or have a
   * path that {@link #improves}.
   */
  public void open(int state, long g, long h, int arrival) {
    long key = g + h;
    if (!consistent && gCosts[state] >= base && stateBits[state] < 0) {
      // A closed state is reopened with a raised key, so that it is expanded as late as the bound
      // on the path's cost allows. Expanding it at once would undo the speed of a weighted
      // heuristic.
      key = g + Costs.toHeuristic(h + g * (overestimateFactor - 1));
    }
    gCosts[state] = base + g;
    stateBits[state] = (byte) arrival;
    highestG = Math.max(highestG, g);
    open.push(key, state);
  }

  /**
   * Records a state as closed without queueing it, because the expander handles its successors
   * itself. Returns false, and records nothing, if the path is no improvement.
   */
  public boolean closeDirectly(int state, long g, int arrival) {
    if (!improves(state, g)) {
      return false;
    }
    gCosts[state] = base + g;
    stateBits[state] = (byte) (arrival | CLOSED);
    highestG = Math.max(highestG, g);
    return true;
  }

  /**
   * Whether the next states may skip the open list, by {@link #closeDirectly}. The state that is
   * being expanded has the g-cost {@code g}, and the next ones cost up to {@code further} more.
   * They may not skip it if a cost limit or a watcher needs to see them. The target never may.
   */
  public boolean mayCloseDirectly(long g, long further) {
    return costLimit == Costs.INFINITE
        && (watcher == null || open.lastKey() - g - further > watchedHeuristic);
  }

  public int target() {
    return target;
  }

  /** Makes a state count as never reached. */
  public void forget(int state) {
    gCosts[state] = 0;
  }

  /** Replaces a reached state's arrival with another of equal cost. */
  public void setArrival(int state, int arrival) {
    stateBits[state] = (byte) ((stateBits[state] & CLOSED) | arrival);
  }

  /** The key of the state that is being expanded. */
  public long key() {
    return open.lastKey();
  }

  /**
   * Returns a state's cost as a result: like {@link #gCost}, but exactly {@link Costs#INFINITE} if
   * the state is unreached or over the cost limit.
   */
  public long cost(int state) {
    long g = gCosts[state] - base;
    return g < 0 || (g > costLimit && !keepsOverLimit) ? Costs.INFINITE : g;
  }

  public int arrival(int state) {
    return stateBits[state] & ARRIVAL;
  }

  /** The state at which the target or the watcher ended the search, or {@link #NO_STATE}. */
  public int end() {
    return end;
  }

  /**
   * The last state that a limit on costs or keys kept from being expanded, or {@link #NO_STATE}.
   */
  public int lastOverLimit() {
    return lastOverLimit;
  }

  public long expansions() {
    return expansions;
  }
}
