package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Ruler;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * A spatial index of the goals, which finds those near a position without scanning them all.
 *
 * <p>The index is a tree of bounding boxes over the goals, sorted along a Z-order curve (Morton,
 * 1966). Sorting takes as long as many scans of the list, so the tree is built only after that many
 * scans. Until then, one scan makes a <em>short list</em> of the goals around a position, which
 * also serves nearby positions.
 */
final class GoalTree {
  /** Stands for no goal. */
  static final int NONE = -1;

  private static final int LEAF = 8;
  private static final int ROOT = 1;
  private static final int INDEX_BITS = 31;

  /** The tree is built once each goal has been scanned this many times on average. */
  private static final int SCANS_PER_BUILD = 64;

  /** A short list serves the positions within this many rows and columns of its centre. */
  private static final int SHORT_LIST_RADIUS = 12;

  private final Lattice grid;
  private final GoalSpec goals;
  private final GoalRange range;
  private final Ruler ruler;

  /**
   * Once the tree is built, each item holds a goal's Z-order code above its index. Until then, the
   * array holds the short list.
   */
  private long[] order = new long[LEAF];

  /** Each node has four items: left, top, right and bottom. */
  private int[] boxes = new int[4 * (ROOT + 1)];

  private long[] leastExtras = new long[ROOT + 1];
  private boolean hasExtras;

  /** The number of goals at the last load. More may have been listed since. */
  private int size;

  private boolean isBuilt;
  private long scanned;

  // The length of the short list, which is negative while there is none, and its centre.
  private int shortListed;
  private int centreX;
  private int centreY;

  // The box of positions that is being asked about.
  private int left;
  private int top;
  private int right;
  private int bottom;

  /** The goal that gave the result of the last search for the nearest. */
  private int nearestGoal;

  GoalTree(Lattice grid, GoalSpec goals, GoalRange range, Ruler ruler) {
    this.grid = grid;
    this.goals = goals;
    this.range = range;
    this.ruler = ruler;
  }

  /** Loads the goals that are listed now. */
  void load() {
    size = goals.size();
    if (order.length < size) {
      order = new long[size + size / 2];
    }
    isBuilt = false;
    scanned = 0;
    shortListed = NONE;
    measure(ROOT, 0, size);
  }

  /** Builds the tree now, unless that has been done. */
  void build() {
    if (isBuilt || size <= LEAF) {
      return;
    }
    for (int goal = 0; goal < size; goal++) {
      order[goal] = (spread(goals.x(goal)) | spread(goals.y(goal)) << 1) << INDEX_BITS | goal;
    }
    LongArrays.quickSort(order, 0, size);
    int nodes = 4 * (size / LEAF + 1);
    boxes = IntArrays.grow(boxes, 4 * nodes);
    leastExtras = LongArrays.grow(leastExtras, nodes);
    isBuilt = true;
    buildBelow(ROOT, 0, size);
  }

  /** Returns the low 16 bits of a coordinate, with a zero inserted after each. */
  private static long spread(int coordinate) {
    long bits = coordinate & 0xFFFF;
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
  }

  private void buildBelow(int node, int from, int to) {
    if (!isLeaf(from, to)) {
      int middle = (from + to) >>> 1;
      measure(2 * node, from, middle);
      measure(2 * node + 1, middle, to);
      buildBelow(2 * node, from, middle);
      buildBelow(2 * node + 1, middle, to);
    }
  }

  private void measure(int node, int from, int to) {
    int leastX = Integer.MAX_VALUE;
    int leastY = Integer.MAX_VALUE;
    int mostX = Integer.MIN_VALUE;
    int mostY = Integer.MIN_VALUE;
    long leastExtra = Costs.INFINITE;
    long extraBits = 0;
    for (int i = from; i < to; i++) {
      int goal = goalAt(i);
      leastX = Math.min(leastX, goals.x(goal));
      leastY = Math.min(leastY, goals.y(goal));
      mostX = Math.max(mostX, goals.x(goal));
      mostY = Math.max(mostY, goals.y(goal));
      leastExtra = Math.min(leastExtra, goals.extra(goal));
      extraBits |= goals.extra(goal);
    }
    boxes[4 * node] = leastX;
    boxes[4 * node + 1] = leastY;
    boxes[4 * node + 2] = mostX;
    boxes[4 * node + 3] = mostY;
    leastExtras[node] = leastExtra;
    hasExtras = node == ROOT ? extraBits != 0 : hasExtras;
  }

  /** Until the tree is built, all goals are in one leaf. */
  private boolean isLeaf(int from, int to) {
    return !isBuilt || to - from <= LEAF;
  }

  private int goalAt(int index) {
    return isBuilt ? (int) order[index] & Integer.MAX_VALUE : index;
  }

  private void noteScan(int count) {
    scanned += count;
    if (scanned > (long) SCANS_PER_BUILD * size) {
      build();
    }
  }

  /** Sets the box of positions that the next questions are about, and returns this tree. */
  GoalTree around(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right + range.extraColumns;
    this.bottom = bottom + range.extraRows;
    return this;
  }

