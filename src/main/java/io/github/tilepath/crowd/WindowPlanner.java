package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;

/**
 * Plans one unit's next steps round the plans of the others: A* over cells and times, within a
 * window, with the true distance as its heuristic (Silver, "Cooperative Pathfinding", AIIDE 2005).
 * Resting units reserve nothing. A plan may pass through one at a price, and that unit makes way.
 */
final class WindowPlanner {
  private static final int WINDOW = 16;
  private static final int REPLAN_INTERVAL = 8;
  private static final int MAX_EXPANSIONS = 400;

  /** The detour, in steps, that a unit accepts before it disturbs a resting one. */
  private static final int COURTESY = 4;

  private static final int MAX_NODES = MAX_EXPANSIONS * (Directions.COUNT + 1) + 1;
  private static final int SIDE = 2 * WINDOW + 1;

  private final Floor floor;
  private final Terrain terrain;
  private final Reservations reservations;
  private final Distances distances;
  private final Places places;
  private final HeapOpenList open = new HeapOpenList(256);

  // A node is a cell at a depth in time.
  private final int[] cells = new int[MAX_NODES];
  private final int[] parents = new int[MAX_NODES];
  private final int[] states = new int[MAX_NODES];
  private final byte[] depths = new byte[MAX_NODES];
  private final byte[] arrivals = new byte[MAX_NODES];
  private final long[] costs = new long[MAX_NODES];
  private int nodes;

  /** The best node for each depth and offset from the start. Valid if that node points back. */
  private final char[] nodeOfState = new char[SIDE * SIDE * (WINDOW + 1)];

  WindowPlanner(Floor floor, Reservations reservations, Distances distances, Places places) {
    this.floor = floor;
    this.reservations = reservations;
    this.distances = distances;
    this.places = places;
    terrain = floor.terrain;
  }

  /** Plans afresh for a unit that needs it. Units take turns, which spreads the work over steps. */
  void update(Unit unit) {
    long now = reservations.now();
    if (unit.isPushing() || unit.jostledUntil > now) {
      reservations.cancel(unit);
      return;
    }
    boolean planned = unit.planEnd > now;
    if (planned
        ? (now + unit.id) % REPLAN_INTERVAL == 0
        : !unit.isAtTarget() || reservations.isWantedAfter(unit.cell, now)) {
      reservations.cancel(unit);
      for (int node = search(unit, now); node != 0; node = parents[node]) {
        long time = now + depths[node];
        reservations.reserve(unit, cells[node], arrivals[node], time);
        unit.planDistances[Reservations.slot(time)] =
            distanceBy(unit, cells[parents[node]], arrivals[node]);
      }
    }
  }

  /** Drops a unit's plan if an edit has closed one of its steps, or changed what one is worth. */
  void check(Unit unit) {
    int from = unit.cell;
    for (long time = reservations.now() + 1; time <= unit.planEnd; time++) {
      int direction = floor.direction(from, unit.plannedCell(time));
      if (!Directions.has(floor.moves(from) | 1 << Directions.NONE, direction)
          || distanceBy(unit, from, direction) != unit.planDistances[Reservations.slot(time)]) {
        reservations.cancel(unit);
      }
      from = unit.plannedCell(time);
    }
  }

  private long distanceBy(Unit unit, int from, int direction) {
    return floor.stepCost(from, direction)
        + distances.of(unit).from(from + terrain.offset(direction));
  }

  /** Returns the end of the best plan; of the longest, if none fills the window. */
  private int search(Unit unit, long now) {
    DistanceTable table = distances.of(unit);
    nodes = 0;
    open.cleared(COURTESY * floor.keySpan())
        .push(
            table.from(unit.cell),
            add(unit.cell, (WINDOW * SIDE + WINDOW) * (WINDOW + 1), 0, Directions.NONE, 0));
    depths[0] = 0;
    int deepest = 0;
    int expansions = 0;
    for (int node = open.pop();
        node != OpenList.EMPTY && expansions < MAX_EXPANSIONS;
        node = open.pop()) {
      if (nodeOfState[states[node]] != node) {
        continue;
      }
      if (depths[node] == WINDOW
          || (cells[node] == unit.target
              && !reservations.isWantedAfter(unit.target, now + depths[node]))) {
        return node;
      }
      deepest = depths[node] > depths[deepest] ? node : deepest;
      expand(unit, table, node, now);
      expansions++;
    }
    return deepest;
  }

  private void expand(Unit unit, DistanceTable table, int node, long now) {
    int cell = cells[node];
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    long time = now + depths[node] + 1;
    int moves = floor.moves(cell);
    // Ties go to the move tried last, so waiting comes first.
    offer(unit, node, Directions.NONE, time, table.from(cell));
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      offer(
          unit,
          node,
          direction,
          time,
          table.fromOpen(x + Directions.dx(direction), y + Directions.dy(direction)));
    }
  }

  private void offer(Unit unit, int parent, int direction, long time, long distance) {
    int from = cells[parent];
    if (distance == Costs.INFINITE || !reservations.allows(from, direction, time)) {
      return;
    }
    int cell = from + terrain.offset(direction);
    long cost = costs[parent] + floor.stepCost(from, direction);
    Unit resident = places.holder(cell);
    if (resident != null && resident != unit && resident.restsBy(time, reservations.now())) {
      cost += COURTESY * floor.cheapestStep();
    }
    int state =
        states[parent]
            + (Directions.dy(direction) * SIDE + Directions.dx(direction)) * (WINDOW + 1)
            + 1;
    int rival = nodeOfState[state];
    if (rival >= nodes || states[rival] != state || cost < costs[rival]) {
      open.push(cost + distance, add(cell, state, parent, direction, cost));
    }
  }

  private int add(int cell, int state, int parent, int arrival, long cost) {
    cells[nodes] = cell;
    states[nodes] = state;
    parents[nodes] = parent;
    depths[nodes] = (byte) (depths[parent] + 1);
    arrivals[nodes] = (byte) arrival;
    costs[nodes] = cost;
    nodeOfState[state] = (char) nodes;
    return nodes++;
  }
}
