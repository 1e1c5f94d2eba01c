package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** Which cells a start leads to, by walking and by links, known from the regions with no search. */
public final class Reach {
  private final Terrain terrain;
  private final StepCursor ways;
  private final Regions regions;

  /** The rooms that are reached, as a list and as a set. */
  private final IntArrayList entered = new IntArrayList();

  private final BitSet isEntered = new BitSet();

  public Reach(Terrain terrain, Moves moves, Regions regions) {
    this.terrain = terrain;
    ways = new StepCursor(terrain, moves, new UnitRules());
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
      enter(regions.room(x, y));
    } else {
      stepOut(terrain.cell(x, y));
    }
    for (int i = 0; i < entered.size(); i++) {
      int room = entered.getInt(i);
      for (int way = regions.firstPassage(room); regions.isPassageFrom(way, room); way++) {
        enter(regions.roomBeyond(way));
      }
    }
  }

  private void stepOut(int cell) {
    for (ways.outOf(cell); ways.next(); ) {
      enter(regions.room(ways.cell()));
    }
  }

  private void enter(int room) {
    if (!isEntered.get(room)) {
      isEntered.set(room);
      entered.add(room);
    }
  }

  /** Whether a cell of the grid is open, and some path leads to it from the start. */
  public boolean reaches(int x, int y) {
    return terrain.isOpen(x, y) && isEntered.get(regions.room(x, y));
  }

  /** Whether the start leads to any cell of the sector of regions that holds (x, y). */
  public boolean reachesTileAt(int x, int y) {
    return regions.sectorHasAny(x, y, isEntered);
  }

  /** Whether some path leads from one cell to the other. */
  public boolean connects(int startX, int startY, int goalX, int goalY) {
    regions.refresh();
    if (terrain.isOpen(startX, startY)
        && terrain.isOpen(goalX, goalY)
        && regions.room(startX, startY) == regions.room(goalX, goalY)) {
      return true;
    }
    startAt(startX, startY);
    return (startX == goalX && startY == goalY) || reaches(goalX, goalY);
  }
}
