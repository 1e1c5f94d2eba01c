package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;

/**
 * Estimates the cost from a position beside a unit's path to the end of that path. The estimate is
 * a straight walk that rejoins the path a little further on, so a unit needs no table of distances.
 * The same walk reconnects the path when the unit is pushed off it.
 */
public final class PathHeuristic {
  /** A unit rejoins its path within this many moves. */
  private static final int SPAN = 8;

  private final World world;
  private final StraightWalk straight = new StraightWalk();

  /** For each of the path's first positions, the cost from there to the end of the span. */
  private final long[] costToGo = new long[SPAN + 1];

  private int span;
  private int lowestCost;
  private int rejoinAt;

  public PathHeuristic(World world) {
    this.world = world;
  }

  /** Sets the heuristic up for a unit, and returns its value at the unit's own position. */
  public long measure(Unit unit) {
    GuidePath path = unit.path;
    lowestCost = unit.nav.cellCost(path.get(0));
    costToGo[0] = 0;
    for (span = 0; span < Math.min(SPAN, path.size() - 1); span++) {
      long step = unit.nav.cost(path.get(span), path.get(span + 1));
      if (step == Costs.INFINITE) {
        break;
      }
      costToGo[span + 1] = costToGo[span] + step;
      lowestCost = Math.min(lowestCost, unit.nav.cellCost(path.get(span + 1)));
    }
    long whole = costToGo[span];
    for (int i = 0; i <= span; i++) {
      costToGo[i] = whole - costToGo[i];
    }
    return whole;
  }

  /** Returns the heuristic at a position, or a limit if no straight walk to the path costs less. */
  public long costFrom(Unit unit, int position, long limit) {
    long least = limit;
    for (int i = span; i >= 0; i--) {
      long distance = unit.nav.distance(position, unit.path.get(i));
      if (distance * lowestCost + costToGo[i] < least
          && distance <= 2L * (SPAN + 1) * Costs.STRAIGHT
          && straight.walk(unit.nav, position, unit.path.get(i), StraightWalk.ANY_COST)
          && straight.cost() + costToGo[i] < least
          && !crossesObstacle(unit)) {
        least = straight.cost() + costToGo[i];
        rejoinAt = i;
      }
    }
    return least;
  }

  /** A walk through a unit that the path was made to avoid would undo the detour. */
  private boolean crossesObstacle(Unit unit) {
    Obstacles obstacles = unit.avoids == Obstacles.ALL ? Obstacles.ALL : Obstacles.FOES;
    for (int i = 0; i < straight.cells.size() - 1; i++) {
      if (world.hasObstacle(unit, straight.cells.getInt(i), obstacles)) {
        return true;
      }
    }
    return false;
  }

  /** Makes a unit's path begin at the position that the unit is moving to. */
  public void follow(Unit unit, int position) {
    GuidePath path = unit.path;
    if (!unit.isResting() && path.get(1) == position) {
      path.advance();
      return;
    }
    measure(unit);
    if (unit.state == State.STUCK || costFrom(unit, position, Costs.INFINITE) == Costs.INFINITE) {
      path.reset(position);
    } else {
      straight.walk(unit.nav, position, path.get(rejoinAt), StraightWalk.ANY_COST);
      path.replaceStart(position, straight.cells, rejoinAt);
    }
  }
}
