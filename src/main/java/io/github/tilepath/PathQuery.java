package io.github.tilepath;

import io.github.tilepath.internal.Checks;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Goals;
import io.github.tilepath.internal.Request;
import io.github.tilepath.internal.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A start, goals, and the rules and limits of one unit. All options combine.
 *
 * <p>A query is mutable and meant to be reused: each option stays until it is set again. Whatever
 * takes a query copies it, so later changes do not affect a sliced search or a field. Coordinates
 * are checked when it is used. Threads may share one while nobody changes it.
 */
public final class PathQuery {
  private static final double MAX_RANGE = 100_000;

  private final CallbackRules rules = new CallbackRules();
  final Request request = new Request(rules);

  /** Makes a query with no start, goal or options. */
  public PathQuery() {}

  /**
   * Sets the start. It is never tested, so a unit may walk out of a cell that it blocks itself. Its
   * next position is tested, though: a larger unit that blocks its own cells cannot move.
   */
  public PathQuery from(int x, int y) {
    request.setStart(x, y);
    return this;
  }

  /** Sets the goal, in place of all earlier ones. */
  public PathQuery to(int x, int y) {
    request.setGoal(x, y);
    return this;
  }

  /** Adds a goal. The path leads to the one that is cheapest to reach. */
  public PathQuery orTo(int x, int y) {
    request.goals.add(x, y);
    return this;
  }

  /**
   * Removes all goals, so that a loop can add them with {@link #orTo}. A query with no goal is
   * refused by whatever needs one.
   */
  public PathQuery clearGoals() {
    request.goals.clear();
    return this;
  }

  /**
   * Accepts any position within a range, from 0 to 100,000, of a goal, which may itself be blocked.
   * The range is a straight line between cell centres, through walls too, from the nearest cell of
   * the unit's footprint: 1 means side by side, and 1.5 adds the diagonals.
   */
  public PathQuery within(double range) {
    request.goals.setRange(Checks.inRange("range", range, 0, MAX_RANGE));
    return this;
  }

  /** Undoes {@link #within}: the path must end on a goal. */
  public PathQuery exactly() {
    request.goals.setRange(Goals.NO_RANGE);
    return this;
  }

  /**
   * Makes cells walls for this query alone, for the corner rule too; null for none. The answers
   * must not change during a search. A unit of more than one cell must leave its own cells out.
   */
  public PathQuery avoiding(@Nullable CellPredicate cells) {
    rules.avoided = cells;
    return this;
  }

  /** Sets the unit's own cost for each step; null for the grid's costs. */
  public PathQuery stepCost(@Nullable StepCost cost) {
    rules.stepCost = cost;
    return this;
  }

  /**
   * Sets the unit's footprint, each side from 1 to 65,535. A position is the footprint's lowest x
   * and y. It is open when all of the footprint is, and costs as much as its dearest cell.
   */
  public PathQuery unitSize(int width, int height) {
    Checks.inRange("width", width, 1, Terrain.MAX_SIDE);
    Checks.inRange("height", height, 1, Terrain.MAX_SIDE);
    rules.setSize(width, height);
    return this;
  }

  /**
   * Where no goal is reached, asks for a path to the reachable cell nearest to one in a straight
   * line; among equals, the cheapest. The status still says why no goal was reached. Goals may then
   * lie outside the grid.
   *
   * <p>With {@link #maxCost}, reachable means within that cost. With {@link #maxExpansions}, it
   * means among the cells that the search got to.
   */
  public PathQuery orClosest() {
    return orClosest(true);
  }

  /** Switches {@link #orClosest()} on or off. */
  public PathQuery orClosest(boolean enabled) {
    request.orClosest = enabled;
    return this;
  }

  /**
   * Accepts no path that costs more than {@code cost}, which is 0 or more; infinity for no limit.
   */
  public PathQuery maxCost(double cost) {
    request.costLimit = Costs.limit(Checks.inRange("maxCost", cost, 0, Double.POSITIVE_INFINITY));
    return this;
  }

  /** Gives up after this many expansions, 0 or more; {@link Integer#MAX_VALUE} for no limit. */
  public PathQuery maxExpansions(int expansions) {
    Checks.inRange("maxExpansions", expansions, 0, Integer.MAX_VALUE);
    request.expansionLimit = expansions == Integer.MAX_VALUE ? Long.MAX_VALUE : expansions;
    return this;
  }

  /** Removes the start, the goals and every option. */
  public PathQuery reset() {
    request.hasStart = false;
    return clearGoals()
        .exactly()
        .avoiding(null)
        .stepCost(null)
        .unitSize(1, 1)
        .orClosest(false)
        .maxCost(Double.POSITIVE_INFINITY)
        .maxExpansions(Integer.MAX_VALUE);
  }
}
