package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.HeapOpenList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Replays the pushes and pops of a plain A* across land, with its very keys and ties. */
@State(Scope.Thread)
public class HeapBenchmark {
  private static final long POP = -1;
  private static final int BUCKETS = 2048;
  private static final int CELL_BITS = 24;

  /** As a solver sets it on land: a diagonal step at the highest cost and at the lowest. */
  private static final long KEY_SPAN = Costs.DIAGONAL * 450L;

  @Param("city:512")
  public String map;

  private final HeapOpenList open = new HeapOpenList(BUCKETS);
  private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();

  /** Each is a pop, or a key and a cell packed into one long, as fastutil's heap is fastest. */
  private long[] operations;

  @Setup
  public void record() {
    Workload land = new Workload(map, Variant.LAND, 10);
    Workload.Trip trip = land.longTrip();
    Grid grid = land.grid;
    int width = grid.width();
    long[] costs = new long[width * grid.height()];
    Arrays.fill(costs, Long.MAX_VALUE);
    boolean[] closed = new boolean[costs.length];
    int start = trip.startY() * width + trip.startX();
    costs[start] = 0;
    LongArrayList trace = LongArrayList.of(start);
    queue.enqueue(start);
    while (!closed[trip.goalY() * width + trip.goalX()]) {
      trace.add(POP);
      int cell = (int) (queue.dequeueLong() % (1 << CELL_BITS));
      for (int i = 0; i < 9 && !closed[cell]; i++) {
        int dx = i % 3 - 1;
        int dy = i / 3 - 1;
        int x = cell % width + dx;
        int y = cell / width + dy;
        if (Maps.isOpen(grid, x, y)
            && Maps.isOpen(grid, x - dx, y)
            && Maps.isOpen(grid, x, y - dy)) {
          long cost = costs[cell] + cost(dx, dy, grid.cost(x, y));
          if (cost < costs[y * width + x]) {
            costs[y * width + x] = cost;
            long key = cost + cost(trip.goalX() - x, trip.goalY() - y, 0.5);
            trace.add(key << CELL_BITS | y * width + x);
            queue.enqueue(trace.topLong());
          }
        }
      }
      closed[cell] = true;
    }
    operations = trace.toLongArray();
  }

  private static long cost(int dx, int dy, double cellCost) {
    long diagonals = Math.min(Math.abs(dx), Math.abs(dy));
    long straights = Math.abs(dx) + Math.abs(dy) - 2 * diagonals;
    return (diagonals * Costs.DIAGONAL + straights * Costs.STRAIGHT)
        * Math.round(cellCost * Costs.ONE);
  }

  @Benchmark
  public long tilepath() {
    open.cleared(KEY_SPAN);
    long sum = 0;
    for (long operation : operations) {
      if (operation == POP) {
        sum += open.pop();
      } else {
        open.push(operation >> CELL_BITS, (int) operation & (1 << CELL_BITS) - 1);
      }
    }
    return sum;
  }

  @Benchmark
  public long fastutil() {
    queue.clear();
    long sum = 0;
    for (long operation : operations) {
      if (operation == POP) {
        sum += queue.dequeueLong();
      } else {
        queue.enqueue(operation);
      }
    }
    return sum;
  }
}
