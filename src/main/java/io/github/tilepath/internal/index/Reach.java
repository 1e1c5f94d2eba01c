package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** Which cells a start leads to, by walking and by links, known from the regions with no search. */
public final class Reach {
  private final Terrain terrain;
  private final Moves moves;
  private final Regions regions;

  /** The regions that are reached, as a list and as a set. */
  private final IntArrayList entered = new IntArrayList();

  private final BitSet isEntered = new BitSet();

  public Reach(Terrain terrain, Moves moves, Regions regions) {
    this.terrain = terrain;
    this.moves = moves;
    this.regions = regions;
  }

  /** Catches up with the grid, and sets the start, which may be blocked. */
  public void startAt(int x, int y) {
    regions.refresh();
    for (int i = 0; i < entered.size(); i++) {
      isEntered.clear(entered.getInt(i));
    }
    entered.clear();
    if (terrain.isOpen(x, y)) {
      enter(regions.region(x, y));
    } else {
      stepOut(terrain.cell(x, y));
    }
    for (int i = 0; i < entered.size(); i++) {
      int region = entered.getInt(i);
      for (int exit = regions.firstExit(region); regions.isExitOf(exit, region); exit++) {
        enter(regions.region(terrain.linksOut().otherEnd(regions.linkOf(exit))));
      }
    }
  }

  private void stepOut(int cell) {
    for (int steps = Steps.out(terrain, moves, cell); steps != 0; steps &= steps - 1) {
      enter(regions.region(terrain.neighbor(cell, Directions.first(steps))));
    }
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      if (terrain.isOpen(links.otherEnd(link))) {
        enter(regions.region(links.otherEnd(link)));
      }
    }
  }

  private void enter(int region) {
    if (!isEntered.get(region)) {
      isEntered.set(region);
      entered.add(region);
    }
  }

  /** Whether a cell of the grid is open, and some path leads to it from the start. */
  public boolean reaches(int x, int y) {
    return terrain.isOpen(x, y) && isEntered.get(regions.region(x, y));
  }

  /** Whether the start leads to any cell of the tile of regions that holds (x, y). */
  public boolean reachesTileAt(int x, int y) {
    return regions.tileHasAny(x, y, isEntered);
  }

  /** Whether some path leads from one cell to the other. */
  public boolean connects(int startX, int startY, int goalX, int goalY) {
    startAt(startX, startY);
    return (startX == goalX && startY == goalY) || reaches(goalX, goalY);
  }
}
