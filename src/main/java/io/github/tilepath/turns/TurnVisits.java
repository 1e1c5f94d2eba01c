package io.github.tilepath.turns;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * The states of one search: each is a way to a <em>place</em>, which is a cell and a heading. Most
 * places need one visit, the earliest. But where a unit may not stop, a later one may have more
 * points left; and under a cost limit, it may be cheaper.
 */
final class TurnVisits {
  static final int NONE = -1;

  /** A place holds its heading in this many bits, if turning costs anything. */
  static final int HEADING_BITS = 4;

  final Search search;

  // For each visit.
  final int[] places;
  final int[] parents;
  final long[] times;
  final long[] pointsLeft;
  final long[] costs;
  final boolean[] byLink;
  final boolean[] expanded;

  /** The visit to the same place that was made before. */
  final int[] earlier;

  /** For each place, the number of its last visit plus 1. */
  private int[] latest = {};

  private int headingBits;
  private int size;

  TurnVisits(int capacity) {
    search = new Search(capacity);
    places = new int[capacity];
    parents = new int[capacity];
    times = new long[capacity];
    pointsLeft = new long[capacity];
    costs = new long[capacity];
    byLink = new boolean[capacity];
    expanded = new boolean[capacity];
    earlier = new int[capacity];
  }

  /** An empty one with more room. */
  TurnVisits larger() {
    TurnVisits larger = new TurnVisits((int) Math.min(3L * places.length, Integer.MAX_VALUE));
    clear();
    larger.latest = latest;
    return larger;
  }

  private void clear() {
    while (size > 0) {
      latest[places[--size]] = 0;
    }
  }

  void reset(Terrain terrain, boolean hasHeadings) {
    clear();
    headingBits = hasHeadings ? HEADING_BITS : 0;
    if (latest.length < terrain.cellSlots() << headingBits) {
      latest = new int[terrain.cellSlots() << headingBits];
    }
  }

  int size() {
    return size;
  }

  boolean isFull() {
    return size == places.length;
  }

  int place(int cell, int heading) {
    return headingBits == 0 ? cell : cell << HEADING_BITS | heading;
  }

  int cell(int visit) {
    return places[visit] >> headingBits;
  }

  /** It means nothing unless places have headings. */
  int heading(int visit) {
    return places[visit] & ((1 << HEADING_BITS) - 1);
  }

  /** The last visit to a place that was made, or {@link #NONE}. */
  int latestAt(int place) {
    return latest[place] - 1;
  }

  /** Makes a visit, for the caller to fill in. There must be room. */
  int add(int place) {
    earlier[size] = latestAt(place);
    places[size] = place;
    expanded[size] = false;
    latest[place] = size + 1;
    return size++;
  }

  /** Fills a route with the way to a visit. */
  void trace(Terrain terrain, int end, Route route) {
    route.endAt(terrain.x(cell(end)), terrain.y(cell(end)));
    for (int visit = end; parents[visit] != NONE; visit = parents[visit]) {
      int before = cell(parents[visit]);
      route.prepend(
          terrain.x(before),
          terrain.y(before),
          costs[visit] - costs[parents[visit]],
          byLink[visit]);
    }
    route.finishPrepending();
  }
}
