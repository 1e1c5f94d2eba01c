package io.github.tilepath.turns;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.PagedNumbering;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The states of one search. Each is a visit to a <em>place</em>, which is a cell and a heading.
 * Most places need only the earliest visit. But where a unit may not stop, a later visit may have
 * more points left, and under a cost limit it may be cheaper.
 */
final class TurnVisits {
  static final int NONE = -1;

  /** A place holds its heading in this many bits, if turning costs anything. */
  static final int HEADING_BITS = 4;

  final Search search = new Search(0);

  // For each visit.
  int[] places = {};
  int[] parents = {};
  long[] times = {};
  long[] pointsLeft = {};
  long[] costs = {};
  boolean[] byLink = {};
  boolean[] expanded = {};

  /** The visit to the same place that was made before. */
  int[] earlier = {};

  private final Terrain terrain;

  /** Cells are numbered as the search comes to them, so that its memory follows the search. */
  private final PagedNumbering numbers;

  /** For each place, the number of its last visit plus 1. */
  private int[] latest = {};

  private int headingBits;
  private int size;

  TurnVisits(Terrain terrain) {
    this.terrain = terrain;
    numbers = new PagedNumbering(terrain.cellSlots());
  }

  void reset(boolean hasHeadings) {
    while (size > 0) {
      latest[places[--size]] = 0;
    }
    numbers.clear();
    headingBits = hasHeadings ? HEADING_BITS : 0;
  }

  int size() {
    return size;
  }

  int place(int cell, int heading) {
    int number = numbers.add(cell);
    if (latest.length < numbers.limit() << headingBits) {
      latest = IntArrays.grow(latest, numbers.limit() << headingBits);
    }
    return headingBits == 0 ? number : number << HEADING_BITS | heading;
  }

  int cell(int visit) {
    return numbers.item(places[visit] >> headingBits);
  }

  /** It means nothing unless places have headings. */
  int heading(int visit) {
    return places[visit] & ((1 << HEADING_BITS) - 1);
  }

  /** The last visit to a place that was made, or {@link #NONE}. */
  int latestAt(int place) {
    return latest[place] - 1;
  }

  /** Makes a visit, for the caller to fill in. */
  int add(int place) {
    if (size == places.length) {
      grow(2 * size + 1024);
    }
    earlier[size] = latestAt(place);
    places[size] = place;
    expanded[size] = false;
    latest[place] = size + 1;
    return size++;
  }

  private void grow(int capacity) {
    search.reserve(capacity);
    places = Arrays.copyOf(places, capacity);
    parents = Arrays.copyOf(parents, capacity);
    times = Arrays.copyOf(times, capacity);
    pointsLeft = Arrays.copyOf(pointsLeft, capacity);
    costs = Arrays.copyOf(costs, capacity);
    byLink = Arrays.copyOf(byLink, capacity);
    expanded = Arrays.copyOf(expanded, capacity);
    earlier = Arrays.copyOf(earlier, capacity);
  }

  /** Fills a route with the path to a visit, and returns the time of that visit. */
  long trace(int end, Route route) {
    route.endAt(terrain.x(cell(end)), terrain.y(cell(end)));
    for (int visit = end; parents[visit] != NONE; visit = parents[visit]) {
      int before = cell(parents[visit]);
      long stepCost = costs[visit] - costs[parents[visit]];
      route.prepend(terrain.x(before), terrain.y(before), stepCost, byLink[visit]);
    }
    route.finishPrepending();
    return times[end];
  }
}
