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
 * Lists the positions around an anchor by their walking distance, with Dijkstra's algorithm. The
 * search spreads only as far as it is asked to, and continues from there for the next unit. A whole
 * group therefore finds its places in one search.
 */
final class NearestPositions {
  private final World world;
  private final SparseSearch search = new SparseSearch();
  private final IntArrayList nodes = new IntArrayList();
  private @Nullable NavGrid nav;
  private int anchor;

  /** The number of positions at the start of the list that are known to be taken. */
  private int taken;

  NearestPositions(World world) {
    this.world = world;
  }

  /** Drops the list, because the grid and the places may change between steps. */
  void forget() {
    nav = null;
  }

  /** Starts or continues the list around a position. Returns the first index that may be free. */
  int open(NavGrid grid, int position) {
    if (nav != grid || anchor != position) {
      nav = grid;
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

  /** Whether the list has a position at an index. Indexes must be asked for in order. */
  boolean has(int index) {
    if (index == nodes.size() && nav != null) {
      int node = search.next();
      if (node != SparseSearch.NONE) {
        nodes.add(node);
        expand(nav, node);
      }
    }
    return index < nodes.size();
  }

  int position(int index) {
    return search.state(nodes.getInt(index));
  }

  /** Returns the length of the walk from the anchor, whatever its cells cost. */
  long distance(int index) {
    return search.cost(nodes.getInt(index));
  }

  /**
   * The search takes only steps that can be undone, so no place is cut off from the anchor. If a
   * pinned unit stands on the anchor, the search first spreads over the positions under that unit.
   */
  private void expand(NavGrid grid, int node) {
    Unit pinned = world.pinnedUnit(grid, anchor);
    int from = search.state(node);
    int legal = grid.legal(from);
    int steps = pinned == null ? legal : Steps.out(grid.source, grid.moves, from);
    for (; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int to = grid.terrain.neighbor(from, direction);
      if (Directions.has(legal, direction)
          ? grid.isReversible(from, to) || !grid.terrain.isOpen(from)
          : pinned != null && Collisions.overlap(grid, to, pinned.nav, pinned.cell)) {
        search.offer(to, node, search.cost(node) + grid.moves.length(direction), 0);
      }
    }
    world.budget.spend(2);
  }
}
