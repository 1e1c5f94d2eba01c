package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Shortfall;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Gives every unit a position of its own to come to rest on: its anchor, or the nearest one free.
 * Units claim as they come near, so a group fills up from the middle in the order of arrival.
 */
public final class Places {
  /** A unit claims its place this many moves from its anchor, or at the edge of the group there. */
  private static final int CLAIM_MOVES = 16;

  private static final int CLAIM_AFTER_STALL = 3;
  private static final int INSIST_FOR = 64;

  /** So many more positions are looked at, after a free one, for one that suits an order better. */
  private static final int SEARCH_FOR_BETTER = 400;

  /** A large unit stops this many steps further out, rather than plough through to the far side. */
  private static final int LEEWAY = 3;

  private final World world;
  private final NearestPositions surroundings;
  private final GuidePath spare;

  /** For each cell, one more than the number of the unit whose place covers it. */
  private final int[] holders;

  public Places(World world) {
    this.world = world;
    surroundings = new NearestPositions(world);
    spare = new GuidePath(world.arrays);
    holders = new int[world.grid.cellSlots()];
  }

  void beginStep() {
    surroundings.forget();
  }

  public @Nullable Unit holder(int cell) {
    return world.unit(holders[cell] - 1);
  }

  /** Whether a unit's target is somewhere to rest. A chaser stops wherever it is in range. */
  public static boolean wantsPlace(Unit unit) {
    return unit.state == State.SEEKING ? !unit.goal.isChase() : !unit.state.isActive();
  }

  /**
   * Where a unit heads for on its way to a goal: the goal, or a position beside a pinned unit that
   * stands on it. {@link Lattice#NO_CELL} if it can reach neither.
   */
  int approach(NavGrid nav, int from, int goal) {
    if (nav.connects(from, goal)) {
      return goal;
    }
    Terrain terrain = nav.terrain;
    Unit pinned = world.pinnedUnit(nav, goal);
    int best = Lattice.NO_CELL;
    if (pinned == null || !nav.source.isOpen(goal)) {
      return best;
    }
    for (int dy = 1 - nav.height; dy < pinned.nav.height; dy++) {
      for (int dx = 1 - nav.width; dx < pinned.nav.width; dx++) {
        int under = terrain.cellAt(terrain.x(pinned.cell) + dx, terrain.y(pinned.cell) + dy);
        int steps = under != Lattice.NO_CELL && nav.source.isOpen(under) ? nav.legal(under) : 0;
        for (; steps != 0; steps &= steps - 1) {
          int beside = terrain.neighbor(under, Directions.first(steps));
          if ((best == Lattice.NO_CELL || nav.walk(from, beside) < nav.walk(from, best))
              && nav.connects(from, beside)) {
            best = beside;
          }
        }
      }
    }
    return best;
  }

  /** How far a position falls short of the order that a unit seeks to meet, if any. */
  static long shortfall(Unit unit, int position) {
    return unit.nav.shortfall.of(position, unit.state == State.SEEKING ? unit.goal.order() : null);
  }

  /** Gives up a unit's place, and steers it to a new anchor by way of an open position. */
  void anchor(Unit unit, int anchor, int target) {
    release(unit);
    unit.anchor = anchor;
    steer(unit, target);
  }

  private void release(Unit unit) {
    if (unit.placed) {
      hold(unit, false);
    }
  }

  private void hold(Unit unit, boolean placed) {
    unit.placed = placed;
    for (int i = 0; i < unit.nav.area; i++) {
      holders[unit.nav.covered(unit.target, i)] = placed ? unit.id + 1 : 0;
    }
  }

  private static void steer(Unit unit, int target) {
    unit.target = target;
    unit.isHeir = false;
    unit.progress.reset();
  }

  /**
   * Claims a unit's anchor if it has come near and that is to be had. Returns whether the unit has
   * yet to {@link #claimNearest}, which takes a search.
   */
  boolean claimAnchor(Unit unit) {
    if (!isNear(unit)) {
      return false;
    }
    if (unit.path.size() > 1 && world.hasRestingFoe(unit, unit.target)) {
      release(unit);
    }
    boolean placed = unit.placed;
    if (placed && unit.target == unit.anchor) {
      return false;
    }
    boolean hasOrder = unit.goal.order() != null;
    if (!outranksHolders(unit, unit.anchor)
        || !unit.nav.connects(unit.cell, unit.anchor)
        || (hasOrder && placed && shortfall(unit, unit.anchor) >= shortfall(unit, unit.target))) {
      return !placed;
    }
    boolean queues = unit.state == State.SEEKING && !hasOrder;
    Unit heir = queues && isInGroup(unit) ? longestWaiting(unit) : unit;
    boolean waited = heir.placed;
    for (int i = 0; i < unit.nav.area; i++) {
      Unit holder = holder(unit.nav.covered(unit.anchor, i));
      if (holder != null && holder != heir) {
        release(holder);
      }
    }
    take(heir, unit.anchor);
    heir.isHeir = waited && queues;
    return !unit.placed;
  }

