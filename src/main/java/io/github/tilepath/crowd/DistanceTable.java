package io.github.tilepath.crowd;

import io.github.tilepath.internal.estimate.Metric;
import io.github.tilepath.internal.map.ChangeLog;
import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * True distances to one cell, found as they are asked for by a backward A* that resumes where it
 * left off: Reverse Resumable A* (Silver, "Cooperative Pathfinding", AIIDE 2005). Every answer is
 * exact, so what was asked before never changes a unit's moves.
 *
 * <p>It has a loop of its own because a crowd keeps one table for each goal: {@link Search} takes
 * memory for the whole grid, and this only for the pages of cells that it has touched.
 */
final class DistanceTable {
  /** An entry of the open list is a cell, and below it the direction in which it was reached. */
  private static final int ARRIVAL_BITS = 3;

  private static final int PAGE_BITS = 3;
  private static final int PAGE_SIDE = 1 << PAGE_BITS;
  private static final int PAGE_MASK = PAGE_SIDE - 1;

  private final Floor floor;
  private final Terrain terrain;
  private final Metric metric;
  private final ArrayDeque<long[]> sparePages;
  private final HeapOpenList open = new HeapOpenList(64);

  /** An entry is 0 if unseen, the distance plus 1 while open, and its complement once final. */
  private final Int2ObjectOpenHashMap<long[]> pages = new Int2ObjectOpenHashMap<>();

  private final List<long[]> usedPages = new ArrayList<>();
  private int lastPageKey = -1;
  private long[] lastPage = {};

  private int target;
  private int aimX;
  private int aimY;
  private int lowestCost;

  /** How many units steer by this table. */
  int users;

  DistanceTable(Floor floor, ArrayDeque<long[]> sparePages) {
    this.floor = floor;
    this.sparePages = sparePages;
    terrain = floor.terrain;
    metric = Metric.bestFor(floor.rule);
  }

  int target() {
    return target;
  }

  /** Forgets all distances. */
  void reset(int target) {
    this.target = target;
    while (!usedPages.isEmpty()) {
      sparePages.push(usedPages.remove(usedPages.size() - 1));
    }
    pages.clear();
    lastPageKey = -1;
  }

  /**
   * Forgets all distances if the edits since a version may have changed one. An edit that is not
   * beside a touched page cannot have: any new way through it starts from a cell that is still
   * open.
   */
  void noteEditsSince(long version) {
    ChangeLog log = terrain.changes();
    boolean affected = lowestCost != terrain.lowestCost();
    for (int block = log.first(version);
        block != ChangeLog.END && !affected;
        block = log.next(block, version)) {
      for (int y = log.top(block) - PAGE_SIDE;
          y <= log.top(block) + ChangeLog.BLOCK;
          y += PAGE_SIDE) {
        for (int x = log.left(block) - PAGE_SIDE;
            x <= log.left(block) + ChangeLog.BLOCK;
            x += PAGE_SIDE) {
          affected |= terrain.contains(x, y) && pages.containsKey(pageKey(x, y));
        }
      }
    }
    if (affected) {
      reset(target);
    }
  }

  /** The distance from any cell, even a blocked one that a unit stands on. */
  long from(int cell) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    if (terrain.isOpen(x, y) || cell == target) {
      return fromOpen(x, y);
    }
    long least = Costs.INFINITE;
    for (int moves = floor.moves(cell); moves != 0; moves &= moves - 1) {
      least = Math.min(least, via(cell, x, y, Directions.first(moves)));
    }
    return least;
  }

  /** The distance from a cell if the first step is this legal one. */
  long via(int cell, int x, int y, int direction) {
    long rest = fromOpen(x + Directions.dx(direction), y + Directions.dy(direction));
    return rest == Costs.INFINITE ? rest : rest + floor.stepCost(cell, direction);
  }

  long fromOpen(int x, int y) {
    if (usedPages.isEmpty()) {
      start(x, y);
    }
    long[] page = page(x, y);
    int index = index(x, y);
    while (page[index] >= 0) {
      int entry = open.pop();
      if (entry == OpenList.EMPTY) {
        return Costs.INFINITE;
      }
      settle(entry >>> ARRIVAL_BITS, entry & (Directions.COUNT - 1));
    }
    return ~page[index];
  }

  private void start(int x, int y) {
    aimX = x;
    aimY = y;
    lowestCost = terrain.lowestCost();
    open.cleared(floor.keySpan());
    int targetX = terrain.x(target);
    int targetY = terrain.y(target);
    page(targetX, targetY)[index(targetX, targetY)] = 1;
    settle(target, Directions.NONE);
  }

  private void settle(int cell, int arrival) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    long[] page = page(x, y);
    long distance = page[index(x, y)] - 1;
    if (distance < 0) {
      return;
    }
    page[index(x, y)] = ~distance;
    int cost = terrain.cost(cell);
    int moves =
        floor.rule.canonical(
            0, terrain.isLevel(cell) ? arrival : Directions.NONE, terrain.openNeighbors(cell));
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      reach(
          cell + terrain.offset(direction),
          x + Directions.dx(direction),
          y + Directions.dy(direction),
          distance + cost * floor.rule.length(direction),
          direction);
    }
  }

  private void reach(int cell, int x, int y, long distance, int arrival) {
    long[] page = page(x, y);
    long entry = page[index(x, y)];
    if (entry == 0 || entry > distance + 1) {
      page[index(x, y)] = distance + 1;
      open.push(
          distance + metric.cost(Math.abs(x - aimX), Math.abs(y - aimY), lowestCost),
          cell << ARRIVAL_BITS | arrival);
    }
  }

  private long[] page(int x, int y) {
    int key = pageKey(x, y);
    if (key != lastPageKey) {
      long[] page = pages.get(key);
      lastPage = page == null ? addPage(key) : page;
      lastPageKey = key;
    }
    return lastPage;
  }

  private long[] addPage(int key) {
    long[] page = sparePages.isEmpty() ? new long[PAGE_SIDE * PAGE_SIDE] : sparePages.pop();
    Arrays.fill(page, 0);
    pages.put(key, page);
    usedPages.add(page);
    return page;
  }

  private static int pageKey(int x, int y) {
    return (y >> PAGE_BITS) << 16 | x >> PAGE_BITS;
  }

  private static int index(int x, int y) {
    return (y & PAGE_MASK) << PAGE_BITS | (x & PAGE_MASK);
  }
}
