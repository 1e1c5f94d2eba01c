package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;

/** Finds where a terrain offers a way that an earlier copy of it did not. */
public final class Shortcuts {
  private Shortcuts() {}

  /** Whether a block of the change log has a cell that is newly open, or open and cheaper. */
  public static boolean inBlock(Terrain earlier, Terrain terrain, int block) {
    ChangeLog log = terrain.changes();
    boolean mayBeCheaper = terrain.lowestCost() < earlier.highestCost();
    int left = log.left(block);
    long columns = (1L << log.width(block)) - 1;
    for (int y = log.top(block), end = y + log.height(block); y < end; y++) {
      long open = terrain.rows().word(y, left) >>> left & columns;
      if ((open & ~(earlier.rows().word(y, left) >>> left)) != 0) {
        return true;
      }
      for (; mayBeCheaper && open != 0; open &= open - 1) {
        int cell = terrain.cell(left + Long.numberOfTrailingZeros(open), y);
        if (terrain.cost(cell) < earlier.cost(cell)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a seam is new, or a link is new or cheaper. */
  public static boolean inFarSteps(Terrain earlier, Terrain terrain) {
    Links links = terrain.linksOut();
    for (int link = 0; link < links.size(); link++) {
      int oldCost = earlier.linksOut().cost(links.cell(link), links.otherEnd(link));
      if (oldCost == Costs.CLOSED || links.cost(link) < oldCost) {
        return true;
      }
    }
    return (terrain.wrapsX() && !earlier.wrapsX()) || (terrain.wrapsY() && !earlier.wrapsY());
  }

  /** Whether there is any, in the portals or in the blocks that were edited after a version. */
  public static boolean since(Terrain earlier, Terrain terrain, long version) {
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      if (inBlock(earlier, terrain, block)) {
        return true;
      }
    }
    return inFarSteps(earlier, terrain);
  }
}
