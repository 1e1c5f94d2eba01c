package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.GoalChecker;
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
 * Chooses moves that never collide, by priority inheritance with backtracking. A unit that wants an
 * occupied position pushes the occupants, which must then choose their moves at once. If one of
 * them cannot leave, the pusher backtracks and tries its next candidate.
 */
public final class Pibt {
  private static final int UNDECIDED = Lattice.NO_CELL;

  /** The stack grows by this power of two at a time. */
  private static final int STACK_BATCH = 32;

  private final World world;
  private final GoalChecker goals;
  private final MoveTiming timing;
  private final SwapRule swapRule;
  private final CandidateRanking ranking;
  private final IntArrayList swept = new IntArrayList();

  /** The cells that some unit is moving to. */
  private final boolean[] taken;

  /** The units that have chosen a move, in the order of their choices. */
  private final List<Unit> movers = new ArrayList<>();

  /** The units that have found no move, and so stay where they are for this step. */
  private final List<Unit> staying = new ArrayList<>();

  /** The large units that have reserved their next position while they wait for it to clear. */
  private final List<Unit> reserving = new ArrayList<>();

  /** The chain of pushes. It is an explicit stack, since a queue can be too long for recursion. */
  private final List<Candidates> stack = new ArrayList<>();

  public Pibt(World world, GoalChecker goals, MoveTiming timing) {
    this.world = world;
    this.goals = goals;
    this.timing = timing;
    swapRule = new SwapRule(world);
    ranking = new CandidateRanking(world, swapRule);
    taken = new boolean[world.grid.cellSlots()];
  }

  /** Whether a unit has yet to choose its move for this step, and is free to do so. */
  boolean canMove(Unit unit) {
    return unit.next == UNDECIDED && unit.isFree() && unit.motion.isReady(world.now());
  }

  /** Makes some moves of a jam's plan, all of them or none, and returns which. They push nobody. */
  public boolean force(List<Unit> units, IntArrayList positions) {
    int before = movers.size();
    boolean possible = true;
    for (int i = 0; possible && i < units.size(); i++) {
      Unit unit = units.get(i);
      int to = positions.getInt(i);
      possible =
          unit.next == UNDECIDED
              && unit.motion.isReady(world.now())
              && unit.nav.allows(unit.cell, to)
              && unit.nav.isReversible(unit.cell, to)
              && isClear(unit, to)
              && !timing.crossesMove(unit, to);
      if (possible) {
        take(unit, to);
      }
    }
    for (int i = 0; possible && i < units.size(); i++) {
      possible = inTheWay(units.get(i)) == null;
    }
    if (!possible) {
      undo(before);
    }
    return possible;
  }

  /** Decides the move of a unit that has none yet, and of every unit that it pushes. */
  void decide(Unit root) {
    if (root.next != UNDECIDED) {
      return;
    }
    int depth = 0;
    begin(depth, root, root);
    while (depth >= 0) {
      Candidates candidates = stack.get(depth);
      Unit unit = candidates.unit;
      if (unit.next == UNDECIDED && !takeNextCandidate(depth)) {
        // The unit stays for the rest of this step, so no unit is searched twice.
        unit.next = unit.cell;
        staying.add(unit);
        depth--;
        continue;
      }
      Unit other = inTheWay(unit);
      if (other == null) {
        pullPartner(candidates);
        depth--;
      } else if (canMove(other) && mayPush(unit, other, root)) {
        begin(++depth, other, root);
      } else {
        undo(candidates.decidedBefore);
      }
    }
    Unit blocker = root.nav.area > 1 ? world.otherAt(root, root.path.get(1)) : null;
    if (root.next == root.cell && blocker != null && !blocker.motion.isReady(world.now())) {
      reserving.add(root);
    }
  }

  /** Foes first try to walk around each other. They push only once that has failed. */
  private static boolean mayPush(Unit pusher, Unit other, Unit root) {
    return other.yieldsTo(pusher)
        && other.yieldsTo(root)
        && (other.team == root.team || root.progress.stall() > 0 || other.progress.lag() > 0);
  }

  /** Returns the units that move in this step. */
  public List<Unit> movers() {
    return movers;
  }

  /** Forgets this step's choices, once the moves have been made. */
  public void endStep() {
    undo(0);
    for (int i = 0; i < staying.size(); i++) {
      staying.get(i).next = UNDECIDED;
    }
    staying.clear();
    reserving.clear();
  }

