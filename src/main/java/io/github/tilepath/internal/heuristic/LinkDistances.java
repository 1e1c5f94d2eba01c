package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * Caches for each cell a lower bound on its distance to the nearest start of a link, ignoring
 * walls. A cell's distance is computed when it is first read, and kept until a link near it
 * changes.
 */
final class LinkDistances {
  private static final int BLOCK = ChangeLog.BLOCK;

  /** Distances are in fifths of a step, which makes a diagonal 7. */
  private static final int STEP = 5;

  /** Links that lie farther away count as this many steps away. */
  private static final int HORIZON = BLOCK;

  private final Terrain terrain;
  private final int diagonal;
  private final DirtyBlocks dirty;

  /** Each cell's distance plus 1, or 0 if it is not known. */
  private final byte[] distances;

  private long knownLinks;
  private long knownShape;

  LinkDistances(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    diagonal =
        moves.isHex() ? STEP : (int) (STEP * new Ruler(terrain, moves).walk(1, 1) / Costs.STRAIGHT);
    dirty = new DirtyBlocks(terrain);
    distances = new byte[terrain.cellSlots()];
  }

  /** Catches up with the links and seams. */
  void refresh() {
    if (knownShape != terrain.shapeHash()) {
      Arrays.fill(distances, (byte) 0);
    } else if (knownLinks != terrain.linksOut().fingerprint()) {
      for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
        forgetAround(terrain.changes().left(block), terrain.changes().top(block));
      }
    }
    dirty.skipAll();
    knownShape = terrain.shapeHash();
    knownLinks = terrain.linksOut().fingerprint();
  }

  private void forgetAround(int left, int top) {
    int first = terrain.wrapsX() ? 0 : Math.max(left - HORIZON, 0);
    int end =
        terrain.wrapsX() ? terrain.width() : Math.min(left + BLOCK + HORIZON, terrain.width());
    for (int row = top - HORIZON; row < top + BLOCK + HORIZON; row++) {
      int y = terrain.wrapY(row);
      if (terrain.contains(0, y)) {
        Arrays.fill(distances, terrain.cell(first, y), terrain.cell(end, y), (byte) 0);
      }
    }
  }

  /**
   * Returns the distance as a length. No step changes it by more than the step's own length, so it
   * is consistent.
   */
  int from(int x, int y) {
    int cell = terrain.cell(x, y);
    if (distances[cell] == 0) {
      distances[cell] = (byte) (measure(x, y) + 1);
    }
    return (distances[cell] - 1) * (Costs.STRAIGHT / STEP);
  }

  /** Reads the rows outward from the cell's own, until none can hold a nearer link. */
  private int measure(int x, int y) {
    int least = inRow(x, y, 0, HORIZON * STEP);
    for (int dy = 1; dy * STEP < least; dy++) {
      least = inRow(x, terrain.wrapY(y + dy), dy, inRow(x, terrain.wrapY(y - dy), dy, least));
    }
    return least;
  }

  private int inRow(int x, int y, int dy, int ceiling) {
    Links links = terrain.linksOut();
    int reach = terrain.wrapsX() ? terrain.width() : ceiling / STEP;
    int least = ceiling;
    int last = terrain.cell(Math.min(x + reach, terrain.width() - 1), y);
    int link =
        terrain.contains(0, y)
            ? links.first(terrain.cell(Math.max(x - reach, 0), y))
            : links.size();
    for (; link < links.size() && links.cell(link) <= last; link++) {
      int dx = Math.abs(terrain.shortWayX(links.cell(link) - terrain.cell(x, y)));
      least = Math.min(least, STEP * Math.max(dx, dy) + (diagonal - STEP) * Math.min(dx, dy));
    }
    return least;
  }
}
