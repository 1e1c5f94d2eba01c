package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** Numbers a grid's rooms from 0, and keeps each one's size and whether it touches the border. */
public final class ComponentSizes {
  /** Added to the size of a piece or a room that has a cell on a border that is no seam. */
  private static final int AT_BORDER = 1 << 30;

  private final Terrain terrain;
  private final ConnectedComponents components;

  // For each sector, the sizes of its pieces, and the labelling that they are of.
  private final int[][] localSizes;
  private final long[] measured;

  /** By the numbers of {@link ConnectedComponents}. */
  private int[] ids = {};

  private final IntArrayList sizes = new IntArrayList();
  private long version = ChangeLog.NEVER;

  public ComponentSizes(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    components = new ConnectedComponents(terrain, moves);
    localSizes = new int[components.sectors.all.length][0];
    measured = new long[localSizes.length];
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    if (version == terrain.version()) {
      return;
    }
    components.refresh();
    ids = IntArrays.grow(ids, components.idLimit());
    sizes.clear();
    for (int index = 0; index < localSizes.length; index++) {
      Sector sector = components.sectors.all[index];
      if (measured[index] != sector.labellings()) {
        measured[index] = sector.labellings();
        localSizes[index] = IntArrays.grow(localSizes[index], sector.localCount());
        measure(sector, localSizes[index]);
      }
      for (int localId = 0; localId < sector.localCount(); localId++) {
        add(
            components.componentOf(sector, localId),
            sector.firstId + localId,
            localSizes[index][localId]);
      }
    }
    version = terrain.version();
  }

  private void measure(Sector sector, int[] into) {
    sector.countCells(into);
    for (int i = 0; i < Sector.SIDE; i++) {
      if (!terrain.wrapsX()) {
        markBorder(sector, 0, sector.top + i, into);
        markBorder(sector, terrain.width() - 1, sector.top + i, into);
      }
      if (!terrain.wrapsY()) {
        markBorder(sector, sector.left + i, 0, into);
        markBorder(sector, sector.left + i, terrain.height() - 1, into);
      }
    }
  }

  private void markBorder(Sector sector, int x, int y, int[] into) {
    if (terrain.contains(x, y) && components.sectors.at(x, y) == sector && terrain.isOpen(x, y)) {
      into[sector.localId(x, y)] |= AT_BORDER;
    }
  }

  /** A room's number is that of its first piece. */
  private void add(int component, int localId, int size) {
    if (component == localId) {
      ids[component] = sizes.size();
      sizes.add(0);
    }
    sizes.set(
        ids[component], (sizes.getInt(ids[component]) + (size & ~AT_BORDER)) | (size & AT_BORDER));
  }

  // These are as of the last refresh.

  public int count() {
    return sizes.size();
  }

  /** The room of an open cell, from 0 to under the count. */
  public int idAt(int x, int y) {
    return ids[components.component(x, y)];
  }

  public int size(int id) {
    return sizes.getInt(id) & ~AT_BORDER;
  }

  public boolean touchesBorder(int id) {
    return (sizes.getInt(id) & AT_BORDER) != 0;
  }
}
