package io.github.tilepath.bench;

import io.github.tilepath.internal.search.HeapOpenList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * A search's use of its open list: it holds 2,000 entries, and each pop is followed by a dearer
 * push.
 */
@State(Scope.Thread)
public class HeapBenchmark {
  static final int OPERATIONS = 100_000;
  private static final int SIZE = 2000;
  private static final int BUCKETS = 2048;
  private static final int KEY_SPAN = 4_000_000;
  private static final int VALUE_BITS = 20;

  private final int[] increments = new Random(1).ints(OPERATIONS, 0, KEY_SPAN).toArray();
  private final HeapOpenList open = new HeapOpenList(BUCKETS);
  private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();

  @Benchmark
  public long tilepath() {
    open.cleared(KEY_SPAN);
    long key = 0;
    for (int i = 0; i < OPERATIONS; i++) {
      if (i >= SIZE) {
        open.pop();
        key = open.floor();
      }
      open.push(key + increments[i], i);
    }
    return key;
  }

  /** Key and value are packed into one long, which is this queue's fastest use. */
  @Benchmark
  public long fastutil() {
    queue.clear();
    long key = 0;
    for (int i = 0; i < OPERATIONS; i++) {
      if (i >= SIZE) {
        key = queue.dequeueLong() >>> VALUE_BITS;
      }
      queue.enqueue((key + increments[i]) << VALUE_BITS | i);
    }
    return key;
  }
}
