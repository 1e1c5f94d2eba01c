package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.util.IntTable;
import org.jspecify.annotations.Nullable;

/**
 * Gives every unit a position of its own to rest on: its anchor, or else the nearest free one. A
 * unit claims its place when it comes near, so a group fills up from the middle in order of
 * arrival.
 */
public final class Places {
  /**
   * A unit claims its place this many moves from the end, or on meeting the group that is there.
   */
  static final int CLAIM_MOVES = 16;

  /** After the first free position, this many more are tried for one that suits a query better. */
  private static final int SEARCH_FOR_BETTER = 400;

  /** A large unit may stop this many steps further out, to avoid crossing the whole group. */
  private static final int LEEWAY = 3;

  private final World world;
  private final GoalChecker goals;
  private final NearestPositions nearest;

  /** For each cell that a place covers, the number of the unit whose place that is. */
  private final IntTable holders = new IntTable();

  public Places(World world, GoalChecker goals) {
    this.world = world;
    this.goals = goals;
    nearest = new NearestPositions(world);
  }

  void beginStep() {
    nearest.forget();
  }

  public @Nullable Unit holder(int cell) {
    return world.unit(holders.get(cell, Goal.NOBODY));
  }

  /** Whether a unit's target is somewhere to rest. A chaser stops wherever it is in range. */
  public static boolean wantsPlace(Unit unit) {
    return unit.state == State.SEEKING
        ? !unit.goal.isChase() || unit.settlesForClosest
        : unit.state.keepsToHome();
  }

  /** Releases a unit's place, and gives the unit a new anchor and an open position to head for. */
  void setAnchor(Unit unit, int anchor, int target) {
    release(unit);
    unit.anchor = anchor;
    unit.target = target;
    unit.hasQueued = false;
  }

  private void release(Unit unit) {
    if (unit.placed) {
      mark(unit, false);
    }
  }

  private void mark(Unit unit, boolean placed) {
    unit.placed = placed;
    for (int i = 0; i < unit.nav.area; i++) {
      if (placed) {
        holders.put(unit.nav.covered(unit.target, i), unit.id);
      } else {
        holders.remove(unit.nav.covered(unit.target, i));
      }
    }
  }

  private void take(Unit unit, int position) {
    setAnchor(unit, unit.anchor, position);
    mark(unit, true);
  }

  /** Whether no other unit has its place on the cells that this unit would cover at a position. */
  public boolean isFree(Unit unit, int position) {
    for (int i = 0; i < unit.nav.area; i++) {
      if (holders.get(unit.nav.covered(position, i), unit.id) != unit.id) {
        return false;
      }
    }
    return true;
  }

  /**
   * Claims the anchor for a unit that has come near, if the anchor is to be had. Returns whether
   * the unit still needs {@link #claimNearest}, which takes a search.
   */
  boolean claimAnchor(Unit unit) {
    if (!isNear(unit)) {
      return false;
    }
    if (!unit.isResting() && world.hasObstacle(unit, unit.target, Obstacles.FOES)) {
      release(unit);
    }
    // A unit that has failed to reach its anchor tries again only when it finds a free path.
    if (unit.placed && (unit.target == unit.anchor || unit.failures > 0)) {
      return false;
    }
    boolean hasQuery = unit.state == State.SEEKING && unit.goal.query() != null;
    if (!outranksHolders(unit, unit.anchor)
        || !unit.nav.connects(unit.cell, unit.anchor)
        || (hasQuery && unit.placed && misfit(unit, unit.anchor) >= misfit(unit, unit.target))) {
      return !unit.placed;
    }
    boolean queues = unit.state == State.SEEKING && !hasQuery;
    Unit next = queues && isInGroup(unit) ? longestWaiting(unit) : unit;
    boolean hasQueued = next.placed && queues;
    for (int i = 0; i < unit.nav.area; i++) {
      Unit holder = holder(unit.nav.covered(unit.anchor, i));
      if (holder != null) {
        release(holder);
      }
    }
    take(next, unit.anchor);
    next.hasQueued = hasQueued;
    return !unit.placed;
  }

