package io.github.tilepath.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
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

  @Property(tries = 200, seed = "2")
  void theOpenListPopsInOrderWhereverKeysFall(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    HeapOpenList open = new HeapOpenList(64 << random.nextInt(3));
    for (int search = 0; search < 3; search++) {
      open.cleared(1 + random.nextInt(5000));
      PriorityQueue<Long> queue = new PriorityQueue<>();
      List<Long> keys = new ArrayList<>();
      for (int i = random.nextInt(2000); i > 0; i--) {
        if (random.nextInt(5) < 3) {
          long key =
              Math.max(
                  0,
                  open.floor() + random.nextInt(1 << random.nextInt(14)) - (i % 50 == 0 ? 300 : 0));
          open.push(key, keys.size());
          keys.add(key);
          queue.add(key);
        } else if (queue.isEmpty()) {
          assertEquals(OpenList.EMPTY, open.pop());
        } else {
          long last = open.floor();
          long key = keys.set(open.pop(), null);
          assertTrue(key == queue.peek() || key == last, "the lowest key, or a tie with the last");
          assertEquals(key, open.floor());
          queue.remove(key);
        }
      }
    }
  }

  @Property(tries = 200, seed = "3")
  void aFloodExpandsNoCellTwice(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Terrain terrain = Bridge.terrain(Grids.random(random, 30, 30));
    Flood flood = new Flood(terrain, MoveRule.EIGHT_WAY, Travel.OUTWARD);
    for (int budget : new int[] {50, 1000}) {
      Search search = flood.reset();
      BitSet expanded = new BitSet();
      search.watch(
          (cell, x, y, g) -> {
            assertTrue(!expanded.get(cell) && search.cost(cell) == g);
            expanded.set(cell);
            return false;
          });
      search.seed(random.nextInt(900));
      assertTrue(search.run(budget) || budget < 900);
    }
  }

  @Property(tries = 100, seed = "4")
  void theCensusFollowsTheOpenCellsThroughCopies(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Terrain terrain = new Terrain(4, 1);
    for (int i = 0; i < 60; i++) {
      Terrain now = random.nextInt(5) == 0 ? new Terrain(terrain) : terrain;
      int x = random.nextInt(4);
      now.fillCost(x, 0, x + 1, 1, 50 * (1 + random.nextInt(6)));
      now.setOpen(random.nextInt(4), 0, random.nextBoolean());
      int[] costs =
          IntStream.range(0, 4).filter(cell -> now.isOpen(cell, 0)).map(now::cost).toArray();
      assertEquals(IntStream.of(costs).min().orElse(Costs.ONE), now.lowestCost());
      assertEquals(IntStream.of(costs).max().orElse(Costs.ONE), now.highestCost());
      int divisor =
          IntStream.rangeClosed(1, now.lowestCost())
              .filter(d -> IntStream.of(costs).allMatch(cost -> cost % d == 0))
              .max()
              .orElseThrow();
      assertEquals(divisor, now.commonCostDivisor());
      terrain = now;
    }
  }

  @Test
  void cellNumbersTurnBackIntoCoordinates() {
    for (int width : new int[] {1, 2, 3, 127, 128, 4095, 4096, 65_535}) {
      Terrain terrain = new Terrain(width, Math.min(65_535, (1 << 22) / width));
      for (int y = 0; y < terrain.height(); y++) {
        assertEquals(y, terrain.y(terrain.cell(0, y)));
        assertEquals(width - 1, terrain.x(terrain.cell(width - 1, y)));
      }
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
