package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.SparseSearch;
import io.github.tilepath.internal.util.IntTable;

/**
 * The true distances to an aim, from the positions that lie near some good way there from an
 * origin. It follows from those two and the ground, so a save holds nothing else.
 */
final class DistanceTable {
  private static final int MOST_POSITIONS = 1000;

  /** It covers the ways that are up to this many steps longer than the best. */
  private static final int SLACK = 14;

  private final IntTable indexes = new IntTable();
  private final long[] distances = new long[MOST_POSITIONS];

  int aim;
  int origin;

  /** When a plan was last made by it. */
  long usedAt;

  DistanceTable() {
    indexes.reserve(MOST_POSITIONS);
  }

  /** Searches backward from the aim (Silver, "Cooperative Pathfinding", AIIDE 2005). */
  void fill(NavGrid nav, SparseSearch search, Successors exits) {
    int scale = Math.min(nav.cellCost(origin), nav.cellCost(aim));
    long limit = Costs.INFINITE;
    indexes.clear();
    search.start(aim);
    for (int node = search.next();
        node != SparseSearch.NONE && indexes.size() < MOST_POSITIONS;
        node = search.next()) {
      int position = search.state(node);
      long distance = search.cost(node);
      if (distance + scale * nav.walk(origin, position) > limit) {
        break;
      }
      limit = position == origin ? distance + SLACK * nav.stepCost(origin) : limit;
      distances[indexes.size()] = distance;
      indexes.put(position, indexes.size());
      exits.into(nav, position);
      for (int i = 0; i < exits.size(); i++) {
        int before = exits.end(i);
        search.offer(before, node, distance + exits.cost(i), scale * nav.walk(origin, before));
      }
    }
  }

  /** {@link Costs#INFINITE} for a position that it does not cover. */
  long from(int position) {
    int index = indexes.get(position, -1);
    return index < 0 ? Costs.INFINITE : distances[index];
  }
}