  /** Returns a unit on the footprint that this unit has chosen, unless all of those are leaving. */
  private @Nullable Unit inTheWay(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = world.occupant(unit.nav.covered(unit.next, i));
      if (other != null && other != unit && (other.next == UNDECIDED || other.next == other.cell)) {
        return other;
      }
    }
    return null;
  }

  /** Starts with just the preferred move, if that is free or its occupant is walking on. */
  private void begin(int depth, Unit unit, Unit root) {
    while (stack.size() <= (depth | (STACK_BATCH - 1))) {
      stack.add(new Candidates(unit));
    }
    Candidates candidates = stack.get(depth);
    candidates.reset(unit);
    // A unit on its way out of a wall, or to a refuge, has no use for a step aside.
    candidates.isComplete = unit.state == State.ESCAPING || (depth == 0 && unit.isBackingOff());
    if (unit.isResting()) {
      return;
    }
    int preferred = unit.path.get(1);
    if (candidates.isComplete) {
      if (unit.state == State.ESCAPING || unit.nav.allows(unit.cell, preferred)) {
        candidates.add(preferred, 0);
      }
      return;
    }
    Unit other = world.otherAt(unit, preferred);
    if (other != null && canMove(other) && mayPush(unit, other, root)) {
      candidates.partner = swapRule.partner(unit);
    }
    boolean isOpposed = other != null && (other.isResting() || other.path.get(1) == unit.cell);
    boolean mustStepAside =
        depth > 0 && (root.nav.area > unit.nav.area || swapRule.mustGoFirst(unit) != null);
    if (!isOpposed
        && !mustStepAside
        && candidates.partner == null
        && unit.nav.allows(unit.cell, preferred)) {
      candidates.add(preferred, 0);
    }
  }

  /** Takes the best candidate that is left, and returns false if the unit stays instead. */
  private boolean takeNextCandidate(int depth) {
    Candidates candidates = stack.get(depth);
    Unit unit = candidates.unit;
    Unit root = stack.get(0).unit;
    while (candidates.hasNext() || !candidates.isComplete) {
      if (!candidates.hasNext()) {
        candidates.clear();
        candidates.isComplete = true;
        ranking.list(candidates, depth == 0 ? null : stack.get(depth - 1).unit, root);
        continue;
      }
      int position = candidates.next();
      if (position == unit.cell) {
        return false;
      }
      if (mayEnter(unit, position) && !(depth > 0 && leavesRange(unit, position, root))) {
        candidates.decidedBefore = movers.size();
        take(unit, position);
        return true;
      }
    }
    return false;
  }

  /** A chaser that is in range shifts for another chaser only as far as it stays in range. */
  private boolean leavesRange(Unit unit, int position, Unit root) {
    return root.goal.isChase()
        && root.goal.chaseTarget() == unit.goal.chaseTarget()
        && unit.state == State.SEEKING
        && unit.isAtTarget()
        && !goals.isNearEnough(unit, position);
  }

  private boolean mayEnter(Unit unit, int position) {
    return isClear(unit, position)
        && !world.isReserved(unit.nav, position)
        && !isReservedByLargeUnit(unit, position)
        && !timing.mustWait(unit, position)
        && goals.isSafeMove(unit, position);
  }

  /** Without this, new units would keep stepping in before a large unit's whole front is clear. */
  private boolean isReservedByLargeUnit(Unit unit, int position) {
    for (int i = 0; i < reserving.size(); i++) {
      Unit other = reserving.get(i);
      if (Collisions.overlap(unit.nav, position, other.nav, other.path.get(1))
          && !Collisions.overlap(unit.nav, unit.cell, other.nav, other.path.get(1))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a move collides with none of the moves that are already decided. */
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

  /** Takes back all but the first {@code count} moves. */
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

  /** Lets the swap partner follow a unit that has backed away from it. */
  private void pullPartner(Candidates candidates) {
    Unit partner = candidates.partner;
    int vacated = candidates.unit.cell;
    if (partner != null
        && partner.next == UNDECIDED
        && partner.nav.allows(partner.cell, vacated)
        && mayEnter(partner, vacated)) {
      take(partner, vacated);
    }
  }
}
