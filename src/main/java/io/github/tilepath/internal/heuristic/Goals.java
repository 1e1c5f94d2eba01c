package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A query's goals on one grid. This class tells which positions of a unit <em>meet</em> a goal, by
 * standing on it or in its range, and how far the other positions are from meeting one.
 */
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

  /**
   * The number of goals that were loaded. Cells that pass the predicate may be listed after them.
   */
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

  /** Copies the goals, and sets them up for the current unit and grid. */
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

  /** The goals that were loaded. The caller must not change them. */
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

  /** Whether all listed cells lie on the grid. With {@code orClosest}, they need not. */
  public boolean areOnGrid() {
    return onGrid;
  }

  public boolean hasExtras() {
    return hasExtras;
  }

  /**
   * Whether the goals can be met only at or near a listed cell. Only such goals have a heuristic.
   */
  public boolean areLocal() {
    return spec.cells == null && !spec.openGround && !spec.beyond;
  }

  /** Whether exactly one position meets the goals, and has no extra cost. */
  public boolean isOneCell() {
    return spec.isOneCell() && onGrid;
  }

  /** Whether the goals are several listed cells, one of which the unit must stand on. */
  public boolean areSeveralCells() {
    return spec.size() > 1 && !spec.hasRange() && areLocal();
  }

  /** Whether the positions that meet the goals are independent of edits and callbacks. */
  public boolean areFixed() {
    return spec.cells == null && !spec.openGround && !spec.needsSight();
  }

  /**
   * Returns the extra cost of ending at a position, or {@link Costs#INFINITE} if the position meets
   * no goal. This does not test whether the unit fits there, unless the goal is open ground.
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

  /** Returns the {@link Route#goalIndex} for a path that ends at a position which meets a goal. */
  public int goalIndexAt(int x, int y) {
    return goalIndexAt(x, y, hasChoice() ? extraAt(x, y) : 0);
  }

  /**
   * Does the same, given the position's {@link #extraAt}. This calls no callback, and threads may
   * share it.
   */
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

  /**
   * Returns the listed goal that is nearest to a position. There must be at least one. Threads may
   * share this method.
   */
  public int nearestGoal(int x, int y) {
    if (spec.size() == 1) {
      return 0;
    }
    synchronized (this) {
      return tree.nearestGoal(x, y);
    }
  }

  /**
   * Returns a number that orders positions by how far they are from meeting a goal, or {@code
   * ceiling} if that is less. It is the {@link Ruler#distanceKey} of the nearest listed goal,
   * negated if the goals are threats. With an inner range, the distance is measured from the ring
   * between the two ranges.
   */
  public long distanceKey(int x, int y, long ceiling) {
    return spec.beyond
        ? Math.min(-minDistanceKey(x, y, x, y, Long.MAX_VALUE), ceiling)
        : tree.around(x, y, x, y).nearest(ceiling, spec.hasInnerRange());
  }

  /**
   * Returns a lower bound on the {@link #distanceKey} of all positions in a box. The goals must not
   * be threats.
   */
  public long distanceKey(int left, int top, int right, int bottom, long ceiling) {
    return spec.hasInnerRange()
        ? range.leastFromRing(minDistanceKey(left, top, right, bottom, Long.MAX_VALUE))
        : minDistanceKey(left, top, right, bottom, ceiling);
  }

  /**
   * Returns a lower bound on the distance key from any position in a box to a listed goal, or
   * {@code ceiling} if that is less.
   */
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

  /** The length of the shortest walk from a position to one goal, ignoring the range. */
  long walk(int x, int y, int goal) {
    int goalX = spec.x(goal);
    int goalY = spec.y(goal);
    if (range.extraColumns == 0 && range.extraRows == 0) {
      return ruler.walk(x, y, goalX, goalY);
    }
    int firstX = firstToCover(goalX, range.extraColumns);
    return ruler.walk(firstX, firstToCover(goalY, range.extraRows), goalX, goalY, x, y, x, y);
  }

  /** A lower bound on the walk from any position in a box to one that meets a goal. */
  public long minWalk(int left, int top, int right, int bottom) {
    return Math.max(walkToAll(left, top, right, bottom) - walkSavedByRange(), 0);
  }

  /** A lower bound on the walk from a box to any goal, ignoring the range. */
  long walkToAll(int left, int top, int right, int bottom) {
    int firstX = firstToCover(tree.bound(0), range.extraColumns);
    int firstY = firstToCover(tree.bound(1), range.extraRows);
    return ruler.walk(firstX, firstY, tree.bound(2), tree.bound(3), left, top, right, bottom);
  }

  /**
   * Returns the first column or row from which the footprint covers a given one. Walks are measured
   * from the unit's position, because on hexes one step can move the footprint's other cells by
   * two.
   */
  private static int firstToCover(int line, int extraLines) {
    return (int) Math.max((long) line - extraLines, Integer.MIN_VALUE);
  }

  /** The most that the range takes off a {@link #walk}. */
  long walkSavedByRange() {
    // On hexes, every second line of a footprint shifts one way or the other, depending on where
    // the unit stands.
    boolean leans =
        moves.isHex() && (moves.shiftsColumns() ? range.extraColumns : range.extraRows) > 0;
    return ruler.longestWalk(leans && range.margin > 0 ? range() + 1 : range());
  }

  long leastExtra() {
    return tree.leastExtra();
  }

  // The left side of the box of positions that are in range of a goal. The box may reach off the
  // grid, or over a seam.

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

  /** Whether the goals are local, and their boxes hold at most this many positions in all. */
  public boolean haveBoxesWithin(int positions) {
    return areLocal() && (double) boxWidth() * boxHeight() * spec.size() <= positions;
  }

  /** Lists the positions that are in range of each goal, ignoring sight and any inner range. */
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
   * Whether the range is so long that testing one position would call the predicate too often for
   * one slice.
   */
  public boolean needPrefetch() {
    return spec.cells != null && predicateGoals().needPrefetch();
  }

  /**
   * Asks the predicate about enough cells that {@link #needPrefetch} becomes false. A search must
   * do this before it tests any position. Returns false if the meter pauses the work first.
   */
  public boolean prefetch(Meter meter, int startX, int startY) {
    while (needPrefetch() && meter.tryCharge()) {
      predicateGoals().prefetch(startX, startY);
    }
    return !needPrefetch();
  }

  /**
   * Asks the predicate about at most this many more cells. Once all cells have been asked about,
   * those that passed become listed goals, and the predicate is dropped.
   */
  public void listPredicateGoals(long count) {
    if (spec.cells != null) {
      predicateGoals().list(count);
    }
  }
}
