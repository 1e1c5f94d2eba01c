package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;

/**
 * Finds edits that may have made some path cheaper than it was on an earlier copy of the terrain.
 * Such edits make landmarks stale.
 */
public final class Shortcuts {
  private Shortcuts() {}

  /** Whether a block of the change log has a cell or an edge that is newly open, or cheaper. */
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
    return earlier.hasBarriers() && liftsBarrier(earlier, terrain, block);
  }

  private static boolean liftsBarrier(Terrain earlier, Terrain terrain, int block) {
    ChangeLog log = terrain.changes();
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
        int cell = terrain.cell(x, y);
        if (earlier.isBreakable(cell) && terrain.isOpen(x, y) && !terrain.isBreakable(cell)) {
          return true;
        }
        for (int step = 0; earlier.edges().anyAt(cell) && step < Directions.COUNT; step++) {
          if (eases(earlier.edges().crossing(cell, step), terrain.edges().crossing(cell, step))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * Closing an edge that had a toll counts too, because a diagonal step may then pay for the
   * corner's cheaper side.
   */
  private static boolean eases(int old, int crossing) {
    return (Crossing.isClosed(old) && !Crossing.isClosed(crossing))
        || Crossing.toll(crossing) < Crossing.toll(old);
  }

  /**
   * Whether a seam is new, a link is new or cheaper, or the footprint has shrunk so that fewer
   * edges stop it.
   */
  public static boolean inLinksOrSeams(Terrain earlier, Terrain terrain) {
    Links links = terrain.linksOut();
    for (int link = 0; link < links.size(); link++) {
      int oldCost = earlier.linksOut().cost(links.cell(link), links.otherEnd(link));
      if (oldCost == Costs.CLOSED || links.cost(link) < oldCost) {
        return true;
      }
    }
    return (earlier.hasBarriers()
            && (terrain.footprintWidth() < earlier.footprintWidth()
                || terrain.footprintHeight() < earlier.footprintHeight()))
        || (terrain.wrapsX() && !earlier.wrapsX())
        || (terrain.wrapsY() && !earlier.wrapsY());
  }
}
