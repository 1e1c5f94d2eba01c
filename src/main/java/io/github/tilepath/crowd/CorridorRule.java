package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * Decides when pushing is futile, because two units must change order in a corridor. One then backs
 * out to a junction with the other in tow: the swap rule of Okumura, "Improving LaCAM for Scalable
 * Eventually Optimal Multi-Agent Pathfinding", IJCAI 2023.
 */
final class CorridorRule {
  private static final int DEAD_END = -1;
  private static final int JUNCTION = -2;

  /** No unit backs further than this along a corridor. */
  private static final int LONGEST = 1024;

  private final Board board;
  private final Distances distances;

  CorridorRule(Board board, Distances distances) {
    this.board = board;
    this.distances = distances;
  }

  /** The unit that this one should let past instead of stepping to {@code wanted}, if any. */
  @Nullable Unit partner(Unit unit, int wanted) {
    if (wanted == unit.cell
        || unit.ground.area > 1
        || !isPlain(unit, unit.cell)
        || !isPlain(unit, wanted)) {
      return null;
    }
    if (unit.course.isMarching() && onward(unit.ground, unit.cell, wanted) == JUNCTION) {
      return null;
    }
    Unit partner = board.occupant(wanted);
    if (partner == null
        || partner.next != Lattice.NO_CELL
        || !mustSwap(unit, partner, unit.cell, wanted)) {
      partner = followerThatMustGoFirst(unit, wanted);
    }
    return partner != null && hasJunctionBehind(unit.ground, unit.cell, wanted) ? partner : null;
  }

  private @Nullable Unit followerThatMustGoFirst(Unit unit, int wanted) {
    for (int moves = unit.ground.legal(unit.cell); moves != 0; moves &= moves - 1) {
      Unit follower = board.occupant(board.grid.neighbor(unit.cell, Directions.first(moves)));
      if (follower != null
          && follower.cell != wanted
          && mustSwap(follower, unit, unit.cell, wanted)) {
        return follower;
      }
    }
    return null;
  }

  /**
   * Whether pushing on from {@code from} to {@code to} ends with the pushed unit on the wrong side.
   */
  private boolean mustSwap(Unit pusher, Unit pushed, int from, int to) {
    if (pusher.ground != pushed.ground
        || !isPlain(pusher, pusher.cell)
        || !isPlain(pushed, pushed.cell)) {
      return false;
    }
    int behind = from;
    int ahead = to;
    while (isNearer(pusher, ahead, behind)) {
      int next = onward(pusher.ground, behind, ahead);
      if (next == JUNCTION) {
        return false;
      }
      if (next == DEAD_END) {
        break;
      }
      behind = ahead;
      ahead = next;
    }
    return (behind == pusher.place.target || isNearer(pusher, ahead, behind))
        && isNearer(pushed, behind, ahead);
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

  private boolean isNearer(Unit unit, int cell, int than) {
    return distances.from(unit, cell) < distances.from(unit, than);
  }

  /** Whether a position is open, and no link begins there: the rule knows only of walking. */
  private static boolean isPlain(Unit unit, int position) {
    return unit.ground.terrain.isOpen(position) && !unit.ground.terrain.linksOut().anyAt(position);
  }
}
