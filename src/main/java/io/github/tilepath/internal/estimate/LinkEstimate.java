package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.map.ChangeLog;
import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Links;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Ruler;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.region.Regions;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The cost to the goals on a grid with links. A unit walks within its region, either to a goal or
 * to an <em>exit</em>: a link that leaves from there. So a small search over the exits first bounds
 * the cost from each, and a cell takes the best of its region's.
 */
final class LinkEstimate {
  /** Pairs of exits that the search over them may compare. It then bounds the rest all alike. */
  private static final int WORK = 1 << 15;

  private static final int BLOCK = ChangeLog.BLOCK;

  private final Terrain terrain;
  private final Ruler ruler;
  private final Regions regions;
  private final WalkEstimate walk;
  private final BitSet regionsWithGoals = new BitSet();
  private boolean goalsAnywhere;

  // For each exit: where it is, the region that it leads to, and the bound on the cost from it.
  private int[] xs = {};
  private int[] ys = {};
  private int[] targetRegions = {};
  private long[] bounds = {};
  private boolean[] settled = {};

  /** Lists of exits, each after its region and its length. */
  private final IntArrayList shortlists = new IntArrayList();

  /** For each block of cells that the search has come to, the start of its latest list. */
  private final IntTable shortlistOfBlock = new IntTable();

  private int lowestCost;

  LinkEstimate(Terrain terrain, Moves moves, Regions regions, WalkEstimate walk) {
    this.terrain = terrain;
    this.regions = regions;
    this.walk = walk;
    ruler = new Ruler(terrain, moves);
  }

  /** Takes the open cells that end a search, or null if they are too many to list. */
  void aim(@Nullable IntArrayList goalCells) {
    lowestCost = terrain.lowestCost();
    goalsAnywhere = goalCells == null;
    regionsWithGoals.clear();
    for (int i = 0; goalCells != null && i < goalCells.size(); i++) {
      regionsWithGoals.set(regions.region(goalCells.getInt(i)));
    }
    shortlists.clear();
    shortlistOfBlock.clear();
    listExits();
    settleExits();
  }

  private void listExits() {
    int count = regions.exitCount();
    if (count > xs.length) {
      xs = new int[2 * count];
      ys = new int[xs.length];
      targetRegions = new int[xs.length];
      bounds = new long[xs.length];
      settled = new boolean[xs.length];
    }
    Links links = terrain.linksOut();
    for (int exit = 0; exit < count; exit++) {
      int link = regions.linkOf(exit);
      int target = links.otherEnd(link);
      xs[exit] = terrain.x(links.cell(link));
      ys[exit] = terrain.y(links.cell(link));
      targetRegions[exit] = regions.region(target);
      bounds[exit] =
          through(link, direct(terrain.x(target), terrain.y(target), targetRegions[exit]));
      settled[exit] = false;
    }
  }

  private long through(int link, long onward) {
    return Math.min(
        onward + (long) terrain.linksOut().cost(link) * Costs.STRAIGHT, Costs.MAX_ESTIMATE);
  }

  private long direct(int x, int y, int region) {
    return goalsAnywhere || regionsWithGoals.get(region) ? walk.from(x, y) : Costs.MAX_ESTIMATE;
  }

  /** Dijkstra's algorithm, backward, on a graph so dense that it needs no queue. */
  private void settleExits() {
    int count = regions.exitCount();
    Links links = terrain.linksOut();
    for (int round = 0; round < count; round++) {
      int best = -1;
      for (int exit = 0; exit < count; exit++) {
        best = !settled[exit] && (best < 0 || bounds[exit] < bounds[best]) ? exit : best;
      }
      settled[best] = true;
      boolean isLast = (long) round * count >= WORK;
      int region = regions.region(xs[best], ys[best]);
      for (int exit = 0; exit < count; exit++) {
        if (isLast) {
          bounds[exit] = Math.min(bounds[exit], bounds[best]);
        } else if (!settled[exit] && targetRegions[exit] == region) {
          int link = regions.linkOf(exit);
          int target = links.otherEnd(link);
          bounds[exit] =
              Math.min(
                  bounds[exit], through(link, via(best, terrain.x(target), terrain.y(target))));
        }
      }
      if (isLast) {
        return;
      }
    }
  }

  private long via(int exit, int x, int y) {
    return ruler.walk(x, y, xs[exit], ys[exit]) * lowestCost + bounds[exit];
  }

  /** The cell must be open. */
  long from(int x, int y) {
    int region = regions.region(x, y);
    int block = (y / BLOCK) << 12 | (x / BLOCK);
    int list = shortlistOfBlock.get(block, -1);
    if (list < 0 || shortlists.getInt(list) != region) {
      list = shortlist(x & -BLOCK, y & -BLOCK, region);
      shortlistOfBlock.put(block, list);
    }
    long least = direct(x, y, region);
    int[] exits = shortlists.elements();
    for (int i = list + 2, end = i + exits[list + 1]; i < end; i++) {
      least = Math.min(least, via(exits[i], x, y));
    }
    return least;
  }

  /** Lists the exits of a region that may be the best for some cell of a block. */
  private int shortlist(int left, int top, int region) {
    int x = Math.min(left + BLOCK / 2, terrain.width() - 1);
    int y = Math.min(top + BLOCK / 2, terrain.height() - 1);
    int first = regions.firstExit(region);
    long least = Costs.MAX_ESTIMATE;
    for (int exit = first; regions.isExitOf(exit, region); exit++) {
      least = Math.min(least, via(exit, x, y));
    }
    // Within the block, the ways by two exits change by at most this much against each other.
    long slack = 2L * BLOCK * Costs.STRAIGHT * lowestCost;
    int list = shortlists.size();
    shortlists.add(region);
    shortlists.add(0);
    for (int exit = first; regions.isExitOf(exit, region); exit++) {
      if (via(exit, x, y) <= least + slack) {
        shortlists.add(exit);
      }
    }
    shortlists.set(list + 1, shortlists.size() - list - 2);
    return list;
  }
}
