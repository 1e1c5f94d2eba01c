package io.github.tilepath.internal.crowd;

import io.github.tilepath.internal.crowd.path.Formation;
import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.query.Request;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out the calls by which a game changes a crowd, and tells each layer about them. */
public final class Orders {
  private final Simulation crowd;
  private final World world;

  Orders(Simulation crowd) {
    this.crowd = crowd;
    world = crowd.world;
  }

  /** The footprint must be free. */
  public Unit add(Kind kind, int cell) {
    Unit unit = world.add(world.freeId(), kind, cell);
    noteNewcomer(unit);
    return unit;
  }

  /** A unit that is put on a jam's reserved position spoils that jam's plan. */
  private void noteNewcomer(Unit unit) {
    world.activity.noteChange(unit.cell, world.now());
    if (world.isReserved(unit.nav, unit.cell)) {
      crowd.jams.noteEdits(world.activity.changes);
    }
  }

  public void remove(Unit unit) {
    while (unit.firstChaser != null) {
      clearGoal(unit.firstChaser);
    }
    crowd.jams.release(unit, false);
    setPinned(unit, false);
    setGoal(unit, Lattice.NO_CELL, null, Goal.NOBODY);
    world.remove(unit);
  }

  public void clearGoal(Unit unit) {
    if (unit.goal.isSet() || unit.cell != unit.anchor) {
      setGoal(unit, Lattice.NO_CELL, null, Goal.NOBODY);
      crowd.smoothing.settle(unit);
    }
  }

  public void setGoal(Unit unit, int x, int y) {
    int goal = world.grid.checkedCell("goal", x, y);
    if (goal != unit.goal.cell() || unit.goal.isMarch()) {
      setGoal(unit, goal, null, Goal.NOBODY);
    }
  }

  public void setGoal(Unit unit, Request query) {
    GoalQuery.checkOptions(query, unit.nav);
    query.checkGoals(world.grid, query.orClosest);
    if (GoalQuery.isPlainCell(query)) {
      setGoal(unit, query.goals.x(0), query.goals.y(0));
    } else {
      setQuery(unit, world.queries.of(query, false), Goal.NOBODY);
    }
  }

  /** The chase target is {@link Goal#NOBODY} for a query that has goals of its own. */
  public void setQuery(Unit unit, GoalQuery query, int chaseTarget) {
    if (chaseTarget == unit.id) {
      throw new IllegalArgumentException("unit " + unit.id + " cannot chase itself");
    }
    if (!query.equals(unit.goal.query()) || chaseTarget != unit.goal.chaseTarget()) {
      setGoal(unit, Lattice.NO_CELL, query, chaseTarget);
    }
  }

  /** Sends a unit to a cell, by a query, or after a chase target. With none of them, it idles. */
  private void setGoal(Unit unit, int cell, @Nullable GoalQuery query, int chaseTarget) {
    boolean isChase = chaseTarget != Goal.NOBODY;
    boolean isSameKind = !unit.goal.isMarch() && unit.goal.isChase() == isChase;
    int oldCenter = isSameKind ? world.goalCenter(unit) : Lattice.NO_CELL;
    replaceGoal(unit, cell, Lattice.NO_CELL, query, chaseTarget);
    crowd.monitor.noteOrder(unit, crowd.paths.noteNewGoal(unit, oldCenter));
  }

  /** The units must all be different. */
  public void march(List<Unit> units, int center) {
    int[] slots = Formation.slots(world, units, center);
    March march = new March();
    for (int i = 0; i < slots.length; i++) {
      Unit unit = units.get(i);
      replaceGoal(unit, slots[i], center, null, Goal.NOBODY);
      crowd.monitor.noteOrder(unit, crowd.paths.noteNewGoal(unit, Lattice.NO_CELL));
      crowd.marches.assign(unit, march);
    }
  }

  private void replaceGoal(
      Unit unit, int cell, int marchCenter, @Nullable GoalQuery query, int chaseTarget) {
    world.activity.noteChange(unit.cell, world.now());
    crowd.marches.assign(unit, null);
    world.queries.exchange(unit.goal.query(), query);
    world.unlinkChaser(unit);
    unit.goal.set(cell, marchCenter, query, chaseTarget, world.now());
    world.linkChaser(unit);
    crowd.jams.release(unit, chaseTarget == Goal.NOBODY);
  }

  public void setPinned(Unit unit, boolean pinned) {
    if (unit.pinned != pinned) {
      disturb(unit);
      world.setPinned(unit, pinned);
      crowd.smoothing.settle(unit);
    }
  }

  public void setTeam(Unit unit, int team) {
    if (unit.team != team) {
      disturb(unit);
      world.setTeam(unit, team);
    }
  }

  /** The footprint must be free of other units. */
  public void teleport(Unit unit, int cell) {
    boolean pinned = unit.pinned;
    setPinned(unit, false);
    disturb(unit);
    world.teleport(unit, cell);
    crowd.states.restart(unit);
    noteNewcomer(unit);
    setPinned(unit, pinned);
  }

  /** Makes a unit that the game has changed plan afresh, unless it rests where it wants to be. */
  private void disturb(Unit unit) {
    crowd.jams.release(unit, false);
    world.activity.noteChange(unit.cell, world.now());
    crowd.monitor.noteOrder(unit, false);
    if (!unit.isAtTarget() || !unit.isResting()) {
      crowd.states.restart(unit);
    }
    crowd.states.setFreshness(unit, Freshness.UNCHECKED);
  }
}
