package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;
import java.util.BitSet;

/**
 * For each cell, how far it is at least to the nearest start of a link, walls aside. A block is
 * worked out when it is first read after the links have changed.
 */
final class LinkDistances {
  private static final int BLOCK = ChangeLog.BLOCK;

  /** Distances are in fifths of a step, which makes a diagonal 7. */
  private static final int STEP = 5;

  /** Links that lie farther off count as so many steps away. */
  private static final int HORIZON = 16;

  private final Terrain terrain;
  private final int diagonal;
  private final int blocksAcross;
  private final BitSet known;
  private final byte[] distances;
  private long knownFor;

  LinkDistances(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    diagonal =
        moves.isHex() ? STEP : (int) (STEP * new Ruler(terrain, moves).walk(1, 1) / Costs.STRAIGHT);
    blocksAcross = (terrain.width() + BLOCK - 1) / BLOCK;
    known = new BitSet(terrain.changes().blockCount());
    distances = new byte[terrain.cellSlots()];
  }

  /** Catches up with the links and seams. */
  void refresh() {
    long content = terrain.linksOut().fingerprint() ^ terrain.shapeHash();
    if (content != knownFor) {
      knownFor = content;
      known.clear();
    }
  }

  /** A length, which no step changes by more than its own. */
  int from(int x, int y) {
    int block = y / BLOCK * blocksAcross + x / BLOCK;
    if (!known.get(block)) {
      known.set(block);
      measure(x & -BLOCK, y & -BLOCK);
    }
    return distances[terrain.cell(x, y)] * (Costs.STRAIGHT / STEP);
  }

  boolean isNearLink(int x, int y) {
    return from(x, y) < HORIZON * Costs.STRAIGHT;
  }

  private void measure(int left, int top) {
    int right = Math.min(left + BLOCK, terrain.width());
    int bottom = Math.min(top + BLOCK, terrain.height());
    for (int y = top; y < bottom; y++) {
      Arrays.fill(
          distances,
          terrain.cell(left, y),
          terrain.cell(right - 1, y) + 1,
          (byte) (HORIZON * STEP));
    }
    Links links = terrain.linksOut();
    for (int line = top - HORIZON; line < bottom + HORIZON; line++) {
      int y = terrain.wrapY(line);
      int link = terrain.contains(0, y) ? links.first(terrain.cell(0, y)) : links.size();
      for (; link < links.size() && terrain.y(links.cell(link)) == y; link++) {
        int x = terrain.x(links.cell(link));
        if (Math.abs(terrain.shortWayX(x - (left + right) / 2)) <= HORIZON + BLOCK / 2) {
          lowerAround(
              x,
              line,
              left,
              Math.max(top, line - HORIZON),
              right,
              Math.min(bottom, line + HORIZON));
        }
      }
    }
  }

  private void lowerAround(int linkX, int linkY, int left, int top, int right, int bottom) {
    for (int x = left; x < right; x++) {
      int dx = Math.abs(terrain.shortWayX(x - linkX));
      for (int y = top; y < bottom && dx < HORIZON; y++) {
        int dy = Math.abs(y - linkY);
        int distance = STEP * Math.max(dx, dy) + (diagonal - STEP) * Math.min(dx, dy);
        int cell = terrain.cell(x, y);
        distances[cell] = (byte) Math.min(distances[cell], distance);
      }
    }
  }
}
