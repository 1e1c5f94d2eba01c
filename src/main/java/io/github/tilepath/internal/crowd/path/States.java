package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;

/** The changes of a unit's {@link State}, each with all that must go with it. */
public final class States {
  private final Places places;
  private final SharedPaths sharedPaths;

  States(Places places, SharedPaths sharedPaths) {
    this.places = places;
    this.sharedPaths = sharedPaths;
  }

  private void enter(Unit unit, State state, int anchor, int target) {
    if (state != State.FOLLOWING) {
      sharedPaths.assign(unit, null);
    }
    unit.state = state;
    places.anchor(unit, anchor, target);
  }

  /** Makes a unit begin afresh on whatever goal it has. */
  public void restart(Unit unit) {
    if (unit.goal.isSet()) {
      reconsider(unit);
      unit.path.clear();
    } else {
      rest(unit, State.IDLE);
    }
    unit.detours.reset();
    unit.refreshes.reset();
    doubt(unit);
  }

  /** Makes a unit find out again where its goal leads. Meanwhile it keeps to its way. */
  void reconsider(Unit unit) {
    enter(unit, State.WAITING, unit.cell, unit.cell);
  }

  /** Makes a unit at home where it stands. */
  public void rest(Unit unit, State state) {
    enter(unit, state, unit.cell, unit.cell);
    unit.path.reset(unit.cell);
  }

  void seek(Unit unit, int anchor, int target) {
    enter(unit, State.SEEKING, anchor, target);
  }

  /** For a chaser, which has no place: it is at its target just while it is near enough. */
  void pursue(Unit unit, int quarryPosition) {
    if (unit.state != State.SEEKING || unit.cell == unit.target) {
      seek(unit, quarryPosition, quarryPosition);
    }
  }

  void halt(Unit unit) {
    if (unit.state != State.SEEKING || unit.cell != unit.target || unit.path.size() != 1) {
      rest(unit, State.SEEKING);
    }
  }

  /** For a unit that has been made a member of a convoy. */
  void follow(Unit unit) {
    enter(unit, State.FOLLOWING, unit.cell, unit.cell);
    unit.path.reset(unit.cell);
  }

  void escape(Unit unit) {
    enter(unit, State.ESCAPING, unit.cell, unit.cell);
    unit.path.clear();
  }

  /** Notes that the ground may have changed. */
  public void doubt(Unit unit) {
    unit.trust = Trust.UNCHECKED;
  }

  /** Notes that the ground has. */
  public void noteChange(Unit unit) {
    doubt(unit);
    if (unit.lane.shared != null) {
      SharedPaths.noteChange(unit.lane.shared);
    }
  }

  /** Notes whether a unit's way is the best that a search would find. */
  void trust(Unit unit, boolean best) {
    unit.trust = best ? Trust.FRESH : Trust.STALE;
  }

  public void write(SaveWriter out, Unit unit) {
    out.choice(State.values(), unit.state);
    out.choice(Trust.values(), unit.trust);
  }

  /** The unit's goal and convoy must have been read. */
  public void read(SaveReader in, Unit unit) {
    restore(in, unit, in.choice(State.values()), in.choice(Trust.values()));
  }

  /** For a unit that has just been loaded. */
  public void restore(SaveReader in, Unit unit, State state, Trust trust) {
    unit.state = state;
    unit.trust = trust;
    in.require(
        (unit.state == State.IDLE) != unit.goal.isSet()
            && (unit.state == State.FOLLOWING) == (unit.lane.shared != null),
        "a unit's state does not fit its goal");
  }
}
