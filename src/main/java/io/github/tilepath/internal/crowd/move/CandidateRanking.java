package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.PathHeuristic;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/** Ranks the positions that a unit could take, once its first wish has proved not to be free. */
final class CandidateRanking {
  // What a position is made to cost, in sixteenths of a step: to wait; to displace a unit; to stay
  // in the way of the unit that pushes; to turn by a right angle or more; and to lose the way.
  private static final int WAIT = 16;
  private static final int DISPLACE = 8;
  private static final int HINDER = 12;
  private static final int TURN = 3;
  private static final int LOST = 256;

  /** A unit that is pushed keeps out of so many moves of the pusher's way. */
  private static final int PUSHERS_MOVES = 4;

  private final World world;
  private final PathHeuristic sidesteps;
  private final Successors exits = new Successors();

  CandidateRanking(World world) {
    this.world = world;
    sidesteps = new PathHeuristic(world);
  }

  /**
   * Lists a unit's options. One that nobody pushes, and that is not backing out of a corridor,
   * takes only steps that bring it nearer, so it cannot go round in circles.
   */
  void list(Candidates choice, @Nullable Unit pusher, Unit first) {
    Unit unit = choice.unit;
    NavGrid nav = unit.nav;
    long sixteenth = nav.stepCost(unit.cell) / 16;
    boolean hasWay = !unit.path.isEmpty();
    boolean yields = pusher != null || choice.partner != null;
    if (!yields && isQueueing(unit)) {
      return;
    }
    long here = hasWay ? sidesteps.measure(unit) : 0;
    if (pusher == null) {
      choice.add(unit.cell, WAIT * sixteenth);
    }
    exits.outOf(nav, unit.cell);
    for (int i = 0; i < exits.size(); i++) {
      int to = exits.end(i);
      boolean onWay = unit.path.size() > 1 && unit.path.get(1) == to;
      if ((exits.isLink(i) && !onWay) || !(yields || mayGain(unit, to))) {
        continue;
      }
      long left = hasWay ? sidesteps.costFrom(unit, to) : Costs.INFINITE;
      long loss = exits.cost(i) + left - here;
      if (left == Costs.INFINITE && yields && canReturn(unit, to)) {
        loss = exits.cost(i) + (hasWay ? LOST * sixteenth : 0);
      } else if (left == Costs.INFINITE || (left >= here && !yields)) {
        continue;
      }
      int extra = turn(unit, to) + (world.otherAt(unit, to) == null ? 0 : DISPLACE);
      if (pusher != null) {
        extra += hindrance(unit, to, pusher) + (first == pusher ? 0 : hindrance(unit, to, first));
      }
      int lot = unit.tieBreaker(world.now(), i);
      if (pusher != null && first.nav.area > 1) {
        // Several must leave at once, and would shut each other in if each kept to its own way.
        loss /= 4;
        extra +=
            world.otherAt(unit, to) == null || to - unit.cell == first.next - first.cell ? 0 : LOST;
        extra += first.progress.isFruitlessFor(1) ? lot / 8 : 0;
      }
      choice.add(to, loss + extra * sixteenth + lot);
    }
  }

  /** Saves pricing the steps that plainly lead away. */
  private static boolean mayGain(Unit unit, int to) {
    GuidePath path = unit.path;
    int ahead = path.size() > 1 ? path.get(Math.min(path.size() - 1, 2)) : unit.cell;
    return path.size() > 1
        && unit.nav.walk(to, ahead) <= unit.nav.walk(unit.cell, ahead) + Costs.STRAIGHT;
  }

  /** Whether the unit ahead is a friend that is going on, and will soon have left. */
  private boolean isQueueing(Unit unit) {
    Unit other = unit.path.size() > 1 ? world.otherAt(unit, unit.path.get(1)) : null;
    return other != null
        && other.team == unit.team
        && other.path.size() > 1
        && other.path.get(1) != unit.cell
        && !other.motion.isReady(world.now())
        && other.motion.readyAt() <= world.now() + unit.moveTimes(1);
  }

  /** No unit is pushed out of a wall, or over a ledge from which there is no way back. */
  private static boolean canReturn(Unit unit, int from) {
    return unit.nav.terrain.isOpen(unit.cell) && unit.nav.connects(from, unit.cell);
  }

  private int turn(Unit unit, int to) {
    Terrain grid = world.grid;
    int x = grid.x(unit.cell);
    int y = grid.y(unit.cell);
    int from = unit.motion.from();
    long dot =
        (long) (x - grid.x(from)) * (grid.x(to) - x) + (long) (y - grid.y(from)) * (grid.y(to) - y);
    return dot <= 0 && !unit.isResting() ? TURN : 0;
  }

  /** Ties go to the position that hinders least. */
  private static int hindrance(Unit unit, int position, Unit pusher) {
    int sum = 0;
    for (int i = 2; i < Math.min(pusher.path.size(), PUSHERS_MOVES + 1); i++) {
      sum += Collisions.overlap(unit.nav, position, pusher.nav, pusher.path.get(i)) ? HINDER : 0;
    }
    return sum;
  }
}
