package io.github.tilepath.crowd;

import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.Travel;
import io.github.tilepath.internal.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * Gives every unit a cell of its own to come to rest on: its anchor, or the nearest one free. Units
 * claim as they come near, so a group fills up from the middle in the order in which it arrives.
 */
final class Places {
  /**
   * How many steps from its anchor, beyond the edge of the group there, a unit claims its place.
   */
  private static final int CLAIM_STEPS = 16;

  private static final int CLAIM_AFTER_STALL = 3;

  private final Floor floor;
  private final Distances distances;
  private final Reservations reservations;
  private final @Nullable Unit[] holders;
  private final CellExpander flood;
  private final Search.Watcher freeCellFinder = this::isFreeForClaimant;
  private int claimantCell;

  Places(Floor floor, Distances distances, Reservations reservations) {
    this.floor = floor;
    this.distances = distances;
    this.reservations = reservations;
    holders = new Unit[floor.terrain.cellSlots()];
    flood = new Expanders(floor.terrain, floor.rule, Travel.INWARD, Estimator.NONE).plain();
  }

  @Nullable Unit holder(int cell) {
    return holders[cell];
  }

  boolean hasPlace(Unit unit) {
    return holders[unit.target] == unit;
  }

  /** Gives up a unit's place, and steers it to a new anchor. */
  void anchor(Unit unit, int anchor, boolean isGoal) {
    if (hasPlace(unit)) {
      holders[unit.target] = null;
    }
    unit.anchor = anchor;
    unit.seeksGoal = isGoal;
    steer(unit, anchor);
  }

  /** Sees that a unit can still get to its goal, home and place, and changes them if not. */
  void check(Unit unit) {
    boolean reachable = unit.goal != Unit.NOWHERE && floor.canApproach(unit.cell, unit.goal);
    if (reachable != unit.seeksGoal || !floor.canApproach(unit.cell, unit.anchor)) {
      anchor(unit, reachable ? unit.goal : unit.cell, reachable);
    } else if (hasPlace(unit) && !floor.isConnected(unit.cell, unit.target)) {
      anchor(unit, unit.anchor, reachable);
    }
  }

  /** Claims a place for a unit that has come near, or its anchor itself if that has become free. */
  void claim(Unit unit) {
    boolean placed = hasPlace(unit);
    if (placed ? unit.target == unit.anchor : !isNear(unit)) {
      return;
    }
    Unit holder = holders[unit.anchor];
    if ((holder == null || rank(unit, unit.anchor) > rank(holder, unit.anchor))
        && floor.isConnected(unit.cell, unit.anchor)) {
      if (holder != null) {
        anchor(holder, holder.anchor, holder.seeksGoal);
      }
      take(unit, unit.anchor);
    } else if (!placed) {
      claimNearestFreeCell(unit);
    }
  }

  private boolean isNear(Unit unit) {
    return unit.stalledSteps >= CLAIM_AFTER_STALL
        || distances.toTarget(unit) <= CLAIM_STEPS * floor.cheapestStep()
        || groupMate(unit, holders[unit.cell]) != null
        || groupMate(unit, holders[distances.bestStep(unit)]) != null;
  }

  /** A goal beats a home, which beats a place in a group. */
  private static int rank(Unit unit, int cell) {
    return unit.anchor != cell ? 0 : unit.seeksGoal ? 2 : 1;
  }

  private void claimNearestFreeCell(Unit unit) {
    claimantCell = unit.cell;
    Search search = flood.begin();
    search.watch(freeCellFinder);
    flood.seed(unit.anchor, 0);
    search.run(Long.MAX_VALUE);
    if (search.end() != Search.NO_STATE) {
      take(unit, search.end());
    }
  }

  private boolean isFreeForClaimant(int cell, long cost) {
    return holders[cell] == null && floor.isConnected(claimantCell, cell);
  }

  private void take(Unit unit, int cell) {
    if (hasPlace(unit)) {
      holders[unit.target] = null;
    }
    holders[cell] = unit;
    if (cell != unit.target) {
      steer(unit, cell);
    }
  }

  /**
   * Members of a group are interchangeable, so one whose way leads over another's place trades
   * places with it rather than pushing past (Okumura and Defago, TSWAP, ICAPS 2022).
   */
  void trade(Unit unit) {
    if (unit.isAtTarget() || !hasPlace(unit)) {
      return;
    }
    Unit mate = groupMate(unit, floor.occupant(distances.bestStep(unit)));
    if (mate == null
        || !hasPlace(mate)
        || !floor.isConnected(unit.cell, mate.target)
        || !floor.isConnected(mate.cell, unit.target)) {
      return;
    }
    DistanceTable mine = distances.of(unit);
    DistanceTable its = distances.of(mate);
    long before = mine.from(unit.cell) + its.from(mate.cell);
    long after = mine.from(mate.cell) + its.from(unit.cell);
    if (after < before || mate.isAtTarget()) {
      int place = unit.target;
      unit.distances = its;
      mate.distances = mine;
      steer(unit, mate.target);
      steer(mate, place);
      holders[unit.target] = unit;
      holders[mate.target] = mate;
    }
  }

  private static @Nullable Unit groupMate(Unit unit, @Nullable Unit other) {
    return other != null
            && other != unit
            && other.anchor == unit.anchor
            && other.seeksGoal
            && unit.seeksGoal
        ? other
        : null;
  }

  private void steer(Unit unit, int target) {
    unit.target = target;
    reservations.cancel(unit);
    Progress.restart(unit);
  }
}
