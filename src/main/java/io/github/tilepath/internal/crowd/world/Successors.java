package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** A list of the steps and links that leave one position, or enter it. */
public final class Successors {
  private int[] ends = new int[2 * Directions.COUNT];
  private long[] costs = new long[2 * Directions.COUNT];
  private int walks;
  private int size;

  public Successors outOf(NavGrid nav, int position) {
    Terrain terrain = nav.terrain;
    if (terrain.hasFarSteps(position)) {
      nav.cursor.outOf(position);
      return copy(nav.cursor);
    }
    size = 0;
    for (int rest = nav.legal(position); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      ends[size] = position + terrain.offset(direction);
      costs[size++] = Steps.cost(terrain, nav.moves, position, direction);
    }
    walks = size;
    return this;
  }

  /** Lists the ways into an open position, from open ones. */
  public Successors into(NavGrid nav, int position) {
    nav.cursor.into(position);
    return copy(nav.cursor);
  }

  private Successors copy(StepCursor cursor) {
    walks = 0;
    for (size = 0; cursor.next(); size++) {
      ends = IntArrays.grow(ends, size + 1);
      costs = LongArrays.grow(costs, size + 1);
      ends[size] = cursor.cell();
      costs[size] = cursor.cost();
      walks += cursor.direction() == StepCursor.LINK ? 0 : 1;
    }
    return this;
  }

  public int size() {
    return size;
  }

  /** The position at the other end. */
  public int end(int exit) {
    return ends[exit];
  }

  public long cost(int exit) {
    return costs[exit];
  }

  public boolean isLink(int exit) {
    return exit >= walks;
  }
}