  /**
   * Returns a side of the bounding box of all goals: 0 for the left, 1 for the top, 2 for the right
   * and 3 for the bottom.
   */
  int bound(int side) {
    return boxes[4 * ROOT + side];
  }

  long leastExtra() {
    return leastExtras[ROOT];
  }

  boolean hasExtras() {
    return hasExtras;
  }

  /**
   * Returns the distance key of the nearest goal, or {@code ceiling} if that is less. With {@code
   * fromRing}, the distance is {@linkplain GoalRange#fromRing measured from the ring} between the
   * inner and the outer range.
   */
  long nearest(long ceiling, boolean fromRing) {
    noteScan(size);
    return nearest(ROOT, 0, size, ceiling, fromRing);
  }

  private long nearest(int node, int from, int to, long ceiling, boolean fromRing) {
    long least = ceiling;
    if (isLeaf(from, to)) {
      for (int i = from; i < to; i++) {
        long distance = toGoal(goalAt(i));
        distance = fromRing ? range.fromRing(distance) : distance;
        nearestGoal = distance < least ? goalAt(i) : nearestGoal;
        least = Math.min(least, distance);
      }
      return least;
    }
    int middle = (from + to) >>> 1;
    long toFirst = bound(toNode(2 * node), fromRing);
    long toSecond = bound(toNode(2 * node + 1), fromRing);
    // The nearer half goes first, so that the other can most often be skipped.
    if (toSecond < toFirst && toSecond < least) {
      least = nearest(2 * node + 1, middle, to, least, fromRing);
    }
    if (toFirst < least) {
      least = nearest(2 * node, from, middle, least, fromRing);
    }
    return toSecond >= toFirst && toSecond < least
        ? nearest(2 * node + 1, middle, to, least, fromRing)
        : least;
  }

  private long bound(long distance, boolean fromRing) {
    return fromRing ? range.leastFromRing(distance) : distance;
  }

  /** Returns the goal nearest to a position. */
  int nearestGoal(int x, int y) {
    around(x, y, x, y).nearest(Long.MAX_VALUE, false);
    return nearestGoal;
  }

  /**
   * Returns the goal with the lowest extra cost among those that a position meets, or {@link
   * #NONE}. If {@code wantsFirst} is true, a tie goes to the goal that was listed first.
   */
  int bestMetAt(int x, int y, boolean wantsFirst) {
    around(x, y, x, y);
    if (isBuilt || size <= LEAF) {
      return bestMet(ROOT, 0, size, NONE, wantsFirst);
    }
    if (shortListed == NONE || !isWithin(x - centreX, y - centreY, SHORT_LIST_RADIUS)) {
      listAround(x, y);
    }
    int best = NONE;
    for (int i = 0; i < shortListed; i++) {
      best = better(best, (int) order[i], wantsFirst);
    }
    noteScan(shortListed);
    return best;
  }

  private void listAround(int x, int y) {
    centreX = x;
    centreY = y;
    int radius = SHORT_LIST_RADIUS + Math.max(range.boxWidth(), range.boxHeight());
    int count = 0;
    for (int goal = 0; goal < size; goal++) {
      if (isWithin(goals.x(goal) - x, goals.y(goal) - y, radius)) {
        order[count++] = goal;
      }
    }
    shortListed = count;
    scanned += size;
  }

  private boolean isWithin(int dx, int dy, int radius) {
    return Math.abs(grid.shortWayX(dx)) <= radius && Math.abs(grid.shortWayY(dy)) <= radius;
  }

  private int bestMet(int node, int from, int to, int rival, boolean wantsFirst) {
    boolean isOutdone =
        rival != NONE && leastExtras[node] >= goals.extra(rival) + (wantsFirst ? 1 : 0);
    if (isOutdone || (to - from > 1 && toNode(node) > range.outer)) {
      return rival;
    }
    if (!isLeaf(from, to)) {
      int middle = (from + to) >>> 1;
      return bestMet(
          2 * node + 1, middle, to, bestMet(2 * node, from, middle, rival, wantsFirst), wantsFirst);
    }
    int best = rival;
    for (int i = from; i < to; i++) {
      best = better(best, goalAt(i), wantsFirst);
    }
    return best;
  }

  private int better(int rival, int goal, boolean wantsFirst) {
    boolean wins =
        rival == NONE
            || goals.extra(goal) < goals.extra(rival) + (wantsFirst && goal < rival ? 1 : 0);
    return wins
            && toGoal(goal) <= range.outer
            && range.counts(left, top, goals.x(goal), goals.y(goal))
        ? goal
        : rival;
  }

  private long toGoal(int goal) {
    int x = goals.x(goal);
    int y = goals.y(goal);
    return ruler.distanceKey(left, top, right, bottom, x, y, x, y);
  }

  private long toNode(int node) {
    int box = 4 * node;
    return ruler.distanceKey(
        left, top, right, bottom, boxes[box], boxes[box + 1], boxes[box + 2], boxes[box + 3]);
  }
}
