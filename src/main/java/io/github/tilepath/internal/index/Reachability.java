package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Tells which cells can be reached from a start, by steps and links. It runs a breadth-first search
 * over the connected components, and never over cells.
 */
public final class Reachability {
  private final Terrain terrain;
  private final StepCursor steps;
  private final ConnectedComponents components;
  private final ComponentExits exits;

  /** The components that have been reached, as a list and as a set. */
  private final IntArrayList entered = new IntArrayList();

  private final BitSet isEntered = new BitSet();

  public Reachability(Terrain terrain, Moves moves, ConnectedComponents components) {
    this.terrain = terrain;
    steps = new StepCursor(terrain, moves, new UnitRules());
    this.components = components;
    exits = new ComponentExits(terrain, moves, components);
  }

  /** Catches up with the grid, and sets the start, which may be blocked. */
  public void startAt(int x, int y) {
    components.refresh();
    for (int i = 0; i < entered.size(); i++) {
      isEntered.clear(entered.getInt(i));
    }
    entered.clear();

    if (terrain.isOpen(x, y)) {
      enter(components.component(x, y));
    } else {
      for (steps.outOf(terrain.cell(x, y)); steps.next(); ) {
        enter(components.component(steps.cell()));
      }
    }
    exits.listSuccessors();
    for (int next = 0; next < entered.size(); next++) {
      int component = entered.getInt(next);
      for (int exit = exits.first(component); exits.isFrom(exit, component); exit++) {
        enter(exits.get(exit));
      }
    }
  }

  private void enter(int component) {
    if (!isEntered.get(component)) {
      isEntered.set(component);
      entered.add(component);
    }
  }

  /** Whether a cell of the grid is open, and some path leads to it from the start. */
  public boolean reaches(int x, int y) {
    return terrain.isOpen(x, y) && isEntered.get(components.component(x, y));
  }

  /** Whether the start leads to any cell of the sector that holds (x, y). */
  public boolean reachesSectorAt(int x, int y) {

    return components.sectorHasAny(x, y, isEntered);
  }

  /** Whether some path leads from one cell to the other. */
  public boolean connects(int startX, int startY, int goalX, int goalY) {
    startAt(startX, startY);
    return (startX == goalX && startY == goalY) || reaches(goalX, goalY);
  }
}
