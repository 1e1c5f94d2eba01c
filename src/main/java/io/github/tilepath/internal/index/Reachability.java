package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** Which cells a start leads to, by walking and by links, known from the regions with no search. */
public final class Reachability {
  private final Terrain terrain;
  private final StepCursor ways;
  private final ConnectedComponents regions;
  private final Exits exits;

  /** The rooms that are reached, as a list and as a set. */
  private final IntArrayList entered = new IntArrayList();

  private final BitSet isEntered = new BitSet();

  /** How many of them have had their exits followed. That waits until a question needs it. */
  private int followed;

  public Reachability(Terrain terrain, Moves moves, ConnectedComponents regions) {
    this.terrain = terrain;
    ways = new StepCursor(terrain, moves, new UnitRules());
    this.regions = regions;
    exits = new Exits(terrain, moves, regions);
  }

  /** Catches up with the grid, and sets the start, which may be blocked. */
  public void startAt(int x, int y) {
    regions.refresh();
    for (int i = 0; i < entered.size(); i++) {
      isEntered.clear(entered.getInt(i));
    }
    entered.clear();
    followed = 0;
    if (terrain.isOpen(x, y)) {
      enter(regions.room(x, y));
    } else {
      for (ways.outOf(terrain.cell(x, y)); ways.next(); ) {
        enter(regions.room(ways.cell()));
      }
    }
  }

  /** Enters the rooms that the next room in the list leads to. */
  private void followExits() {
    exits.listRooms();
    int room = entered.getInt(followed++);
    for (int exit = exits.first(room); exits.isFrom(exit, room); exit++) {
      enter(exits.get(exit));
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
    if (!terrain.isOpen(x, y)) {
      return false;
    }
    int room = regions.room(x, y);
    while (!isEntered.get(room) && followed < entered.size()) {
      followExits();
    }
    return isEntered.get(room);
  }

  /** Whether the start leads to any cell of the sector of regions that holds (x, y). */
  public boolean reachesSectorAt(int x, int y) {
    boolean reached = regions.sectorHasAny(x, y, isEntered);
    if (reached || followed == entered.size()) {
      return reached;
    }
    while (followed < entered.size()) {
      followExits();
    }
    return regions.sectorHasAny(x, y, isEntered);
  }

  /** Whether some path leads from one cell to the other. */
  public boolean connects(int startX, int startY, int goalX, int goalY) {
    startAt(startX, startY);
    return (startX == goalX && startY == goalY) || reaches(goalX, goalY);
  }
}
