package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.util.BinaryHeap;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * A weighted A* over the arrangements of a {@link LocalInstance}, which can be run in slices. A
 * move is a chain of units that each step into the place of the one before, or a full ring of them
 * that turns. Any step of units of one cell can be put together from those, so no solution is
 * missed.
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
  private static final int LEAST_SLOTS = 1024;

  private final LocalInstance instance;
  private final Subgoals subgoals;
  private final BinaryHeap open = new BinaryHeap();
  private final LongArrayList configurations = new LongArrayList(LEAST_SLOTS / 2);
  private final LongArrayList keys = new LongArrayList(LEAST_SLOTS / 2);
  private final IntArrayList parents = new IntArrayList(LEAST_SLOTS / 2);
  private final IntArrayList depths = new IntArrayList(LEAST_SLOTS / 2);

  /** A hash set of the nodes, by key. Only the first {@link #slotCount} slots are in use. */
  private int[] slots = new int[LEAST_SLOTS];

  private int slotCount;

  /** For each position, the unit of one cell that is on it in the arrangement being expanded. */
  private final int[] occupants = new int[LocalInstance.MAX_POSITIONS];

  private final int[] vacated = new int[LocalInstance.MAX_UNITS + 1];
  private final long[] shifted = new long[LocalInstance.MAX_UNITS + 1];
  private final int[] ring = new int[LocalInstance.MAX_UNITS];
  private int parent;
  private Result result = Result.RUNNING;
  private int found;
  private long generated;

  JointSearch(LocalInstance instance, Subgoals subgoals) {
    this.instance = instance;
    this.subgoals = subgoals;
  }

  void start(long configuration) {
    open.clear();
    configurations.clear();
    keys.clear();
    parents.clear();
    depths.clear();
    rehash(LEAST_SLOTS);
    result = Result.RUNNING;
    parent = NO_NODE;
    offer(configuration);
  }

  /** The number of states of this search. */
  int size() {
    return keys.size();
  }

  /** Whether it holds more memory than is worth keeping for the next jam. */
  boolean isLarge() {
    return slots.length > 64 * LEAST_SLOTS;
  }

  /** The arrangements that all searches have looked at. */
  long generated() {
    return generated;
  }

  /** Expands one state. */
  Result advance() {
    generated++;
    if (result == Result.RUNNING && !open.isEmpty()) {
      parent = open.pop();
      expand(configurations.getLong(parent));
    }
    if (result == Result.RUNNING && open.isEmpty()) {
      result = Result.IMPOSSIBLE;
    }
    return result;
  }

  /** Appends the arrangements after the start, up to the one that was found. */
  void trace(LongArrayList path) {
    int first = path.size();
    for (int node = found; node != 0; node = parents.getInt(node)) {
      path.add(configurations.getLong(node));
    }
    LongArrays.reverse(path.elements(), first, path.size());
  }

  private void expand(long configuration) {
    long covered = 0;
    long small = 0;
    long wanted = 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      int position = LocalInstance.position(configuration, unit);
      covered |= instance.covered(unit, position);
      if (instance.isLarge(unit)) {
        moveLarge(configuration, unit);
      } else {
        occupants[position] = unit;
        small |= 1L << position;
        wanted |= instance.successors(unit, position);
      }
    }
    for (long holes = wanted & ~covered; holes != 0; holes &= holes - 1) {
      shiftInto(configuration, Long.numberOfTrailingZeros(holes), small);
    }
    boolean everyRing =
        instance.size() <= FEW_UNITS || (instance.closed && (wanted & ~covered) == 0);
    for (long rest = small; Long.bitCount(rest) >= 3; rest &= rest - 1) {
      int first = Long.numberOfTrailingZeros(rest);
      ring[0] = first;
      turnRings(configuration, 1, rest & (rest - 1), everyRing);
    }
  }

  private void moveLarge(long configuration, int unit) {
    for (long rest = instance.successors(unit, LocalInstance.position(configuration, unit));
        rest != 0;
        rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      if (!instance.overlapsAnother(configuration, unit, to)) {
        offer(LocalInstance.moved(configuration, unit, to));
      }
    }
  }

  /** Offers the shortest chain from each unit to a free position. */
  private void shiftInto(long configuration, int hole, long small) {
    vacated[0] = hole;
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
   * Extends the first positions of {@link #ring} in every way. Where units have room to move, a
   * ring with a short cut adds nothing new, and there are very many.
   */
  private void turnRings(long configuration, int length, long candidates, boolean everyRing) {
    int unit = occupants[ring[length - 1]];
    long next = instance.successors(unit, ring[length - 1]);
    if (length >= 3 && (next >>> ring[0] & 1) != 0) {
      if (!crossesRing(length, ring[0])) {
        offer(LocalInstance.moved(configuration, unit, ring[0]));
      }
      if (!everyRing) {
        return;
      }
    }
    for (long rest = next & candidates; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      ring[length] = to;
      if (!crossesRing(length, to)) {
        long left = candidates & ~(length == 1 || everyRing ? 1L << to : next);
        turnRings(LocalInstance.moved(configuration, unit, to), length + 1, left, everyRing);
      }
    }
  }

  /** Whether a step from the last of the ring's first positions collides with an earlier one. */
  private boolean crossesRing(int length, int to) {
    for (int i = 0; i < length - 2; i++) {
      if (instance.collide(
          occupants[ring[length - 1]],
          ring[length - 1],
          to,
          occupants[ring[i]],
          ring[i],
          ring[i + 1])) {
        return true;
      }
    }
    return false;
  }

  private void offer(long configuration) {
    generated++;
    long key = subgoals.key(configuration);
    int slot = slot(key);
    if (slots[slot] != NO_NODE || result == Result.FOUND) {
      return;
    }
    int node = size();
    int depth = parent == NO_NODE ? 0 : depths.getInt(parent) + 1;
    slots[slot] = node;
    configurations.add(configuration);
    keys.add(key);
    parents.add(parent);
    depths.add(depth);
    // Of equal states the latest comes first.
    open.push(
        (long) (depth + HEURISTIC_WEIGHT * subgoals.heuristic(configuration)) << 32
            | (Integer.MAX_VALUE - node),
        node);
    if (subgoals.met()) {
      result = Result.FOUND;
      found = node;
    }
    if (2 * size() > slotCount) {
      rehash(2 * slotCount);
    }
  }

  private int slot(long key) {
    int slot = (int) HashCommon.mix(key) & (slotCount - 1);
    while (slots[slot] != NO_NODE && keys.getLong(slots[slot]) != key) {
      slot = (slot + 1) & (slotCount - 1);
    }
    return slot;
  }

  private void rehash(int count) {
    slotCount = count;
    slots = IntArrays.ensureCapacity(slots, count, 0);
    Arrays.fill(slots, 0, count, NO_NODE);
    for (int node = 0; node < size(); node++) {
      slots[slot(keys.getLong(node))] = node;
    }
  }
}
