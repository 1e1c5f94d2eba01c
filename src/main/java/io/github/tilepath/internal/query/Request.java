package io.github.tilepath.internal.query;

import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/** The content of a {@code PathQuery}. */
public final class Request {
  public final UnitRules unit = new UnitRules();
  public final GoalSpec goals = new GoalSpec();

  public boolean hasStart;
  public int startX;
  public int startY;
  public boolean orClosest;
  public boolean straight;
  public long costLimit = Costs.INFINITE;
  public long expansionLimit = Long.MAX_VALUE;

  /** The cost of the smallest turn, in the units of {@link Costs}. */
  public long turnCost;

  /** The direction faced at the start, if any. */
  public int facing = Directions.NONE;

  public void set(Request other) {
    unit.set(other.unit);
    goals.set(other.goals);
    hasStart = other.hasStart;
    startX = other.startX;
    startY = other.startY;
    orClosest = other.orClosest;
    straight = other.straight;
    costLimit = other.costLimit;
    expansionLimit = other.expansionLimit;
    turnCost = other.turnCost;
    facing = other.facing;
  }

  public void setStart(int x, int y) {
    hasStart = true;
    startX = x;
    startY = y;
  }

  public void setGoal(int x, int y) {
    goals.clear();
    goals.add(x, y, 0);
  }

  /**
   * Whether the path is to be straightened. On hexes it always is, because a path with one turn
   * looks like a bug there.
   */
  public boolean isStraightOn(Moves moves) {
    return straight || moves.isHex();
  }

  public boolean isLimited() {
    return costLimit != Costs.INFINITE || expansionLimit != Long.MAX_VALUE;
  }

  /**
   * Whether the search must track its closest cell from the beginning. A limit may end it before it
   * has any other answer for {@code orClosest}.
   */
  public boolean needsClosest() {
    return orClosest && isLimited();
  }

  public void checkHasStart() {
    if (!hasStart) {
      throw new IllegalArgumentException("the query has no start: call from(x, y)");
    }
  }

  public void checkHasGoal() {
    if (goals.isEmpty()) {
      throw new IllegalArgumentException("the query has no goal: call to(x, y)");
    }
  }

  /** Throws unless the start is on the grid, and the facing and the turn cost are valid there. */
  public void checkStart(Terrain terrain, Moves moves) {
    checkHasStart();
    terrain.checkedCell("start", startX, startY);
    moves.checkFits(terrain);
    if (facing != Directions.NONE && moves.heading(moves.phase(startX, startY), facing) < 0) {
      throw Checks.badValue(
          "facing is (%d, %d), which is no neighbour of (%d, %d) with %s",
          Directions.dx(facing), Directions.dy(facing), startX, startY, moves);
    }
    if (turnCost != 0) {
      int cells = terrain.width() * terrain.height();
      Checks.inRange(
          "the number of cells, with a turn cost,", cells, 1, Expanders.MAX_CELLS_WITH_HEADINGS);
    }
  }

  /**
   * Throws unless there are goals. They must be on the grid unless {@code mayLieOutside} is true.
   */
  public void checkGoals(Terrain terrain, boolean mayLieOutside) {
    checkHasGoal();
    for (int i = 0; i < goals.size() && !mayLieOutside; i++) {
      terrain.checkedCell("goal", goals.x(i), goals.y(i));
    }
  }
}
