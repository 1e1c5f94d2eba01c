package io.github.tilepath.internal.heuristic;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A query's goals as the user gave them. They are not tied to a grid, and may lie outside it. */
public final class GoalSpec {
  /** The value of a range that is not set. The unit must then stand on the goal itself. */
  public static final double NO_RANGE = -1;

  // These are plain arrays, because fastutil's lists would slow a game's first query.
  private int[] xs = new int[1];
  private int[] ys = new int[1];
  private long[] extras = new long[1];
  private int size;

  /** If not null, every cell that passes this predicate is a goal too. */
  public @Nullable CellPredicate cells;

  /** Whether the goal is any position where the unit fits. This overrides all other fields. */
  public boolean openGround;

  public double range = NO_RANGE;

  /** If set together with a range, a goal that is within this distance is too near to count. */
  public double innerRange = NO_RANGE;

  /** Whether the goals are threats, and a position is accepted when none is in range. */
  public boolean beyond;

  public boolean inSight;

  /** Removes the goals, but keeps the settings for range and sight. */
  public void clear() {
    size = 0;
    cells = null;
    openGround = false;
  }

  /** The extra cost is in the units of {@code Costs}. */
  public void add(int x, int y, long extra) {
    reserve(size + 1);
    xs[size] = x;
    ys[size] = y;
    extras[size++] = extra;
    openGround = false;
  }

  private void reserve(int count) {
    if (count > xs.length) {
      xs = Arrays.copyOf(xs, Math.max(count, 2 * xs.length));
      ys = Arrays.copyOf(ys, xs.length);
      extras = Arrays.copyOf(extras, xs.length);
    }
  }

  public void set(GoalSpec other) {
    size = other.size;
    reserve(size);
    // Most queries have one goal, and three calls of arraycopy would be a tenth of a short one's
    // time.
    xs[0] = other.xs[0];
    ys[0] = other.ys[0];
    extras[0] = other.extras[0];
    if (size > 1) {
      System.arraycopy(other.xs, 0, xs, 0, size);
      System.arraycopy(other.ys, 0, ys, 0, size);
      System.arraycopy(other.extras, 0, extras, 0, size);
    }
    cells = other.cells;
    openGround = other.openGround;
    range = other.range;
    innerRange = other.innerRange;
    beyond = other.beyond;
    inSight = other.inSight;
  }

  /** Whether both list the same cells in the same order, and have the same range. */
  public boolean listsSameCells(GoalSpec other) {
    boolean same = size == other.size && range == other.range;
    for (int goal = 0; goal < size && same; goal++) {
      same = xs[goal] == other.xs[goal] && ys[goal] == other.ys[goal];
    }
    return same;
  }

  public boolean isEmpty() {
    return size() == 0 && cells == null && !openGround;
  }

  /** The number of listed goals, which leaves out those of the predicate. */
  public int size() {
    return size;
  }

  public int x(int goal) {
    return xs[goal];
  }

  public int y(int goal) {
    return ys[goal];
  }

  public long extra(int goal) {
    return extras[goal];
  }

  /**
   * Whether there is exactly one goal, which the unit must stand on, and which has no extra cost.
   */
  public boolean isOneCell() {
    return size == 1 && !hasRange() && extras[0] == 0 && cells == null && !openGround;
  }

  public boolean hasRange() {
    return range != NO_RANGE;
  }

  boolean needsSight() {
    return inSight && hasRange();
  }

  public boolean hasInnerRange() {
    return hasRange() && innerRange != NO_RANGE;
  }

  /** Wraps the goals onto a grid, along the axes that wrap. */
  void wrapOnto(Lattice grid) {
    for (int goal = 0; goal < size && grid.wraps(); goal++) {
      xs[goal] = grid.wrapX(xs[goal]);
      ys[goal] = grid.wrapY(ys[goal]);
    }
  }
}
