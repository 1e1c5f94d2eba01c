package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Directions;
import org.jspecify.annotations.Nullable;

/**
 * Decides when pushing is futile, because two units must change order in a corridor. One then backs
 * out to a junction with the other in tow: the swap rule of Okumura, "Improving LaCAM for Scalable
 * Eventually Optimal Multi-Agent Pathfinding", IJCAI 2023.
 */
final class CorridorRule {
  private static final int DEAD_END = -1;
  private static final int JUNCTION = -2;

  private final Floor floor;
  private final Distances distances;

  CorridorRule(Floor floor, Distances distances) {
    this.floor = floor;
    this.distances = distances;
  }

  /** The unit that this one should let past instead of stepping to {@code wanted}, if any. */
  @Nullable Unit partner(Unit unit, int wanted) {
    if (wanted == unit.cell) {
      return null;
    }
    Unit partner = floor.occupant(wanted);
    if (partner == null
        || partner.next != Unit.NOWHERE
        || !mustSwap(unit, partner, unit.cell, wanted)) {
      partner = followerThatMustGoFirst(unit, wanted);
    }
    return partner != null && hasJunctionBehind(unit.cell, wanted) ? partner : null;
  }

  private @Nullable Unit followerThatMustGoFirst(Unit unit, int wanted) {
    for (int moves = floor.moves(unit.cell); moves != 0; moves &= moves - 1) {
      Unit follower = floor.occupant(unit.cell + floor.terrain.offset(Directions.first(moves)));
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
    int behind = from;
    int ahead = to;
    while (isNearer(pusher, ahead, behind)) {
      int next = onward(behind, ahead);
      if (next == JUNCTION) {
        return false;
      }
      if (next == DEAD_END) {
        break;
      }
      behind = ahead;
      ahead = next;
    }
    return (behind == pusher.target || isNearer(pusher, ahead, behind))
        && isNearer(pushed, behind, ahead);
  }

  private boolean hasJunctionBehind(int cell, int ahead) {
    int previous = ahead;
    int at = cell;
    while (at >= 0 && at != ahead) {
      int next = onward(previous, at);
      previous = at;
      at = next;
    }
    return at == JUNCTION;
  }

  /**
   * The one way on from a cell that was entered from another. A niche that is lived in is no way.
   */
  private int onward(int from, int cell) {
    int way = DEAD_END;
    for (int moves = floor.moves(cell); moves != 0; moves &= moves - 1) {
      int next = cell + floor.terrain.offset(Directions.first(moves));
      Unit occupant = floor.occupant(next);
      if (next != from
          && !(occupant != null
              && occupant.isAtTarget()
              && Integer.bitCount(floor.moves(next)) == 1)) {
        if (way != DEAD_END) {
          return JUNCTION;
        }
        way = next;
      }
    }
    return way;
  }

  private boolean isNearer(Unit unit, int cell, int than) {
    DistanceTable table = distances.of(unit);
    return table.from(cell) < table.from(than);
  }
}
