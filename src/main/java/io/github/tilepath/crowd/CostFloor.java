package io.github.tilepath.crowd;

import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import java.util.BitSet;

/**
 * Finds the lowest cost on the ground that some unit can reach. Estimates scale with the lowest
 * cost, so one cheap cell in a sealed pocket would otherwise slow every search and alter its ties.
 */
final class CostFloor {
  private final Ground ground;
  private final Board board;
  private final Regions regions;
  private final BitSet inhabited = new BitSet();
  private final Steps steps = new Steps();

  /** For each block of the change log, the lowest cost of the grid's open cells. */
  private final int[] lowest;

  private long version = ChangeLog.NEVER;

  CostFloor(Ground ground, Board board, Regions regions) {
    this.ground = ground;
    this.board = board;
    this.regions = regions;
    lowest = new int[ground.source.changes().blockCount()];
  }

  int lowestIn(int block) {
    return lowest[block];
  }

  void refresh() {
    ChangeLog log = ground.source.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      lowest[block] = scan(block, Integer.MAX_VALUE, false);
    }
    version = log.version();
  }

  /** In hundredths. The regions must be up to date. */
  int measure() {
    refresh();
    markInhabitedRegions();
    int least = Integer.MAX_VALUE;
    for (int block = 0; block < lowest.length && least > ground.source.lowestCost(); block++) {
      least = lowest[block] < least ? scan(block, least, true) : least;
    }
    return least == Integer.MAX_VALUE ? ground.source.lowestCost() : least;
  }

  private int scan(int block, int ceiling, boolean inhabitedOnly) {
    Terrain source = ground.source;
    ChangeLog log = source.changes();
    int least = ceiling;
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
        int cell = source.cell(x, y);
        if (source.cost(cell) < least
            && (inhabitedOnly ? isInhabited(cell) : source.isOpen(x, y))) {
          least = source.cost(cell);
        }
      }
    }
    return least;
  }

  /** Whether a cell is open, and a unit or a link leads there, as of the last measuring. */
  boolean isInhabited(int cell) {
    return ground.terrain.isOpen(cell) && inhabited.get(regions.region(cell));
  }

  private void markInhabitedRegions() {
    inhabited.clear();
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.ground == ground && !mark(unit.cell)) {
        steps.from(ground, unit.cell);
        for (int step = 0; step < steps.size(); step++) {
          mark(steps.target(step));
        }
      }
    }
    Links links = ground.terrain.linksOut();
    for (int link = 0; link < links.size(); link++) {
      mark(links.otherEnd(link));
    }
  }

  private boolean mark(int cell) {
    boolean open = ground.terrain.isOpen(cell);
    if (open) {
      inhabited.set(regions.region(cell));
    }
    return open;
  }
}
