package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.path.Retries;
import io.github.tilepath.internal.crowd.path.States;
import io.github.tilepath.internal.crowd.plan.Reservations;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.Progress;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the units that neither planning nor pushing gets anywhere, and hands them with their
 * neighbours to a search over joint moves, as LaCAM does for a whole crowd (Okumura, AAAI 2023).
 */
public final class JamSolver {
  /** The arrangements that one step looks at, for all jams together. */
  private static final int ALLOWANCE = 6000;

  /** Under a lower cap, units would wait for their solution for thousands of steps. */
  private static final int LEAST_ALLOWANCE = 500;

  /** A jam that is part of something larger leaves more of the step to the rest of that. */
  private static final int SLOWER_IN_A_CROWD = 2;

  private static final int MOST_SEARCHING = 4;

  /**
   * A unit is jammed after this many moves with no progress, or the next many with no hope of any.
   */
  private static final int STALLED_FOR = 32;

  private static final int DEADLOCKED_FOR = 3;

  /** A jam with more crowd round it may yet be pushed apart, so its first search is a short one. */
  private static final int STATES_AT_FIRST = 6000;

  private static final int STALLED_FOR_LONG = 48;
  private static final int STATES_LATER = 60_000;
  private static final int PAUSE = 8;

  private final World world;
  private final Budget budget;
  private final Reservations reservations;
  private final Places places;
  private final States states;
  private final Retries retries;
  private final InstanceBuilder builder;
  private final List<Jam> jams = new ArrayList<>(MOST_SEARCHING);
  private final Pool<Jam> spare = new Pool<>(MOST_SEARCHING, Jam::new);

  public JamSolver(
      World world, Reservations reservations, Places places, States states, Retries retries) {
    this.world = world;
    budget = world.budget;
    this.reservations = reservations;
    this.places = places;
    this.retries = retries;
    builder = new InstanceBuilder(world);
    this.states = states;
  }

