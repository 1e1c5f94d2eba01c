package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.route.Places;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Steps;
import org.jspecify.annotations.Nullable;

/**
 * Decides when pushing is futile, because two units must change order in a corridor. One then backs
 * out to a junction with the other in tow: the swap rule of Okumura, "Improving LaCAM for Scalable
 * Eventually Optimal Multi-Agent Pathfinding", IJCAI 2023.
 */
final class CorridorRule {
  private static final int DEAD_END = -1;
  private static final int JUNCTION = -2;

  /** No unit looks or backs further than this along a corridor. */
  private static final int LONGEST = 1024;

  private final Board board;

  CorridorRule(Board board) {
    this.board = board;
  }

  /** The unit that this one should let past instead of going on along its way, if any. */
  @Nullable Unit partner(Unit unit) {
    int wanted = unit.way.get(1);
    // Nearly every step is in the open, where the rule has nothing to say.
    if (Integer.bitCount(unit.ground.legal(wanted)) > 4
        || unit.ground.area > 1
        || !isPlain(unit, unit.cell)
        || !isPlain(unit, wanted)
        || !board.budget.affords(Mechanism.CORRIDOR_RULE)) {
      return null;
    }
    Unit partner = board.occupant(wanted);
    if (partner == null || partner.next != Lattice.NO_CELL || !mustSwap(unit, 0, partner)) {
      partner = followerThatMustGoFirst(unit, wanted);
    }
    return partner != null && hasJunctionBehind(unit.ground, unit.cell, wanted) ? partner : null;
  }

  private @Nullable Unit followerThatMustGoFirst(Unit unit, int wanted) {
    for (int moves = unit.ground.legal(unit.cell); moves != 0; moves &= moves - 1) {
      Unit follower = board.occupant(board.grid.neighbor(unit.cell, Directions.first(moves)));
      if (follower != null
          && follower.cell != wanted
          && follower.way.size() > 1
          && follower.way.get(1) == unit.cell
          && (follower.way.size() == 2 || follower.way.get(2) == wanted)
          && mustSwap(follower, 1, unit)) {
        return follower;
      }
    }
    return null;
  }

  /** Whether pushing on along a way, from an index, ends with the pushed unit on the wrong side. */
  private boolean mustSwap(Unit pusher, int from, Unit pushed) {
    Way way = pusher.way;
    if (pusher.ground != pushed.ground
        || pusher.team != pushed.team
        || Places.areMates(pusher, pushed)
        || !isPlain(pusher, pusher.cell)
        || !isPlain(pushed, pushed.cell)) {
      return false;
    }
    int index = from;
    int ahead = from == 0 ? pushed.cell : pushed.way.get(1);
    for (; index < LONGEST && index + 1 < way.size() && way.get(index + 1) == ahead; index++) {
      int next = onward(pusher.ground, way.get(index), ahead);
      if (next == JUNCTION) {
        return false;
      }
      if (next == DEAD_END) {
        return pushed.way.isEmpty() || pushed.way.last() != ahead;
      }
      ahead = next;
    }
    return way.get(index) == pusher.target
        && pushed.state != State.FOLLOWING
        && pushed.way.indexOf(ahead, index + 3) < 0;
  }

  private boolean hasJunctionBehind(Ground ground, int cell, int ahead) {
    int previous = ahead;
    int at = cell;
    for (int left = LONGEST; left > 0 && at >= 0 && at != ahead; left--) {
      int next = onward(ground, previous, at);
      previous = at;
      at = next;
    }
    return at == JUNCTION;
  }

  /**
   * The one way on from a cell that was entered from another. A niche that is lived in is no way.
   */
  private int onward(Ground ground, int from, int cell) {
    int way = DEAD_END;
    for (int moves = ground.legal(cell); moves != 0; moves &= moves - 1) {
      int next = board.grid.neighbor(cell, Directions.first(moves));
      Unit occupant = board.occupant(next);
      if (next != from
          && !(occupant != null
              && occupant.isAtTarget()
              && Integer.bitCount(ground.legal(next)) == 1)) {
        if (way != DEAD_END) {
          return JUNCTION;
        }
        way = next;
      }
    }
    return way;
  }

  /** The rule knows only of steps that can be taken back. */
  private static boolean isPlain(Unit unit, int position) {
    Ground ground = unit.ground;
    return ground.terrain.isOpen(position)
        && (ground.terrain.isRegular(ground.moves, position)
            || (ground.legal(position) == Steps.in(ground.terrain, ground.moves, position)
                && !ground.terrain.linksOut().anyAt(position)));
  }
}
