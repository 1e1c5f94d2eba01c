package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** The moves from one position, links included. */
final class Steps {
  private int[] targets = new int[Directions.COUNT];
  private long[] costs = new long[Directions.COUNT];
  private int walks;
  private int size;

  /** Lists the moves that the ground allows. */
  Steps from(Ground ground, int cell) {
    Terrain terrain = ground.terrain;
    size = 0;
    for (int rest = ground.legal(cell); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int to = terrain.neighbor(cell, direction);
      targets[size] = to;
      costs[size++] = ground.moves.length(direction) * terrain.cost(to);
    }
    walks = size;
    if (terrain.hasFarSteps(cell)) {
      addLinks(terrain, cell);
    }
    return this;
  }

  private void addLinks(Terrain terrain, int cell) {
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      if (terrain.isOpen(links.otherEnd(link))) {
        targets = IntArrays.grow(targets, size + 1);
        costs = LongArrays.grow(costs, size + 1);
        targets[size] = links.otherEnd(link);
        costs[size++] = (long) Costs.STRAIGHT * links.cost(link);
      }
    }
  }

  int size() {
    return size;
  }

  int target(int step) {
    return targets[step];
  }

  long cost(int step) {
    return costs[step];
  }

  boolean isLink(int step) {
    return step >= walks;
  }

  /** The cost of the cheapest move to a position, or {@link Costs#INFINITE} if none leads there. */
  long costTo(int position) {
    long least = Costs.INFINITE;
    for (int step = 0; step < size; step++) {
      least = targets[step] == position ? Math.min(least, costs[step]) : least;
    }
    return least;
  }
}
