package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.StepCost;
import io.github.tilepath.motion.LineOfSight;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** A query in plain fields, with the contract's movement rules written out a second time. */
public final class Problem {
  public final Grid grid;
  public final World world;

  /** Null on hexes. */
  public final NeighborPolicy policy;

  public Cell start;
  public final List<Cell> goals = new ArrayList<>();
  public final Map<Cell, Double> extras = new HashMap<>();
  public Set<Cell> anyOf;
  public Double range;
  public Double innerRange;
  public boolean beyond;
  public boolean straight;
  public boolean inSight;
  public boolean toOpenGround;
  public double turnCost;
  public Board.Step facing;
  public Set<Cell> avoided;
  public StepCost stepCost;
  public int unitWidth = 1;
  public int unitHeight = 1;
  public double maxCost = Double.POSITIVE_INFINITY;
  public boolean orClosest;
  private LineOfSight sight;

  public Problem(Grid grid, NeighborPolicy policy, Cell start, Cell goal) {
    this(new World(grid, Board.of(policy)), start, goal);
  }

  public Problem(World world, Cell start, Cell goal) {
    this.world = world;
    grid = world.grid;
    policy = world.board.policy;
    this.start = start;
    goals.add(goal);
  }

  public static Problem plain(Random random, Grid grid, NeighborPolicy policy) {
    return plain(random, new World(grid, Board.of(policy)));
  }

  public static Problem plain(Random random, World world) {
    return new Problem(world, Grids.cell(random, world.grid), Grids.cell(random, world.grid));
  }

  public static Problem withOptions(Random random, Grid grid, NeighborPolicy policy) {
    return withOptions(random, new World(grid, Board.of(policy)));
  }

  /** Adds a unit's rules, several goals, a range and limits, each about a third of the time. */
  public static Problem withOptions(Random random, World world) {
    Grid grid = world.grid;
    Problem problem = plain(random, world).addUnitRules(random);
    if (random.nextInt(3) == 0) {
      for (int i = random.nextInt(5) == 0 ? 40 : 1 + random.nextInt(3); i > 0; i--) {
        problem.goals.add(Grids.cell(random, grid));
      }
    }
    if (random.nextInt(3) == 0) {
      problem.range = random.nextInt(9) * 0.5;
    }
    if (random.nextInt(3) == 0) {
      // The odd fraction keeps the limit clear of any path's exact cost.
      problem.maxCost = (random.nextInt(20) + 0.003217) * grid.cost(0, 0);
    }
    problem.orClosest = random.nextInt(3) == 0;
    if (problem.orClosest && random.nextInt(3) == 0) {
      problem.goals.set(
          0,
          new Cell(
              random.nextInt(grid.width() + 20) - 10, random.nextInt(grid.height() + 20) - 10));
    }
    return problem;
  }

  /** Adds those options, and also turn costs and every kind of goal. */
  public static Problem withAllOptions(Random random, World world) {
    Problem problem = withOptions(random, world).addGoalKinds(random);
    if (random.nextInt(4) == 0) {
      problem.turnCost = new double[] {0.01, 0.5, 1, 3.25, 10_000}[random.nextInt(5)];
    }
    if (random.nextInt(3) == 0) {
      List<Board.Step> steps = world.board.steps(problem.start.x(), problem.start.y());
      problem.facing = steps.get(random.nextInt(steps.size()));
    }
    if (random.nextInt(16) == 0) {
      problem.toOpenGround = true;
      problem.orClosest = false;
    }
    return problem;
  }

  public Problem addGoalKinds(Random random) {
    if (random.nextInt(5) == 0) {
      anyOf = new HashSet<>();
      for (int i = random.nextInt(6); i > 0; i--) {
        anyOf.add(Grids.cell(random, grid));
      }
      if (random.nextBoolean()) {
        goals.clear();
      }
    }
    if (random.nextInt(4) == 0) {
      goals.add(Grids.cell(random, grid));
      goals.forEach(goal -> extras.put(goal, random.nextInt(4) * random.nextInt(500) / 100.0));
    }
    if (random.nextInt(8) == 0) {
      beyond = true;
      range = random.nextInt(16) * 0.5;
    }
    if (!beyond && range != null && random.nextInt(3) == 0) {
      innerRange = range;
      range += random.nextInt(6) * 0.5;
    }
    straight = random.nextInt(3) == 0;
    inSight =
        random.nextInt(3) == 0 && goals.stream().allMatch(at -> grid.contains(at.x(), at.y()));
    return this;
  }

  public Problem addUnitRules(Random random) {
    if (random.nextInt(3) == 0) {
      avoided = new HashSet<>();
      for (int i = random.nextInt(1 + grid.width() * grid.height() / 6); i > 0; i--) {
        avoided.add(Grids.cell(random, grid));
      }
    }
    if (random.nextInt(4) == 0) {
      unitWidth = 1 + random.nextInt(3);
      unitHeight = 1 + random.nextInt(2);
    }
    if (random.nextInt(3) == 0) {
      int salt = random.nextInt();
      stepCost =
          (fromX, fromY, toX, toY, cellCost) -> {
            int roll =
                Math.floorMod(
                    HashCommon.murmurHash3(Objects.hash(salt, fromX, fromY, toX, toY)), 12);
            return roll == 0
                ? StepCost.FORBIDDEN
                : roll < 3 ? Math.min(cellCost + 1.25 * roll, 10_000) : cellCost;
          };
    }
    return this;
  }