  private boolean isNear(Unit unit) {
    GuidePath path = unit.path;
    if (path.size() <= CLAIM_MOVES) {
      return !path.isEmpty() && unit.nav.steps(unit.cell, unit.target) <= 2 * CLAIM_MOVES;
    }
    if (unit.progress.isStalledFor(CLAIM_AFTER_STALL) && path.size() <= 4 * CLAIM_MOVES) {
      return true;
    }
    Unit ahead = world.occupant(path.get(2));
    return ahead != null
        && ahead.isResting()
        && (ahead.anchor == unit.anchor || areInterchangeable(unit, ahead));
  }

  /** Whether a unit, or a mate beside its anchor, has had to take another place. */
  private boolean isInGroup(Unit unit) {
    boolean found = unit.placed;
    for (int steps = unit.nav.legal(unit.anchor); steps != 0; steps &= steps - 1) {
      found |=
          areInterchangeable(
              unit, holder(world.grid.neighbor(unit.anchor, Directions.first(steps))));
    }
    return found;
  }

  /** A goal that falls free goes to who has waited longest for it, so no unit starves at a dock. */
  private Unit longestWaiting(Unit unit) {
    NavGrid nav = unit.nav;
    Unit best = unit;
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit mate = world.unit(id);
      if (mate != null
          && areInterchangeable(unit, mate)
          && mate.placed
          && mate.isFree()
          && outranksHolders(mate, unit.anchor)) {
        long lead = best.goal.since() - mate.goal.since();
        boolean nearer = nav.walk(mate.cell, unit.anchor) < nav.walk(best.cell, unit.anchor);
        if ((lead > 0 || (lead == 0 && nearer)) && nav.connects(mate.cell, unit.anchor)) {
          best = mate;
        }
      }
    }
    return best;
  }

  /** Whether a unit holds on to its place, as it does until that has proved to be in vain. */
  public static boolean insists(Unit unit) {
    return unit.isHeir && !unit.progress.isStalledFor(INSIST_FOR);
  }

  private boolean outranksHolders(Unit unit, int position) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit holder = holder(unit.nav.covered(position, i));
      if (holder != null
          && holder != unit
          && (holder.jammed
              || holder.team != unit.team
              || rank(holder, holder.target) >= rank(unit, position))) {
        return false;
      }
    }
    return !world.hasRestingFoe(unit, position);
  }

  /** A goal beats a home, or an order with a choice of places, which beat a place in a group. */
  private int rank(Unit unit, int position) {
    boolean seeking = unit.state == State.SEEKING;
    if (seeking && unit.goal.order() != null && world.site(unit) != position) {
      return 1;
    }
    return unit.anchor != position ? 0 : seeking ? 2 : 1;
  }

  /** Claims the free position nearest to a unit's anchor, of those that suit its order best. */
  void claimNearest(Unit unit) {
    NavGrid nav = unit.nav;
    long leeway = nav.area > 1 ? (long) LEEWAY * Costs.STRAIGHT : 0;
    int best = Lattice.NO_CELL;
    long bestShortfall = Long.MAX_VALUE;
    long furthest = Long.MAX_VALUE;
    int left = SEARCH_FOR_BETTER;
    for (int i = surroundings.open(nav, unit.anchor); left > 0 && surroundings.has(i); i++) {
      int position = surroundings.position(i);
      boolean near = surroundings.length(i) <= furthest;
      if (bestShortfall == Shortfall.NONE && !near) {
        break;
      }
      if (!isFree(unit, position)) {
        surroundings.noteTaken(i);
      } else if (!world.hasRestingFoe(unit, position) && nav.connects(unit.cell, position)) {
        long shortfall = shortfall(unit, position);
        if (best == Lattice.NO_CELL || shortfall < bestShortfall) {
          best = position;
          bestShortfall = shortfall;
          furthest = surroundings.length(i) + leeway;
        } else if (shortfall == bestShortfall
            && near
            && nav.walk(unit.cell, position) < nav.walk(unit.cell, best)) {
          best = position;
        }
      }
      left -= best == Lattice.NO_CELL ? 0 : 1;
    }
    world.budget.spend(1 + SEARCH_FOR_BETTER - left);
    if (best != Lattice.NO_CELL) {
      take(unit, best);
    }
  }

  /** Of so many free positions nearest to a unit's anchor, claims the one nearest to an offset. */
  void claimAmong(Unit unit, int count, int dx, int dy) {
    Terrain grid = world.grid;
    int best = Lattice.NO_CELL;
    long least = Long.MAX_VALUE;
    int left = Math.min(count, SEARCH_FOR_BETTER);
    int index = surroundings.open(unit.nav, unit.anchor);
    for (; left > 0 && surroundings.has(index); index++) {
      int position = surroundings.position(index);
      if (isFree(unit, position)) {
        long x = grid.shortWayX(grid.x(position) - grid.x(unit.anchor)) - (long) dx;
        long y = grid.shortWayY(grid.y(position) - grid.y(unit.anchor)) - (long) dy;
        best = x * x + y * y < least ? position : best;
        least = Math.min(least, x * x + y * y);
        left--;
      }
    }
    world.budget.spend(index / 8);
    if (best != Lattice.NO_CELL && unit.nav.connects(unit.cell, best)) {
      take(unit, best);
    }
  }

  private boolean isFree(Unit unit, int position) {
    for (int i = 0; i < unit.nav.area; i++) {
      if (holders[unit.nav.covered(position, i)] != 0) {
        return false;
      }
    }
    return true;
  }

  private void take(Unit unit, int position) {
    release(unit);
    if (position != unit.target) {
      steer(unit, position);
    }
    hold(unit, true);
  }

  /**
   * Members of a group are interchangeable, so one that would push a mate off its place, or meet it
   * head-on, trades places with it instead (Okumura and Defago, TSWAP, ICAPS 2022). The mate then
   * goes on by the other's way, and may trade in its turn.
   */
  public void trade(Unit first) {
    Unit unit = first;
    while (unit.path.size() > 1) {
      Unit mate = world.otherAt(unit, unit.path.get(1));
      if (mate == null
          || !mate.isFree()
          || !canSwap(unit, mate)
          || unit.path.last() != unit.target
          || !gainsByTrade(unit, mate)) {
        return;
      }
      swap(unit, mate);
      if (mate.cell != unit.path.get(1)) {
        return;
      }
      boolean rested = mate.path.size() == 1;
      spare.copy(mate.path, rested ? 0 : 1);
      mate.path.copy(unit.path, 1);
      if (!rested) {
        unit.path.copy(spare, 0);
        return;
      }
      unit.path.truncate(2);
      unit = mate;
    }
  }

  /** A large unit can be in the way without being on it, and then neither may gain. */
  private static boolean gainsByTrade(Unit unit, Unit mate) {
    NavGrid nav = unit.nav;
    if (mate.cell == unit.path.get(1) && !mate.isAtTarget()) {
      return mate.path.size() > 1 && mate.path.get(1) == unit.cell;
    }
    long before = nav.walk(unit.cell, unit.target);
    return mate.isAtTarget()
        && mate.path.size() == 1
        && (mate.cell == unit.path.get(1)
            || Math.max(nav.walk(unit.cell, mate.cell), nav.walk(mate.cell, unit.target)) < before);
  }

  public boolean canSwap(Unit unit, Unit mate) {
    return areInterchangeable(unit, mate)
        && !insists(unit)
        && !insists(mate)
        && unit.placed
        && mate.placed
        && unit.nav.connects(unit.cell, mate.target)
        && unit.nav.connects(mate.cell, unit.target);
  }

  /** Exchanges the places of two mates that both have one. */
  public void swap(Unit unit, Unit mate) {
    int place = unit.target;
    unit.target = mate.target;
    mate.target = place;
    unit.isHeir = false;
    mate.isHeir = false;
    hold(unit, true);
    hold(mate, true);
  }

  /** Whether either of two units would be as content on the other's place. */
  public static boolean areInterchangeable(Unit unit, @Nullable Unit other) {
    if (other == null
        || other == unit
        || other.nav != unit.nav
        || other.team != unit.team
        || other.state != State.SEEKING
        || unit.state != State.SEEKING) {
      return false;
    }
    GoalQuery order = unit.goal.order();
    return order == null
        ? other.goal.cell() == unit.goal.cell() && !unit.goal.isChase()
        : order.equals(other.goal.order()) && !order.isLimited();
  }

  public void write(SaveWriter out, Unit unit) {
    out.cellAfter(unit.cell, unit.anchor);
    out.cellAfter(unit.anchor, unit.target);
    out.flag(unit.isHeir);
    out.flag(unit.placed);
  }

  public void read(SaveReader in, Unit unit) {
    int anchor = in.cellAfter(unit.cell);
    int target = in.cellAfter(anchor);
    unit.isHeir = in.flag();
    restore(in, unit, anchor, target, in.flag());
  }

  /** For a unit that has just been loaded. */
  public void restore(SaveReader in, Unit unit, int anchor, int target, boolean placed) {
    unit.anchor = anchor;
    unit.target = target;
    if (placed) {
      in.require(isFree(unit, unit.target), "two units claim one place");
      hold(unit, true);
    }
  }
}
