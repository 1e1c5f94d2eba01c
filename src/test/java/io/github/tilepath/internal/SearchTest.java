package io.github.tilepath.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.BinaryHeap;
import io.github.tilepath.internal.util.IntTable;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void labelsSurviveTheWrapOfTheirBase() {
    Search search = new Search(3);
    for (int round = 0; round < 40; round++) {
      // Each search leaves a label so high that the base runs out within a few rounds.
      long g = Costs.MAX_PATH / (1 + round % 7);
      int cell = 1 + round % 2;
      search.reset(
          (at, from, arrival) -> {
            if (search.improves(cell, g)) {
              search.open(cell, g, 0, 0);
            }
          },
          1);
      search.open(0, 0, 0, 0);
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
                  open.lastKey()
                      + random.nextInt(1 << random.nextInt(14))
                      - (i % 50 == 0 ? 300 : 0));
          open.push(key, keys.size());
          keys.add(key);
          queue.add(key);
        } else if (queue.isEmpty()) {
          assertEquals(OpenList.EMPTY, open.pop());
        } else {
          long last = open.lastKey();
          long key = keys.set(open.pop(), null);
          assertTrue(key == queue.peek() || key == last, "the lowest key, or a tie with the last");
          assertEquals(key, open.lastKey());
          queue.remove(key);
        }
      }
    }
  }

  @Property(tries = 200, seed = "3")
  void aFloodExpandsNoCellTwice(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 30, 30);
    Terrain terrain = Access.terrain(grid);
    Expanders expanders =
        new Expanders(
            terrain,
            Moves.of(NeighborPolicy.EIGHT_WAY),
            SearchDirection.FORWARD,
            HeuristicEvaluator.zero(terrain, Moves.of(NeighborPolicy.EIGHT_WAY)));
    Cell start = Grids.cell(random, grid);
    Dijkstra oracle = new Dijkstra(new Problem(grid, NeighborPolicy.EIGHT_WAY, start, start));
    long reachable =
        Grids.cells(grid).stream()
            .filter(cell -> Double.isFinite(oracle.cost(cell.x(), cell.y())))
            .count();
    for (int budget : new int[] {50, 1000}) {
      CellExpander flood = expanders.beginFlood();
      Search search = flood.search();
      BitSet expanded = new BitSet();
      search.watch(
          (cell, g) -> {
            assertFalse(expanded.get(cell));
            Dijkstra.assertCost(oracle.cost(terrain.x(cell), terrain.y(cell)), Costs.pathCost(g));
            expanded.set(cell);
            return false;
          });
      flood.seed(terrain.cell(start.x(), start.y()), 0);
      assertEquals(reachable <= budget, search.run(budget));
      assertEquals(Math.min(reachable, budget), search.expansions());
    }
  }

  @Property(tries = 100, seed = "5")
  void theTableAgreesWithAHashMap(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    IntTable table = new IntTable();
    Map<Integer, Integer> map = new HashMap<>();
    int keys = 1 + random.nextInt(200);
    for (int i = 0; i < 2000; i++) {
      int key = random.nextInt(keys);
      if (random.nextInt(500) == 0) {
        table.clear();
        map.clear();
      } else if (random.nextBoolean()) {
        table.put(key, i);
        map.put(key, i);
      } else {
        table.remove(key);
        map.remove(key);
      }
      key = random.nextInt(keys);
      assertEquals(map.getOrDefault(key, -1), table.get(key, -1));
      assertEquals(map.containsKey(key), table.contains(key));
      assertEquals(map.size(), table.size());
    }
  }

  @Property(tries = 100, seed = "4")
  void theCensusFollowsTheOpenCellsThroughCopies(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Terrain terrain = new Terrain(4, 1);
    for (int i = 0; i < 60; i++) {
      Terrain now = random.nextInt(5) == 0 ? new Terrain(terrain) : terrain;
      int x = random.nextInt(4);
      new Editor(now).fillCost(x, 0, x + 1, 1, 50 * (1 + random.nextInt(6)));
      new Editor(now).setOpen(random.nextInt(4), 0, random.nextBoolean());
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
    for (NeighborPolicy policy : NeighborPolicy.values()) {
      Moves rule = Moves.of(policy);
      for (int moves = rule.legal(0, 0xFF); moves != 0; moves &= moves - 1) {
        int arrival = Directions.first(moves);
        assertEquals(
            rule.isTrunk(arrival) ? 3 : 1, Integer.bitCount(rule.canonical(0, arrival, 0xFF)));
      }
    }
  }
}
