package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Cells in order of key. Those that tie with the cell being expanded go on a stack instead of the
 * heap: that is cheaper, and it runs straight down a plateau of equally good cells.
 */
public final class HeapOpenList extends OpenList {
  private final BinaryHeap heap = new BinaryHeap();
  private final IntArrayList ties = new IntArrayList();
  private long floor;

  /** Empties the list and returns it. */
  public HeapOpenList cleared() {
    heap.clear();
    ties.clear();
    floor = 0;
    return this;
  }

  @Override
  public void push(long key, int cell) {
    if (key == floor) {
      ties.add(cell);
    } else {
      heap.push(key, cell);
    }
  }

  @Override
  public int pop() {
    if (!ties.isEmpty()) {
      return ties.popInt();
    }
    if (heap.isEmpty()) {
      return EMPTY;
    }
    floor = heap.lowestKey();
    return heap.pop();
  }

  @Override
  public long floor() {
    return floor;
  }
}