  public PathQuery query() {
    PathQuery query =
        new PathQuery()
            .from(start.x(), start.y())
            .unitSize(unitWidth, unitHeight)
            .stepCost(stepCost)
            .maxCost(maxCost)
            .orClosest(orClosest)
            .turnCost(turnCost)
            .straight(straight)
            .inSight(inSight);
    if (anyOf != null) {
      query.toAny(table(anyOf));
    }
    for (Cell goal : goals) {
      if (extras.containsKey(goal)) {
        query.orTo(goal.x(), goal.y(), extras.get(goal));
      } else {
        query.orTo(goal.x(), goal.y());
      }
    }
    if (avoided != null) {
      query.avoiding(table(avoided));
    }
    if (facing != null) {
      query.facing(facing.dx(), facing.dy());
    }
    if (range != null && innerRange != null && !beyond) {
      query.between(innerRange, range);
    } else if (range != null) {
      query = beyond ? query.beyond(range) : query.within(range);
    }
    return toOpenGround ? query.toOpenGround() : query;
  }

  /** Like a game's own array, the predicate allocates nothing and throws outside the grid. */
  private CellPredicate table(Set<Cell> cells) {
    boolean[][] members = new boolean[grid.width()][grid.height()];
    cells.stream()
        .filter(cell -> grid.contains(cell.x(), cell.y()))
        .forEach(cell -> members[cell.x()][cell.y()] = true);
    return (x, y) -> members[x][y];
  }

  /** The cell at these coordinates, over any seam. It may be outside the grid. */
  public Cell wrapped(int x, int y) {
    return Grids.wrapped(grid, x, y);
  }

  public boolean fits(int x, int y) {
    return positionCost(x, y) < Double.POSITIVE_INFINITY;
  }

  public double positionCost(int x, int y) {
    return positionCost(x, y, false);
  }

  private double positionCost(int x, int y, boolean throughWalls) {
    if (unitWidth > grid.width() || unitHeight > grid.height()) {
      return Double.POSITIVE_INFINITY;
    }
    double dearest = 0;
    for (int i = 0; i < unitWidth * unitHeight; i++) {
      Cell cell = wrapped(x + i % unitWidth, y + i / unitWidth);
      // On its way out of walls, a large unit may also hang over the edge.
      boolean inside = grid.contains(cell.x(), cell.y());
      if (throughWalls ? !inside && i == 0 : !inside || isWall(cell)) {
        return Double.POSITIVE_INFINITY;
      }
      dearest = Math.max(dearest, inside ? grid.cost(cell.x(), cell.y()) : 0);
    }
    return !throughWalls && world.isAstride(x, y, unitWidth, unitHeight)
        ? Double.POSITIVE_INFINITY
        : dearest;
  }

  private boolean isWall(Cell cell) {
    return grid.isBlocked(cell.x(), cell.y()) || (avoided != null && avoided.contains(cell));
  }

  /** Whether a position counts as open for the corner rule. */
  private boolean canBrush(int x, int y) {
    if (positionCost(x, y, toOpenGround) == Double.POSITIVE_INFINITY) {
      return false;
    }
    for (int i = 0; i < unitWidth * unitHeight && !toOpenGround; i++) {
      if (world.isBreach(wrapped(x + i % unitWidth, y + i / unitWidth))) {
        return false;
      }
    }
    return true;
  }

  /** The cheapest step from one cell to another, turning aside. Infinite if there is none. */
  public double step(int x, int y, int toX, int toY) {
    double least = Double.POSITIVE_INFINITY;
    for (Board.Step step : world.board.steps(x, y)) {
      if (wrapped(x + step.dx(), y + step.dy()).equals(new Cell(toX, toY))) {
        least = Math.min(least, step(x, y, step));
      }
    }
    return least;
  }

  /** Infinite for an illegal step. */
  public double step(int x, int y, Board.Step step) {
    Cell to = wrapped(x + step.dx(), y + step.dy());
    double cost = positionCost(to.x(), to.y(), toOpenGround);
    if (cost == Double.POSITIVE_INFINITY) {
      return cost;
    }
    boolean corner = !world.board.isHex() && step.dx() != 0 && step.dy() != 0;
    boolean byRow = corner && canBrush(to.x(), y);
    boolean byColumn = corner && canBrush(x, to.y());
    double toll = 0;
    for (int i = 0; i < unitWidth * unitHeight; i++) {
      toll =
          Math.max(toll, world.toll(x + i % unitWidth, y + i / unitWidth, step, byRow, byColumn));
    }
    if (toll == Double.POSITIVE_INFINITY) {
      return toll;
    }
    return toll
        + step.length() * (stepCost == null ? cost : stepCost.cost(x, y, to.x(), to.y(), cost));
  }

