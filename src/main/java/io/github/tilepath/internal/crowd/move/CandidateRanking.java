package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.PathHeuristic;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.StepCursor;
import org.jspecify.annotations.Nullable;

/** Ranks the positions that a unit could take when its preferred move is not simply free. */
final class CandidateRanking {
  // The penalties, in sixteenths of a step: for waiting, for displacing a unit, for staying on the
  // pusher's path, for turning by a right angle or more, and for a last resort.
  private static final int WAIT = 16;
  private static final int DISPLACE = 8;
  private static final int HINDER = 8;
  private static final int TURN = 6;
  private static final int LAST_RESORT = 256;

  /** A unit that is pushed tries to keep off this many moves of the pusher's path. */
  private static final int PUSHERS_MOVES = 4;

  private final World world;
  private final PathHeuristic heuristic;
  private final SwapRule swapRule;

  CandidateRanking(World world, SwapRule swapRule) {
    this.world = world;
    this.swapRule = swapRule;
    heuristic = new PathHeuristic(world);
  }

  /**
   * Lists a unit's candidates. A unit that is neither pushed nor backing out of a corridor takes
   * only moves that bring it nearer to its goal, so it cannot walk in circles.
   *
   * @param root the unit that began the chain of pushes
   */
  void list(Candidates candidates, @Nullable Unit pusher, Unit root) {
    Unit unit = candidates.unit;
    boolean yields = pusher != null || candidates.partner != null;
    if (!yields && isQueueing(unit)) {
      return;
    }
    long sixteenth = (long) Costs.STRAIGHT * unit.nav.cellCost(unit.cell) / 16;
    long here = heuristic.measure(unit);
    int preferred = unit.isResting() ? Lattice.NO_CELL : unit.path.get(1);
    boolean mustHoldBack = pusher != null && swapRule.mustGoFirst(unit) != null;
    if (pusher == null) {
      candidates.add(unit.cell, WAIT * sixteenth);
    }
    for (StepCursor move = unit.nav.successors(unit.cell); move.next(); ) {
      int to = move.cell();
      if ((move.direction() == StepCursor.LINK && to != preferred)
          || !(yields || mayGain(unit, to))
          || (mustHoldBack && to == preferred && !unit.nav.isCorridor(unit.cell))) {
        continue;
      }
      long there = heuristic.costFrom(unit, to, yields ? Costs.INFINITE : here);
      if (there >= here && !yields) {
        continue;
      }
      long loss = move.cost() + (there == Costs.INFINITE ? LAST_RESORT * sixteenth : there - here);
      boolean isOccupied = world.otherAt(unit, to) != null;
      int penalty = turnPenalty(unit, to) + (isOccupied ? DISPLACE : 0);
      int tieBreaker = unit.tieBreaker(world.now(), move.direction());
      if (pusher != null) {
        penalty += hindrance(unit, to, pusher) + (root == pusher ? 0 : hindrance(unit, to, root));
        penalty += mustHoldBack && to == preferred ? LAST_RESORT : 0;
      }
      if (pusher != null && root.nav.area > 1) {
        // Several units must leave at once. If each kept to its path, they would shut each other
        // in.
        loss /= 4;
        penalty += isOccupied && to - unit.cell != root.next - root.cell ? LAST_RESORT : 0;
        penalty += root.progress.isBlockedFor(1) ? tieBreaker / 8 : 0;
      }
      candidates.add(to, loss + penalty * sixteenth + tieBreaker);
    }
  }

  /** A quick test that saves computing the heuristic for moves that plainly lead away. */
  private boolean mayGain(Unit unit, int to) {
    if (to != unit.path.get(1) && world.otherAt(unit, to) != null) {
      return false;
    }
    int ahead = unit.path.get(Math.min(unit.path.size() - 1, 2));
    return unit.nav.distance(to, ahead) <= unit.nav.distance(unit.cell, ahead) + Costs.STRAIGHT;
  }

  /** Whether the unit ahead is going the same way, and will soon have left the next position. */
  private boolean isQueueing(Unit unit) {
    Unit ahead = unit.isResting() ? null : world.otherAt(unit, unit.path.get(1));
    return ahead != null
        && !ahead.isResting()
        && ahead.path.get(1) != unit.cell
        && !ahead.motion.isReady(world.now())
        && ahead.motion.end() <= (world.now() + 1) * Motion.TICKS + unit.motion.moveTicks();
  }

  private static int turnPenalty(Unit unit, int to) {
    NavGrid nav = unit.nav;
    int from = unit.motion.from();
    long dot =
        (long) nav.dx(from, unit.cell) * nav.dx(unit.cell, to)
            + (long) nav.dy(from, unit.cell) * nav.dy(unit.cell, to);
    return dot <= 0 && !unit.isResting() ? TURN : 0;
  }

  private static int hindrance(Unit unit, int position, Unit pusher) {
    int sum = 0;
    for (int i = 2; i < Math.min(pusher.path.size(), PUSHERS_MOVES + 1); i++) {
      sum += Collisions.overlap(unit.nav, position, pusher.nav, pusher.path.get(i)) ? HINDER : 0;
    }
    return sum;
  }
}
