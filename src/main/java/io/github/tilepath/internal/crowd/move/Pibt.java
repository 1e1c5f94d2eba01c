package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.plan.Reservations;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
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
public final class Pibt {
  private static final int UNDECIDED = Lattice.NO_CELL;

  /** A unit that a pushing one has moved goes without a plan for this many steps. */
  private static final int JOSTLED_STEPS = 4;

  /** The chain grows by this power of two at a time. */
  private static final int CHAIN_BATCH = 32;

  private final World world;
  private final Reservations reservations;
  private final MoveTiming timing;
  private final CandidateRanking options;
  private final SwapRule corridors;
  private final IntArrayList swept = new IntArrayList();

  /** The cells that some unit is moving to. */
  private final boolean[] taken;

  /** The units that have chosen a move, in order. */
  private final List<Unit> movers = new ArrayList<>();

  /** The units that are waiting for their next position to be cleared. */
  private final List<Unit> reserving = new ArrayList<>();

  /** The units that are waiting for each other's choice. A queue can be too long for recursion. */
  private final List<Candidates> chain = new ArrayList<>();

  public Pibt(World world, Reservations reservations, MoveTiming timing) {
    this.world = world;
    this.reservations = reservations;
    this.timing = timing;
    options = new CandidateRanking(world);
    corridors = new SwapRule(world);
    taken = new boolean[world.grid.cellSlots()];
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
          units.get(i).next == units.get(i).cell && units.get(i).motion.isReady(world.now());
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
          unit.nav.allows(unit.cell, to) && isClear(unit, to) && !timing.crossesMove(unit, to);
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
      Candidates choice = chain.get(depth);
      Unit unit = choice.unit;
      if (unit.next == UNDECIDED && !takeNextPosition(depth)) {
        // It stays for the rest of this step, so no unit fails twice.
        unit.next = unit.cell;
        depth--;
        continue;
      }
      Unit other = inTheWay(unit);
      if (other == null) {
        pullPartner(choice);
        depth--;
      } else if (other.next == UNDECIDED && makesWay(other, unit, first)) {
        begin(++depth, other, first);
      } else {
        undo(choice.decidedBefore);
      }
    }
    if (first.next == first.cell && (first.nav.area > 1 || first.isPushing())) {
      reserve(first);
    }
  }

  private static boolean makesWay(Unit other, Unit pusher, Unit first) {
    return other.team == pusher.team
        && other.id != pusher.goal.chaseTarget()
        && other.id != first.goal.chaseTarget();
  }

  /** Units that are in mid-move cannot make way. Others must not take their place meanwhile. */
  private void reserve(Unit unit) {
    Unit other = unit.path.size() > 1 ? world.otherAt(unit, unit.path.get(1)) : null;
    if (other != null && other.team == unit.team && !other.motion.isReady(world.now())) {
      reserving.add(unit);
    }
  }

  private boolean isClaimed(Unit unit, int position) {
    for (int i = 0; i < reserving.size(); i++) {
      Unit other = reserving.get(i);
      if (other.team == unit.team
          && Collisions.overlap(unit.nav, position, other.nav, other.path.get(1))
          && !Collisions.overlap(unit.nav, unit.cell, other.nav, other.path.get(1))) {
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
    reserving.clear();
    for (int i = 0; i < ready.size(); i++) {
      Unit unit = ready.get(i);
      unit.next = unit.next == UNDECIDED ? unit.cell : unit.next;
    }
    return movers;
  }

  /** A unit on the footprint that this one has chosen, which is not known to be leaving it. */
  private @Nullable Unit inTheWay(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = world.occupant(unit.nav.covered(unit.next, i));
      if (other != null && other != unit && (other.next == UNDECIDED || other.next == other.cell)) {
        return other;
      }
    }
    return null;
  }

  /** Begins with a unit's plan, or else its way if that is free or a friend is going on there. */
  private void begin(int depth, Unit unit, Unit first) {
    while (chain.size() <= (depth | (CHAIN_BATCH - 1))) {
      chain.add(new Candidates(unit));
    }
    Candidates choice = chain.get(depth);
    choice.reset(unit);
    if (unit != first && first.isPushing()) {
      displace(unit);
    }
    int preferred = unit.path.size() > 1 ? unit.path.get(1) : Lattice.NO_CELL;
    if (unit.state == State.ESCAPING) {
      choice.listed = true;
    } else if (unit.planned) {
      preferred = reservations.positionAt(unit, world.now() + 1);
      preferred =
          unit.nav.allows(unit.cell, preferred) || (preferred == unit.cell && depth == 0)
              ? preferred
              : Lattice.NO_CELL;
    } else if (preferred != Lattice.NO_CELL) {
      choice.partner = corridors.partner(unit);
      Unit other = world.otherAt(unit, preferred);
      boolean opposed = other != null && (other.isResting() || other.path.get(1) == unit.cell);
      boolean cleared = depth > 0 && first.nav.area > unit.nav.area;
      if (opposed || cleared || choice.partner != null || !unit.nav.allows(unit.cell, preferred)) {
        preferred = Lattice.NO_CELL;
      }
    }
    if (preferred != Lattice.NO_CELL) {
      choice.add(preferred, 0);
    }
  }

  private void displace(Unit unit) {
    unit.plans.pause(world.now(), JOSTLED_STEPS);
    reservations.cancel(unit);
  }

  /** Returns false if the unit stays. */
  private boolean takeNextPosition(int depth) {
    Candidates choice = chain.get(depth);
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
        && !world.isNearEnough(unit, position);
  }

  private boolean mayEnter(Unit unit, int position) {
    return isClear(unit, position)
        && !world.isReserved(unit.nav, position)
        && !isClaimed(unit, position)
        && !timing.mustWait(unit, position);
  }

  /** Whether a move collides with none that is already decided. */
  private boolean isClear(Unit unit, int to) {
    for (int i = 0; i < unit.nav.area; i++) {
      if (taken[unit.nav.covered(to, i)]) {
        return false;
      }
    }
    Collisions.sweep(unit.nav, unit.cell, to, swept);
    for (int i = 0; i < swept.size(); i++) {
      Unit other = world.occupant(swept.getInt(i));
      if (other != null
          && other != unit
          && other.next != UNDECIDED
          && Collisions.collide(unit.nav, unit.cell, to, other.nav, other.cell, other.next)) {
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
    for (int i = 0; i < unit.nav.area; i++) {
      taken[unit.nav.covered(unit.next, i)] = value;
    }
  }

  private void pullPartner(Candidates choice) {
    Unit partner = choice.partner;
    int vacated = choice.unit.cell;
    if (partner != null
        && partner.next == UNDECIDED
        && choice.gotFirstChoice()
        && partner.nav.allows(partner.cell, vacated)
        && mayEnter(partner, vacated)) {
      take(partner, vacated);
      displace(partner);
      // They are getting out of it by themselves.
      choice.unit.jams.pause(world.now(), choice.unit.moveTimes(2));
      partner.jams.pause(world.now(), partner.moveTimes(2));
    }
  }
}
