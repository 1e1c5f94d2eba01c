package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * String pulling on the grid: pulls a path tight by reordering its steps, which never raises its
 * cost.
 *
 * <p>A <em>stretch</em> is a part of the path whose steps all lie in one {@link HeadingCone}. For
 * each stretch, this class tries the line between its ends. Where the line is blocked, it is moved
 * toward the old path as little as possible. The cell that was moved farthest becomes a bend, and
 * the parts before and after it are pulled in the same way.
 */
final class GridStringPuller {
  /**
   * The budget of step tests for each step of the path. Once it is spent, the rest of the path
   * stays as it is.
   */
  private static final int TESTS_PER_STEP = 64;

  private static final int NO_HEADING = -1;

  private final Terrain terrain;
  private final Moves moves;
  private final HeadingCone cone;
  private final DirectWalk pricer;

  /** If this is false, steps may be reordered only among cells of the same cost. */
  private final boolean stepsAreEquallyLong;

  // The heading and the price of the step into each cell of the path.
  private int[] headings = {};
  private long[] prices = {};

  // The offset of each cell of the stretch, on the current path and on the line that is being
  // tried.
  private int[] offsets = {};
  private int[] triedOffsets = {};
  private long[] triedPrices = {};

  /** The ends of the parts of the stretch that wait to be pulled, the nearest last. */
  private final IntArrayList bends = new IntArrayList();

  /** The index in the path of the stretch's first cell. */
  private int first;

  private long testsLeft;

  GridStringPuller(Terrain terrain, Moves moves, boolean usesDiagonals, DirectWalk pricer) {
    this.terrain = terrain;
    this.moves = moves;
    cone = new HeadingCone(terrain, moves, usesDiagonals);
    this.pricer = pricer;
    stepsAreEquallyLong = !moves.hasDiagonals() || moves.longestStep() == Costs.STRAIGHT;
  }

  void tighten(Route route) {
    read(route);
    int last = route.size() - 1;
    testsLeft = (long) TESTS_PER_STEP * last;
    for (int end = 0; end < last && testsLeft > 0; ) {
      int seed = ++end;
      int cones = conesOf(seed, seed);
      while (end < last && (cones & conesOf(end + 1, seed)) != 0) {
        cones &= conesOf(++end, seed);
      }
      // The last straight run of the previous stretch may belong to this stretch as well.
      for (first = seed - 1; first > 0 && (cones & conesOf(first, seed)) != 0; first--) {
        cones &= conesOf(first, seed);
      }
      if (end - first > 1) {
        cone.select(Integer.numberOfTrailingZeros(cones), route.x(first), route.y(first));
        pullStretch(route, end - first);
      }
    }
    for (int i = 1; i <= last; i++) {
      route.setStep(i, prices[i], route.isLink(i));
    }
    route.sumCosts();
  }

  private void read(Route route) {
    if (route.size() > headings.length) {
      headings = IntArrays.grow(headings, route.size());
      prices = Arrays.copyOf(prices, headings.length);
      offsets = new int[headings.length];
      triedOffsets = new int[headings.length];
      triedPrices = new long[headings.length];
    }
    for (int i = 1; i < route.size(); i++) {
      int x = route.x(i - 1);
      int y = route.y(i - 1);
      int dx = terrain.shortWayX(route.x(i) - x);
      int dy = terrain.shortWayY(route.y(i) - y);
      headings[i] =
          route.isLink(i) ? NO_HEADING : moves.heading(moves.phase(x, y), Directions.of(dx, dy));
      prices[i] = route.costAt(i) - route.costAt(i - 1);
    }
  }

  /**
   * Returns the cones in which the step into one cell may share a stretch with the step into
   * another.
   */
  private int conesOf(int index, int other) {
    int heading = headings[index];
    boolean paysAlike =
        stepsAreEquallyLong
            || prices[index] * length(headings[other]) == prices[other] * length(heading);
    return heading != NO_HEADING && paysAlike ? cone.conesWith(heading) : 0;
  }

