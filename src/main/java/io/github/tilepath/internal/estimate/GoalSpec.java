package io.github.tilepath.internal.estimate;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/** A query's goals as the user gave them, on no grid in particular. They may lie off the grid. */
public final class GoalSpec {
  /** The range of goals that a unit must stand on. */
  public static final double NO_RANGE = -1;

  private final IntArrayList coordinates = new IntArrayList();
  private final LongArrayList extras = new LongArrayList();

  /** More goals: every cell that passes. */
  public @Nullable CellPredicate cells;

  /** Whether the goal is any position where the unit fits, in place of all else here. */
  public boolean openGround;

  public double range = NO_RANGE;

  /** With a range: a goal that is also within this one does not count. */
  public double innerRange = NO_RANGE;

  /** Whether the goals are threats, and a position is accepted when none is in range. */
  public boolean beyond;

  public boolean inSight;

  /** Removes the goals, and keeps what is said of ranges. */
  public void clear() {
    coordinates.clear();
    extras.clear();
    cells = null;
    openGround = false;
  }

  /** The extra cost is in the units of {@link Costs}. */
  public void add(int x, int y, long extra) {
    coordinates.add(x);
    coordinates.add(y);
    extras.add(extra);
    openGround = false;
  }

  public void set(GoalSpec other) {
    clear();
    for (int goal = 0; goal < other.size(); goal++) {
      add(other.x(goal), other.y(goal), other.extra(goal));
    }
    cells = other.cells;
    openGround = other.openGround;
    range = other.range;
    innerRange = other.innerRange;
    beyond = other.beyond;
    inSight = other.inSight;
  }

  public boolean isEmpty() {
    return size() == 0 && cells == null && !openGround;
  }

  /** The number of goals that are listed. */
  public int size() {
    return extras.size();
  }

  public int x(int goal) {
    return coordinates.getInt(2 * goal);
  }

  public int y(int goal) {
    return coordinates.getInt(2 * goal + 1);
  }

  public long extra(int goal) {
    return extras.getLong(goal);
  }

  public boolean hasRange() {
    return range != NO_RANGE;
  }

  public boolean hasInnerRange() {
    return hasRange() && innerRange != NO_RANGE;
  }

  /** Brings the goals onto a grid, along the axes that wrap. */
  void wrapOnto(Lattice grid) {
    for (int goal = 0; goal < size(); goal++) {
      coordinates.set(2 * goal, grid.wrapX(x(goal)));
      coordinates.set(2 * goal + 1, grid.wrapY(y(goal)));
    }
  }
}
