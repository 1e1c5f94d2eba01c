package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Ruler;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Goals in a tree of bounding boxes, so that a question about the near ones does not take time for
 * all. They are sorted along a Z-order curve (Morton, 1966), and each node halves its parent's.
 */
final class GoalTree {
  /** Decides whether a goal that is in range counts. */
  interface Filter {
    boolean accepts(int goal);
  }

  private static final int LEAF = 8;
  private static final int ROOT = 1;
  private static final int INDEX_BITS = 31;

  private final GoalSpec goals;
  private final Ruler ruler;

  /** Each goal's place on the curve, and below that its index. */
  private long[] order = {};

  /** Four items a node: left, top, right and bottom. */
  private int[] boxes = {};

  private long[] leastExtras = {};

  /** How many goals it was built of. More may have been listed since. */
  private int size;

  // The box that is being asked about.
  private int left;
  private int top;
  private int right;
  private int bottom;

  GoalTree(GoalSpec goals, Ruler ruler) {
    this.goals = goals;
    this.ruler = ruler;
  }

  void build() {
    size = goals.size();
    order = LongArrays.grow(order, size);
    for (int goal = 0; goal < size; goal++) {
      long place = size <= LEAF ? 0 : spread(goals.x(goal)) | spread(goals.y(goal)) << 1;
      order[goal] = place << INDEX_BITS | goal;
    }
    if (size > LEAF) {
      LongArrays.quickSort(order, 0, size);
    }
    int nodes = 4 * (size / LEAF + 1);
    boxes = IntArrays.grow(boxes, 4 * nodes);
    leastExtras = LongArrays.grow(leastExtras, nodes);
    build(ROOT, 0, size);
  }

  /** The low 16 bits, with a gap after each. */
  private static long spread(int coordinate) {
    long bits = coordinate & 0xFFFF;
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
  }

  private void build(int node, int from, int to) {
    int box = 4 * node;
    Arrays.fill(boxes, box, box + 2, Integer.MAX_VALUE);
    Arrays.fill(boxes, box + 2, box + 4, Integer.MIN_VALUE);
    leastExtras[node] = Costs.INFINITE;
    for (int i = from; i < to; i++) {
      int goal = goalAt(i);
      boxes[box] = Math.min(boxes[box], goals.x(goal));
      boxes[box + 1] = Math.min(boxes[box + 1], goals.y(goal));
      boxes[box + 2] = Math.max(boxes[box + 2], goals.x(goal));
      boxes[box + 3] = Math.max(boxes[box + 3], goals.y(goal));
      leastExtras[node] = Math.min(leastExtras[node], goals.extra(goal));
    }
    if (to - from > LEAF) {
      build(2 * node, from, (from + to) >>> 1);
      build(2 * node + 1, (from + to) >>> 1, to);
    }
  }

  private int goalAt(int index) {
    return (int) order[index] & Integer.MAX_VALUE;
  }

  /** Sets the box that the next questions are about, and returns this tree. */
  GoalTree around(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  /** A side of the box round all goals: 0 for the left, then the top, the right and the bottom. */
  int bound(int side) {
    return boxes[4 * ROOT + side];
  }

  long leastExtra() {
    return leastExtras[ROOT];
  }

  /** The remoteness of the nearest goal, or {@code ceiling} if that is less. */
  long nearest(long ceiling) {
    return nearest(ROOT, 0, size, ceiling);
  }

  private long nearest(int node, int from, int to, long ceiling) {
    long least = ceiling;
    if (to - from <= LEAF) {
      for (int i = from; i < to; i++) {
        least = Math.min(least, toGoal(goalAt(i)));
      }
      return least;
    }
    int middle = (from + to) >>> 1;
    long toFirst = toNode(2 * node);
    long toSecond = toNode(2 * node + 1);
    // The nearer half goes first, so that the other can most often be skipped.
    if (toSecond < toFirst && toSecond < least) {
      least = nearest(2 * node + 1, middle, to, least);
    }
    if (toFirst < least) {
      least = nearest(2 * node, from, middle, least);
    }
    return toSecond >= toFirst && toSecond < least
        ? nearest(2 * node + 1, middle, to, least)
        : least;
  }

  /** The goal nearest to a cell. This ignores the box and writes nothing. */
  int nearestGoal(int x, int y) {
    return size == 1 ? 0 : nearestGoal(ROOT, 0, size, x, y, 0);
  }

  private int nearestGoal(int node, int from, int to, int x, int y, int rival) {
    int best = rival;
    long least = toGoal(x, y, x, y, best);
    if (toNode(x, y, x, y, node) >= least) {
      return best;
    }
    if (to - from > LEAF) {
      int middle = (from + to) >>> 1;
      if (toNode(x, y, x, y, 2 * node + 1) < toNode(x, y, x, y, 2 * node)) {
        best = nearestGoal(2 * node + 1, middle, to, x, y, best);
        return nearestGoal(2 * node, from, middle, x, y, best);
      }
      best = nearestGoal(2 * node, from, middle, x, y, best);
      return nearestGoal(2 * node + 1, middle, to, x, y, best);
    }
    for (int i = from; i < to; i++) {
      long remoteness = toGoal(x, y, x, y, goalAt(i));
      if (remoteness < least) {
        least = remoteness;
        best = goalAt(i);
      }
    }
    return best;
  }

  /** The least extra cost of an accepted goal within a remoteness, or {@link Costs#INFINITE}. */
  long leastExtraWithin(long mostRemote, Filter filter) {
    return leastExtraWithin(ROOT, 0, size, mostRemote, filter, Costs.INFINITE);
  }

  private long leastExtraWithin(
      int node, int from, int to, long mostRemote, Filter filter, long ceiling) {
    if (leastExtras[node] >= ceiling || (to - from > 1 && toNode(node) > mostRemote)) {
      return ceiling;
    }
    if (to - from > LEAF) {
      int middle = (from + to) >>> 1;
      long least = leastExtraWithin(2 * node, from, middle, mostRemote, filter, ceiling);
      return leastExtraWithin(2 * node + 1, middle, to, mostRemote, filter, least);
    }
    long least = ceiling;
    for (int i = from; i < to; i++) {
      int goal = goalAt(i);
      if (goals.extra(goal) < least && toGoal(goal) <= mostRemote && filter.accepts(goal)) {
        least = goals.extra(goal);
      }
    }
    return least;
  }

  private long toGoal(int goal) {
    return toGoal(left, top, right, bottom, goal);
  }

  private long toGoal(int left, int top, int right, int bottom, int goal) {
    int x = goals.x(goal);
    int y = goals.y(goal);
    return ruler.remoteness(left, top, right, bottom, x, y, x, y);
  }

  private long toNode(int node) {
    return toNode(left, top, right, bottom, node);
  }

  private long toNode(int left, int top, int right, int bottom, int node) {
    int box = 4 * node;
    return ruler.remoteness(
        left, top, right, bottom, boxes[box], boxes[box + 1], boxes[box + 2], boxes[box + 3]);
  }
}
