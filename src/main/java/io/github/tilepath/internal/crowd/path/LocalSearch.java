package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.search.SparseSearch;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Short A* searches for one part of a unit's path. Each gives up after a number of expansions. */
public final class LocalSearch {
  /** What a search looks for. */
  private enum Purpose {
    /** A position, with no regard for units. */
    POSITION,
    /** A position, with other units as extra costs. */
    THROUGH_TRAFFIC,
    /** Any free position in range of the unit's chase target. */
    CHASE,
    /** Any position that is off another unit's path. */
    REFUGE,
    /** Any open position, through walls. */
    OPEN_GROUND
  }

  /** A unit that makes way keeps off this many positions of the other unit's path. */
  public static final int PASSING_MOVES = 48;

  /** The heuristic is raised by a 64th, which breaks its many ties in favour of the goal. */
  private static final int TIE_SHIFT = 6;

  /** A search for a lane is greedier, and raises it by a quarter. */
  private static final int GREEDY_SHIFT = 2;

  /** The lowest bits of a g-cost hold the number of moves so far. */
  private static final int MOVE_BITS = 11;

  /** The heuristic is capped here, to leave room for those bits. */
  private static final long MOST_HEURISTIC = 1L << 45;

  /** One expansion takes about as long as this many of the solver's, which needs no hash table. */
  private static final int WEIGHT = 3;

  /** Pricing the traffic makes an expansion take as long as this many. */
  private static final int WEIGHT_IN_TRAFFIC = 12;

  /** The positions that the last search found, without its start. */
  public final IntArrayList cells = new IntArrayList();

  private final World world;
  private final GoalChecker goals;
  private final TrafficCost traffic;
  private final SparseSearch search = new SparseSearch();
  private final StraightWalk straight = new StraightWalk();

  private Purpose purpose = Purpose.POSITION;
  private @Nullable Unit passer;
  private int goal;
  private int goalX;
  private int goalY;

  /** The heuristic is zero within this distance of the goal. */
  private long radius;

  /** The cell cost, in hundredths, by which distances and traffic prices are multiplied. */
  private int scale;

  /** Paths that cost this much or more are not wanted. */
  private long costLimit;

  public LocalSearch(World world, GoalChecker goals) {
    this.world = world;
    this.goals = goals;
    traffic = new TrafficCost(world);
  }

  /** Joins two positions by the straight line, or else by a search if the limit is above 0. */
  boolean connect(Unit unit, int from, int to, int limit) {
    boolean isStraight = straight.walkLevel(unit.nav, from, to);
    world.budget.spend(straight.expansions());
    if (isStraight) {
      cells.clear();
      cells.addElements(0, straight.cells.elements(), 0, straight.cells.size());
      return true;
    }
    prepare(Purpose.POSITION, unit, from, to);
    return limit > 0 && unit.nav.terrain.isOpen(to) && run(unit, from, limit);
  }

  /** Looks for a path to a position that costs less than some amount, traffic included. */
  boolean throughTraffic(Unit unit, int to, long cheaperThan, int limit) {
    prepare(Purpose.THROUGH_TRAFFIC, unit, unit.cell, to);
    costLimit = cheaperThan;
    return run(unit, unit.cell, limit);
  }

  /** Converts a traffic price on the way between two positions into a path cost. */
  static long costOfPrice(NavGrid nav, int from, int to, long price) {
    return price * Costs.STRAIGHT * scale(nav, from, to) / TrafficCost.STEP;
  }

  private static int scale(NavGrid nav, int from, int to) {
    return Math.min(nav.cellCost(from), nav.cellCost(to));
  }

  boolean toChaseTarget(Unit chaser, Unit target, GoalSpec range, int limit) {
    prepare(Purpose.CHASE, chaser, chaser.cell, target.cell);
    radius = range.beyond ? Long.MAX_VALUE : chaser.nav.ruler.longestWalk(range.range);
    return run(chaser, chaser.cell, limit);
  }

  /** Looks for the nearest position on which a unit is out of another unit's way. */
  public boolean toRefuge(Unit unit, Unit passer, int limit) {
    prepare(Purpose.REFUGE, unit, unit.cell, unit.cell);
    radius = Long.MAX_VALUE;
    this.passer = passer;
    boolean found = run(unit, unit.cell, limit);
    this.passer = null;
    return found;
  }

  boolean toOpenGround(Unit unit, int preferredExit, int limit) {
    prepare(Purpose.OPEN_GROUND, unit, unit.cell, preferredExit);
    scale = 1;
    return run(unit, unit.cell, limit);
  }

  private void prepare(Purpose next, Unit unit, int from, int to) {
    purpose = next;
    goal = to;
    goalX = world.grid.x(to);
    goalY = world.grid.y(to);
    radius = 0;
    scale = scale(unit.nav, from, to);
    costLimit = Costs.INFINITE;
  }

