package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;

/**
 * Prices a step off a unit's way by the beeline that leads back to it a little further on, and
 * keeps the way joined to the unit when it takes one. So a unit needs no table of distances.
 */
public final class PathHeuristic {
  /** A unit rejoins its way within this many moves. */
  private static final int SPAN = 8;

  private final World world;
  private final StraightWalk straight = new StraightWalk();

  /** For each of the way's first positions, the cost from there to the last of them. */
  private final long[] rest = new long[SPAN + 1];

  private int span;
  private int cheapest;
  private int joinAt;

  public PathHeuristic(World world) {
    this.world = world;
  }

  /** Begins on a unit that has a way, and returns the cost of the stretch that is looked at. */
  public long measure(Unit unit) {
    GuidePath path = unit.path;
    cheapest = unit.nav.cellCost(path.get(0));
    rest[0] = 0;
    for (span = 0; span < Math.min(SPAN, path.size() - 1); span++) {
      long step = unit.nav.cost(path.get(span), path.get(span + 1));
      if (step == Costs.INFINITE) {
        break;
      }
      rest[span + 1] = rest[span] + step;
      cheapest = Math.min(cheapest, unit.nav.cellCost(path.get(span + 1)));
    }
    long whole = rest[span];
    for (int i = 0; i <= span; i++) {
      rest[i] = whole - rest[i];
    }
    return whole;
  }

  /** The cost from a position to the end of the stretch that was measured, or infinity. */
  public long costFrom(Unit unit, int position) {
    long least = Costs.INFINITE;
    for (int i = span; i >= 0; i--) {
      long length = unit.nav.walk(position, unit.path.get(i));
      if (length * cheapest + rest[i] < least
          && length <= 2L * (SPAN + 1) * Costs.STRAIGHT
          && straight.walk(unit.nav, position, unit.path.get(i), StraightWalk.ANY_COST)
          && straight.cost() + rest[i] < least
          && !passesFoe(unit)) {
        least = straight.cost() + rest[i];
        joinAt = i;
      }
    }
    return least;
  }

  /** Such a beeline would undo a detour. */
  private boolean passesFoe(Unit unit) {
    for (int i = 0; i < straight.cells.size() - 1; i++) {
      if (world.hasRestingFoe(unit, straight.cells.getInt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Makes a unit's way begin at the position that it is moving to, or clears it. */
  public void follow(Unit unit, int position) {
    GuidePath path = unit.path;
    if (path.size() > 1 && path.get(1) == position) {
      path.skip(1);
    } else if (!path.isEmpty()) {
      measure(unit);
      if (unit.state == State.ESCAPING || costFrom(unit, position) == Costs.INFINITE) {
        path.clear();
      } else {
        straight.walk(unit.nav, position, path.get(joinAt), StraightWalk.ANY_COST);
        path.replaceStart(position, straight.cells, joinAt);
      }
    }
  }
}
