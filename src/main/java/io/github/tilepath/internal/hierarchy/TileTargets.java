package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Which areas may hold a search's targets, and where in a tile they lie. */
final class TileTargets {
  private final Terrain terrain;
  private final Goals targets;
  private final Tiling tiling;

  /** The targets in the tile that was listed last: each a place, with its extra cost. */
  private final IntArrayList places = new IntArrayList();

  private final LongArrayList extras = new LongArrayList();
  private @Nullable Tile listed;

  // The box round all positions that may be targets.
  private int left;
  private int top;
  private int right;
  private int bottom;

  TileTargets(Terrain terrain, Goals targets, Tiling tiling) {
    this.terrain = terrain;
    this.targets = targets;
    this.tiling = tiling;
  }

  void aim() {
    listed = null;
    left = terrain.wrapsX() ? 0 : Lattice.MAX_SIDE;
    top = terrain.wrapsY() ? 0 : Lattice.MAX_SIDE;
    right = Lattice.MAX_SIDE - left;
    bottom = Lattice.MAX_SIDE - top;
    for (int goal = 0; goal < targets.spec().size(); goal++) {
      left = Math.min(left, targets.left(goal));
      top = Math.min(top, targets.top(goal));
      right = Math.max(right, targets.left(goal) + targets.boxWidth() - 1);
      bottom = Math.max(bottom, targets.top(goal) + targets.boxHeight() - 1);
    }
  }

  boolean mayLieIn(Area area) {
    int areaRight = area.left + area.span;
    int areaBottom = area.top + area.span;
    return ((areaRight - left) | (right - area.left) | (areaBottom - top) | (bottom - area.top))
            >= 0
        && targets.areNear(area.left, area.top, areaRight, areaBottom);
  }

  /** Lists the targets in a tile, and returns their number. */
  int list(Tile tile) {
    if (tile == listed) {
      return places.size();
    }
    listed = tile;
    places.clear();
    extras.clear();
    int firstColumn = Math.max(left - tile.left, 0);
    int lastColumn = Math.min(right - tile.left, tiling.width(tile));
    for (int row = Math.max(top - tile.top, 0);
        row <= Math.min(bottom - tile.top, tiling.height(tile));
        row++) {
      int y = terrain.wrapY(tile.top + row);
      for (int column = firstColumn; column <= lastColumn; column++) {
        int x = terrain.wrapX(tile.left + column);
        long extra = terrain.isOpen(x, y) ? targets.extraAt(x, y) : Costs.INFINITE;
        if (extra != Costs.INFINITE) {
          places.add(Tile.place(column, row));
          extras.add(extra);
        }
      }
    }
    return places.size();
  }

  int place(int index) {
    return places.getInt(index);
  }

  long extra(int index) {
    return extras.getLong(index);
  }
}