  private boolean isNear(Unit unit) {
    GuidePath path = unit.path;
    if (path.size() <= CLAIM_MOVES) {
      return unit.nav.steps(unit.cell, unit.target) <= 2 * CLAIM_MOVES;
    }
    Unit ahead = world.occupant(path.get(2));
    return (ahead != null && ahead.isResting() && gatherTogether(unit, ahead))
        || (unit.progress.stall() > 2 && path.size() <= 4 * CLAIM_MOVES);
  }

  /** Whether this unit, or an interchangeable one beside the anchor, has had to rest elsewhere. */
  private boolean isInGroup(Unit unit) {
    boolean found = unit.placed;
    for (int steps = unit.nav.legal(unit.anchor); steps != 0; steps &= steps - 1) {
      int beside = world.grid.neighbor(unit.anchor, Directions.first(steps));
      found |= areInterchangeable(unit, holder(beside));
    }
    return found;
  }

  /** A goal that falls free goes to the unit that has waited longest, so none starves at a dock. */
  private Unit longestWaiting(Unit unit) {
    NavGrid nav = unit.nav;
    Unit best = unit;
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit other = world.unit(id);
      if (other != null
          && areInterchangeable(unit, other)
          && other.placed
          && other.isFree()
          && other.failures == 0
          && outranksHolders(other, unit.anchor)) {
        long lead = best.goal.since() - other.goal.since();
        boolean nearer =
            nav.distance(other.cell, unit.anchor) < nav.distance(best.cell, unit.anchor);
        if ((lead > 0 || (lead == 0 && nearer)) && nav.connects(other.cell, unit.anchor)) {
          best = other;
        }
      }
    }
    return best;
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
    return !world.hasObstacle(unit, position, Obstacles.FOES);
  }

  /**
   * A goal cell outranks a home or one of a query's positions. Those outrank a place in a group.
   */
  private int rank(Unit unit, int position) {
    boolean seeking = unit.state == State.SEEKING;
    if (seeking && world.goalCenter(unit) == position) {
      return 2;
    }
    return unit.anchor == position || (seeking && unit.goal.query() != null) ? 1 : 0;
  }

  /**
   * Returns how badly a position suits a unit's query. If the query can be met, all positions that
   * miss it are equally bad, so that walking distance decides among them.
   */
  private long misfit(Unit unit, int position) {
    if (unit.state != State.SEEKING || unit.goal.query() == null) {
      return GoalChecker.MET;
    }
    long shortfall = goals.shortfall(unit, position);
    return unit.settlesForClosest || shortfall == GoalChecker.MET ? shortfall : 0;
  }

  /** Claims the free position nearest to a unit's anchor, among those that suit its order best. */
  void claimNearest(Unit unit) {
    NavGrid nav = unit.nav;
    long leeway = nav.area > 1 && !unit.settlesForClosest ? (long) LEEWAY * Costs.STRAIGHT : 0;
    int best = Lattice.NO_CELL;
    long bestMisfit = Long.MAX_VALUE;
    long furthest = Long.MAX_VALUE;
    int left = SEARCH_FOR_BETTER;
    for (int i = nearest.open(nav, unit.anchor); left > 0 && nearest.has(i); i++) {
      int position = nearest.position(i);
      boolean near = nearest.distance(i) <= furthest;
      if (bestMisfit == GoalChecker.MET && !near) {
        break;
      }
      if (!isFree(unit, position)) {
        nearest.noteTaken(i);
      } else if (isUsable(unit, position)) {
        long misfit = misfit(unit, position);
        if (best == Lattice.NO_CELL || misfit < bestMisfit) {
          best = position;
          bestMisfit = misfit;
          furthest = nearest.distance(i) + leeway;
        } else if (misfit == bestMisfit
            && near
            && nav.distance(unit.cell, position) < nav.distance(unit.cell, best)) {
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

  private boolean isUsable(Unit unit, int position) {
    return !world.hasObstacle(unit, position, Obstacles.FOES)
        && unit.nav.connects(unit.cell, position);
  }

  /**
   * Claims a place for one of {@code count} units that arrive together. Among that many free
   * positions around the anchor, it takes the one nearest to an offset from the anchor.
   */
  void claimAmong(Unit unit, int count, int dx, int dy) {
    int best = Lattice.NO_CELL;
    long least = Long.MAX_VALUE;
    int left = Math.min(count, SEARCH_FOR_BETTER);
    int first = nearest.open(unit.nav, unit.anchor);
    int index = first;
    for (; left > 0 && nearest.has(index); index++) {
      int position = nearest.position(index);
      if (isFree(unit, position)) {
        long x = unit.nav.dx(unit.anchor, position) - (long) dx;
        long y = unit.nav.dy(unit.anchor, position) - (long) dy;
        best = x * x + y * y < least ? position : best;
        least = Math.min(least, x * x + y * y);
        left--;
      } else {
        nearest.noteTaken(index);
      }
    }
    world.budget.spend((index - first) / 8);
    if (best != Lattice.NO_CELL && isUsable(unit, best)) {
      take(unit, best);
    }
  }

  /**
   * Lets a unit rest where it stands, if that is right behind units that have arrived at the same
   * goal. Returns whether the unit has done so.
   */
  public boolean settleBehindOthers(Unit unit) {
    boolean found = false;
    for (int i = 1; i < Math.min(unit.path.size(), 3); i++) {
      Unit ahead = world.otherAt(unit, unit.path.get(i));
      found |= ahead != null && ahead.placed && ahead.isAtTarget() && gatherTogether(unit, ahead);
    }
    if (found
        && wantsPlace(unit)
        && isFree(unit, unit.cell)
        && unit.nav.terrain.isOpen(unit.cell)) {
      take(unit, unit.cell);
      unit.path.reset(unit.cell);
      return true;
    }
    return false;
  }

  /** Whether two units are heading for the same goal, whatever their sizes and teams. */
  private static boolean gatherTogether(Unit unit, Unit other) {
    if (other.state != State.SEEKING || unit.state != State.SEEKING) {
      return false;
    }
    GoalQuery query = unit.goal.query();
    return query == null
        ? other.anchor == unit.anchor && other.goal.query() == null
        : query.equals(other.goal.query())
            && !query.isLimited()
            && other.goal.chaseTarget() == unit.goal.chaseTarget();
  }

  /** Whether each of two units would be just as content on the other's place. */
  public static boolean areInterchangeable(Unit unit, @Nullable Unit other) {
    return other != null
        && other != unit
        && other.nav == unit.nav
        && other.team == unit.team
        && gatherTogether(unit, other)
        && wantsPlace(unit)
        && wantsPlace(other);
  }

  public static boolean canSwap(Unit unit, Unit other) {
    return unit.placed
        && other.placed
        && !unit.hasQueued
        && !other.hasQueued
        && areInterchangeable(unit, other)
        && unit.nav.connects(unit.cell, other.target)
        && unit.nav.connects(other.cell, unit.target);
  }

  /** Exchanges the places of two units for which {@link #canSwap} holds. */
  public void swap(Unit unit, Unit other) {
    int place = unit.target;
    unit.target = other.target;
    other.target = place;
    mark(unit, true);
    mark(other, true);
  }

  /** Transfers a unit's place. */
  public void transfer(Archive archive, Unit unit) {
    int anchor = archive.cellAfter(unit.cell, unit.anchor);
    int target = archive.cellAfter(anchor, unit.target);
    boolean hasQueued = archive.flag(unit.hasQueued);
    restore(archive, unit, anchor, target, archive.flag(unit.placed));
    unit.hasQueued = hasQueued;
  }

  /** Gives a unit the place that a save holds. */
  public void restore(Archive archive, Unit unit, int anchor, int target, boolean placed) {
    setAnchor(unit, anchor, target);
    if (placed) {
      archive.require(isFree(unit, target), "two units claim one place");
      mark(unit, true);
    }
  }
}
