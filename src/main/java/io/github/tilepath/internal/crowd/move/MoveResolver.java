package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.plan.Reservations;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns wishes into moves that never collide, whatever the ways and plans say: priority inheritance
 * with backtracking (Okumura, Machida, Defago and Tamura, IJCAI 2019). A unit that wants an
 * occupied position makes its occupants choose next, and takes another if one of them cannot leave.
 */
public final class MoveResolver {
  private static final int UNDECIDED = Lattice.NO_CELL;

  /** A unit that a pushing one has moved goes without a plan for this many steps. */
  private static final int JOSTLED_STEPS = 4;

  /** The chain grows by this power of two at a time. */
  private static final int CHAIN_BATCH = 32;

  private final Board board;
  private final Reservations reservations;
  private final Timing timing;
  private final Options options;
  private final CorridorRule corridors;
  private final IntArrayList swept = new IntArrayList();

  /** The cells that some unit is moving to. */
  private final boolean[] taken;

  /** The units that have chosen a move, in order. */
  private final List<Unit> movers = new ArrayList<>();

  /** The units that are waiting for their next position to be cleared. */
  private final List<Unit> insisting = new ArrayList<>();

  /** The units that are waiting for each other's choice. A queue can be too long for recursion. */
  private final List<Choice> chain = new ArrayList<>();

  public MoveResolver(Board board, Reservations reservations, Timing timing) {
    this.board = board;
    this.reservations = reservations;
    this.timing = timing;
    options = new Options(board);
    corridors = new CorridorRule(board);
    taken = new boolean[board.grid.cellSlots()];
  }