  /** Takes on the jam of the unit that has been stalled for longest, if any is jammed. */
  public void detect(List<Unit> units) {
    Unit worst = null;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (isJammed(unit)
          && (worst == null || unit.progress.stalledSteps() > worst.progress.stalledSteps())) {
        worst = unit;
      }
    }
    if (worst != null
        && countSearching() < MOST_SEARCHING
        && budget.affords(Mechanism.JAM_SOLVER)) {
      open(worst);
    }
  }

  /** A chaser's goal will not wait for a solution. */
  private boolean isJammed(Unit unit) {
    Progress progress = unit.progress;
    return progress.isStalledFor(DEADLOCKED_FOR)
        && !unit.jammed
        && unit.path.size() > 1
        && !unit.goal.isChase()
        && unit.state != State.ESCAPING
        && unit.jams.isOver(world.now())
        && ((progress.isStalledFor(STALLED_FOR) && progress.isFruitless())
            || (unit.state != State.FOLLOWING && progress.isFruitlessFor(DEADLOCKED_FOR)));
  }

  private int countSearching() {
    int count = 0;
    for (int i = 0; i < jams.size(); i++) {
      count += jams.get(i).isSearching() ? 1 : 0;
    }
    return count;
  }

  private void open(Unit stalled) {
    Jam jam = spare.take(1);
    boolean worthSolving = builder.build(stalled, jam.instance);
    boolean late = stalled.progress.isStalledFor(STALLED_FOR_LONG);
    boolean dense = isDenseTraffic(jam.instance);
    if (!worthSolving
        || dense
        || mustMakeWay(stalled, jam.instance.units)
        || (!late && isFlowing(jam.instance.units))) {
      for (int i = 0; i < (dense ? jam.instance.size() : 1); i++) {
        pause(jam.instance.units.get(i));
      }
      recycle(jam);
      return;
    }
    jam.begin(world, jam.instance.closed ? Jam.MOST_STATES : late ? STATES_LATER : STATES_AT_FIRST);
    register(jam);
    for (int i = 0; i < jam.instance.size(); i++) {
      reservations.cancel(jam.instance.units.get(i));
    }
  }

  /**
   * Pushing sorts a dense crowd well, on open ground and through a gap, and a fence in its midst
   * would stop that. It fails where units must come to rest in narrow places, and against a larger
   * unit that rests.
   */
  private static boolean isDenseTraffic(LocalInstance instance) {
    for (int i = 1; i < instance.size(); i++) {
      Unit unit = instance.units.get(i);
      if (unit.isAtTarget() && unit.nav.area > instance.units.get(0).nav.area) {
        return false;
      }
    }
    return !instance.closed
        && instance.narrowTargets < 2
        && instance.size() == LocalInstance.MAX_UNITS;
  }

  /**
   * Whether a larger unit, or one that pushes, is clearing its own way. It should not give that up.
   */
  private static boolean mustMakeWay(Unit stalled, List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (unit.nav.area > stalled.nav.area
          ? !unit.isAtTarget() && !unit.progress.isStalledFor(STALLED_FOR)
          : unit.isPushing() && !unit.progress.isStalledFor(1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether some of the units get ahead, so that the others are merely queueing. */
  private static boolean isFlowing(List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (!unit.isAtTarget() && !unit.progress.isStalledFor(1)) {
        return true;
      }
    }
    return false;
  }

  private void recycle(Jam jam) {
    jam.instance.clear();
    if (jam.isLarge()) {
      spare.drop();
    } else {
      spare.give(jam);
    }
  }

  private void register(Jam jam) {
    jams.add(jam);
    for (int i = 0; i < jam.instance.size(); i++) {
      jam.instance.units.get(i).jammed = true;
    }
  }

  /** Searches on. Under a cap, half of that is left for the other units. */
  public void search() {
    int share =
        Math.min(ALLOWANCE, Math.max(budget.cap() / 2, LEAST_ALLOWANCE))
                / Math.max(countSearching(), 1)
            + 1;
    for (int i = 0; i < jams.size(); i++) {
      if (jams.get(i).isSearching()) {
        jams.get(i).instance.units.get(0).progress.noteWait(true);
        budget.spend(
            jams.get(i)
                .search(
                    world, jams.get(i).instance.closed ? share : share / SLOWER_IN_A_CROWD + 1));
      }
    }
  }

  public void play(Pibt pibt) {
    for (int i = 0; i < jams.size(); i++) {
      jams.get(i).play(pibt, world.now());
    }
  }

  /** Frees the units of the jams that are over. */
  public void finish() {
    for (int i = jams.size() - 1; i >= 0; i--) {
      Jam jam = jams.get(i);
      if (jam.isOver()) {
        handOutPlaces(jam.instance.units);
        for (int unit = 0; jam.provesTheRestStuck() && unit < jam.instance.size(); unit++) {
          if (!jam.instance.units.get(unit).isAtTarget()
              && jam.instance.goals[unit] != LocalInstance.NOWHERE) {
            retries.giveUp(jam.instance.units.get(unit));
          }
        }
        dissolve(jam);
      }
    }
  }

  /** A unit that has been left on a mate's place keeps it. */
  private void handOutPlaces(List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      Unit mate = places.holder(unit.cell);
      if (mate != null
          && mate.target == unit.cell
          && units.contains(mate)
          && places.canSwap(unit, mate)) {
        places.swap(unit, mate);
      }
    }
  }

  private void pause(Unit unit) {
    unit.jams.pause(world.now(), unit.moveTimes(PAUSE));
  }

  /** Ends the jam that a unit is in, if any. */
  public void release(Unit unit) {
    for (int i = jams.size() - 1; i >= 0 && unit.jammed; i--) {
      if (jams.get(i).instance.units.contains(unit)) {
        dissolve(jams.get(i));
      }
    }
  }

  private void dissolve(Jam jam) {
    jam.setReserved(world, false);
    for (int i = 0; i < jam.instance.size(); i++) {
      Unit unit = jam.instance.units.get(i);
      unit.jammed = false;
      states.doubt(unit);
      if (i == 0 || jam.isOver()) {
        pause(unit);
      }
    }
    jams.remove(jam);
    recycle(jam);
  }

  /** A bystander that is only moved out of the way can take up its new goal afterwards. */
  public void noteNewGoal(Unit unit) {
    for (int i = jams.size() - 1; i >= 0 && unit.jammed; i--) {
      LocalInstance instance = jams.get(i).instance;
      int index = instance.units.indexOf(unit);
      if (index >= 0 && (instance.goals[index] != LocalInstance.NOWHERE || unit.goal.isChase())) {
        dissolve(jams.get(i));
      }
    }
  }

  public void noteNewcomer(Unit unit) {
    for (int i = jams.size() - 1; i >= 0 && world.isReserved(unit.nav, unit.cell); i--) {
      if (jams.get(i).encloses(unit)) {
        dissolve(jams.get(i));
      }
    }
  }

  public void noteChanges(NavGrid nav) {
    for (int i = jams.size() - 1; i >= 0; i--) {
      if (jams.get(i).isTouchedBy(nav)) {
        dissolve(jams.get(i));
      }
    }
  }

  public void write(SaveWriter out) {
    out.number(jams.size());
    for (int i = 0; i < jams.size(); i++) {
      jams.get(i).write(out);
    }
  }

  public void read(SaveReader in) {
    for (int left = in.count(); left > 0; left--) {
      Jam jam = spare.take(1);
      jam.read(in, world);
      register(jam);
      in.require(
          !jam.isSearching() || countSearching() <= MOST_SEARCHING,
          "too many jams are being solved");
    }
  }
}
