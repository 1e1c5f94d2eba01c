package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Makes every change of a unit's {@link State}, together with all that must go with the change. */
public final class States {
  private static final int SPARE_PATHS = 16;

  private final Places places;
  private final Pool<SharedPath> sharedPaths = new Pool<>(SPARE_PATHS, SharedPath::new);

  public States(Places places) {
    this.places = places;
  }

  private void enter(Unit unit, State state, int anchor, int target) {
    setSharedPath(unit, null);
    unit.state = state;
    places.setAnchor(unit, anchor, target);
  }

  /** Makes a unit begin afresh on whatever goal it has. */
  public void restart(Unit unit) {
    rest(unit, unit.goal.isSet() ? State.WAITING : State.IDLE);
    unit.freshness = Freshness.UNCHECKED;
  }

  /** Makes a unit find out again where its goal leads. Meanwhile it keeps to its path. */
  public void reconsider(Unit unit) {
    enter(unit, State.WAITING, unit.cell, unit.cell);
  }

  /** Stops a unit, and makes the position that it stands on its home. */
  public void rest(Unit unit, State state) {
    enter(unit, state, unit.cell, unit.cell);
    unit.path.reset(unit.cell);
    unit.avoids = Obstacles.NONE;
    unit.settlesForClosest = false;
  }

  /** Stops a unit that is blocked. It remembers where it was going, and what blocked it. */
  public void markStuck(Unit unit, Obstacles blockedBy) {
    boolean anchorIsOpen = unit.nav.terrain.isOpen(unit.anchor) && Places.wantsPlace(unit);
    enter(unit, State.STUCK, unit.anchor, anchorIsOpen ? unit.anchor : unit.target);
    unit.path.reset(unit.cell);
    unit.avoids = blockedBy;
  }

  /** Sends a unit to rest at or around an anchor, by way of an open target. */
  public void seek(Unit unit, int anchor, int target, boolean settlesForClosest) {
    enter(unit, State.SEEKING, anchor, target);
    unit.settlesForClosest = settlesForClosest;
  }

  /** Gives a unit a whole path that has just been found, around some resting units or none. */
  public void setPath(Unit unit, IntArrayList cells, Obstacles avoids) {
    unit.path.replaceEnd(0, cells);
    unit.avoids = avoids;
    unit.freshness = Freshness.FRESH;
  }

  /** Notes the resting units that a unit is now walking around, if any. */
  public void setDetour(Unit unit, Obstacles avoids) {
    unit.avoids = avoids;
  }

  /** Makes a unit a member of a shared path. */
  void follow(Unit unit, SharedPath path) {
    rest(unit, State.FOLLOWING);
    setSharedPath(unit, path);
    unit.path.setLooksFar(unit.path.looksFar() && unit.goal.isMarch());
    unit.freshness = Freshness.FRESH;
  }

  /** Returns an empty shared path. It goes back to the pool when its last member leaves. */
  public SharedPath newSharedPath() {
    SharedPath path = sharedPaths.take(SPARE_PATHS);
    path.cells.clear();
    path.stale = false;
    path.obsolete = false;
    return path;
  }

  public void setSharedPath(Unit unit, @Nullable SharedPath path) {
    SharedPath old = unit.lane.shared;
    unit.lane.shared = path;
    if (path != null) {
      path.members++;
    }
    if (old != null && --old.members == 0) {
      sharedPaths.give(old);
    }
  }

  public void setFreshness(Unit unit, Freshness freshness) {
    unit.freshness = freshness;
  }

  /** If the crowd is being loaded, the unit's goal and shared path must have been set. */
  public void transfer(Archive archive, Unit unit) {
    unit.state = archive.choice(unit.state, State.values());
    unit.freshness = archive.choice(unit.freshness, Freshness.values());
    unit.avoids = archive.choice(unit.avoids, Obstacles.values());
    unit.settlesForClosest = archive.flag(unit.settlesForClosest);
    boolean fitsGoal = (unit.state == State.IDLE) != unit.goal.isSet();
    boolean fitsLane = (unit.state == State.FOLLOWING) == (unit.lane.shared != null);
    archive.require(fitsGoal && fitsLane, "a unit's state does not fit its goal");
  }
}
