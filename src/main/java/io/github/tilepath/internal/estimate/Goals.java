package io.github.tilepath.internal.estimate;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Sight;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Goals on a board: which positions of a unit meet them, and how remote the others are. */
public final class Goals {
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final Ruler ruler;
  private final Sight sight;
  private final GoalSpec spec = new GoalSpec();
  private final GoalTree tree;
  private final GoalTree.Filter visible = this::isVisible;

  private long reach;
  private boolean hasExtras;
  private boolean onGrid;

  // A range counts from the nearest cell of the footprint, which is this much more than one cell.
  private int extraColumns;
  private int extraRows;

  // The position that is being tested.
  private int atX;
  private int atY;

  /** How often the predicate has been asked about cells in range of a position. */
  private long asked;

  private int listedCells;

  public Goals(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
    ruler = new Ruler(terrain, moves);
    sight = new Sight(terrain, moves);
    tree = new GoalTree(spec, ruler);
  }

  /** Takes a copy of the goals, for the unit and the grid as they now are. */
  public void load(GoalSpec goals) {
    spec.set(goals);
    spec.wrapOnto(terrain);
    reach = Ruler.remotenessOf(range());
    extraColumns = spec.hasRange() ? unit.width(terrain) - 1 : 0;
    extraRows = spec.hasRange() ? unit.height(terrain) - 1 : 0;
    hasExtras = false;
    onGrid = true;
    for (int goal = 0; goal < spec.size(); goal++) {
      onGrid &= terrain.contains(spec.x(goal), spec.y(goal));
      hasExtras |= spec.extra(goal) != 0 && !spec.beyond;
    }
    asked = 0;
    listedCells = 0;
    tree.build();
  }

  /** What was loaded. It must not be changed. */
  public GoalSpec spec() {
    return spec;
  }

  public double range() {
    return Math.max(spec.range, 0);
  }

  /** The greatest remoteness at which a goal is in range. */
  public long reach() {
    return reach;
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
    return spec.size() == 1 && !spec.hasRange() && !hasExtras && onGrid && areLocal();
  }

  /** Whether edits and callbacks have no say in which positions meet them. */
  public boolean areFixed() {
    return spec.cells == null && !spec.openGround && !(spec.inSight && spec.hasRange());
  }

  /**
   * The extra cost of ending at a position, or {@link Costs#INFINITE} if it meets no goal. Whether
   * the unit fits there is not tested, unless that is the goal.
   */
  public long extraAt(int x, int y) {
    if (spec.openGround) {
      return unit.fits(terrain, moves, x, y) ? 0 : Costs.INFINITE;
    }
    atX = x;
    atY = y;
    long extra = hasPassingCellInRange() ? 0 : around(x, y, x, y).leastExtraWithin(reach, visible);
    if (spec.beyond) {
      return extra == Costs.INFINITE ? 0 : Costs.INFINITE;
    }
    return extra;
  }

  private GoalTree around(int left, int top, int right, int bottom) {
    return tree.around(left, top, right + extraColumns, bottom + extraRows);
  }

  /**
   * How far a position is from meeting a goal, or {@code ceiling} if that is less. Only the order
   * of these numbers means anything. It is the remoteness of the nearest listed goal, or the
   * opposite if they are threats.
   */
  public long remoteness(int x, int y, long ceiling) {
    return spec.beyond
        ? Math.min(-around(x, y, x, y).nearest(Long.MAX_VALUE), ceiling)
        : leastRemoteness(x, y, x, y, ceiling);
  }

  /** No position in a box is less remote from a listed goal, unless that is over the ceiling. */
  public long leastRemoteness(int left, int top, int right, int bottom, long ceiling) {
    return around(left, top, right, bottom).nearest(ceiling);
  }

  /** Whether a box may hold a position that is in range of a listed goal. */
  public boolean areNear(int left, int top, int right, int bottom) {
    return leastRemoteness(left, top, right, bottom, reach + 1) <= reach;
  }

  /** The length of a walk from a position to one goal, range aside. */
  long walk(int x, int y, int goal) {
    int goalX = spec.x(goal);
    int goalY = spec.y(goal);
    return extraColumns == 0 && extraRows == 0
        ? ruler.walk(x, y, goalX, goalY)
        : ruler.walk(x, y, x + extraColumns, y + extraRows, goalX, goalY, goalX, goalY);
  }

