package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.EditTracker;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.ArrayList;
import java.util.List;

/** Lets units that cannot arrive come to rest, and sends them off again when something changes. */
public final class Retries {
  /** A change within this many steps of a unit or its goal makes it try again at once. */
  private static final int NEAR = 24;

  /** After a change further off it waits this long, and twice as long after each defeat. */
  private static final int FIRST_PAUSE = 32;

  private final World world;
  private final States states;

  /** The stuck units that have seen no change since they gave up, and those that have. */
  private final List<Unit> resigned = new ArrayList<>();

  private final List<Unit> pausing = new ArrayList<>();

  public Retries(World world, States states) {
    this.world = world;
    this.states = states;
  }

  /** A unit that cannot get home makes its home where it is. One with a goal says it is stuck. */
  public void giveUp(Unit unit) {
    if (unit.state.isActive()) {
      unit.retries.fail(world.now(), FIRST_PAUSE);
      // Those round a quarry come and go with no word from the game.
      (unit.goal.isChase() ? pausing : resigned).add(unit);
    }
    states.rest(unit, unit.state.isActive() ? State.STUCK : unit.state);
  }

  /** Notes that the game is adding, removing, pinning or redirecting a unit. */
  public void noteChange(Unit changed) {
    noteArrival();
    for (int i = pausing.size() - 1; i >= 0; i--) {
      Unit unit = pausing.get(i);
      if (unit.nav.steps(changed.cell, unit.cell) <= NEAR
          || unit.nav.steps(changed.cell, site(unit)) <= NEAR) {
        wake(i).retries.reset();
      }
    }
  }

  /** Notes that a unit has reached its goal, and so is out of the traffic. */
  public void noteArrival() {
    while (!resigned.isEmpty()) {
      pausing.add(resigned.remove(resigned.size() - 1));
    }
  }

  public void noteChanges(EditTracker changes) {
    noteArrival();
    for (int i = pausing.size() - 1; i >= 0; i--) {
      Unit unit = pausing.get(i);
      if (changes.areNear(unit.cell, NEAR) || changes.areNear(site(unit), NEAR)) {
        wake(i).retries.reset();
      }
    }
  }

  private int site(Unit unit) {
    int site = world.site(unit);
    return site == Lattice.NO_CELL ? unit.cell : site;
  }

  /** Wakes the units whose pause is over, and the chasers whose quarry is on the move. */
  public void beginStep() {
    for (int i = pausing.size() - 1; i >= 0; i--) {
      Unit chaseTarget = world.chaseTarget(pausing.get(i));
      boolean flees = chaseTarget != null && chaseTarget.motion.progress(world.now() - 1) < 1;
      if (flees || pausing.get(i).retries.isOver(world.now())) {
        wake(i);
      }
    }
  }

  private Unit wake(int index) {
    Unit unit = pausing.remove(index);
    states.restart(unit);
    return unit;
  }

  /** For a unit whose state has been written. */
  public void write(SaveWriter out, Unit unit) {
    if (unit.state == State.STUCK) {
      out.flag(pausing.contains(unit));
    }
  }

  public void read(SaveReader in, Unit unit) {
    if (unit.state == State.STUCK) {
      (in.flag() ? pausing : resigned).add(unit);
    }
  }
}
