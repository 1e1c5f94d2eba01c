package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import io.github.tilepath.internal.geometry.Costs;

/**
 * Prices a step off a unit's way by the beeline that leads back to it a little further on, and
 * keeps the way joined to the unit when it takes one. So a unit needs no table of distances.
 */
public final class Sidesteps {
  /** A unit rejoins its way within this many moves. */
  private static final int SPAN = 8;

  private final Board board;
  private final Beeline beeline = new Beeline();

  /** For each of the way's first positions, the cost from there to the last of them. */
  private final long[] rest = new long[SPAN + 1];

  private int span;
  private int cheapest;
  private int joinAt;

  public Sidesteps(Board board) {
    this.board = board;
  }

  /** Begins on a unit that has a way, and returns the cost of the stretch that is looked at. */
  public long measure(Unit unit) {
    Way way = unit.way;
    cheapest = unit.ground.cellCost(way.get(0));
    rest[0] = 0;
    for (span = 0; span < Math.min(SPAN, way.size() - 1); span++) {
      long step = unit.ground.cost(way.get(span), way.get(span + 1));
      if (step == Costs.INFINITE) {
        break;
      }
      rest[span + 1] = rest[span] + step;
      cheapest = Math.min(cheapest, unit.ground.cellCost(way.get(span + 1)));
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
      long length = unit.ground.walk(position, unit.way.get(i));
      if (length * cheapest + rest[i] < least
          && length <= 2L * (SPAN + 1) * Costs.STRAIGHT
          && beeline.walk(unit.ground, position, unit.way.get(i), Beeline.ANY_COST)
          && beeline.cost() + rest[i] < least
          && !passesFoe(unit)) {
        least = beeline.cost() + rest[i];
        joinAt = i;
      }
    }
    return least;
  }

  /** Such a beeline would undo a detour. */
  private boolean passesFoe(Unit unit) {
    for (int i = 0; i < beeline.cells.size() - 1; i++) {
      if (board.hasRestingFoe(unit, beeline.cells.getInt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Makes a unit's way begin at the position that it is moving to, or clears it. */
  public void follow(Unit unit, int position) {
    Way way = unit.way;
    if (way.size() > 1 && way.get(1) == position) {
      way.skip(1);
    } else if (!way.isEmpty()) {
      measure(unit);
      if (unit.state == State.ESCAPING || costFrom(unit, position) == Costs.INFINITE) {
        way.clear();
      } else {
        beeline.walk(unit.ground, position, way.get(joinAt), Beeline.ANY_COST);
        way.replaceStart(position, beeline.cells, joinAt);
      }
    }
  }
}
