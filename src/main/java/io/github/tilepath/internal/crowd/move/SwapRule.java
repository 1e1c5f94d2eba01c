package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Steps;
import org.jspecify.annotations.Nullable;

/**
 * Decides when pushing is futile, because two units must change order in a corridor. One then backs
 * out to a junction with the other in tow: the swap rule of Okumura, "Improving LaCAM for Scalable
 * Eventually Optimal Multi-Agent Pathfinding", IJCAI 2023.
 */
final class SwapRule {
  private static final int DEAD_END = -1;
  private static final int JUNCTION = -2;

  /** No unit looks or backs further than this along a corridor. */
  private static final int LONGEST = 1024;

  private final World world;

  SwapRule(World world) {
    this.world = world;
  }

  /** The unit that this one should let past instead of going on along its way, if any. */
  @Nullable Unit partner(Unit unit) {
    int wanted = unit.path.get(1);
    // Nearly every step is in the open, where the rule has nothing to say.
    if (Integer.bitCount(unit.nav.legal(wanted)) > 4
        || unit.nav.area > 1
        || !isPlain(unit, unit.cell)
        || !isPlain(unit, wanted)
        || !world.budget.affords(Mechanism.CORRIDOR_RULE)) {
      return null;
    }
    Unit partner = world.occupant(wanted);
    if (partner == null || partner.next != Lattice.NO_CELL || !mustSwap(unit, 0, partner)) {
      partner = followerThatMustGoFirst(unit, wanted);
    }
    return partner != null && hasJunctionBehind(unit.nav, unit.cell, wanted) ? partner : null;
  }

  private @Nullable Unit followerThatMustGoFirst(Unit unit, int wanted) {
    for (int moves = unit.nav.legal(unit.cell); moves != 0; moves &= moves - 1) {
      Unit follower = world.occupant(world.grid.neighbor(unit.cell, Directions.first(moves)));
      if (follower != null
          && follower.cell != wanted
          && follower.path.size() > 1
          && follower.path.get(1) == unit.cell
          && (follower.path.size() == 2 || follower.path.get(2) == wanted)
          && mustSwap(follower, 1, unit)) {
        return follower;
      }
    }
    return null;
  }

  /** Whether pushing on along a way, from an index, ends with the pushed unit on the wrong side. */
  private boolean mustSwap(Unit pusher, int from, Unit pushed) {
    GuidePath path = pusher.path;
    if (pusher.nav != pushed.nav
        || pusher.team != pushed.team
        || Places.areInterchangeable(pusher, pushed)
        || !isPlain(pusher, pusher.cell)
        || !isPlain(pushed, pushed.cell)) {
      return false;
    }
    int index = from;
    int ahead = from == 0 ? pushed.cell : pushed.path.get(1);
    for (; index < LONGEST && index + 1 < path.size() && path.get(index + 1) == ahead; index++) {
      int next = onward(pusher.nav, path.get(index), ahead);
      if (next == JUNCTION) {
        return false;
      }
      if (next == DEAD_END) {
        return pushed.path.isEmpty() || pushed.path.last() != ahead;
      }
      ahead = next;
    }
    return path.get(index) == pusher.target
        && pushed.state != State.FOLLOWING
        && pushed.path.indexOf(ahead, index + 3) < 0;
  }

  private boolean hasJunctionBehind(NavGrid nav, int cell, int ahead) {
    int previous = ahead;
    int at = cell;
    for (int left = LONGEST; left > 0 && at >= 0 && at != ahead; left--) {
      int next = onward(nav, previous, at);
      previous = at;
      at = next;
    }
    return at == JUNCTION;
  }

  /**
   * The one way on from a cell that was entered from another. A niche that is lived in is no way.
   */
  private int onward(NavGrid nav, int from, int cell) {
    int path = DEAD_END;
    for (int moves = nav.legal(cell); moves != 0; moves &= moves - 1) {
      int next = world.grid.neighbor(cell, Directions.first(moves));
      Unit occupant = world.occupant(next);
      if (next != from
          && !(occupant != null
              && occupant.isAtTarget()
              && Integer.bitCount(nav.legal(next)) == 1)) {
        if (path != DEAD_END) {
          return JUNCTION;
        }
        path = next;
      }
    }
    return path;
  }

  /** The rule knows only of steps that can be taken back. */
  private static boolean isPlain(Unit unit, int position) {
    NavGrid nav = unit.nav;
    return nav.terrain.isOpen(position)
        && (nav.terrain.isRegular(nav.moves, position)
            || (nav.legal(position) == Steps.in(nav.terrain, nav.moves, position)
                && !nav.terrain.linksOut().anyAt(position)));
  }
}
