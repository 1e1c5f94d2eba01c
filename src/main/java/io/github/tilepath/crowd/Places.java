package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.BinaryHeap;
import io.github.tilepath.internal.util.IntTable;
import org.jspecify.annotations.Nullable;

/**
 * Gives every unit a position of its own to come to rest on: its anchor, or the nearest one free.
 * Units claim as they come near, so a group fills up from the middle in the order of arrival.
 */
final class Places {
  /**
   * How many steps from its anchor, or from the edge of the group there, a unit claims its place.
   */
  private static final int CLAIM_STEPS = 16;

  private static final int CLAIM_AFTER_STALL = 3;
  private static final int INSIST_FOR = 64;

  /**
   * How many more positions are looked at, after a free one, for one that suits an order better.
   */
  private static final int SEARCH_FOR_BETTER = 400;

  private final Board board;
  private final Budget budget;
  private final Distances distances;
  private final Itineraries itineraries;
  private final Reservations reservations;
  private final @Nullable Unit[] holders;
  private final BinaryHeap open = new BinaryHeap();
  private final IntTable lengths = new IntTable();

  Places(
      Board board,
      Budget budget,
      Distances distances,
      Itineraries itineraries,
      Reservations reservations) {
    this.board = board;
    this.budget = budget;
    this.distances = distances;
    this.itineraries = itineraries;
    this.reservations = reservations;
    holders = new Unit[board.grid.cellSlots()];
  }

  @Nullable Unit holder(int cell) {
    return holders[cell];
  }

  boolean hasPlace(Unit unit) {
    return holders[unit.place.target] == unit;
  }

  boolean meetsOrder(Unit unit, int position) {
    return shortfall(unit, position) == Shortfall.NONE;
  }

  private static long shortfall(Unit unit, int position) {
    return unit.ground.shortfall.of(position, unit.place.seeksGoal ? unit.goal.order() : null);
  }

  /** Whether one position comes nearer to meeting a unit's order than another. */
  boolean isBetter(Unit unit, int position, int than) {
    return shortfall(unit, position) < shortfall(unit, than);
  }

  /** Gives up a unit's place, and steers it to a new anchor by way of an open position. */
  void anchor(Unit unit, int anchor, int target, boolean isGoal) {
    release(unit);
    unit.place.anchor = anchor;
    unit.place.seeksGoal = isGoal;
    unit.progress.changeAnchor();
    steer(unit, target);
  }

  /** Gives up a unit's place. It claims another when it next has the chance. */
  void release(Unit unit) {
    if (hasPlace(unit)) {
      hold(unit, null);
    }
  }

  private void hold(Unit unit, @Nullable Unit holder) {
    for (int i = 0; i < unit.ground.area; i++) {
      holders[unit.ground.covered(unit.place.target, i)] = holder;
    }
  }

  /** Claims a place for a unit that has come near, or its anchor itself if that has become free. */
  void claim(Unit unit) {
    Place place = unit.place;
    boolean placed = hasPlace(unit);
    if (placed ? place.target == place.anchor : !isNear(unit)) {
      return;
    }
    if (outranksHolders(unit, place.anchor)
        && unit.ground.connects(unit.cell, place.anchor)
        && (unit.goal.order() == null || !placed || isBetter(unit, place.anchor, place.target))) {
      Unit heir =
          place.seeksGoal && unit.goal.order() == null && isInGroup(unit)
              ? longestWaiting(unit)
              : unit;
      boolean waited = hasPlace(heir) && heir.goal.order() == null;
      evictHolders(heir, place.anchor);
      take(heir, place.anchor);
      heir.place.isHeir = waited && place.seeksGoal;
    } else if (!placed) {
      long before = budget.spent();
      int free = nearestFreePosition(unit);
      if (free != Lattice.NO_CELL) {
        take(unit, free);
      }
      unit.course.chargeSearch(2 * (budget.spent() - before));
    }
  }

  /** Whether a unit, or a mate beside its anchor, has had to take another place. */
  private boolean isInGroup(Unit unit) {
    boolean found = hasPlace(unit);
    for (int steps = unit.ground.legal(unit.place.anchor); steps != 0; steps &= steps - 1) {
      found |=
          areMates(unit, holders[board.grid.neighbor(unit.place.anchor, Directions.first(steps))]);
    }
    return found;
  }

