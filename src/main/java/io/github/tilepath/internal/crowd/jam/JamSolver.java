package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.progress.ProgressMonitor;
import io.github.tilepath.internal.crowd.world.ChangedAreas;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the units that pushing gets nowhere, and hands them and their neighbours to a search over
 * joint moves. LaCAM does the same for a whole crowd (Okumura, AAAI 2023).
 */
public final class JamSolver {
  /** The number of configurations that one step looks at, for all jams together. */
  private static final int ALLOWANCE = 24_000;

  /** Jams that are part of a larger crowd leave most of the step to the rest of that crowd. */
  private static final int ALLOWANCE_IN_A_CROWD = 3000;

  /** Under a lower cap, units would wait for their plan for thousands of steps. */
  private static final int LEAST_ALLOWANCE = 500;

  private static final int MOST_SEARCHING = 4;

  // A unit is jammed when it has stood still for this many moves, or has stalled for the next many.
  private static final int BLOCKED_FOR = 3;
  private static final int STALLED_FOR = 8;

  /** A jam within a larger crowd may yet be pushed apart, so its first search is a short one. */
  private static final int STATES_AT_FIRST = 6000;

  private static final int STALLED_FOR_LONG = 16;
  private static final int STATES_LATER = 12_000;

  /** The number of moves after which a unit may start another jam. */
  private static final int PAUSE = 6;

  private final World world;
  private final Places places;
  private final ProgressMonitor monitor;
  private final InstanceBuilder builder;
  private final List<Jam> jams = new ArrayList<>(MOST_SEARCHING);
  private final Pool<Jam> spare = new Pool<>(MOST_SEARCHING, Jam::new);

  public JamSolver(World world, Places places, ProgressMonitor monitor) {
    this.world = world;
    this.places = places;
    this.monitor = monitor;
    builder = new InstanceBuilder(world);
    // The first jam may come late in a game, and should then find its memory ready.
    spare.give(spare.take(1));
  }

