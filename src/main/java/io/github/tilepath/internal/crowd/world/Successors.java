package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/** A reusable list of the steps and links that leave one position. */
public final class Successors {
  private int[] positions = new int[2 * Directions.COUNT];
  private long[] costs = new long[2 * Directions.COUNT];

  private int[] directions = new int[2 * Directions.COUNT];
  private int size;

  /** Fills the list, and returns it. */
  public Successors of(NavGrid nav, int position) {
    Terrain terrain = nav.terrain;
    size = 0;
    if (terrain.hasLinkOrSeam(position)) {
      for (nav.cursor.outOf(position); nav.cursor.next(); ) {
        int direction = nav.cursor.direction();
        add(
            nav.cursor.cell(),
            nav.cursor.cost(),
            direction == StepCursor.LINK ? Directions.NONE : direction);
      }
      return this;
    }
    for (int rest = nav.legal(position); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      add(
          position + terrain.offset(direction),
          Steps.cost(terrain, nav.moves, position, direction),
          direction);
    }
    return this;
  }

  private void add(int position, long cost, int direction) {
    if (size == positions.length) {
      positions = Arrays.copyOf(positions, 2 * size);
      costs = Arrays.copyOf(costs, 2 * size);
      directions = Arrays.copyOf(directions, 2 * size);
    }
    positions[size] = position;
    directions[size] = direction;
    costs[size++] = cost;
  }

  public int size() {
    return size;
  }

  public int position(int index) {
    return positions[index];
  }

  public long cost(int index) {
    return costs[index];
  }

  /** Returns the direction of a step, or {@link Directions#NONE} for a link. */
  public int direction(int index) {
    return directions[index];
  }
}
