package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Goals on a board: which positions of a unit meet them, and how remote the others are. */
public final class Goals {
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final Ruler ruler;
  private final GoalRange range;
  private final GoalSpec spec = new GoalSpec();
  private final GoalTree tree;

  /** Made for the first query whose goals are named by a predicate. */
  private @Nullable PredicateGoals predicateGoals;

  /** How many goals were loaded. Cells that pass the predicate may be listed after them. */
  private int given;

  private boolean hadPredicate;
  private boolean hasExtras;
  private boolean onGrid;

  public Goals(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
    ruler = new Ruler(terrain, moves);
    range = new GoalRange(terrain, moves, spec);
    tree = new GoalTree(terrain, spec, range, ruler);
  }

  /** Takes a copy of the goals, for the unit and the grid as they now are. */
  public void load(GoalSpec goals) {
    spec.set(goals);
    spec.wrapOnto(terrain);
    given = spec.size();
    hadPredicate = spec.cells != null;
    range.load(unit);
    tree.load();
    hasExtras = tree.hasExtras() && !spec.beyond;
    onGrid =
        given == 0
            || (terrain.contains(tree.bound(0), tree.bound(1))
                && terrain.contains(tree.bound(2), tree.bound(3)));
    if (hadPredicate) {
      predicateGoals().reset();
    }
  }

  private PredicateGoals predicateGoals() {
    if (predicateGoals == null) {
      predicateGoals = new PredicateGoals(terrain, spec, tree, range);
    }
    return predicateGoals;
  }

  /** Sorts the goals now, so that {@link #nearestGoal} is fast. */
  public void sort() {
    tree.build();
  }

  /** What was loaded. It must not be changed. */
  public GoalSpec spec() {
    return spec;
  }

  public double range() {
    return Math.max(spec.range, 0);
  }

  /** The greatest {@link #distanceKey} of a position that meets a goal. */
  public long maxGoalKey() {
    return spec.hasInnerRange() ? Ruler.TOUCHING : range.outer;
  }

  public boolean areOnGrid() {
    return onGrid;
  }

  public boolean hasExtras() {
    return hasExtras;
  }

  /** Whether a position can meet the goals only by being at or near one that is listed. */
  public boolean areLocal() {
    return spec.cells == null && !spec.openGround && !spec.beyond;
  }

  /** Whether just one position meets them, at no extra cost. */
  public boolean isOneCell() {
    return spec.isOneCell() && onGrid;
  }

  /** Whether they are several listed cells, one of which the unit must stand on. */
  public boolean areSeveralCells() {
    return spec.size() > 1 && !spec.hasRange() && areLocal();
  }

  /** Whether edits and callbacks have no say in which positions meet them. */
  public boolean areFixed() {
    return spec.cells == null && !spec.openGround && !spec.needsSight();
  }

  /**
   * The extra cost of ending at a position, or {@link Costs#INFINITE} if it meets no goal. Whether
   * the unit fits there is not tested, unless that is the goal.
   */
  public long extraAt(int x, int y) {
    if (spec.openGround) {
      return unit.fits(terrain, moves, x, y) ? 0 : Costs.INFINITE;
    }
    int goal = tree.bestMetAt(x, y, false);
    long extra = goal == GoalTree.NONE ? Costs.INFINITE : spec.extra(goal);
    if (extra != 0 && spec.cells != null && predicateGoals().areMetAt(x, y)) {
      extra = 0;
    }
    if (spec.beyond) {
      return extra == Costs.INFINITE ? 0 : Costs.INFINITE;
    }
    return extra;
  }

  /** Which of the loaded goals a position meets, if it meets any: see {@link Route#goalIndex}. */
  public int goalIndexAt(int x, int y) {
    return goalIndexAt(x, y, hasChoice() ? extraAt(x, y) : 0);
  }

  /** Likewise, given its {@link #extraAt}. This asks no callback, and threads may share it. */
  public int goalIndexAt(int x, int y, long extra) {
    if (hasChoice()) {
      return firstGoalAt(x, y, extra);
    }
    return given == 0 || spec.beyond ? Route.NO_GOAL : 0;
  }

  private boolean hasChoice() {
    return given > (hadPredicate ? 0 : 1) && !spec.beyond;
  }

  private synchronized int firstGoalAt(int x, int y, long extra) {
    int goal = tree.bestMetAt(x, y, true);
    return goal == GoalTree.NONE || goal >= given || spec.extra(goal) != extra
        ? Route.NO_GOAL
        : goal;
  }

  /** The listed goal that lies nearest to a cell. There must be one. Threads may share this. */
  public int nearestGoal(int x, int y) {
    return tree.nearestGoal(x, y);
  }

  /**
   * How far a position is from meeting a goal, or {@code ceiling} if that is less. Only the order
   * of these numbers means anything. It is the remoteness of the nearest listed goal, or the
   * opposite if they are threats. With an inner range, it is measured from the ring.
   */
  public long distanceKey(int x, int y, long ceiling) {
    return spec.beyond
        ? Math.min(-minDistanceKey(x, y, x, y, Long.MAX_VALUE), ceiling)
        : tree.around(x, y, x, y).nearest(ceiling, spec.hasInnerRange());
  }

