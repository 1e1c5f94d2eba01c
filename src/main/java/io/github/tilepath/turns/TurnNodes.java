package io.github.tilepath.turns;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.PagedNumbering;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The nodes of one search, in parallel arrays. A node is one arrival at a <em>state</em>, and a
 * state is a cell with a heading.
 *
 * <p>Most states need only their earliest node. A later node is kept too if it may be better: on a
 * cell where the unit may not stop it may have more points left, and under a cost limit it may be
 * cheaper.
 */
final class TurnNodes {
  static final int NONE = -1;

  /** With a turn cost, the lowest bits of a state hold its heading. */
  static final int HEADING_BITS = 4;

  final Search search = new Search(0);

  // These arrays are indexed by node.
  int[] states = {};
  int[] parents = {};
  long[] times = {};
  long[] pointsLeft = {};
  long[] costs = {};
  boolean[] byLink = {};
  boolean[] expanded = {};

  /** Chains the nodes of one state: each entry is the node that was added before, or none. */
  int[] previousInState = {};

  private final Terrain terrain;

  /** Numbers the cells as the search meets them, so that memory grows with the search alone. */
  private final PagedNumbering numbers;

  /** For each state, its latest node plus 1, so that 0 means none. */
  private int[] latest = {};

  private int headingBits;
  private int size;

  TurnNodes(Terrain terrain) {
    this.terrain = terrain;
    numbers = new PagedNumbering(terrain.cellSlots());
  }

  void reset(boolean hasHeadings) {
    while (size > 0) {
      latest[states[--size]] = 0;
    }
    numbers.clear();
    headingBits = hasHeadings ? HEADING_BITS : 0;
  }

  int size() {
    return size;
  }

  int state(int cell, int heading) {
    int number = numbers.add(cell);
    if (latest.length < numbers.limit() << headingBits) {
      latest = IntArrays.grow(latest, numbers.limit() << headingBits);
    }
    return headingBits == 0 ? number : number << HEADING_BITS | heading;
  }

  int cell(int node) {
    return numbers.item(states[node] >> headingBits);
  }

  /** Returns a node's heading, which means something only with a turn cost. */
  int heading(int node) {
    return states[node] & ((1 << HEADING_BITS) - 1);
  }

  /** Returns the node that was added last for a state, or {@link #NONE}. */
  int latestAt(int state) {
    return latest[state] - 1;
  }

  /** Adds a node for a state. The caller fills in the rest. */
  int add(int state) {
    if (size == states.length) {
      grow(2 * size + 1024);
    }
    previousInState[size] = latestAt(state);
    states[size] = state;
    expanded[size] = false;
    latest[state] = size + 1;
    return size++;
  }

  private void grow(int capacity) {
    search.reserve(capacity);
    states = Arrays.copyOf(states, capacity);
    parents = Arrays.copyOf(parents, capacity);
    times = Arrays.copyOf(times, capacity);
    pointsLeft = Arrays.copyOf(pointsLeft, capacity);
    costs = Arrays.copyOf(costs, capacity);
    byLink = Arrays.copyOf(byLink, capacity);
    expanded = Arrays.copyOf(expanded, capacity);
    previousInState = Arrays.copyOf(previousInState, capacity);
  }

  /** Writes the path to a node, and returns the node's time. */
  long trace(int end, Route route) {
    route.endAt(terrain.x(cell(end)), terrain.y(cell(end)));
    for (int node = end; parents[node] != NONE; node = parents[node]) {
      int before = cell(parents[node]);
      long stepCost = costs[node] - costs[parents[node]];
      route.prepend(terrain.x(before), terrain.y(before), stepCost, byLink[node]);
    }
    route.finishPrepending();
    return times[end];
  }
}
