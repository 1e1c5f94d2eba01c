package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.search.SparseSearch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The positions round an anchor, nearest first. It spreads only as far as it is asked to, and goes
 * on from there for the next unit, so a whole group finds its places in one flood.
 */
final class NearestPositions {
  private final World world;
  private final SparseSearch search = new SparseSearch();
  private final IntArrayList nodes = new IntArrayList();

  private @Nullable NavGrid nav;
  private int anchor;

  /** How many of the first positions are known to be taken. */
  private int taken;

  NearestPositions(World world) {
    this.world = world;
  }

  /** The ground and the places may change between steps. */
  void forget() {
    nav = null;
  }

  /** Returns the first index that is worth looking at. */
  int open(NavGrid around, int position) {
    if (nav != around || anchor != position) {
      nav = around;
      anchor = position;
      taken = 0;
      nodes.clear();
      search.start(position);
    }
    return taken;
  }

  void noteTaken(int index) {
    taken += index == taken ? 1 : 0;
  }

  /** Whether there are so many positions. */
  boolean has(int index) {
    if (index == nodes.size() && nav != null) {
      int node = search.next();
      if (node != SparseSearch.NONE) {
        nodes.add(node);
        spread(nav, node);
      }
    }
    return index < nodes.size();
  }

  int position(int index) {
    return search.state(nodes.getInt(index));
  }

  /** Of the walk from the anchor, whatever its cells cost. */
  long length(int index) {
    return search.cost(nodes.getInt(index));
  }

  /** It spreads over open positions, and those under a pinned unit that stands on the anchor. */
  private void spread(NavGrid nav, int node) {
    Unit pinned = world.pinnedUnit(nav, anchor);
    int cell = search.state(node);
    int legal = nav.legal(cell);
    int steps = pinned == null ? legal : Steps.out(nav.source, nav.moves, cell);
    for (; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = nav.terrain.neighbor(cell, direction);
      if (Directions.has(legal, direction)
          || (pinned != null && Collisions.overlap(nav, next, pinned.nav, pinned.cell))) {
        search.offer(next, node, search.cost(node) + nav.moves.length(direction), 0);
      }
    }
    world.budget.spend(2);
  }
}