  private long length(int heading) {
    return (heading & 1) == 0 || stepsAreEquallyLong ? Costs.STRAIGHT : moves.longestStep();
  }

  private void pullStretch(Route route, int steps) {
    for (int step = 1; step <= steps; step++) {
      offsets[step] = offsets[step - 1] + cone.turn(headings[first + step]);
    }
    testsLeft -= steps;
    bends.clear();
    bends.add(steps);
    for (int from = 0; !bends.isEmpty(); ) {
      int to = bends.getInt(bends.size() - 1);
      if (pull(from, to)) {
        bends.add(farthestFromLine(from, to));
      } else {
        from = bends.removeInt(bends.size() - 1);
      }
    }
    for (int step = 1; step <= steps; step++) {
      route.setCell(first + step, cone.x(step, offsets[step]), cone.y(step, offsets[step]));
    }
  }

  /**
   * Moves a part of the stretch toward its line. Returns whether the line was blocked, so that the
   * part has a bend.
   */
  private boolean pull(int from, int to) {
    int gain = offsets[to] - offsets[from];
    if (gain == 0 || gain == cone.widest * (to - from) || to - from < 2) {
      return false;
    }
    int[] tried = triedOffsets;
    tried[from] = offsets[from];
    tried[to] = offsets[to];
    cone.drawLine(tried, from, to);
    boolean wasBlocked = false;
    for (int step = from; step < to; ) {
      if (--testsLeft < 0) {
        return false;
      }
      long price = priceIfNoHigher(step);
      if (price != Costs.INFINITE) {
        triedPrices[++step] = price;
      } else {
        wasBlocked = true;
        step = moveTowardOldPath(step);
      }
    }
    for (int step = from + 1; step <= to; step++) {
      offsets[step] = tried[step];
      headings[first + step] = cone.heading(tried[step] - tried[step - 1]);
      prices[first + step] = triedPrices[step];
    }
    return wasBlocked;
  }

  /**
   * Returns the price of a step of the tried line, or infinity if it is illegal or its ground costs
   * more than the old step's.
   */
  private long priceIfNoHigher(int step) {
    int offset = triedOffsets[step];
    int turn = triedOffsets[step + 1] - offset;
    int index = first + step + 1;
    if (offset == offsets[step] && offset + turn == offsets[step + 1]) {
      return prices[index];
    }
    if (turn < 0 || turn > cone.widest) {
      return Costs.INFINITE;
    }
    int x = cone.x(step, offset);
    int y = cone.y(step, offset);
    int heading = cone.heading(turn);
    long price = pricer.price(x, y, moves.direction(moves.phase(x, y), heading));
    return price == Costs.INFINITE
            || price * length(headings[index]) > prices[index] * length(heading)
        ? Costs.INFINITE
        : price;
  }

  /**
   * Moves one end of a failed step toward the old path. That is the far end if the step can still
   * turn further, and otherwise the near end. Returns the step to try next.
   */
  private int moveTowardOldPath(int step) {
    int[] tried = triedOffsets;
    int turn = tried[step + 1] - tried[step];
    int slack = offsets[step + 1] - tried[step + 1];
    if (slack > 0 && turn < cone.widest) {
      tried[step + 1] += Math.min(Math.max(-turn, 1), slack);
    } else if (slack < 0 && turn > 0) {
      tried[step + 1] -= Math.min(Math.max(turn - cone.widest, 1), -slack);
    } else {
      tried[step] += Integer.signum(offsets[step] - tried[step]);
      return step - 1;
    }
    return step;
  }

  private int farthestFromLine(int from, int to) {
    long gain = (long) offsets[to] - offsets[from];
    int farthest = from + 1;
    long most = 0;
    for (int step = from + 1; step < to; step++) {
      long away =
          Math.abs((long) (offsets[step] - offsets[from]) * (to - from) - gain * (step - from));
      if (away > most) {
        most = away;
        farthest = step;
      }
    }
    return farthest;
  }
}