  /** Starts a jam around the unit that has stalled for longest, if any unit is jammed. */
  public void detect(List<Unit> units, Priorities priorities) {
    Unit worst = null;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (isJammed(unit)
          && (worst == null || unit.progress.stall() > worst.progress.stall())
          && priorities.givesWayTo(unit) == null) {
        worst = unit;
      }
    }
    if (worst != null
        && countSearching() < MOST_SEARCHING
        && world.budget.isEnabled(Mechanism.JAM_SOLVER)) {
      start(worst);
    }
  }

  /** A chaser starts no jam, because its target will not wait for the solution. */
  private boolean isJammed(Unit unit) {
    return !unit.progress.isOnTrack()
        && !unit.jammed
        && !unit.isResting()
        && !unit.goal.isChase()
        && !unit.isBackingOff()
        && unit.state != State.ESCAPING
        && world.now() >= unit.jamAt
        && (unit.progress.stall() >= STALLED_FOR
            || (unit.state != State.FOLLOWING && unit.progress.isBlockedFor(BLOCKED_FOR)));
  }

  private int countSearching() {
    int count = 0;
    for (int i = 0; i < jams.size(); i++) {
      count += jams.get(i).isSearching() ? 1 : 0;
    }
    return count;
  }

  private void start(Unit stalled) {
    Jam jam = spare.take(1);
    LocalInstance instance = jam.instance;
    boolean hasGoal = builder.build(stalled, instance);
    boolean isLate = stalled.progress.stall() >= STALLED_FOR_LONG;
    boolean isDense = isDenseTraffic(instance);
    if (!hasGoal || isDense || (!isLate && isFlowing(instance))) {
      for (int i = 0; i < (isDense ? instance.size() : 1); i++) {
        pause(instance.units.get(i));
      }
      recycle(jam);
      return;
    }
    jam.begin(
        world, instance.isComplete ? Jam.MOST_STATES : isLate ? STATES_LATER : STATES_AT_FIRST);
    register(jam);
  }

  /**
   * Pushing sorts a dense crowd well, on open ground and through a gap, and reserving cells in its
   * midst would stop that. Pushing fails where several units must come to rest in corridors.
   */
  private static boolean isDenseTraffic(LocalInstance instance) {
    int inCorridors = 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      Unit member = instance.units.get(unit);
      boolean restsHere = InstanceBuilder.targetOf(instance, unit) != LocalInstance.NO_GOAL;
      inCorridors += restsHere && member.nav.isCorridor(member.target) ? 1 : 0;
    }
    return !instance.isComplete && inCorridors < 2 && instance.size() == LocalInstance.MAX_UNITS;
  }

  /** Whether some of the units are getting on, so that the others may merely be queueing. */
  private static boolean isFlowing(LocalInstance instance) {
    for (int i = 0; i < instance.size(); i++) {
      Unit unit = instance.units.get(i);
      if (!unit.isResting() && (unit.progress.isOnTrack() || unit.isBackingOff())) {
        return true;
      }
    }
    return false;
  }

  private void recycle(Jam jam) {
    jam.instance.clear();
    if (jam.solver.isLarge()) {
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

  /** Continues the searches. Under a low cap, half of the cap is left for the other units. */
  public void search() {
    int allowance = Math.min(ALLOWANCE, Math.max(world.budget.cap() / 2, LEAST_ALLOWANCE));
    int share = allowance / Math.max(countSearching(), 1) + 1;
    for (int i = 0; i < jams.size(); i++) {
      Jam jam = jams.get(i);
      if (jam.isSearching()) {
        int limit = jam.instance.isComplete ? share : ALLOWANCE_IN_A_CROWD / countSearching();
        world.budget.spend(jam.search(world, Math.min(share, limit)));
        for (int unit = 0; unit < jam.instance.size(); unit++) {
          monitor.noteWait(jam.instance.units.get(unit), null);
        }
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
      if (!jam.isOver()) {
        continue;
      }
      List<Unit> units = jam.instance.units;
      for (int unit = 0; unit < units.size(); unit++) {
        keepPlace(units.get(unit), units);
        pause(units.get(unit));
      }
      for (int unit = 0; jam.provesTheRestStuck() && unit < units.size(); unit++) {
        if (!units.get(unit).isAtTarget() && jam.instance.goals[unit] != LocalInstance.NO_GOAL) {
          monitor.giveUp(units.get(unit), Obstacles.NONE);
        }
      }
      dissolve(jam);
    }
  }

  /** A unit that the plan has left on the place of an interchangeable unit keeps that place. */
  private void keepPlace(Unit unit, List<Unit> units) {
    Unit holder = places.holder(unit.cell);
    if (holder != null
        && holder.target == unit.cell
        && units.contains(holder)
        && Places.canSwap(unit, holder)) {
      places.swap(unit, holder);
    }
  }

  private void pause(Unit unit) {
    unit.jamAt = world.now() + unit.motion.stepsFor(PAUSE);
  }

  private void dissolve(Jam jam) {
    jam.setReserved(world, false);
    for (int i = 0; i < jam.instance.size(); i++) {
      jam.instance.units.get(i).jammed = false;
    }
    pause(jam.instance.units.get(0));
    jams.remove(jam);
    recycle(jam);
  }

  /**
   * Ends the jam that a unit is in. A unit that has been given a new order, and that the plan only
   * moves out of the way, can stay in the jam and take the order up afterwards.
   */
  public void release(Unit unit, boolean onlyIfItHasGoal) {
    for (int i = jams.size() - 1; i >= 0 && unit.jammed; i--) {
      LocalInstance instance = jams.get(i).instance;
      int index = instance.units.indexOf(unit);
      if (index >= 0 && !(onlyIfItHasGoal && instance.goals[index] == LocalInstance.NO_GOAL)) {
        dissolve(jams.get(i));
      }
    }
  }

  /** Ends the jams that are near changes. */
  public void noteEdits(ChangedAreas edits) {
    for (int i = jams.size() - 1; i >= 0; i--) {
      if (jams.get(i).isNear(edits)) {
        dissolve(jams.get(i));
      }
    }
  }

  public void transfer(Archive archive) {
    for (int i = 0, count = archive.count(jams.size()); i < count; i++) {
      Jam jam = archive.isLoading() ? spare.take(1) : jams.get(i);
      jam.transfer(archive, world);
      if (archive.isLoading()) {
        register(jam);
      }
      archive.require(
          !jam.isSearching() || countSearching() <= MOST_SEARCHING,
          "too many jams are being solved");
    }
  }
}
