package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;

/**
 * Plans one unit's next steps round the plans of the others, with the true distance as its
 * heuristic (Silver, AIIDE 2005). A node is a position and a stretch of time in which that is free,
 * so waiting adds no nodes (Phillips and Likhachev, "SIPP", ICRA 2011).
 *
 * <p>Resting units reserve nothing. A plan may pass through one at a price, and that unit makes
 * way. Times here count from now.
 */
final class WindowPlanner {

  private static final int MAX_EXPANSIONS = 400;
  private static final int MAX_NODES = 8 * MAX_EXPANSIONS;

  /**
   * The detour, in steps, that a unit accepts before it disturbs one that has just come to rest.
   */
  private static final int LEAST_COURTESY = 3;

  /** It grows with the time that the other has rested, up to this. */
  private static final int MOST_COURTESY = 16;

  private static final int REST_PER_COURTESY = 2;

  /** Waiting until the window ends would put every obstacle out of sight, so it costs more. */
  private static final int IDLING_FACTOR = 2;

  /** What each step costs by which a plan falls short of its horizon. */
  private static final int DEAD_END_FACTOR = 16;

  /** What one of its expansions counts against the budget. */
  private static final int WEIGHT = 2;

  private static final int NO_NODE = -1;
  private static final int BUCKET_BITS = 5;

  private final World world;
  private final Reservations reservations;
  private final Places places;
  private final HeapOpenList open = new HeapOpenList(256);
  private final Successors steps = new Successors();
  private final Plan found = new Plan();

  private final int[] cells = new int[MAX_NODES];
  private final int[] parents = new int[MAX_NODES];
  private final long[] costs = new long[MAX_NODES];
  private final long[] remaining = new long[MAX_NODES];
  private final byte[] arrivals = new byte[MAX_NODES];

  /**
   * The last time at which a node's position is still free. Negative once a better node is known.
   */
  private final byte[] departures = new byte[MAX_NODES];

  // Nodes are chained by a hash of their position. A bucket is valid if its node points back.
  private final int[] buckets = new int[1 << (2 * BUCKET_BITS)];
  private final int[] bucketOf = new int[MAX_NODES];
  private final int[] chain = new int[MAX_NODES];
  private int nodes;

  private int horizon;
  private long waitCost;

  WindowPlanner(World world, Reservations reservations, Places places) {
    this.world = world;
    this.reservations = reservations;
    this.places = places;
    // Filling the list once makes room for the largest search, which may come in any step.
    open.cleared(1);
    for (int entry = 0; entry < MAX_NODES + MAX_EXPANSIONS; entry++) {
      open.push(entry * (long) Costs.STRAIGHT, entry);
    }
  }

  /**
   * Plans up to a time for a unit that has no plan; as far as it can, if there is no way so far.
   */
  void plan(Unit unit, DistanceTable table, long until) {
    long distance = table.from(unit.cell);
    horizon = (int) (until - world.now());
    waitCost = waitCost(unit);
    nodes = 0;
    open.cleared(4 * unit.nav.stepCost(unit.cell));
    // A unit that its pace holds where it is cannot make way, whoever has planned to pass.
    int held = Math.min(firstArrival(unit) - 1, horizon);
    int departure = lastFreeTime(reservations.busyTimes(unit, unit.cell), held);
    offer(unit.cell, 0, departure, NO_NODE, 0, distance);
    search(unit, table);
    found.target = unit.target;
    reservations.reserve(unit, found);
  }

  private int firstArrival(Unit unit) {
    return (int) Math.max(unit.motion.readyAt() - world.now(), 0) + 1;
  }

  private static long waitCost(Unit unit) {
    return Math.max(unit.nav.stepCost(unit.cell) / unit.motion.pace(), 1);
  }

  /** The end of the free stretch that goes on after a time. */
  private int lastFreeTime(long busy, int time) {
    return Math.min(time + Long.numberOfTrailingZeros(busy >>> time >>> 1), horizon);
  }

  private void search(Unit unit, DistanceTable table) {
    int aim = table.aim;
    int longest = 0;
    int expansions = 0;
    for (int entry = open.pop();
        entry != OpenList.EMPTY && expansions < MAX_EXPANSIONS;
        entry = open.pop()) {
      int node = entry >> 1;
      if (departures[node] < 0) {
        continue;
      }
      boolean lasts = departures[node] == horizon;
      if (cells[node] == aim && (lasts || aim != unit.target)) {
        trace(node, arrivals[node]);
        world.budget.spend(WEIGHT * (expansions + 1L));
        return;
      }
      int ready = node == 0 ? firstArrival(unit) : arrivals[node] + unit.motion.pace();
      if (lasts && (ready > horizon || (entry & 1) == 1)) {
        longest = node;
        break;
      }
      if (lasts) {
        open.push(
            costs[node] + remaining[node] + waitCost * IDLING_FACTOR * (horizon + 1 - ready),
            entry | 1);
      }
      if (outlasts(node, longest)) {
        longest = node;
      }
      expand(unit, table, node, ready);
      expansions++;
    }
    world.budget.spend(WEIGHT * (expansions + 1L));
    trace(longest, Math.abs(departures[longest]));
  }

  private boolean outlasts(int node, int other) {
    int time = Math.abs(departures[other]);
    return departures[node] > time
        || (departures[node] == time && remaining[node] < remaining[other]);
  }

