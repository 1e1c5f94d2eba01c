package io.github.tilepath.crowd;

import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.save.SavedCrowd;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Units that move together, in steps, and make way for each other.
 *
 * <pre>{@code
 * Grid grid = new Grid(12, 6);
 * Crowd crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);
 * UnitKind tanks = crowd.addKind(grid.view(2, 2), 3);
 * int tank = crowd.add(tanks, 0, 2);
 * int scout = crowd.add(11, 2);
 * crowd.setGoal(tank, 10, 2);
 * crowd.setGoal(scout, new PathQuery().to(0, 0).within(2));
 * while (crowd.status(tank) == UnitStatus.EN_ROUTE && !crowd.isStuck(tank)) {
 *   crowd.step();
 * }
 * }</pre>
 *
 * <p>Guaranteed: each step moves a unit by one legal step or link, or not at all, unless it is
 * walking out of a wall; no two units overlap, swap cells or pass through each other; a pinned unit
 * never moves; memory does not grow with the number of steps; and the same calls on the same grid
 * content give the same moves on every machine. Cell costs steer the routes. A move takes the pace
 * of the unit's kind, or its true time once the unit has a {@linkplain #setSpeed speed}.
 *
 * <p>Not guaranteed: that routes are the cheapest, or that every unit arrives. Some arrangements
 * have no solution, and a jam of more than ten units that has one may not be solved: see {@link
 * #isStuck}.
 *
 * <p>Between steps, add and remove units, change goals and edit the grid freely. A unit that a wall
 * is built on stays there until it has a goal elsewhere, and then leaves by the shortest way. Use a
 * crowd on one thread at a time. It keeps about 20 bytes a cell, a copy of the grid and a solver
 * for each ground, and the cells of each route.
 */
public final class Crowd {
  /** What {@link #unitAt} returns for a cell with no unit. */
  public static final int NO_UNIT = -1;

  private final Terrain grid;
  private final Moves moves;
  private final List<Kind> kinds = new ArrayList<>();
  private Simulation state;

  /** Makes a crowd with no units. */
  public Crowd(Grid grid, NeighborPolicy policy) {
    this(Access.terrain(grid), Moves.of(policy));
  }

  /** Makes a crowd with no units, on hexes or with diagonals of any cost. */
  public Crowd(Grid grid, Movement movement) {
    this(Access.terrain(grid), Access.moves(movement));
  }

  private Crowd(Terrain grid, Moves moves) {
    moves.checkFits(grid);
    this.grid = grid;
    this.moves = moves;
    state = new Simulation(grid, moves, 0);
    addKind(grid, 1);
  }

  /**
   * Adds a kind of unit. It walks on the crowd's grid or a view of that, and has the view's
   * footprint. It moves at most once in any {@code stepsPerMove} steps, which is from 1 to 1,000.
   * Smaller units make way for larger ones.
   */
  public UnitKind addKind(Grid ground, int stepsPerMove) {
    Terrain terrain = Access.terrain(ground);
    Checks.inRange("stepsPerMove", stepsPerMove, 1, Motion.SLOWEST_PACE);
    grid.checkSameSize(terrain, "the crowd's is");
    if (terrain != grid && !Access.editor(ground).derivesFrom(grid)) {
      throw new IllegalArgumentException(
          "a kind's ground must be the crowd's grid or a view of it");
    }
    return addKind(terrain, stepsPerMove);
  }

  private UnitKind addKind(Terrain terrain, int pace) {
    Kind kind = new Kind(kinds.size(), terrain, pace);
    state.world.nav(terrain);
    kinds.add(kind);
    return new UnitKind(kind);
  }

  /**
   * Adds an idle unit on a cell that has none, and returns its number: the lowest not in use. Like
   * the start of a path, the cell may be blocked. The unit walks on the crowd's grid, and can move
   * in every step.
   */
  public int add(int x, int y) {
    return add(kinds.get(0), x, y);
  }

  /**
   * As {@link #add(int, int)}, for a unit of a kind that was added to this crowd. Its position is
   * the lowest x and y of its footprint, all of which must lie on the grid and hold no unit.
   */
  public int add(UnitKind kind, int x, int y) {
    return add(Checks.notNull("kind", kind).kind, x, y);
  }

  private int add(Kind kind, int x, int y) {
    if (kind.index >= kinds.size() || kinds.get(kind.index) != kind) {
      throw new IllegalArgumentException("the kind belongs to another crowd");
    }
    NavGrid nav = state.world.nav(kind.terrain);
    int cell = grid.checkedCell("cell", x, y);
    if (!nav.fitsOnGrid(cell)) {
      throw new IndexOutOfBoundsException(
          "a unit of "
              + nav.width
              + " by "
              + nav.height
              + " at ("
              + x
              + ", "
              + y
              + ") is partly outside the grid, which is "
              + grid.width()
              + " by "
              + grid.height());
    }
    for (int i = 0; i < nav.area; i++) {
      int covered = nav.covered(cell, i);
      Unit occupant = state.world.occupant(covered);
      if (occupant != null) {
        throw new IllegalArgumentException(
            "cell ("
                + grid.x(covered)
                + ", "
                + grid.y(covered)
                + ") already holds unit "
                + occupant.id);
      }
    }
    return state.add(kind, cell).id;
  }

  /** Removes a unit, and makes its chasers idle. A later {@link #add} reuses its number. */
  public void remove(int unit) {
    state.remove(get(unit));
  }

  /** Returns whether a number is that of a unit. Every other method refuses one that is not. */
  public boolean contains(int unit) {
    return state.world.unit(unit) != null;
  }

  /** Returns the number of units. */
  public int size() {
    return state.world.size();
  }

  /**
   * Sends a unit to a cell. Units sent to the same cell, or to that of a pinned unit, gather round
   * it. An idle unit that stands there gives the cell up, so pin a unit that is to be surrounded.
   * Setting the same goal again costs nothing.
   */
  public void setGoal(int unit, int goalX, int goalY) {
    Unit member = get(unit);
    int goal = grid.checkedCell("goal", goalX, goalY);
    if (goal != member.goal.cell() || member.march != null) {
      state.setGoal(member, goal, null);
    }
  }

  /**
   * Sends a unit where a query leads from the unit's own position: to one of several goals, into or
   * out of a range, as close as it can get, and so on. Units that are given equal queries spread
   * out, on positions that meet the query while there are any nearby. Setting an equal query again
   * costs no search.
   *
   * <p>The query is copied, and its start and {@code straight} are ignored. Its limits apply to
   * each search for the route. Callbacks, a turn cost and a {@code unitSize} other than the kind's
   * are refused.
   */
  public void setGoal(int unit, PathQuery query) {
    Unit member = get(unit);
    Request request = Access.request(query);
    GoalQuery.check(request, member.nav.terrain);
    GoalQuery current = member.goal.order();
    if (GoalQuery.isPlain(request)) {
      setGoal(unit, request.goals.x(0), request.goals.y(0));
    } else if (current == null || !current.matches(request)) {
      state.setGoal(member, Lattice.NO_CELL, state.world.orders.of(request));
    }
  }

  /**
   * Makes a unit follow another until it is within a range of that one's footprint, measured as by
   * {@link PathQuery#within}: 1 means side by side, and 1.5 adds the diagonals. It is {@link
   * UnitStatus#ARRIVED} just while it is in range, and never pushes its target. The chase ends with
   * another order, or as {@link UnitStatus#IDLE} when the target is removed. Giving the same chase
   * again costs nothing. When hundreds begin at once, their searches are spread over a few steps.
   *
   * @param range from 0 to 100,000; under 1 it is never met, as units do not overlap
   */
  public void chase(int unit, int target, double range) {
    Unit chaser = get(unit);
    Unit chaseTarget = get("target", target);
    Checks.inRange("range", range, 0, GoalQuery.MAX_RANGE);
    if (unit == target) {
      throw new IllegalArgumentException("unit " + unit + " cannot chase itself");
    }
    if (chaser.goal.chaseTarget() != target || chaser.goal.range() != range) {
      state.chase(chaser, chaseTarget, range);
    }
  }

  /**
   * Sends a group so that its middle comes to a cell. The units keep their offsets, and the speed
   * of the slowest, until they have arrived. They close up where the ground is narrow and open out
   * after it, and those in front ease off for the rest. A scattered group gathers on the way. A
   * unit whose place is in a wall or behind one stands as near as it can. Another order takes a
   * unit out of the march.
   *
   * @param units any number of different units, of any kinds; the array is not kept
   */
  public void march(int[] units, int x, int y) {
    int cell = grid.checkedCell("goal", x, y);
    List<Unit> members = new ArrayList<>();
    BitSet listed = new BitSet();
    for (int unit : Checks.notNull("units", units)) {
      members.add(get(unit));
      if (listed.get(unit)) {
        throw new IllegalArgumentException("unit " + unit + " is in the march twice");
      }
      listed.set(unit);
    }
    if (!members.isEmpty()) {
      state.march(members, cell);
    }
  }

  /**
   * Gives a unit a speed in place of its kind's pace, from its next move on and for good. A move
   * then takes its cost over the speed, and at least one step. Fractions carry over, so diagonals
   * and mud take their true time. It takes longer only where it enters the cell that a slower unit
   * is leaving. Call {@link #step} in every frame, and draw by {@link #progress}.
   *
   * @param speed from 0.001 to 1, in cells a step on ground of cost 1
   */
  public void setSpeed(int unit, double speed) {
    state.setSpeed(get(unit), Checks.inRange("speed", speed, Motion.LEAST_SPEED, 1));
  }

  /**
   * Puts a unit in a team, which is any number. All start in team 0. A unit makes way only for its
   * own team, and walks round the others.
   */
  public void setTeam(int unit, int team) {
    state.setTeam(get(unit), team);
  }

  /** Makes a unit idle, at home on the cell where it stands. */
  public void clearGoal(int unit) {
    Unit member = get(unit);
    if (member.goal.isSet() || member.cell != member.anchor) {
      state.setGoal(member, Lattice.NO_CELL, null);
    }
  }

  /**
   * Pins a unit or frees it. A pinned unit does not move, and is a wall to the others, for the
   * corner rule too. It keeps its goal for when it is freed.
   */
  public void setPinned(int unit, boolean pinned) {
    state.setPinned(get(unit), pinned);
  }

  /** Returns whether a unit is pinned. */
  public boolean isPinned(int unit) {
    return get(unit).pinned;
  }

  /**
   * Caps the searching in each step at this many expansions, 1 or more; {@link Integer#MAX_VALUE},
   * as at first, for no cap. Units search in turn, and a turn that has begun is finished, so a step
   * can go over the cap by one unit's searches. The next step begins with the first unit that was
   * left out. Until its turn a unit keeps to what it knows, or waits and makes way.
   */
  public void setMaxExpansions(int expansions) {
    state.world.budget.setCap(Checks.inRange("maxExpansions", expansions, 1, Integer.MAX_VALUE));
  }

  /**
   * Does now, for the kinds added so far, the work on the whole map that the first order would
   * bring. Call it while the game loads. It changes no move.
   */
  public void prepare() {
    state.prepare();
  }

  /** Lets each unit that has ended its last move begin another, by one cell, or wait. */
  public void step() {
    state.step();
  }

  /** Returns the column that a unit is on or is entering: the lowest of its footprint. */
  public int x(int unit) {
    return grid.x(get(unit).cell);
  }

  /** Returns the row that a unit is on or is entering: the lowest of its footprint. */
  public int y(int unit) {
    return grid.y(get(unit).cell);
  }

  /** Returns the column that a unit's latest move left, or its own if it has made none. */
  public int fromX(int unit) {
    return grid.x(get(unit).motion.from());
  }

  /** Returns the row that a unit's latest move left, or its own if it has made none. */
  public int fromY(int unit) {
    return grid.y(get(unit).motion.from());
  }

  /**
   * Returns how far a unit has come from {@link #fromX} and {@link #fromY} toward {@link #x} and
   * {@link #y}: from 0 to 1, and 1 at rest. Drawn so, units of one cell that have a speed never
   * jump, links aside, and never come nearer to each other than 0.4 of a cell, unless one is added
   * on a cell that another is still leaving.
   */
  public double progress(int unit) {
    return get(unit).motion.progress(state.world.now());
  }

  /** Returns the unit that covers a cell, or {@link #NO_UNIT}. */
  public int unitAt(int x, int y) {
    Unit occupant = state.world.occupant(grid.checkedCell("cell", x, y));
    return occupant == null ? NO_UNIT : occupant.id;
  }

  /**
   * Returns what a unit is doing, on the grid as it is now. It takes no search for a route, so
   * whether a query can be met is known only once a step has searched for it.
   */
  public UnitStatus status(int unit) {
    Unit member = get(unit);
    if (!member.goal.isSet()) {
      return UnitStatus.IDLE;
    }
    member.nav.copy.refresh();
    if (state.router.isUnreachable(member)) {
      return UnitStatus.UNREACHABLE;
    }
    return state.router.hasArrived(member) ? UnitStatus.ARRIVED : UnitStatus.EN_ROUTE;
  }

  /**
   * Returns whether a unit has come to rest because others leave it no way to its goal. Its status
   * stays {@link UnitStatus#EN_ROUTE}, and it makes way like an idle unit. It tries again at once
   * when the ground or a unit near it or its goal is changed, and after a pause when anything else
   * is.
   */
  public boolean isStuck(int unit) {
    return get(unit).state == State.STUCK && status(unit) == UnitStatus.EN_ROUTE;
  }

  /**
   * Returns all that decides the crowd's later moves, its cap included, but not the grid or the
   * kinds. It changes no move. Later releases will read these bytes.
   */
  public byte[] save() {
    return SavedCrowd.write(state, kinds);
  }

  /**
   * Replaces the units with those of a saved crowd, which then go on move for move as that one's
   * would. This crowd must have the same movement, a grid of the content that the other had when it
   * was saved, and the same kinds added in the same order.
   *
   * @throws IllegalArgumentException if it has not, or if the bytes are cut, damaged or not those
   *     of a saved crowd; nothing is then changed
   */
  public void load(byte[] saved) {
    state = SavedCrowd.read(Checks.notNull("saved", saved), grid, moves, kinds);
  }

  /** For the benchmarks, which measure what each mechanism earns. */
  void drop(Mechanism mechanism) {
    state.world.budget.drop(mechanism);
  }

  int cap() {
    return state.world.budget.cap();
  }

  /** The expansions of the last step. */
  long expansions() {
    return state.world.budget.spent();
  }

  private Unit get(int unit) {
    return get("unit", unit);
  }

  private Unit get(String name, int unit) {
    Unit member = state.world.unit(unit);
    if (member == null) {
      throw new IllegalArgumentException(
          name + " is " + unit + " but must be a number from add that has not been removed");
    }
    return member;
  }
}
