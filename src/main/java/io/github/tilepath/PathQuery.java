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
 * <p>All options can be combined, with three exceptions:
 *
 * <ul>
 *   <li>{@link #to}, {@link #toAny} and {@link #toOpenGround} replace all earlier goals.
 *   <li>{@link #within}, {@link #between}, {@link #beyond} and {@link #exactly} replace each other.
 *   <li>Every pathfinder obeys all options, but flow fields, movement ranges and crowds ignore or
 *       refuse some. Their documentation says which.
 * </ul>
 *
 * <p>A query is mutable and meant to be reused: each option stays until it is set again. A method
 * that takes a query copies it, so later changes do not affect a sliced search or a field.
 * Coordinates are checked when the query is used. Threads may share a query while nobody changes
 * it.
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
   * Sets the start. The start may be blocked, so a unit can walk out of a cell that it blocks
   * itself. The position after the first step must be free, however, so a larger unit that blocks
   * its own cells cannot move. See {@link #toOpenGround} for that case.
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

  /** Adds a goal. The path leads to the goal that is cheapest to reach. */
  public PathQuery orTo(int x, int y) {
    return orTo(x, y, 0);
  }

  /**
   * Adds a goal with an extra cost for ending there, from 0 to 1e9 and kept to two decimals. The
   * path leads to the goal with the lowest sum of path cost and extra cost. {@link GridPath#cost}
   * and {@link #maxCost} leave the extra cost out, but a flow field's costs include it.
   */
  public PathQuery orTo(int x, int y, double extra) {
    request.goals.add(x, y, Costs.units(Checks.inRange("extra", extra, 0, MAX_EXTRA)));
    return this;
  }

  /**
   * Replaces all goals with the cells for which a predicate is true. No heuristic can steer such a
   * search, so it is best for goals that are near. With a range, the predicate is asked about the
   * cells in range of each position. It is asked about every cell of the grid in a long search, and
   * when {@link #orClosest()} finds no path. Its answers must not change during a search.
   */
  public PathQuery toAny(CellPredicate cells) {
    Checks.notNull("cells", cells);
    request.goals.clear();
    request.goals.cells = cells;
    return this;
  }

  /**
   * Replaces all goals with the nearest position where the unit fits. Use this to free a unit that
   * stands deep in blocked or avoided cells. The result is the cheapest path that crosses such
   * cells as if they were open. The path takes no link, and a large unit may hang over the grid's
   * border along it. Any range is ignored. Setting or adding a goal undoes this call.
   */
  public PathQuery toOpenGround() {
    request.goals.clear();
    request.goals.openGround = true;
    return this;
  }

  /**
   * Removes all goals, so that a loop can add them with {@link #orTo}. A search refuses a query
   * that has no goal.
   */
  public PathQuery clearGoals() {
    request.goals.clear();
    return this;
  }

  /**
   * Accepts any position within a range of a goal, even if the goal itself is blocked. The range is
   * from 0 to 100,000. On squares it is the straight-line distance between cell centres, ignoring
   * walls: 1 means side by side, and 1.5 adds the diagonals. On hexes it is the number of steps. A
   * large unit measures from its nearest cell. This replaces any {@link #between} or {@link
   * #beyond}.
   */
  public PathQuery within(double range) {
    return setRange(GoalSpec.NO_RANGE, Checks.inRange("range", range, 0, MAX_RANGE), false);
  }

  /**
   * Accepts any position that is {@link #within} the outer range of a goal, but not within the
   * inner range of that same goal. For example, {@code between(1, 3)} on hexes means 2 or 3 steps
   * away. Equal ranges accept nothing. A unit that stands too near backs off. With {@link
   * #orClosest()}, a unit that cannot reach the ring between the two ranges goes as near to the
   * ring as it can. This replaces any {@link #within} or {@link #beyond}.
   *
   * @param inner from 0 to {@code outer}
   * @param outer from 0 to 100,000
   */
  public PathQuery between(double inner, double outer) {
    Checks.inRange("the outer range", outer, 0, MAX_RANGE);
    return setRange(Checks.inRange("the inner range", inner, 0, outer), outer, false);
  }

  /**
   * Treats the goals as threats to flee from, and accepts any position that is not {@link #within}
   * this range of any of them. With {@link #inSight()}, a position that is hidden from the threats
   * is accepted too. Extra costs are ignored. With {@link #orClosest()}, a unit that cannot escape
   * goes to the cell that is farthest from its nearest threat. This replaces any {@link #within} or
   * {@link #between}.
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
   * Counts a goal as in range only if the unit can also see it, as {@code LineOfSight.canSee}
   * decides. A large unit must see the goal from one of its cells that is in range. The goal itself
   * may be blocked, and avoided cells do not block sight. Without a range, this has no effect.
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
   * Treats some cells as walls for this query alone. Pass null for none. Like walls, avoided cells
   * also block diagonal steps past their corners. The predicate's answers must not change during a
   * search. For a unit of more than one cell, the predicate must be false for the unit's own cells.
   */
  public PathQuery avoiding(@Nullable CellPredicate cells) {
    request.unit.setAvoided(cells);
    return this;
  }

  /** Sets the unit's own cost for each step. Pass null to use the grid's costs. */
  public PathQuery stepCost(@Nullable StepCost cost) {
    request.unit.setStepCost(cost);
    return this;
  }

  /**
   * Sets the unit's size in cells, each side from 1 to 65,535. The cells that the unit covers are
   * its <em>footprint</em>, and its position is the footprint's lowest x and y. A position is open
   * if the whole footprint is, and costs as much as the footprint's most expensive cell. A {@link
   * Grid#view(int, int) view} gives the same answers faster.
   */
  public PathQuery unitSize(int width, int height) {
    Checks.inRange("width", width, 1, Terrain.MAX_SIDE);
    Checks.inRange("height", height, 1, Terrain.MAX_SIDE);
    request.unit.setSize(width, height);
    return this;
  }

  /**
   * Adds a cost for each 45 degrees that the unit turns between two steps, or each 60 degrees on
   * hexes. The cost is from 0 to 10,000 and kept to two decimals. The step after a link pays for no
   * turn, and neither does the first step unless {@link #facing} is set. Paths are still the
   * cheapest. The grid may have at most 2<sup>26</sup> cells. Flow fields and crowds refuse any
   * turn cost but 0.
   */
  public PathQuery turnCost(double cost) {
    request.turnCost = Costs.units(Checks.inRange("turnCost", cost, 0, Costs.MAX_CELL_COST));
    return this;
  }

  /**
   * Sets the direction that the unit faces at the start, for {@link #turnCost}. The offsets are
   * from -1 to 1 and point to a neighbour of the start, which on hexes must be one of its six. Pass
   * (0, 0) for no direction.
   */
  public PathQuery facing(int dx, int dy) {
    request.facing =
        Directions.of(Checks.inRange("dx", dx, -1, 1), Checks.inRange("dy", dy, -1, 1));
    return this;
  }

  /**
   * Among paths of equal cost, prefers one that follows straight lines between its bends. On open
   * ground of one cost, no cell of the path is then more than 1 from the line between its ends.
   * Without this option, a path on squares takes all its diagonal steps in a row. On hexes the
   * option is always on.
   *
   * <p>This never raises a path's cost, and has no effect with a {@link #turnCost}. A flow field
   * has only one step for each cell, so it breaks ties toward the goal instead.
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
   * If no goal can be reached, asks for a path to the reachable cell that is nearest to a goal in a
   * straight line. Of several such cells, the cheapest to reach is taken. The path's status still
   * says why no goal was reached. With this option, goals may lie outside the grid.
   *
   * <p>With {@link #maxCost}, only the cells within that cost count as reachable. With {@link
   * #maxExpansions}, only the cells that the search has reached do.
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
   * Accepts only paths that cost at most {@code cost}, which is 0 or more. Pass infinity for no
   * limit.
   */
  public PathQuery maxCost(double cost) {
    request.costLimit = Costs.limit(Checks.inRange("maxCost", cost, 0, Double.POSITIVE_INFINITY));
    return this;
  }

  /**
   * Gives up after this many expansions, 0 or more. Pass {@link Integer#MAX_VALUE} for no limit.
   */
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
