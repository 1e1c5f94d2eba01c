package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.route.Sidesteps;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.MoveList;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/** Ranks the positions that a unit could take, once its first wish has proved not to be free. */
final class Options {
  // What a position is made to cost, in sixteenths of a step: to wait; to displace a unit; to stay
  // in the way of the unit that pushes; to turn by a right angle or more; and to lose the way.
  private static final int WAIT = 16;
  private static final int DISPLACE = 8;
  private static final int HINDER = 12;
  private static final int TURN = 3;
  private static final int LOST = 256;

  /** A unit that is pushed keeps out of so many moves of the pusher's way. */
  private static final int PUSHERS_MOVES = 4;

  private final Board board;
  private final Sidesteps sidesteps;
  private final MoveList exits = new MoveList();

  Options(Board board) {
    this.board = board;
    sidesteps = new Sidesteps(board);
  }

  /**
   * Lists a unit's options. One that nobody pushes, and that is not backing out of a corridor,
   * takes only steps that bring it nearer, so it cannot go round in circles.
   */
  void list(Choice choice, @Nullable Unit pusher, Unit first) {
    Unit unit = choice.unit;
    Ground ground = unit.ground;
    long sixteenth = ground.stepCost(unit.cell) / 16;
    boolean hasWay = !unit.way.isEmpty();
    boolean yields = pusher != null || choice.partner != null;
    if (!yields && isQueueing(unit)) {
      return;
    }
    long here = hasWay ? sidesteps.measure(unit) : 0;
    if (pusher == null) {
      choice.add(unit.cell, WAIT * sixteenth);
    }
    exits.outOf(ground, unit.cell);
    for (int i = 0; i < exits.size(); i++) {
      int to = exits.end(i);
      boolean onWay = unit.way.size() > 1 && unit.way.get(1) == to;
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
      int extra = turn(unit, to) + (board.otherAt(unit, to) == null ? 0 : DISPLACE);
      if (pusher != null) {
        extra += hindrance(unit, to, pusher) + (first == pusher ? 0 : hindrance(unit, to, first));
      }
      int lot = unit.tieBreaker(board.now(), i);
      if (pusher != null && first.ground.area > 1) {
        // Several must leave at once, and would shut each other in if each kept to its own way.
        loss /= 4;
        extra +=
            board.otherAt(unit, to) == null || to - unit.cell == first.next - first.cell ? 0 : LOST;
        extra += first.progress.isFruitlessFor(1) ? lot / 8 : 0;
      }
      choice.add(to, loss + extra * sixteenth + lot);
    }
  }

  /** Saves pricing the steps that plainly lead away. */
  private static boolean mayGain(Unit unit, int to) {
    Way way = unit.way;
    int ahead = way.size() > 1 ? way.get(Math.min(way.size() - 1, 2)) : unit.cell;
    return way.size() > 1
        && unit.ground.walk(to, ahead) <= unit.ground.walk(unit.cell, ahead) + Costs.STRAIGHT;
  }

  /** Whether the unit ahead is a friend that is going on, and will soon have left. */
  private boolean isQueueing(Unit unit) {
    Unit other = unit.way.size() > 1 ? board.otherAt(unit, unit.way.get(1)) : null;
    return other != null
        && other.team == unit.team
        && other.way.size() > 1
        && other.way.get(1) != unit.cell
        && !other.stride.isReady(board.now())
        && other.stride.readyAt() <= board.now() + unit.beats(1);
  }

  /** No unit is pushed out of a wall, or over a ledge from which there is no way back. */
  private static boolean canReturn(Unit unit, int from) {
    return unit.ground.terrain.isOpen(unit.cell) && unit.ground.connects(from, unit.cell);
  }

  private int turn(Unit unit, int to) {
    Terrain grid = board.grid;
    int x = grid.x(unit.cell);
    int y = grid.y(unit.cell);
    int from = unit.stride.from();
    long dot =
        (long) (x - grid.x(from)) * (grid.x(to) - x) + (long) (y - grid.y(from)) * (grid.y(to) - y);
    return dot <= 0 && !unit.isResting() ? TURN : 0;
  }

  /** Ties go to the position that hinders least. */
  private static int hindrance(Unit unit, int position, Unit pusher) {
    int sum = 0;
    for (int i = 2; i < Math.min(pusher.way.size(), PUSHERS_MOVES + 1); i++) {
      sum +=
          Collisions.overlap(unit.ground, position, pusher.ground, pusher.way.get(i)) ? HINDER : 0;
    }
    return sum;
  }
}