  /** Lets the units that are ready choose, but for those in a jam. */
  public void open(List<Unit> ready) {
    movers.clear();
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      unit.next = unit.jammed ? unit.cell : UNDECIDED;
    }
  }

  /** Makes the moves of some units in a jam, all or none, and returns which. They push nobody. */
  public boolean force(List<Unit> units, IntArrayList positions) {
    int before = movers.size();
    boolean possible = true;
    for (int i = 0; i < units.size(); i++) {
      possible &=
          units.get(i).next == units.get(i).cell && units.get(i).stride.isReady(board.now());
    }
    if (!possible) {
      return false;
    }
    for (int i = 0; i < units.size(); i++) {
      units.get(i).next = UNDECIDED;
    }
    for (int i = 0; possible && i < units.size(); i++) {
      Unit unit = units.get(i);
      int to = positions.getInt(i);
      possible =
          unit.ground.allows(unit.cell, to) && isClear(unit, to) && !timing.crossesMove(unit, to);
      if (possible) {
        take(unit, to);
      }
    }
    for (int i = 0; possible && i < units.size(); i++) {
      possible = inTheWay(units.get(i)) == null;
    }
    if (!possible) {
      undo(before);
      for (int i = 0; i < units.size(); i++) {
        units.get(i).next = units.get(i).cell;
      }
    }
    return possible;
  }

  /** Decides the next position of a unit, unless that is done, and of every unit in its way. */
  public void decide(Unit first) {
    if (first.next != UNDECIDED) {
      return;
    }
    int depth = 0;
    begin(depth, first, first);
    while (depth >= 0) {
      Choice choice = chain.get(depth);
      Unit unit = choice.unit;
      if (unit.next == UNDECIDED && !takeNextPosition(depth)) {
        // It stays for the rest of this step, so no unit fails twice.
        unit.next = unit.cell;
        depth--;
        continue;
      }
      Unit other = inTheWay(unit);
      if (other == null) {
        tow(choice);
        depth--;
      } else if (other.next == UNDECIDED && makesWay(other, unit, first)) {
        begin(++depth, other, first);
      } else {
        undo(choice.decidedBefore);
      }
    }
    if (first.next == first.cell && (first.ground.area > 1 || first.isPushing())) {
      insist(first);
    }
  }

  private static boolean makesWay(Unit other, Unit pusher, Unit first) {
    return other.team == pusher.team
        && other.id != pusher.goal.quarry()
        && other.id != first.goal.quarry();
  }

  /** Units that are in mid-move cannot make way. Others must not take their place meanwhile. */
  private void insist(Unit unit) {
    Unit other = unit.way.size() > 1 ? board.otherAt(unit, unit.way.get(1)) : null;
    if (other != null && other.team == unit.team && !other.stride.isReady(board.now())) {
      insisting.add(unit);
    }
  }

  private boolean isClaimed(Unit unit, int position) {
    for (int i = 0; i < insisting.size(); i++) {
      Unit other = insisting.get(i);
      if (other.team == unit.team
          && Collisions.overlap(unit.ground, position, other.ground, other.way.get(1))
          && !Collisions.overlap(unit.ground, unit.cell, other.ground, other.way.get(1))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Ends the choosing, and returns the units that move. One that nobody has asked to move stays.
   */
  public List<Unit> close(List<Unit> ready) {
    for (int i = 0; i < movers.size(); i++) {
      mark(movers.get(i), false);
    }
    insisting.clear();
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      unit.next = unit.next == UNDECIDED ? unit.cell : unit.next;
    }
    return movers;
  }

  /** A unit on the footprint that this one has chosen, which is not known to be leaving it. */
  private @Nullable Unit inTheWay(Unit unit) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(unit.next, i));
      if (other != null && other != unit && (other.next == UNDECIDED || other.next == other.cell)) {
        return other;
      }
    }
    return null;
  }

  /** Begins with a unit's plan, or else its way if that is free or a friend is going on there. */
  private void begin(int depth, Unit unit, Unit first) {
    while (chain.size() <= (depth | (CHAIN_BATCH - 1))) {
      chain.add(new Choice(unit));
    }
    Choice choice = chain.get(depth);
    choice.reset(unit);
    if (unit != first && first.isPushing()) {
      jostle(unit);
    }
    int wish = unit.way.size() > 1 ? unit.way.get(1) : Lattice.NO_CELL;
    if (unit.state == State.ESCAPING) {
      choice.listed = true;
    } else if (unit.planned) {
      wish = reservations.positionAt(unit, board.now() + 1);
      wish =
          unit.ground.allows(unit.cell, wish) || (wish == unit.cell && depth == 0)
              ? wish
              : Lattice.NO_CELL;
    } else if (wish != Lattice.NO_CELL) {
      choice.partner = corridors.partner(unit);
      Unit other = board.otherAt(unit, wish);
      boolean opposed = other != null && (other.isResting() || other.way.get(1) == unit.cell);
      boolean cleared = depth > 0 && first.ground.area > unit.ground.area;
      if (opposed || cleared || choice.partner != null || !unit.ground.allows(unit.cell, wish)) {
        wish = Lattice.NO_CELL;
      }
    }
    if (wish != Lattice.NO_CELL) {
      choice.add(wish, 0);
    }
  }

  private void jostle(Unit unit) {
    unit.plans.pause(board.now(), JOSTLED_STEPS);
    reservations.cancel(unit);
  }

  /** Returns false if the unit stays. */
  private boolean takeNextPosition(int depth) {
    Choice choice = chain.get(depth);
    Unit unit = choice.unit;
    Unit first = chain.get(0).unit;
    while (choice.hasNext() || !choice.listed) {
      if (!choice.hasNext()) {
        choice.clear();
        choice.listed = true;
        options.list(choice, depth == 0 ? null : chain.get(depth - 1).unit, first);
        if (choice.partner != null) {
          choice.reverse();
        }
        continue;
      }
      int position = choice.next();
      if (position == unit.cell) {
        return false;
      }
      if (mayEnter(unit, position) && !(depth > 0 && losesQuarry(unit, position, first))) {
        choice.decidedBefore = movers.size();
        take(unit, position);
        return true;
      }
    }
    return false;
  }

  /** A chaser that is in range shifts for another only as far as it stays so. */
  private boolean losesQuarry(Unit unit, int position, Unit first) {
    return first.goal.isChase()
        && unit.goal.isChase()
        && unit.state == State.SEEKING
        && unit.isAtTarget()
        && !board.isNearEnough(unit, position);
  }

  private boolean mayEnter(Unit unit, int position) {
    return isClear(unit, position)
        && !board.isFenced(unit.ground, position)
        && !isClaimed(unit, position)
        && !timing.mustWait(unit, position);
  }

  /** Whether a move collides with none that is already decided. */
  private boolean isClear(Unit unit, int to) {
    for (int i = 0; i < unit.ground.area; i++) {
      if (taken[unit.ground.covered(to, i)]) {
        return false;
      }
    }
    Collisions.sweep(unit.ground, unit.cell, to, swept);
    for (int i = 0; i < swept.size(); i++) {
      Unit other = board.occupant(swept.getInt(i));
      if (other != null
          && other != unit
          && other.next != UNDECIDED
          && Collisions.collide(unit.ground, unit.cell, to, other.ground, other.cell, other.next)) {
        return false;
      }
    }
    return true;
  }

  private void take(Unit unit, int position) {
    unit.next = position;
    mark(unit, true);
    movers.add(unit);
  }

  private void undo(int count) {
    while (movers.size() > count) {
      Unit unit = movers.remove(movers.size() - 1);
      mark(unit, false);
      unit.next = UNDECIDED;
    }
  }

  private void mark(Unit unit, boolean value) {
    for (int i = 0; i < unit.ground.area; i++) {
      taken[unit.ground.covered(unit.next, i)] = value;
    }
  }

  private void tow(Choice choice) {
    Unit partner = choice.partner;
    int vacated = choice.unit.cell;
    if (partner != null
        && partner.next == UNDECIDED
        && choice.gotFirstChoice()
        && partner.ground.allows(partner.cell, vacated)
        && mayEnter(partner, vacated)) {
      take(partner, vacated);
      jostle(partner);
      // They are getting out of it by themselves.
      choice.unit.jams.pause(board.now(), choice.unit.beats(2));
      partner.jams.pause(board.now(), partner.beats(2));
    }
  }
}