  /** A goal that falls free goes to who has waited longest for it, so no unit starves at a dock. */
  private Unit longestWaiting(Unit unit) {
    int anchor = unit.place.anchor;
    Unit best = unit;
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit mate = board.unit(id);
      if (mate != null
          && areMates(unit, mate)
          && hasPlace(mate)
          && mate.isFree()
          && outranksHolders(mate, anchor)) {
        long lead = best.goal.since() - mate.goal.since();
        boolean nearer = board.walk(mate.cell, anchor) < board.walk(best.cell, anchor);
        best =
            (lead > 0 || (lead == 0 && nearer)) && unit.ground.connects(mate.cell, anchor)
                ? mate
                : best;
      }
    }
    return best;
  }

  /** Whether a unit holds on to its place, as it does until that has proved to be in vain. */
  static boolean insists(Unit unit) {
    return unit.place.isHeir && unit.progress.stalledSteps() < INSIST_FOR * unit.pace;
  }

  /**
   * Claims a unit's anchor from afar if that is free and its plan ends there, so that others know.
   */
  void claimIfPlanned(Unit unit) {
    int anchor = unit.place.anchor;
    if (reservations.hasPlan(unit)
        && unit.plan.at(unit.plan.end) == anchor
        && unit.place.target == anchor
        && unit.course.isOnLastLeg()
        && isFree(unit, anchor)
        && !isInGroup(unit)) {
      hold(unit, unit);
    }
  }

  private boolean isNear(Unit unit) {
    Course course = unit.course;
    if (course.provisional || course.aim(unit.place) == Lattice.NO_CELL || !course.maySearch()) {
      return false;
    }
    boolean close =
        course.isOnLastLeg()
            && (unit.progress.stalledSteps() >= CLAIM_AFTER_STALL * unit.pace
                || distances.of(unit) <= CLAIM_STEPS * unit.ground.stepCost(unit.cell));
    return close
        || areMates(unit, holders[unit.cell])
        || (!course.isMarching() && areMates(unit, holders[distances.bestStep(unit, unit.cell)]));
  }

  private boolean outranksHolders(Unit unit, int position) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit holder = holders[unit.ground.covered(position, i)];
      if (holder != null
          && holder != unit
          && (holder.jam != null || rank(holder, holder.place.target) >= rank(unit, position))) {
        return false;
      }
    }
    return true;
  }

  /**
   * A goal beats a home, which beats a place in a group. An order with a choice of places ranks as
   * a home.
   */
  private static int rank(Unit unit, int position) {
    Order order = unit.goal.order();
    if (unit.place.seeksGoal && order != null && order.site(unit.ground.terrain) != position) {
      return 1;
    }
    return unit.place.anchor != position ? 0 : unit.place.seeksGoal ? 2 : 1;
  }

  private void evictHolders(Unit unit, int position) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit holder = holders[unit.ground.covered(position, i)];
      if (holder != null && holder != unit) {
        release(holder);
        reservations.cancel(holder);
      }
    }
  }

  /**
   * Spreads from the anchor over open positions, and those under a pinned unit that stands on it.
   */
  private int nearestFreePosition(Unit unit) {
    Unit pinned = board.pinnedUnit(unit.ground, unit.place.anchor);
    open.clear();
    lengths.clear();
    lengths.put(unit.place.anchor, 0);
    open.push(0, unit.place.anchor);
    int best = Lattice.NO_CELL;
    long bestShortfall = Long.MAX_VALUE;
    long bestLength = Long.MAX_VALUE;
    for (int left = SEARCH_FOR_BETTER; left > 0 && !open.isEmpty(); ) {
      long length = open.lowestKey();
      int cell = open.pop();
      if (bestShortfall == Shortfall.NONE && length > bestLength) {
        break;
      }
      if (length > lengths.get(cell, 0)) {
        continue;
      }
      if (isFree(unit, cell) && unit.ground.connects(unit.cell, cell)) {
        long shortfall = shortfall(unit, cell);
        if (best == Lattice.NO_CELL
            || shortfall < bestShortfall
            || (shortfall == bestShortfall
                && length == bestLength
                && board.walk(unit.cell, cell) < board.walk(unit.cell, best))) {
          best = cell;
          bestShortfall = shortfall;
          bestLength = length;
        }
      }
      left -= best == Lattice.NO_CELL ? 0 : 1;
      spread(unit.ground, pinned, cell, length);
    }
    return best;
  }

  private void spread(Ground ground, @Nullable Unit pinned, int cell, long length) {
    Terrain terrain = ground.terrain;
    int legal = ground.legal(cell);
    int steps =
        pinned == null
            ? legal
            : io.github.tilepath.internal.graph.Steps.out(ground.source, ground.moves, cell);
    for (; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = terrain.neighbor(cell, direction);
      long further = length + ground.moves.length(direction);
      if (further < lengths.get(next, Integer.MAX_VALUE)
          && (Directions.has(legal, direction) || ground.isUnder(pinned, next))) {
        lengths.put(next, (int) further);
        open.push(further, next);
      }
    }
    budget.spend(1);
  }

  private boolean isFree(Unit unit, int position) {
    for (int i = 0; i < unit.ground.area; i++) {
      if (holders[unit.ground.covered(position, i)] != null) {
        return false;
      }
    }
    return true;
  }

  private void take(Unit unit, int position) {
    release(unit);
    if (position != unit.place.target) {
      steer(unit, position);
    }
    hold(unit, unit);
    itineraries.skipToLastLeg(unit);
  }

  /**
   * Members of a group are interchangeable, so one whose way leads over another's place trades
   * places with it rather than pushing past (Okumura and Defago, TSWAP, ICAPS 2022).
   */
  void trade(Unit unit) {
    if (unit.isAtTarget() || !hasPlace(unit) || !unit.place.seeksGoal) {
      return;
    }
    Unit mate = inTheWay(unit, distances.bestStep(unit, unit.cell));
    if (mate != null && mate.isFree() && canSwap(unit, mate) && gainsByTrade(unit, mate)) {
      swap(unit, mate);
    }
  }

  boolean canSwap(Unit unit, Unit mate) {
    return areMates(unit, mate)
        && !insists(unit)
        && !insists(mate)
        && !unit.progress.isRestless()
        && hasPlace(unit)
        && hasPlace(mate)
        && unit.ground.connects(unit.cell, mate.place.target)
        && unit.ground.connects(mate.cell, unit.place.target);
  }

  private @Nullable Unit inTheWay(Unit unit, int position) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit occupant = board.occupant(unit.ground.covered(position, i));
      if (occupant != null && occupant != unit) {
        return occupant;
      }
    }
    return null;
  }

  /**
   * Trades even out what is left to walk. A large unit can be in the way without being on it, and
   * then neither may gain.
   */
  private boolean gainsByTrade(Unit unit, Unit mate) {
    if (mate.isAtTarget() && mate.ground.area == 1) {
      return true;
    }
    if (!unit.ground.terrain.isOpen(unit.cell) || !unit.ground.terrain.isOpen(mate.cell)) {
      return false;
    }
    long mine = distances.of(unit);
    long its = distances.of(mate);
    long toMine = distances.from(unit, mate.cell);
    long toIts = distances.from(mate, unit.cell);
    long longestAfter = Math.max(toMine, toIts);
    if (Math.max(Math.max(mine, its), longestAfter) == Costs.INFINITE) {
      return false;
    }
    return unit.ground.area == 1 ? toMine - mine < its - toIts : longestAfter < Math.max(mine, its);
  }

  /** Exchanges the places of two mates that both have one. */
  void swap(Unit unit, Unit mate) {
    int place = unit.place.target;
    DistanceTable table = unit.course.table;
    unit.course.table = mate.course.table;
    mate.course.table = table;
    steer(unit, mate.place.target);
    steer(mate, place);
    hold(unit, unit);
    hold(mate, mate);
    unit.progress.noteTrade();
  }

  /** Whether either of two units would be as content on the other's place. */
  static boolean areMates(Unit unit, @Nullable Unit other) {
    if (other == null
        || other == unit
        || other.ground != unit.ground
        || !other.place.seeksGoal
        || !unit.place.seeksGoal) {
      return false;
    }
    Order order = unit.goal.order();
    return order == null
        ? other.goal.cell() == unit.goal.cell()
        : order.equals(other.goal.order()) && !order.isLimited();
  }

  private void steer(Unit unit, int target) {
    unit.place.target = target;
    unit.place.isHeir = false;
    reservations.cancel(unit);
    unit.progress.changeTarget();
  }

  void write(SaveWriter out, Unit unit) {
    out.cell(unit.place.anchor);
    out.cell(unit.place.target);
    out.flag(unit.place.seeksGoal);
    out.flag(unit.place.isHeir);
    out.flag(hasPlace(unit));
  }

  void read(SaveReader in, Unit unit) {
    unit.place.anchor = in.cell();
    unit.place.target = in.cell();
    unit.place.seeksGoal = in.flag();
    unit.place.isHeir = in.flag();
    if (in.flag()) {
      in.require(isFree(unit, unit.place.target), "two units claim one place");
      hold(unit, unit);
    }
  }
}
