package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Numbers a grid's connected components from 0, and keeps each one's size and whether it touches
 * the border. The public {@code Rooms} class reads these.
 */
public final class ComponentSizes {
  /** This bit is set in the size of a component that has a cell on a border which does not wrap. */
  private static final int AT_BORDER = 1 << 30;

  private final Terrain terrain;
  private final ConnectedComponents components;

  // For each sector, the sizes of its local components, and which labelling they were measured for.
  private final int[][] localSizes;
  private final long[] measured;

  /** Maps the ids of {@link ConnectedComponents} to consecutive numbers. */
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

  /**
   * Adds a local component's size to its component, whose id is that of its first local component.
   */
  private void add(int component, int localId, int size) {
    if (component == localId) {
      ids[component] = sizes.size();
      sizes.add(0);
    }
    sizes.set(
        ids[component], (sizes.getInt(ids[component]) + (size & ~AT_BORDER)) | (size & AT_BORDER));
  }

  // The number of components. This and the methods below are as of the last refresh.

  public int count() {
    return sizes.size();
  }

  /** Returns the component of an open cell, from 0 to {@code count() - 1}. */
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
