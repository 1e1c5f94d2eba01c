package io.github.tilepath.internal.search;

import io.github.tilepath.internal.util.BinaryHeap;
import java.util.Arrays;

/**
 * An open list that pops states in order of their key, which is the f-cost. It is a binary heap
 * with a calendar queue (Brown, CACM 1988) in front of it.
 *
 * <p>Most keys lie just above the key that was popped last. Those go into a ring of narrow buckets,
 * each a short sorted list, in constant time. All other keys go into the heap. Among equal keys in
 * the ring the newest comes first, so a search runs straight across a plateau of equal f-costs.
 */
public final class HeapOpenList extends OpenList {
  /** The sentinel node that ends every list. Its key is greater than all others. */
  private static final int END = 0;

  /** A key that would go deeper than this into its bucket goes in the heap. */
  private static final int MAX_DEPTH = 4;

  private final BinaryHeap heap = new BinaryHeap();
  private final int[] heads;
  private final long[] occupied;

  /**
   * Each node takes two items. The first is its key. The second has its state in the high half and
   * the next node in the low half.
   */
  private long[] nodes = new long[64];

  private int nodesEnd;
  private int freeNode;
  private int inRing;
  private int shift;

  /** The ring holds the keys from {@code firstBucket << shift} on. */
  private long firstBucket;

  private long lastKey;

  /**
   * The newest state whose key equals the last key, or EMPTY. It is always popped next, so it needs
   * no place in the ring.
   */
  private int latestTie;

  /** Makes an open list. The number of buckets must be a power of two, and at least 64. */
  public HeapOpenList(int buckets) {
    heads = new int[buckets];
    occupied = new long[buckets / 64];
    nodes[END] = Long.MAX_VALUE;
  }

  /**
   * Empties and returns this list. It will be fastest for keys within {@code span} of the last key
   * popped.
   */
  public HeapOpenList cleared(long span) {
    for (int word = 0; inRing > 0 && word < occupied.length; word++) {
      for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
        heads[word * 64 + Long.numberOfTrailingZeros(bits)] = END;
      }
      occupied[word] = 0;
    }
    heap.clear();
    nodesEnd = 2;
    freeNode = END;
    inRing = 0;
    shift = 64 - Long.numberOfLeadingZeros(span / heads.length);
    firstBucket = 0;
    lastKey = 0;
    latestTie = EMPTY;
    return this;
  }

  /** Makes room in the ring for this many states. */
  public void reserve(int count) {
    if (nodes.length < 2 * count) {
      nodes = Arrays.copyOf(nodes, 2 * count);
    }
  }

  @Override
  public void push(long key, int state) {
    if (key != lastKey) {
      insert(key, state);
      return;
    }
    if (latestTie != EMPTY) {
      insert(key, latestTie);
    }
    latestTie = state;
  }

  private void insert(long key, int state) {
    int[] heads = this.heads;
    int mask = heads.length - 1;
    long bucket = key >> shift;
    if (((bucket - firstBucket) & ~mask) != 0) {
      heap.push(key, state);
      return;
    }
    int slot = (int) bucket & mask;
    int head = heads[slot];
    if (nodes[head] < key) {
      insertAfter(head, key, state);
      return;
    }
    heads[slot] = newNode(key, state, head);
    occupied[slot >> 6] |= 1L << slot;
  }

  private void insertAfter(int head, long key, int state) {
    int before = head;
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
      int after = (int) nodes[before + 1];
      if (nodes[after] >= key) {
        int node = newNode(key, state, after);
        nodes[before + 1] += node - after;
        return;
      }
      before = after;
    }
    heap.push(key, state);
  }

  private int newNode(long key, int state, int next) {
    if (freeNode == END) {
      reserve(nodes.length > nodesEnd ? 0 : nodesEnd);
      nodes[nodesEnd + 1] = END;
      freeNode = nodesEnd;
      nodesEnd += 2;
    }
    long[] nodes = this.nodes;
    int node = freeNode;
    freeNode = (int) nodes[node + 1];
    nodes[node] = key;
    nodes[node + 1] = (long) state << 32 | next;
    inRing++;
    return node;
  }

  @Override
  public int pop() {
    int tie = latestTie;
    if (tie != EMPTY) {
      latestTie = EMPTY;
      return tie;
    }
    if (inRing == 0) {
      return heap.isEmpty() ? EMPTY : popHeap();
    }
    int[] heads = this.heads;
    long[] nodes = this.nodes;
    int slot = firstOccupied((int) firstBucket & (heads.length - 1));
    int node = heads[slot];
    long key = nodes[node];
    if (!heap.isEmpty() && heap.lowestKey() < key) {
      return popHeap();
    }
    long entry = nodes[node + 1];
    int next = (int) entry;
    heads[slot] = next;
    // Clears the bucket's bit if it is now empty, with no branch to mispredict.
    occupied[slot >> 6] ^= (long) ((next - 1) >>> 31) << slot;
    nodes[node + 1] = freeNode;
    freeNode = node;
    inRing--;
    lastKey = key;
    firstBucket = key >> shift;
    return (int) (entry >> 32);
  }

  private int firstOccupied(int from) {
    int word = from >> 6;
    long bits = occupied[word] & (-1L << from);
    while (bits == 0) {
      word = (word + 1) & (occupied.length - 1);
      bits = occupied[word];
    }
    return word * 64 + Long.numberOfTrailingZeros(bits);
  }

  private int popHeap() {
    lastKey = heap.lowestKey();
    firstBucket = Math.max(firstBucket, lastKey >> shift);
    return heap.pop();
  }

  @Override
  public long lastKey() {
    return lastKey;
  }
}
