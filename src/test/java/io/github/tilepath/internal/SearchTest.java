package io.github.tilepath.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void labelsSurviveTheWrapOfTheirBase() {
    Terrain terrain = new Terrain(3, 1);
    Search search =
        new Search(terrain, new GridExpander(terrain, MoveRule.FOUR_WAY, Travel.OUTWARD));
    for (int round = 0; round < 40; round++) {
      // Each search leaves a label so high that the base runs out within a few rounds.
      long g = Costs.MAX_PATH / (1 + round % 7);
      int cell = 1 + round % 2;
      search.reset(
          (s, at, x, y, from, arrival) -> s.reach(cell, cell, 0, g, Directions.EAST),
          Estimator.NONE);
      search.seed(0);
      assertTrue(search.run(10));
      assertEquals(g, search.cost(cell));
      assertEquals(Costs.INFINITE, search.cost(3 - cell));
    }
  }

  @Property(tries = 200, seed = "1")
  void theHeapAgreesWithAPriorityQueue(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BinaryHeap heap = new BinaryHeap();
    PriorityQueue<Long> queue = new PriorityQueue<>();
    List<Long> keys = new ArrayList<>();
    int shift = 1 + random.nextInt(62);
    for (int i = 0; i < 1000 || !queue.isEmpty(); i++) {
      if (i < 1000 && (queue.isEmpty() || random.nextInt(5) < 3)) {
        long key = random.nextLong() >>> shift;
        heap.push(key, keys.size());
        keys.add(key);
        queue.add(key);
      } else {
        assertEquals(queue.peek(), heap.lowestKey());
        assertEquals(queue.poll(), keys.set(heap.pop(), null));
      }
      assertEquals(queue.isEmpty(), heap.isEmpty());
    }
  }

  @Test
  void openGroundHasFewCanonicalSuccessors() {
    for (MoveRule rule : MoveRule.values()) {
      for (int moves = rule.legal(0xFF); moves != 0; moves &= moves - 1) {
        int arrival = Directions.first(moves);
        assertEquals(
            rule.isTrunk(arrival) ? 3 : 1, Integer.bitCount(rule.canonical(arrival, 0xFF)));
      }
    }
  }
}
