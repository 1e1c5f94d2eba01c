package io.github.tilepath.crowd;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.save.SavedCrowd;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Moves many units at once, and keeps them apart. Add units, give them orders, and call {@link
 * #step} once in each frame or tick of your game.
 *
 * <pre>{@code
 * Grid grid = new Grid(12, 6);
 * Crowd crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);
 * int scout = crowd.add(11, 2);
 * crowd.setSpeed(scout, 0.1); // cells a step
 * crowd.setGoal(scout, 0, 0);
 * while (crowd.status(scout) == UnitStatus.EN_ROUTE && !crowd.isStuck(scout)) {
 *   crowd.step();
 *   // Draw the scout at (crowd.smoothX(scout), crowd.smoothY(scout)).
 * }
 * }</pre>
 *
 * <p>Between steps you may add and remove units, change their orders and edit the grid. Units never
 * overlap, swap cells or pass through each other. Once the grid and the orders stop changing, every
 * unit arrives, is {@link UnitStatus#UNREACHABLE}, or says that it {@linkplain #isStuck is stuck}.
 * The same calls on the same grid content give the same moves on every machine. Paths are not
 * always the cheapest. The manual's page on crowds lists all guarantees and their limits.
 *
 * <p>A bad argument gets an {@link IllegalArgumentException}, or an {@link
 * IndexOutOfBoundsException} for a cell outside the grid, and changes nothing. Use a crowd on one
 * thread at a time. A crowd keeps about 25 bytes for each cell, a copy of the grid and a solver for
 * each ground, and each unit's path.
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
   * Adds a kind of unit. Its ground is the crowd's grid or a view of it, and gives the kind its
   * size. Until a unit of this kind is given a speed, each of its moves takes {@code stepsPerMove}
   * steps, which is from 1 to 1,000. Smaller units make way for larger ones.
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
    state.world.navGrid(terrain);
    kinds.add(kind);
    return new UnitKind(kind);
  }

  /**
   * Adds an idle unit of one cell, and returns its number, which is the lowest one not in use. The
   * cell must hold no unit, but it may be blocked. The unit can move in every step.
   */
  public int add(int x, int y) {
    return add(kinds.get(0), x, y);
  }

  /**
   * Adds an idle unit of a kind that was added to this crowd. Its position is the lowest x and y of
   * its footprint. The whole footprint must lie on the grid and hold no unit.
   */
  public int add(UnitKind kind, int x, int y) {
    return add(Checks.notNull("kind", kind).kind, x, y);
  }

  private int add(Kind kind, int x, int y) {
    if (kind.index >= kinds.size() || kinds.get(kind.index) != kind) {
      throw new IllegalArgumentException("the kind belongs to another crowd");
    }
    return state.orders.add(kind, state.world.checkedPosition(kind.terrain, x, y, null)).id;
  }

  /** Removes a unit, and makes its chasers idle. A later {@link #add} reuses its number. */
  public void remove(int unit) {
    state.orders.remove(get(unit));
  }

  /**
   * Returns whether a number is that of a unit. Every other method refuses a number that is not.
   */
  public boolean contains(int unit) {
    return state.world.unit(unit) != null;
  }

  /** Returns the number of units. */
  public int size() {
    return state.world.size();
  }

  /**
   * Sends a unit to a cell. Units that are sent to the same cell, or to the cell of a pinned unit,
   * gather around it. An idle friend on the cell gives it up. Setting the same goal again is free.
   */
  public void setGoal(int unit, int goalX, int goalY) {
    state.orders.setGoal(get(unit), goalX, goalY);
  }

  /**
   * Sends a unit where a query leads from its position: to one of several goals, into or out of a
   * range, or as close as it can get. Units with equal queries spread out over the positions that
   * meet the query. Setting an equal query again takes no search.
   *
   * <p>The query is copied, and its start and {@code straight} are ignored. Its limits apply to
   * each search for a whole path. Callbacks, a turn cost and a {@code unitSize} other than the
   * kind's are refused.
   */
  public void setGoal(int unit, PathQuery query) {
    state.orders.setGoal(get(unit), Access.request(query));
  }

  /**
   * Makes a unit follow a target until it is within a range of the target's footprint. The range is
   * measured as by {@link PathQuery#within}, through walls too: 1 means side by side, and 1.5 adds
   * the diagonals. The unit is {@link UnitStatus#ARRIVED} exactly while it is in range, and it
   * never pushes its target. It becomes idle when the target is removed. Giving the same chase
   * again is free.
   *
   * @param range from 0 to 100,000; a range under 1 is never met, because units do not overlap
   */
  public void chase(int unit, int target, double range) {
    Checks.inRange("range", range, 0, GoalQuery.MAX_RANGE);
    chase(get(unit), target, state.world.queries.ofRange(range));
  }

  /**
   * Makes a unit follow a target, with the target's footprint as the goal of a query. For an
   * archer, use {@code new PathQuery().within(5).inSight()}. Ranges count from the nearest cells of
   * the two footprints, so {@code between} keeps a distance and {@code beyond} flees. With {@code
   * orClosest}, a unit that cannot get in range goes as close as it can, and is {@link
   * UnitStatus#ARRIVED} there. The query's own goals are ignored. All else is as for {@link
   * #setGoal(int, PathQuery)}.
   */
  public void chase(int unit, int target, PathQuery query) {
    Request request = Access.request(query);
    GoalQuery.checkOptions(request, get(unit).nav);
    chase(get(unit), target, state.world.queries.of(request, true));
  }

  private void chase(Unit unit, int target, GoalQuery query) {
    state.orders.setQuery(unit, query, state.world.checkedUnit("target", target).id);
  }

  /**
   * Sends a group in formation, so that its middle comes to a cell. The units keep their offsets
   * and the speed of the slowest. They close up where the ground is narrow, and open out again
   * after it. A scattered group gathers on the way. A unit whose slot is blocked, behind a wall, or
   * too small for it goes as near as it can. Another order takes a unit out of the march.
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
      state.orders.march(members, cell);
    }
  }

  /** Takes a unit's order away. The unit idles on the cell where it stands. */
  public void clearGoal(int unit) {
    state.orders.clearGoal(get(unit));
  }

  /**
   * Puts a unit on another position at once, and ends any move under way. The position is checked
   * as by {@link #add}. The unit keeps its order and its pin, and an idle unit makes its home
   * there.
   */
  public void teleport(int unit, int x, int y) {
    Unit member = get(unit);
    state.orders.teleport(member, state.world.checkedPosition(member.nav.source, x, y, member));
  }

  /**
   * Gives a unit a speed in place of its kind's pace, from its next move on. A move then takes its
   * cost divided by the speed, and at least one step. Fractions of a step carry over, so diagonals
   * and mud take their true time. A unit slows down only to keep behind a slower one, or for its
   * march.
   *
   * @param speed from 0.001 to 1, in cells a step on ground of cost 1
   */
  public void setSpeed(int unit, double speed) {
    get(unit).motion.setSpeed(Checks.inRange("speed", speed, Motion.LEAST_SPEED, 1));
  }

  /** Returns the speed that {@link #setSpeed} gave a unit, or 0 if the unit has none. */
  public double speed(int unit) {
    return get(unit).motion.speed();
  }

  /**
   * Puts a unit in a team, which is any number. All units start in team 0. A unit that is idle or
   * has arrived makes way only for its own team. Units that are on their way walk around their
   * foes, and where two foes block each other, one backs off.
   */
  public void setTeam(int unit, int team) {
    state.orders.setTeam(get(unit), team);
  }

  /** Returns a unit's team. */
  public int team(int unit) {
    return get(unit).team;
  }

  /**
   * Pins a unit or frees it. A pinned unit never moves, and is a wall to the others, for the corner
   * rule too. It keeps its order for when it is freed.
   */
  public void setPinned(int unit, boolean pinned) {
    state.orders.setPinned(get(unit), pinned);
  }

  /** Returns whether a unit is pinned. */
  public boolean isPinned(int unit) {
    return get(unit).pinned;
  }

  /**
   * Caps the searching in each step at this many expansions, 1 or more. The default is 160,000,
   * which takes under 10 milliseconds on a desktop, and {@link Integer#MAX_VALUE} means no cap.
   * Units search in turn, and a turn is always finished, so a step can exceed the cap by one unit's
   * searches. A unit that has to wait for its turn keeps to the path that it has, or stands still.
   */
  public void setMaxExpansions(int expansions) {
    state.world.budget.setCap(Checks.inRange("maxExpansions", expansions, 1, Integer.MAX_VALUE));
  }

  /**
   * Builds the tables for the whole map now, for the kinds added so far, instead of at the first
   * order. Call it while the game loads. It changes no move.
   */
  public void prepare() {
    state.prepare();
  }

  /** Advances time by one step. Each unit that has ended its last move begins another, or waits. */
  public void step() {
    state.step();
  }

  /** Returns the column that a unit is on or is entering: the lowest one of its footprint. */
  public int x(int unit) {
    return grid.x(get(unit).cell);
  }

  /** Returns the row that a unit is on or is entering: the lowest one of its footprint. */
  public int y(int unit) {
    return grid.y(get(unit).cell);
  }

  /**
   * Returns the column at which to draw a unit. Units then walk straight lines at any angle, and
   * not staircases of cells. The position is continuous, except along links, across seams and after
   * {@link #teleport}. It is within half a cell of the position by {@link #progress}, never inside
   * a wall, and the cell itself once the unit is at rest. {@code TileLayout} turns it into pixels,
   * on hexes too.
   */
  public double smoothX(int unit) {
    return state.smoothing.coordinate(get(unit), false);
  }

  /** Returns the row at which to draw a unit. See {@link #smoothX}. */
  public double smoothY(int unit) {
    return state.smoothing.coordinate(get(unit), true);
  }

  /**
   * Returns the column that a unit's latest move left, or the unit's own if it has made no move.
   */
  public int fromX(int unit) {
    return grid.x(get(unit).motion.from());
  }

  /** Returns the row that a unit's latest move left, or the unit's own if it has made no move. */
  public int fromY(int unit) {
    return grid.y(get(unit).motion.from());
  }

  /**
   * Returns how far a unit has come from {@link #fromX} and {@link #fromY} toward {@link #x} and
   * {@link #y}: from 0 to 1, and 1 at rest. Drawn this way, units of one cell that have a speed
   * never jump, except along links. They also stay 0.4 of a cell apart, unless you add or teleport
   * one onto a cell that another is still leaving.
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
   * Returns what a unit is doing, on the grid as it is now. This never searches for a path. For a
   * query or a chase, it therefore says {@link UnitStatus#UNREACHABLE} only after a step has
   * searched.
   */
  public UnitStatus status(int unit) {
    Unit member = getUpToDate(unit);
    if (!member.goal.isSet()) {
      return UnitStatus.IDLE;
    }
    if (state.paths.isUnreachable(member)) {
      return UnitStatus.UNREACHABLE;
    }
    return state.paths.hasArrived(member) ? UnitStatus.ARRIVED : UnitStatus.EN_ROUTE;
  }

  /**
   * Returns whether a unit stands exactly where its order asks: on its goal cell or its slot in a
   * march, or in range and in sight. Use it to decide whether a unit can attack or work. It is
   * false for an idle unit, and for one that has {@link UnitStatus#ARRIVED} only as near as it
   * could.
   */
  public boolean meetsGoal(int unit) {
    Unit member = getUpToDate(unit);
    return state.goals.meets(member, member.cell);
  }

  /**
   * Returns whether a unit has come to rest short of its goal because other units are in the way.
   * Its status stays {@link UnitStatus#EN_ROUTE}, and it goes on by itself when a path opens. A
   * unit that waits in a moving queue is not stuck, and neither is a pinned unit.
   */
  public boolean isStuck(int unit) {
    Unit member = get(unit);
    return !member.pinned
        && (state.monitor.isStuck(member) || state.paths.hasStoppedShort(member))
        && status(unit) == UnitStatus.EN_ROUTE;
  }

  /**
   * Fills a path with the cells that a unit means to walk, beginning with its own, and returns that
   * path. Other units may yet make it change its mind. The status is {@link PathStatus#FOUND} if
   * the cells lead to where the unit will rest, and {@link PathStatus#UNREACHABLE} if its goal is
   * out of reach. Otherwise it is {@link PathStatus#LIMIT_REACHED}, and the cells are as many as
   * are known: a unit has no path before its first step, and in a group it may know only its next
   * ten or twenty moves.
   */
  public GridPath remainingPath(int unit, GridPath path) {
    Unit member = getUpToDate(unit);
    Route route = Access.route(path);
    boolean isWhole = member.path.copyTo(route) && member.knowsWholePath();
    PathStatus known = isWhole ? PathStatus.FOUND : PathStatus.LIMIT_REACHED;
    route.setStatus(status(unit) == UnitStatus.UNREACHABLE ? PathStatus.UNREACHABLE : known, 0);
    return path;
  }

  /**
   * Returns everything that decides the crowd's later moves, except for the grid and the kinds.
   * Saving changes no move. Later releases will read these bytes.
   */
  public byte[] save() {
    return SavedCrowd.write(state, kinds);
  }

  /**
   * Replaces the units with those of a saved crowd. They then make exactly the moves that the saved
   * units would have made. This crowd must have the same movement, the same kinds in the same
   * order, and a grid with the content that the other grid had when it was saved.
   *
   * @throws IllegalArgumentException if it has not, or if the bytes are cut, damaged or not those
   *     of a saved crowd; nothing is then changed
   */
  public void load(byte[] saved) {
    state = SavedCrowd.read(Checks.notNull("saved", saved), grid, moves, kinds);
  }

  /** The tests read the budget, and the benchmarks switch mechanisms off in it. */
  Budget budget() {
    return state.world.budget;
  }

  private Unit getUpToDate(int unit) {
    Unit member = get(unit);
    member.nav.copy.refresh();
    return member;
  }

  private Unit get(int unit) {
    return state.world.checkedUnit("unit", unit);
  }
}