  /** No position in a box has a lower {@link #distanceKey}, if the goals are no threats. */
  public long distanceKey(int left, int top, int right, int bottom, long ceiling) {
    return spec.hasInnerRange()
        ? range.leastFromRing(minDistanceKey(left, top, right, bottom, Long.MAX_VALUE))
        : minDistanceKey(left, top, right, bottom, ceiling);
  }

  /** No position in a box is less remote from a listed goal, unless that is over the ceiling. */
  public long minDistanceKey(int left, int top, int right, int bottom, long ceiling) {
    return tree.around(left, top, right, bottom).nearest(ceiling, false);
  }

  /** Whether a box may hold a position that is in range of a listed goal. */
  public boolean areNear(int left, int top, int right, int bottom) {
    return minDistanceKey(left, top, right, bottom, range.outer + 1) <= range.outer;
  }

  /** Whether the cells of a box may lie on a line of sight that decides if a goal is met. */
  public boolean mayBeSeenThrough(int left, int top, int right, int bottom) {
    return spec.needsSight()
        && (spec.cells != null
            || terrain.wraps()
            || areNear(left - 1, top - 1, right + 1, bottom + 1));
  }

  /** The length of a walk from a position to one goal, range aside. */
  long walk(int x, int y, int goal) {
    int goalX = spec.x(goal);
    int goalY = spec.y(goal);
    if (range.extraColumns == 0 && range.extraRows == 0) {
      return ruler.walk(x, y, goalX, goalY);
    }
    int firstX = firstToCover(goalX, range.extraColumns);
    return ruler.walk(firstX, firstToCover(goalY, range.extraRows), goalX, goalY, x, y, x, y);
  }

  /** No walk from a box of positions to one that meets a goal is shorter. */
  public long minWalk(int left, int top, int right, int bottom) {
    return Math.max(walkToAll(left, top, right, bottom) - walkSavedByRange(), 0);
  }

  /** No walk to a goal is shorter, range aside. */
  long walkToAll(int left, int top, int right, int bottom) {
    int firstX = firstToCover(tree.bound(0), range.extraColumns);
    int firstY = firstToCover(tree.bound(1), range.extraRows);
    return ruler.walk(firstX, firstY, tree.bound(2), tree.bound(3), left, top, right, bottom);
  }

  /**
   * The walk to where the footprint covers a cell of a box. It is measured from the position, since
   * on hexes a step takes the footprint's other cells up to two steps.
   */
  private static int firstToCover(int line, int extraLines) {
    return (int) Math.max((long) line - extraLines, Integer.MIN_VALUE);
  }

  /** The most that the range takes off a {@link #walk}. */
  long walkSavedByRange() {
    // Every other line of a footprint on hexes leans either way, by where the unit stands.
    boolean leans =
        moves.isHex() && (moves.shiftsColumns() ? range.extraColumns : range.extraRows) > 0;
    return ruler.longestWalk(leans && range.margin > 0 ? range() + 1 : range());
  }

  long leastExtra() {
    return tree.leastExtra();
  }

  // The box of positions in range of a goal. It may reach off the grid, and over a seam.

  public int left(int goal) {
    return spec.x(goal) - range.margin - range.extraColumns;
  }

  public int top(int goal) {
    return spec.y(goal) - range.margin - range.extraRows;
  }

  public int boxWidth() {
    return range.boxWidth();
  }

  public int boxHeight() {
    return range.boxHeight();
  }

  /** Whether they are local, and their boxes hold at most so many positions. */
  public boolean haveBoxesWithin(int positions) {
    return areLocal() && (double) boxWidth() * boxHeight() * spec.size() <= positions;
  }

  /**
   * Lists, for each goal, the cells of its box that are in its range, sight and any inner range
   * aside.
   */
  public void listPositions(IntArrayList cells) {
    cells.clear();
    for (int goal = 0; goal < spec.size(); goal++) {
      for (int row = 0; row < boxHeight(); row++) {
        for (int column = 0; column < boxWidth(); column++) {
          int x = terrain.wrapX(left(goal) + column);
          int y = terrain.wrapY(top(goal) + row);
          if (terrain.contains(x, y) && range.isNear(x, y, spec.x(goal), spec.y(goal))) {
            cells.add(terrain.cell(x, y));
          }
        }
      }
    }
  }

  /**
   * Whether the range is so long that one position would ask the predicate too often for a slice. A
   * search then calls {@link #prefetch} until this is false, before it tests any position.
   */
  public boolean needPrefetch() {
    return spec.cells != null && predicateGoals().needPrefetch();
  }

  /** Asks the predicate about a fixed number of cells. */
  public void prefetch(int startX, int startY) {
    predicateGoals().prefetch(startX, startY);
  }

  /**
   * Asks the predicate about at most so many more cells. After the last, those that passed are
   * listed goals like any other, and there is no predicate.
   */
  public void listPredicateGoals(long count) {
    if (spec.cells != null) {
      predicateGoals().list(count);
    }
  }
}
