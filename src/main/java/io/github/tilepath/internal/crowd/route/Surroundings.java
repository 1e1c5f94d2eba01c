package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.search.SparseSearch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The positions round an anchor, nearest first. It spreads only as far as it is asked to, and goes
 * on from there for the next unit, so a whole group finds its places in one flood.
 */
final class Surroundings {
  private final Board board;
  private final SparseSearch search = new SparseSearch();
  private final IntArrayList nodes = new IntArrayList();

  private @Nullable Ground ground;
  private int anchor;

  /** How many of the first positions are known to be taken. */
  private int taken;

  Surroundings(Board board) {
    this.board = board;
  }

  /** The ground and the places may change between steps. */
  void forget() {
    ground = null;
  }

  /** Returns the first index that is worth looking at. */
  int open(Ground around, int position) {
    if (ground != around || anchor != position) {
      ground = around;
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
    if (index == nodes.size() && ground != null) {
      int node = search.next();
      if (node != SparseSearch.NONE) {
        nodes.add(node);
        spread(ground, node);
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
  private void spread(Ground ground, int node) {
    Unit pinned = board.pinnedUnit(ground, anchor);
    int cell = search.state(node);
    int legal = ground.legal(cell);
    int steps = pinned == null ? legal : Steps.out(ground.source, ground.moves, cell);
    for (; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = ground.terrain.neighbor(cell, direction);
      if (Directions.has(legal, direction)
          || (pinned != null && Collisions.overlap(ground, next, pinned.ground, pinned.cell))) {
        search.offer(next, node, search.cost(node) + ground.moves.length(direction), 0);
      }
    }
    board.budget.spend(2);
  }
}