  private void expand(Unit unit, DistanceTable table, int node, int ready) {
    int from = cells[node];
    int latest = Math.min(departures[node] + 1, horizon);
    if (ready > latest) {
      return;
    }
    long times = (2L << latest) - (1L << ready);
    steps.outOf(unit.nav, from);
    for (int step = 0; step < steps.size(); step++) {
      int to = steps.end(step);
      long busy = reservations.busyTimes(unit, to);
      long distance =
          (times & ~busy) == 0 || world.isReserved(unit.nav, to) || world.hasRestingFoe(unit, to)
              ? Costs.INFINITE
              : table.from(to);
      for (long free = distance == Costs.INFINITE ? 0 : times & ~busy; free != 0; ) {
        int time = Long.numberOfTrailingZeros(free);
        if (mayMeetAnother(unit, node, to, time)
            && reservations.opponent(unit, from, to, world.now() + time) != null) {
          free &= free - 1;
          continue;
        }
        int departure = lastFreeTime(busy, time);
        free &= -2L << departure;
        if (departure >= Math.min(time + unit.motion.pace() - 1, horizon)) {
          long cost =
              costs[node]
                  + (time - ready) * waitCost
                  + steps.cost(step)
                  + courtesy(unit, to, world.now() + time);
          offer(to, time, departure, node, cost, distance);
        }
      }
    }
  }

  /** A straight step of one cell can only meet a unit that takes the cell as it is left. */
  private boolean mayMeetAnother(Unit unit, int node, int to, int time) {
    int shift = Math.abs(to - cells[node]);
    boolean straight = shift == 1 || shift == world.grid.offset(Directions.SOUTH);
    return time > departures[node] || !straight || unit.nav.area > 1 || world.grid.width() < 3;
  }

  /** The price of entering a position at a time, if another unit will then be resting there. */
  private long courtesy(Unit unit, int position, long time) {
    long most = 0;
    for (int i = 0; i < unit.nav.area; i++) {
      Unit resident = places.holder(unit.nav.covered(position, i));
      if (resident != null && resident != unit && resident.nav.area >= unit.nav.area) {
        long rested = time - restsFrom(resident);
        most =
            rested < 0
                ? most
                : Math.max(
                    most, Math.min(LEAST_COURTESY + rested / REST_PER_COURTESY, MOST_COURTESY));
      }
    }
    // A large unit pays at every step past another. At the full price it would put that off for
    // ever.
    return most * unit.nav.stepCost(unit.cell) / unit.nav.area;
  }

  /** When a unit will have come to rest on its target, going by what is planned now. */
  private long restsFrom(Unit unit) {
    if (unit.planned) {
      Plan plan = reservations.plan(unit);
      return plan.at(plan.end) == unit.target ? plan.end : Long.MAX_VALUE;
    }
    return unit.isAtTarget() ? Math.min(unit.motion.readyAt(), world.now()) : Long.MAX_VALUE;
  }

  private void offer(int cell, int arrival, int departure, int parent, long cost, long distance) {
    int mask = (1 << BUCKET_BITS) - 1;
    int bucket = (world.grid.y(cell) & mask) << BUCKET_BITS | (world.grid.x(cell) & mask);
    int first =
        buckets[bucket] < nodes && bucketOf[buckets[bucket]] == bucket ? buckets[bucket] : NO_NODE;
    for (int rival = first; rival != NO_NODE; rival = chain[rival]) {
      if (cells[rival] == cell && departures[rival] == departure) {
        long lead = cost - costs[rival] - (arrival - arrivals[rival]) * waitCost;
        if (arrivals[rival] <= arrival && lead >= 0) {
          return;
        }
        if (arrivals[rival] >= arrival && lead <= 0) {
          departures[rival] = (byte) -departure;
        }
      }
    }
    if (nodes < MAX_NODES) {
      cells[nodes] = cell;
      parents[nodes] = parent;
      costs[nodes] = cost;
      remaining[nodes] = distance;
      arrivals[nodes] = (byte) arrival;
      departures[nodes] = (byte) departure;
      bucketOf[nodes] = bucket;
      chain[nodes] = first;
      buckets[bucket] = nodes;
      open.push(cost + distance, nodes++ << 1);
    }
  }

  private void trace(int last, int end) {
    found.horizon = world.now() + horizon;
    found.end = world.now() + end;
    int time = end;
    for (int node = last; node != NO_NODE; node = parents[node]) {
      for (; time >= arrivals[node]; time--) {
        found.cells[Plan.slot(world.now() + time)] = cells[node];
      }
    }
  }

  /**
   * What a unit's plan costs beyond its distance, as a search would count it now; or {@link
   * Costs#INFINITE} if that is not known.
   */
  long delay(Unit unit, DistanceTable table, long until) {
    Plan plan = reservations.plan(unit);
    long wait = waitCost(unit);
    long cost = 0;
    int from = unit.cell;
    long ready = world.now() + firstArrival(unit);
    long end = Math.max(plan.end, world.now());
    for (long time = world.now() + 1; time <= end; time++) {
      int to = plan.at(time);
      if (to != from) {
        long step = unit.nav.cost(from, to);
        if (step == Costs.INFINITE) {
          return Costs.INFINITE;
        }
        cost += (time - ready) * wait + step + courtesy(unit, to, time);
        ready = time + unit.motion.pace();
        from = to;
      }
    }
    long before = table.from(unit.cell);
    long after = table.from(from);
    if (before == Costs.INFINITE || after == Costs.INFINITE) {
      return Costs.INFINITE;
    }
    long idling =
        after == 0
            ? 0
            : IDLING_FACTOR * Math.max(end + 1 - ready, 0) + DEAD_END_FACTOR * (until - end);
    return cost + idling * wait + after - before;
  }
}