  /** Infinite if there is no such link, or the unit cannot take it. */
  public double link(Cell from, Cell to) {
    Double cost = world.links.get(new World.Link(from, to));
    if (cost == null || toOpenGround || !fits(to.x(), to.y())) {
      return Double.POSITIVE_INFINITY;
    }
    return stepCost == null ? cost : stepCost.cost(from.x(), from.y(), to.x(), to.y(), cost);
  }

  private double distance(Cell from, Cell goal) {
    Cell to = wrapped(goal.x(), goal.y());
    double least = Double.POSITIVE_INFINITY;
    int lapsX = grid.wrapsX() ? 1 : 0;
    int lapsY = grid.wrapsY() ? 1 : 0;
    for (long lapX = -lapsX; lapX <= lapsX; lapX++) {
      for (long lapY = -lapsY; lapY <= lapsY; lapY++) {
        long toX = to.x() + lapX * grid.width();
        long toY = to.y() + lapY * grid.height();
        least = Math.min(least, world.board.distance(from.x(), from.y(), toX, toY));
      }
    }
    return least;
  }

  /** The cells that distances are measured from: with a range, all of the footprint. */
  private List<Cell> origins(int x, int y) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < (range == null ? 1 : unitWidth * unitHeight); i++) {
      cells.add(wrapped(x + i % unitWidth, y + i / unitWidth));
    }
    return cells;
  }

  private List<Cell> allGoals() {
    return anyOf == null ? goals : Stream.concat(goals.stream(), anyOf.stream()).toList();
  }

  /** To the nearest goal; with a range, from the nearest cell of the footprint. */
  public double distance(int x, int y) {
    double least = Double.POSITIVE_INFINITY;
    for (Cell goal : allGoals()) {
      double distance =
          origins(x, y).stream().mapToDouble(at -> distance(at, goal)).min().orElseThrow();
      if (range != null && innerRange != null && !beyond) {
        distance =
            Math.rint(1e8 * Math.max(0, Math.max(distance - range, innerRange - distance))) / 1e8;
      }
      least = Math.min(least, distance);
    }
    return least;
  }

  /** What ending here adds to a path's cost: infinite where the query may not end. */
  public double extra(int x, int y) {
    if (toOpenGround) {
      return fits(x, y) ? 0 : Double.POSITIVE_INFINITY;
    }
    double least = Double.POSITIVE_INFINITY;
    for (Cell goal : allGoals()) {
      if (meets(x, y, goal)) {
        boolean free = anyOf != null && anyOf.contains(goal);
        least = Math.min(least, free ? 0 : extras.getOrDefault(goal, 0.0));
      }
    }
    if (beyond) {
      return least == Double.POSITIVE_INFINITY ? 0 : Double.POSITIVE_INFINITY;
    }
    return least;
  }

  /** The first listed goal that a position meets at its least extra cost, or -1. */
  public int goalIndex(int x, int y) {
    double least = extra(x, y);
    for (int i = 0; i < goals.size() && !beyond && !toOpenGround; i++) {
      if (meets(x, y, goals.get(i)) && extras.getOrDefault(goals.get(i), 0.0) == least) {
        return i;
      }
    }
    return -1;
  }

  private boolean meets(int x, int y, Cell goal) {
    if (range == null) {
      return distance(wrapped(x, y), goal) == 0;
    }
    return isWithin(range, x, y, goal)
        && (innerRange == null || beyond || !isWithin(innerRange, x, y, goal));
  }

  private boolean isWithin(double most, int x, int y, Cell goal) {
    for (Cell origin : origins(x, y)) {
      if (distance(origin, goal) <= most && (!inSight || sees(origin, goal))) {
        return true;
      }
    }
    return false;
  }

  /** The contract defines sight by {@link LineOfSight}, which has its own tests. */
  private boolean sees(Cell from, Cell to) {
    if (sight == null) {
      sight = new LineOfSight(grid, world.movement());
    }
    return grid.contains(from.x(), from.y()) && sight.canSee(from.x(), from.y(), to.x(), to.y());
  }

  public boolean isGoal(int x, int y) {
    return extra(x, y) < Double.POSITIVE_INFINITY;
  }

  @Override
  public String toString() {
    return String.format(
        "%s to %s, extras %s, any of %s, %s %s, not within %s, straight %s, in sight %s, to open ground %s, size %dx%d,"
            + " turnCost %s, facing %s, maxCost %s, closest %s, stepCost %s, avoiding %s%n%s",
        start,
        goals,
        extras,
        anyOf,
        beyond ? "beyond" : "within",
        range,
        innerRange,
        straight,
        inSight,
        toOpenGround,
        unitWidth,
        unitHeight,
        turnCost,
        facing,
        maxCost,
        orClosest,
        stepCost != null,
        avoided,
        world);
  }
}