  private boolean run(Unit unit, int from, int limit) {
    search.start(from);
    int node = search.next();
    while (node != SparseSearch.NONE && !isGoal(unit, search.state(node))) {
      expand(unit, node);
      node = search.expansions() < limit ? search.next() : SparseSearch.NONE;
    }
    long weight = purpose == Purpose.THROUGH_TRAFFIC ? WEIGHT_IN_TRAFFIC : WEIGHT;
    world.budget.spend(weight * search.expansions());
    if (node != SparseSearch.NONE) {
      search.trace(node, cells);
    }
    return node != SparseSearch.NONE;
  }

  private boolean isGoal(Unit unit, int position) {
    switch (purpose) {
      case CHASE:
        return goals.isNearEnough(unit, position)
            && !world.hasObstacle(unit, position, Obstacles.ALL);
      case REFUGE:
        return passer != null
            && !isInTheWay(unit, position, passer)
            && (unit.nav.area <= passer.nav.area || isOffAllPaths(unit, position));
      case OPEN_GROUND:
        return unit.nav.terrain.isOpen(position);
      default:
        return position == goal;
    }
  }

  /** A large unit that stood just beside one unit's path would block the others of its stream. */
  private boolean isOffAllPaths(Unit unit, int position) {
    Traffic traffic = world.traffic;
    for (int i = 0; i < unit.nav.area; i++) {
      int entry = traffic.first(unit.nav.covered(position, i));
      for (; entry != Traffic.END; entry = traffic.next(entry)) {
        Unit other = world.unit(traffic.unit(entry));
        if (other != null && other.nav.area < unit.nav.area) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a unit at a position would overlap the next part of another unit's path. */
  public static boolean isInTheWay(Unit unit, int position, Unit passer) {
    for (int i = 0; i < Math.min(passer.path.size(), PASSING_MOVES); i++) {
      if (Collisions.overlap(unit.nav, position, passer.nav, passer.path.get(i))) {
        return true;
      }
    }
    return false;
  }

  private void expand(Unit unit, int node) {
    NavGrid nav = unit.nav;
    int from = search.state(node);
    if (purpose == Purpose.OPEN_GROUND && !nav.successors(from).next()) {
      expandThroughWalls(unit, node);
    }
    for (StepCursor move = nav.successors(from); move.next(); ) {
      int to = move.cell();
      if (purpose != Purpose.REFUGE || mayRetreat(unit, from, to)) {
        long cost = purpose == Purpose.OPEN_GROUND ? nav.distance(from, to) : move.cost();
        offer(unit, node, to, cost);
      }
    }
  }

  /**
   * A unit that makes way must be able to walk back afterwards, and cannot go through the passer.
   */
  private boolean mayRetreat(Unit unit, int from, int to) {
    return passer != null
        && unit.nav.allows(to, from)
        && !Collisions.overlap(unit.nav, to, passer.nav, passer.cell);
  }

  private void offer(Unit unit, int node, int to, long moveCost) {
    long distance = unit.nav.ruler.walk(world.grid.x(to), world.grid.y(to), goalX, goalY);
    long heuristic = Math.min(Math.max(distance - radius, 0) * scale, MOST_HEURISTIC);
    long costSoFar = search.cost(node) >> MOVE_BITS;
    if (costSoFar + moveCost + heuristic >= costLimit) {
      return;
    }
    int moves = ((int) search.cost(node) & ((1 << MOVE_BITS) - 1)) + 1;
    boolean isPriced =
        purpose != Purpose.POSITION && purpose != Purpose.OPEN_GROUND && (to != goal || radius > 0);
    // Pricing is slow, so it is skipped for a path that would lose even with no traffic.
    if (isPriced && !search.isImprovedBy(to, (costSoFar + moveCost) << MOVE_BITS)) {
      return;
    }
    int price = isPriced ? traffic.of(unit, search.state(node), to, moves) : 0;
    long cost = costSoFar + moveCost + (long) price * Costs.STRAIGHT * scale / TrafficCost.STEP;
    if (price != TrafficCost.BLOCKED && cost + heuristic < costLimit) {
      boolean isLane = purpose == Purpose.POSITION && unit.lane.shared != null;
      long inflated = heuristic + (heuristic >> (isLane ? GREEDY_SHIFT : TIE_SHIFT));
      search.offer(to, node, cost << MOVE_BITS | moves, inflated << MOVE_BITS);
    }
  }

  private void expandThroughWalls(Unit unit, int node) {
    Terrain terrain = unit.nav.terrain;
    int x = terrain.x(search.state(node));
    int y = terrain.y(search.state(node));
    int directions = world.moves.legal(world.moves.phase(x, y), Directions.ALL);
    for (; directions != 0; directions &= directions - 1) {
      int direction = Directions.first(directions);
      int next = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (next != Lattice.NO_CELL && !terrain.isOpen(next) && canPassInWall(unit, next)) {
        offer(unit, node, next, world.moves.length(direction));
      }
    }
  }

  /** Pinned units never move, and neither do units that rest inside the wall. */
  private boolean canPassInWall(Unit unit, int position) {
    Unit other = world.otherAt(unit, position);
    return unit.nav.fitsOnGrid(position)
        && world.pinnedUnit(unit.nav, position) == null
        && (other == null || other.state.isActive() || other.nav.terrain.isOpen(other.cell));
  }
}
