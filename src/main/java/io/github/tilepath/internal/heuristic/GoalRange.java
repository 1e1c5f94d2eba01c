package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Sight;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a goal is in range of a unit's position, including any inner range and line of
 * sight.
 */
final class GoalRange {
  /** Distances from the ring are rounded to one part in this many of a cell. */
  private static final double RING_PRECISION = 1 << 28;

  private final Terrain terrain;
  private final Ruler ruler;
  private final Moves moves;
  private final GoalSpec spec;

  /** Made for the first query that asks for sight. */
  private @Nullable Sight sight;

  /** The greatest distance key at which a cell is in range. */
  long outer;

  /** The greatest distance key at which a cell is too near. */
  private long inner;

  /** The most columns or rows that the range crosses. */
  int margin;

  // The footprint's size minus 1. A range is measured from the footprint's nearest cell.
  int extraColumns;
  int extraRows;

  GoalRange(Terrain terrain, Moves moves, GoalSpec spec) {
    this.spec = spec;
    this.terrain = terrain;
    ruler = new Ruler(terrain, moves);
    this.moves = moves;
  }

  void load(UnitRules unit) {
    double range = Math.max(spec.range, 0);
    outer = Ruler.keyOfRange(range);
    inner = spec.hasInnerRange() ? Ruler.keyOfRange(spec.innerRange) : Long.MIN_VALUE;
    margin = (int) (range + 1e-6);
    extraColumns = spec.hasRange() ? unit.width(terrain) - 1 : 0;
    extraRows = spec.hasRange() ? unit.height(terrain) - 1 : 0;
    if (spec.needsSight() && sight == null) {
      sight = new Sight(terrain, moves);
    }
  }

  /**
   * Converts the distance key of a goal into a number that orders positions by their distance from
   * the ring between the two ranges. Inside the ring, the result is {@link Ruler#TOUCHING}.
   */
  long fromRing(long key) {
    if (key > inner && key <= outer) {
      return Ruler.TOUCHING;
    }
    double distance = Math.sqrt((double) (Math.min(key, Long.MAX_VALUE / 2) - Ruler.TOUCHING));
    double gap = Math.max(Math.max(distance - spec.range, spec.innerRange - distance), 0);
    return Ruler.TOUCHING + Math.round(gap * RING_PRECISION);
  }

  /** A lower bound on {@link #fromRing} for all goals whose distance key is at least this. */
  long leastFromRing(long key) {
    return key <= outer ? Ruler.TOUCHING : fromRing(key);
  }

  /** The width of the box around all positions that have a given cell in range. */
  int boxWidth() {
    return 2 * margin + extraColumns + 1;
  }

  int boxHeight() {
    return 2 * margin + extraRows + 1;
  }

  /** Whether a goal is within the outer range, ignoring sight and any inner range. */
  boolean isNear(int x, int y, int goalX, int goalY) {
    return distanceKey(x, y, goalX, goalY) <= outer;
  }

  /** Whether a goal that {@link #isNear} also passes the tests of sight and of the inner range. */
  boolean counts(int x, int y, int goalX, int goalY) {
    if (spec.needsSight()) {
      return isSeenWithin(outer, x, y, goalX, goalY)
          && !(spec.hasInnerRange() && isSeenWithin(inner, x, y, goalX, goalY));
    }
    return !spec.hasInnerRange() || distanceKey(x, y, goalX, goalY) > inner;
  }

  private long distanceKey(int x, int y, int goalX, int goalY) {
    return ruler.distanceKey(x, y, x + extraColumns, y + extraRows, goalX, goalY, goalX, goalY);
  }

  private boolean isSeenWithin(long key, int left, int top, int goalX, int goalY) {
    for (int row = 0; row <= extraRows && terrain.contains(goalX, goalY); row++) {
      for (int column = 0; column <= extraColumns; column++) {
        int x = terrain.wrapX(left + column);
        int y = terrain.wrapY(top + row);
        if (terrain.contains(x, y)
            && ruler.distanceKey(x, y, x, y, goalX, goalY, goalX, goalY) <= key
            && Checks.notNull("sight", sight).sees(x, y, goalX, goalY)) {
          return true;
        }
      }
    }
    return false;
  }
}
