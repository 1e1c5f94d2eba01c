package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * The links and one-way steps that leave each connected component, sorted by component. They are
 * listed again only when they are asked for after an edit.
 */
public final class ComponentExits {
  private final Terrain terrain;
  private final Moves moves;
  private final ConnectedComponents components;

  /** Sorted pairs of a component and one of its exits. */
  private final LongArrayList pairs = new LongArrayList();

  private long version = ChangeLog.NEVER;

  public ComponentExits(Terrain terrain, Moves moves, ConnectedComponents components) {
    this.terrain = terrain;
    this.moves = moves;
    this.components = components;
  }

  /**
   * Lists the links that leave each weak component, by their indices in {@link Terrain#linksOut}.
   */
  public void listLinks() {
    if (beginListing()) {
      Links links = terrain.linksOut();
      for (int link = 0; link < links.size(); link++) {
        if (isPassable(links, link)) {
          pairs.add(ConnectedComponents.pair(components.weakComponent(links.cell(link)), link));
        }
      }
      sort();
    }
  }

  /** Lists the other components that links and one-way steps lead to from each component. */
  void listSuccessors() {
    if (beginListing()) {
      Links links = terrain.linksOut();
      for (int link = 0; link < links.size(); link++) {
        if (isPassable(links, link)) {
          addPassage(
              components.component(links.cell(link)), components.component(links.otherEnd(link)));
        }
      }
      for (int step = 0; step < components.oneWayStepCount(); step++) {
        addPassage(components.componentLeft(step), components.componentEntered(step));
      }
      sort();
    }
  }

  /**
   * Returns whether the list is out of date, and if so clears it. An instance must always make the
   * same kind of list, and the components must be current.
   */
  private boolean beginListing() {
    if (version == components.version()) {
      return false;
    }
    version = components.version();
    pairs.clear();
    return true;
  }

  private boolean isPassable(Links links, int link) {
    return terrain.isOpen(links.cell(link)) && Steps.mayEnter(terrain, moves, links.otherEnd(link));
  }

  private void addPassage(int from, int to) {
    if (from != to) {
      pairs.add(ConnectedComponents.pair(from, to));
    }
  }

  private void sort() {
    LongArrays.quickSort(pairs.elements(), 0, pairs.size());
  }

  public int size() {
    return pairs.size();
  }

  /**
   * Returns the index of a component's first exit. Its other exits follow for as long as {@link
   * #isFrom} is true.
   */
  public int first(int from) {
    // No pair ends in all ones, so the search always misses, and stops after all lower components.
    return ~Arrays.binarySearch(pairs.elements(), 0, pairs.size(), ((long) from << 32) - 1);
  }

  public boolean isFrom(int exit, int from) {
    return exit < pairs.size() && pairs.getLong(exit) >> 32 == from;
  }

  /** Returns an exit's link, or the component that it leads to. */
  public int get(int exit) {
    return (int) pairs.getLong(exit);
  }
}
