package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.util.BinaryHeap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;

/**
 * A weighted A* over the configurations of a {@link LocalInstance}, which can run in slices.
 *
 * <p>One joint move either shifts a chain of units toward a free position, or rotates a full cycle
 * of units. Any simultaneous step of units of one cell can be put together from those, so the
 * search misses no solution. A large unit moves alone.
 */
final class JointSearch {
  /** How a search stands. */
  enum Result {
    RUNNING,
    FOUND,
    IMPOSSIBLE
  }

  private static final int HEURISTIC_WEIGHT = 4;
  private static final int FEW_UNITS = 4;
  private static final int NO_NODE = -1;
  private static final int LEAST_NODES = 512;

  private final LocalInstance instance;
  private final Subgoals subgoals;
  private final BinaryHeap open = new BinaryHeap();

  // The nodes, which are numbered in the order in which they were found.
  private long[] configurations = new long[LEAST_NODES];

  private int[] parents = new int[LEAST_NODES];
  private int[] depths = new int[LEAST_NODES];
  private int size;

  /** The {@linkplain Subgoals#key keys} of the nodes. */
  private final LongOpenHashSet seen = new LongOpenHashSet(LEAST_NODES);

  private final IntArrayList solution = new IntArrayList(LEAST_NODES);

  /** For each position, the unit of one cell that is on it in the configuration being expanded. */
  private final int[] occupants = new int[LocalInstance.MAX_POSITIONS];

  // The queue of the breadth-first search for chains: each freed position, with its configuration.
  private final int[] vacated = new int[LocalInstance.MAX_UNITS + 1];
  private final long[] shifted = new long[LocalInstance.MAX_UNITS + 1];

  /** The positions of the cycle that is being built. */
  private final int[] cycle = new int[LocalInstance.MAX_UNITS];

  private int parent;
  private Result result = Result.RUNNING;
  private long work;

  JointSearch(LocalInstance instance, Subgoals subgoals) {
    this.instance = instance;
    this.subgoals = subgoals;
  }

  void start(long configuration) {
    open.clear();
    size = 0;
    seen.clear();
    result = Result.RUNNING;
    parent = NO_NODE;
    offer(configuration);
  }

  /** The number of states of this search. */
  int size() {
    return size;
  }

  /** Whether this holds more memory than is worth keeping for the next jam. */
  boolean isLarge() {
    return parents.length > 64 * LEAST_NODES;
  }

  /** The number of configurations that all searches have looked at. */
  long work() {
    return work;
  }

  /** Expands one state. */
  Result advance() {
    work++;
    if (result == Result.RUNNING && !open.isEmpty()) {
      parent = open.pop();
      expand(configurations[parent]);
    }
    if (result == Result.RUNNING && open.isEmpty()) {
      result = Result.IMPOSSIBLE;
    }
    return result;
  }

  /** The configuration that met the goals. No node is added after it, so it is the last. */
  long found() {
    return configurations[size - 1];
  }

  /** Appends the moves from the start to the configuration that was found. */
  void trace(JointPlan plan) {
    solution.clear();
    for (int node = size - 1; node != NO_NODE; node = parents[node]) {
      solution.add(node);
    }
    for (int i = solution.size() - 1; i > 0; i--) {
      plan.append(configurations[solution.getInt(i)], configurations[solution.getInt(i - 1)]);
    }
  }

  private void expand(long configuration) {
    long covered = 0;
    long small = 0;
    long wanted = 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      int position = LocalInstance.position(configuration, unit);
      covered |= instance.covered(unit, position);
      if (instance.isLarge(unit)) {
        moveLarge(configuration, unit, position);
      } else {
        occupants[position] = unit;
        small |= 1L << position;
        wanted |= instance.successors(unit, position);
      }
    }
    for (long free = wanted & ~covered; free != 0; free &= free - 1) {
      shiftChains(configuration, Long.numberOfTrailingZeros(free), small);
    }
    boolean everyCycle =
        instance.size() <= FEW_UNITS || (instance.isComplete && (wanted & ~covered) == 0);
    for (long rest = small; Long.bitCount(rest) >= 3; rest &= rest - 1) {
      cycle[0] = Long.numberOfTrailingZeros(rest);
      rotateCycles(configuration, 1, rest & (rest - 1), everyCycle);
    }
  }

  private void moveLarge(long configuration, int unit, int from) {
    for (long rest = instance.successors(unit, from); rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      if (!instance.overlapsAnother(configuration, unit, to)) {
        offer(LocalInstance.moved(configuration, unit, to));
      }
    }
  }

  /** Offers the shortest chain from each unit of one cell to a free position. */
  private void shiftChains(long configuration, int free, long small) {
    vacated[0] = free;
    shifted[0] = configuration;
    long unmoved = small;
    for (int next = 0, count = 1; next < count; next++) {
      for (long rest = unmoved; rest != 0; rest &= rest - 1) {
        int from = Long.numberOfTrailingZeros(rest);
        if ((instance.successors(occupants[from], from) >>> vacated[next] & 1) != 0) {
          unmoved &= ~(1L << from);
          vacated[count] = from;
          shifted[count] = LocalInstance.moved(shifted[next], occupants[from], vacated[next]);
          offer(shifted[count++]);
        }
      }
    }
  }

  /**
   * Offers the cycles that begin with the first positions of {@link #cycle}. Cycles with a chord
   * are very numerous, and they add nothing where units have space to move, so they can be left
   * out.
   */
  private void rotateCycles(long configuration, int length, long candidates, boolean everyCycle) {
    int unit = occupants[cycle[length - 1]];
    long next = instance.successors(unit, cycle[length - 1]);
    if (length >= 3 && (next >>> cycle[0] & 1) != 0) {
      if (!crossesCycle(length, cycle[0])) {
        offer(LocalInstance.moved(configuration, unit, cycle[0]));
      }
      if (!everyCycle) {
        return;
      }
    }
    for (long rest = next & candidates; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      cycle[length] = to;
      if (!crossesCycle(length, to)) {
        long left = candidates & ~(length == 1 || everyCycle ? 1L << to : next);
        rotateCycles(LocalInstance.moved(configuration, unit, to), length + 1, left, everyCycle);
      }
    }
  }

  /** Whether a move from the cycle's last position so far collides with an earlier move of it. */
  private boolean crossesCycle(int length, int to) {
    IntArrayList cells = instance.cells;
    NavGrid nav = instance.nav(occupants[cycle[0]]);
    int from = cells.getInt(cycle[length - 1]);
    for (int i = 0; i < length - 2; i++) {
      if (Collisions.collide(
          nav, from, cells.getInt(to), nav, cells.getInt(cycle[i]), cells.getInt(cycle[i + 1]))) {
        return true;
      }
    }
    return false;
  }

  private void offer(long configuration) {
    work++;
    if (result == Result.FOUND || !seen.add(subgoals.key(configuration))) {
      return;
    }
    int node = size++;
    if (node == parents.length) {
      configurations = Arrays.copyOf(configurations, 2 * node);
      parents = Arrays.copyOf(parents, 2 * node);
      depths = Arrays.copyOf(depths, 2 * node);
    }
    configurations[node] = configuration;
    parents[node] = parent;
    depths[node] = parent == NO_NODE ? 0 : depths[parent] + 1;
    long priority = depths[node] + HEURISTIC_WEIGHT * (long) subgoals.heuristic(configuration);
    // Among nodes of equal priority, the latest comes first.
    open.push(priority << 32 | (Integer.MAX_VALUE - node), node);
    result = subgoals.areMet() ? Result.FOUND : result;
  }
}
