package io.github.tilepath;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * A start, goals, and the rules and limits of one unit.
 *
 * <pre>{@code
 * Grid grid = new Grid(20, 20);
 * PathQuery attack = new PathQuery().from(0, 0).to(15, 9).within(6).inSight();
 * attack.avoiding((x, y) -> x == 3 && y < 5);
 * GridPath path = new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(attack);
 * }</pre>
 *
 * <p>Options combine, with three exceptions. {@link #to}, {@link #toAny} and {@link #toOpenGround}
 * replace all earlier goals. {@link #within}, {@link #between}, {@link #beyond} and {@link
 * #exactly} replace each other. And while every pathfinder follows all options, a field, a movement
 * range and a crowd each ignore or refuse some, and say which.
 *
 * <p>A query is mutable and meant to be reused: each option stays until it is set again. Whatever
 * takes a query copies it, so later changes do not affect a sliced search or a field. Coordinates
 * are checked when it is used. Threads may share one while nobody changes it.
 */
public final class PathQuery {
  static {
    RootAccess.install();
  }

  private static final double MAX_RANGE = 100_000;
  private static final double MAX_EXTRA = 1e9;
  private static final Request BLANK = new Request();

  final Request request = new Request();

  /** Makes a query with no start, goal or options. */
  public PathQuery() {}

  /**
   * Sets the start. It is never tested, so a unit may walk out of a cell that it blocks itself. Its
   * next position is tested, though: a larger unit that blocks its own cells cannot move, but see
   * {@link #toOpenGround}.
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
    return orTo(x, y, 0);
  }

  /**
   * Adds a goal with an extra cost for ending there, from 0 to 1e9 and kept to two decimals. The
   * goal with the lowest cost plus extra wins. A path's cost, and so its {@link #maxCost}, leaves
   * the extra out; a field's includes it.
   */
  public PathQuery orTo(int x, int y, double extra) {
    request.goals.add(x, y, Costs.units(Checks.inRange("extra", extra, 0, MAX_EXTRA)));
    return this;
  }

  /**
   * Makes every cell that passes a goal, in place of all earlier ones. Nothing steers such a
   * search, so it suits goals that are near. With a range, the cells in range of each position are
   * asked about; in a long search, or with {@link #orClosest()} and no path, all cells are. The
   * answers must not change during a search.
   */
  public PathQuery toAny(CellPredicate cells) {
    Checks.notNull("cells", cells);
    request.goals.clear();
    request.goals.cells = cells;
    return this;
  }

  /**
   * Asks for the way out for a unit that stands deep in blocked or avoided cells, in place of all
   * goals. It is the cheapest path, through such cells as if they were open and by no link (a large
   * unit may hang over the grid's edge), to a position where the unit fits. Any range is ignored,
   * and setting or adding a goal undoes this.
   */
  public PathQuery toOpenGround() {
    request.goals.clear();
    request.goals.openGround = true;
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
   * the unit's footprint: 1 means side by side, and 1.5 adds the diagonals. On hexes it counts
   * steps. It replaces any {@link #between} or {@link #beyond}.
   */
  public PathQuery within(double range) {
    return setRange(GoalSpec.NO_RANGE, Checks.inRange("range", range, 0, MAX_RANGE), false);
  }

  /**
   * Accepts a position that {@code within(outer)} of a goal would, and {@code within(inner)} of
   * that same goal would not. So {@code between(1, 3)} on hexes means 2 or 3 steps away, and equal
   * ranges accept nothing. A unit that stands too near backs off. If it cannot reach the ring
   * between the two ranges, {@link #orClosest()} means nearest to that ring. It replaces any {@link
   * #within} or {@link #beyond}.
   *
   * @param inner from 0 to {@code outer}
   * @param outer from 0 to 100,000
   */
  public PathQuery between(double inner, double outer) {
    Checks.inRange("the outer range", outer, 0, MAX_RANGE);
    return setRange(Checks.inRange("the inner range", inner, 0, outer), outer, false);
  }

  /**
   * Makes the goals threats, to flee from: accepts just the positions that {@link #within} this
   * range would not. With {@link #inSight()} a hidden position is safe too. Extra costs are
   * ignored, and the closest cell is the one farthest from its nearest threat. It replaces any
   * {@link #within} or {@link #between}.
   */
  public PathQuery beyond(double range) {
    return setRange(GoalSpec.NO_RANGE, Checks.inRange("range", range, 0, MAX_RANGE), true);
  }

  private PathQuery setRange(double innerRange, double range, boolean beyond) {
    request.goals.innerRange = innerRange;
    request.goals.range = range;
    request.goals.beyond = beyond;
    return this;
  }

  /**
   * Counts a goal as in range only if {@code LineOfSight} sees it from a cell of the footprint that
   * is in range. The goal itself may be blocked, and avoided cells hide nothing. With no range,
   * this has no effect.
   */
  public PathQuery inSight() {
    return inSight(true);
  }

  /** Switches {@link #inSight()} on or off. */
  public PathQuery inSight(boolean enabled) {
    request.goals.inSight = enabled;
    return this;
  }

  /** Undoes {@link #within}, {@link #between} and {@link #beyond}: the path must end on a goal. */
  public PathQuery exactly() {
    return setRange(GoalSpec.NO_RANGE, GoalSpec.NO_RANGE, false);
  }

  /**
   * Makes cells walls for this query alone, for the corner rule too; null for none. The answers
   * must not change during a search. A unit of more than one cell must leave its own cells out.
   */
  public PathQuery avoiding(@Nullable CellPredicate cells) {
    request.unit.setAvoided(cells);
    return this;
  }

  /** Sets the unit's own cost for each step; null for the grid's costs. */
  public PathQuery stepCost(@Nullable StepCost cost) {
    request.unit.setStepCost(cost);
    return this;
  }

  /**
   * Sets the unit's footprint, each side from 1 to 65,535. A position is the footprint's lowest x
   * and y. It is open when all of the footprint is, and costs as much as its dearest cell. A {@link
   * Grid#view(int, int) view} gives the same answers faster.
   */
  public PathQuery unitSize(int width, int height) {
    Checks.inRange("width", width, 1, Terrain.MAX_SIDE);
    Checks.inRange("height", height, 1, Terrain.MAX_SIDE);
    request.unit.setSize(width, height);
    return this;
  }

  /**
   * Adds a cost, from 0 to 10,000 and kept to two decimals, for each 45 degrees between one step
   * and the next, or each 60 on hexes. The step after a link is free, and so is the first unless
   * the unit is {@link #facing} some way. Paths are still the cheapest. The grid may have at most
   * 2<sup>26</sup> cells. Fields and crowds refuse any cost but 0.
   */
  public PathQuery turnCost(double cost) {
    request.turnCost = Costs.units(Checks.inRange("turnCost", cost, 0, Costs.MAX_CELL_COST));
    return this;
  }

  /**
   * Names the neighbour of the start that the unit faces, by offsets from -1 to 1; (0, 0) for none.
   * On hexes it must be one of the start's six.
   */
  public PathQuery facing(int dx, int dy) {
    request.facing =
        Directions.of(Checks.inRange("dx", dx, -1, 1), Checks.inRange("dy", dy, -1, 1));
    return this;
  }

  /**
   * Among paths of equal cost, takes one that keeps to the straight lines between its bends. On
   * open ground of one cost, no cell is then more than 1 from the line between the ends. Without
   * this, a path on squares takes all its diagonals at once. On hexes it is always on.
   *
   * <p>It never raises a cost, and so changes none that is exact. It has no effect with a {@link
   * #turnCost}. A field has one step for each cell, so it breaks its ties toward the goal instead.
   */
  public PathQuery straight() {
    return straight(true);
  }

  /** Switches {@link #straight()} on or off. */
  public PathQuery straight(boolean enabled) {
    request.straight = enabled;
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
    request.set(BLANK);
    return this;
  }
}