  /** No walk to a goal is shorter, range aside. */
  long walkToAll(int x, int y) {
    return around(x, y, x, y).walkToAll();
  }

  long leastExtra() {
    return tree.leastExtra();
  }

  // The box of positions in range of a goal. It may reach off the grid, and over a seam.

  public int left(int goal) {
    return spec.x(goal) - margin() - extraColumns;
  }

  public int top(int goal) {
    return spec.y(goal) - margin() - extraRows;
  }

  public int boxWidth() {
    return 2 * margin() + extraColumns + 1;
  }

  public int boxHeight() {
    return 2 * margin() + extraRows + 1;
  }

  private int margin() {
    return (int) (range() + 1e-6);
  }

  /** Whether they are local, and their boxes hold at most so many positions. */
  public boolean haveBoxesWithin(int positions) {
    return areLocal() && (double) boxWidth() * boxHeight() * spec.size() <= positions;
  }

  /** Lists, for each goal, the cells of its box that are in its range, sight aside. */
  void listPositions(IntArrayList cells) {
    cells.clear();
    for (int goal = 0; goal < spec.size(); goal++) {
      for (int row = 0; row < boxHeight(); row++) {
        for (int column = 0; column < boxWidth(); column++) {
          int x = terrain.wrapX(left(goal) + column);
          int y = terrain.wrapY(top(goal) + row);
          if (terrain.contains(x, y)
              && isInRange(x, y, extraColumns, extraRows, spec.x(goal), spec.y(goal))) {
            cells.add(terrain.cell(x, y));
          }
        }
      }
    }
  }

  private boolean isInRange(int x, int y, int columns, int rows, int goalX, int goalY) {
    return ruler.remoteness(x, y, x + columns, y + rows, goalX, goalY, goalX, goalY) <= reach;
  }

  private boolean isVisible(int goal) {
    return isVisible(spec.x(goal), spec.y(goal));
  }

  private boolean isVisible(int goalX, int goalY) {
    if (!spec.inSight || !spec.hasRange()) {
      return true;
    }
    for (int row = 0; row <= extraRows && terrain.contains(goalX, goalY); row++) {
      for (int column = 0; column <= extraColumns; column++) {
        int x = terrain.wrapX(atX + column);
        int y = terrain.wrapY(atY + row);
        if (terrain.contains(x, y)
            && isInRange(x, y, 0, 0, goalX, goalY)
            && sight.sees(x, y, goalX, goalY)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasPassingCellInRange() {
    if (spec.cells != null && spec.hasRange() && asked > cellCount()) {
      // By now it is cheaper to ask about each cell once.
      listPassingCells(Long.MAX_VALUE);
    }
    CellPredicate cells = spec.cells;
    if (cells == null || !spec.hasRange()) {
      return cells != null && cells.test(atX, atY);
    }
    int firstX = terrain.wrapsX() ? atX - margin() : Math.max(atX - margin(), 0);
    int firstY = terrain.wrapsY() ? atY - margin() : Math.max(atY - margin(), 0);
    int lastX = Math.min(atX + extraColumns + margin(), firstX + terrain.width() - 1);
    int lastY = Math.min(atY + extraRows + margin(), firstY + terrain.height() - 1);
    for (int row = firstY; row <= lastY; row++) {
      for (int column = firstX; column <= lastX; column++, asked++) {
        int x = terrain.wrapX(column);
        int y = terrain.wrapY(row);
        if (terrain.contains(x, y)
            && isInRange(atX, atY, extraColumns, extraRows, x, y)
            && cells.test(x, y)
            && isVisible(x, y)) {
          return true;
        }
      }
    }
    return false;
  }

  private int cellCount() {
    return terrain.width() * terrain.height();
  }

  /**
   * Asks the predicate about at most so many more cells. After the last, those that passed are
   * listed goals like any other, and there is no predicate.
   */
  public void listPassingCells(long count) {
    CellPredicate cells = spec.cells;
    if (cells == null) {
      return;
    }
    for (long left = count; left > 0 && listedCells < cellCount(); left--, listedCells++) {
      int x = listedCells % terrain.width();
      int y = listedCells / terrain.width();
      if (cells.test(x, y)) {
        spec.add(x, y, 0);
      }
    }
    if (listedCells == cellCount()) {
      spec.cells = null;
      tree.build();
    }
  }
}
