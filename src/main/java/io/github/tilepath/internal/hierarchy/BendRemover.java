package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Smooths the abstract path, which bends wherever it is forced through an entrance. It cuts the
 * path into stretches that never go backward along one axis, and lets a {@link StripSearch} replace
 * each. A path is already the cheapest between two entrances, so on a long path only a window of a
 * few steps around each bend is searched.
 */
final class BendRemover extends QueryPart {
  /** Passing over this many steps counts as one expansion. */
  private static final int STEPS_SWEPT = 8;

  /** A window covers this many steps before an entrance, and as many after it. */
  private static final int AROUND_ENTRANCE = 4;

  /** Windows are longer on maps of one cost, where bends are rarer and easier to see. */
  private static final int AROUND_LEVEL_ENTRANCE = 12;

  /**
   * A stretch ends after this many sideways steps in a row, and the next one follows the other
   * axis.
   */
  private static final int MOST_ACROSS = 3;

  /**
   * A stretch takes over this many steps of the previous one, to remove the bend where they meet.
   */
  static final int OVERLAP = 5;

  /**
   * For each set of directions, whether a path that uses only those has no bend. They must lie
   * within 45 degrees of each other, or within 90 on a board without diagonals.
   */
  private final boolean[] straightOn = new boolean[1 << Directions.COUNT];

  private final StripSearch strip;
  private final IntArrayList in;
  private final IntArrayList out;
  private int radius;
  private int aroundEntrance;

  // The index of the next input step, and the cell that the step leaves.
  private int next;
  private int x;
  private int y;

  /** The current window ends before this input step. */
  private int windowEnd;

  /** The output steps from this index on may still be replaced by the next stretch. */
  private int windowStart;

  private int forward;
  private int stepsOwed;

  BendRemover(QueryContext context, IntArrayList in, IntArrayList out) {
    super(context);
    this.in = in;
    this.out = out;
    strip = new StripSearch(terrain, moves);
    for (int one = 0; one < Directions.COUNT; one++) {
      for (int other = 0; other < Directions.COUNT; other++) {
        int apart =
            Math.abs(Directions.dx(one) - Directions.dx(other))
                + Math.abs(Directions.dy(one) - Directions.dy(other));
        straightOn[1 << one | 1 << other] =
            moves.hasDiagonals() ? apart <= 1 : other != Directions.opposite(one);
      }
    }
  }

  /**
   * Begins to smooth the input, which is overwritten in the process. The radius is the number of
   * lanes to either side. With a radius above 1, the whole path is one window.
   */
  void start(int startX, int startY, int radius) {
    this.radius = radius;
    aroundEntrance =
        context.lowCost() == terrain.highestCost() ? AROUND_LEVEL_ENTRANCE : AROUND_ENTRANCE;
    next = 0;
    x = startX;
    y = startY;
    windowEnd = 0;
    stepsOwed = 0;
    out.clear();
    if (in.size() > 0 && !Steps.mayEnter(terrain, moves, terrain.cell(x, y))) {
      keepStep();
    }
  }

  /** Works until the meter pauses it, and returns whether the output is complete. */
  boolean advance(Meter meter) {
    while (true) {
      for (; stepsOwed > 0; stepsOwed -= STEPS_SWEPT) {
        if (!meter.tryCharge()) {
          return false;
        }
      }
      if (next == in.size()) {
        // A stretch may reach its last cell from the side to which the next stretch goes back.
        StepList.dropSpurs(out);
        return true;
      }
      int before = next;
      if (next >= windowEnd) {
        goToWindow();
      } else if (isFree(next)) {
        sweepStretch();
      } else {
        keepStep();
      }
      stepsOwed += next - before;
    }
  }

  private void goToWindow() {
    int first = next;
    windowEnd = in.size();
    if (radius == 1) {
      int entrance = nextBend();
      first = entrance == in.size() ? entrance : Math.max(entrance + 1 - aroundEntrance, next);
      windowEnd = Math.min(entrance + 1 + aroundEntrance, in.size());
    }
    while (next < first) {
      keepStep();
    }
    windowStart = out.size();
  }

  /**
   * Returns the index of the next step into an entrance where the path bends, or else the path's
   * length.
   */
  private int nextBend() {
    for (int at = next; at < in.size(); at++) {
      if ((in.getInt(at) & StepList.AT_ENTRANCE) != 0) {
        int steps = 0;
        int last = Math.min(at + aroundEntrance, in.size() - 1);
        for (int i = Math.max(at + 1 - aroundEntrance, 0); i <= last; i++) {
          steps |= 1 << StepList.direction(in.getInt(i));
        }
        if (!straightOn[steps]) {
          return at;
        }
      }
    }
    return in.size();
  }

  /** Whether a step from the current cell may be replaced. A strip cannot cross a seam. */
  private boolean isFree(int index) {
    if (index >= windowEnd || !StepList.isFree(in.getInt(index))) {
      return false;
    }
    int step = StepList.direction(in.getInt(index));
    return !terrain.wraps() || terrain.contains(x + Directions.dx(step), y + Directions.dy(step));
  }

  private void keepStep() {
    int step = in.getInt(next);
    if (StepList.isLink(step)) {
      next++;
      x = terrain.x(StepList.linkEnd(step));
      y = terrain.y(StepList.linkEnd(step));
    } else {
      takeStep();
      x = terrain.wrapX(x);
      y = terrain.wrapY(y);
    }
    out.add(step);
    windowStart = out.size();
  }

  private void takeStep() {
    int step = StepList.direction(in.getInt(next++));
    x += Directions.dx(step);
    y += Directions.dy(step);
  }

  private int lane() {
    return StripSearch.isHorizontal(forward) ? y : x;
  }

  /**
   * Chooses the straight direction in which the next few steps go furthest. The first of them must
   * not go backward along it.
   */
  private int chooseForward() {
    int dx = 0;
    int dy = 0;
    int end = Math.min(next + 2 * AROUND_ENTRANCE, windowEnd);
    for (int i = next; i < end && StepList.isFree(in.getInt(i)); i++) {
      dx += Directions.dx(StepList.direction(in.getInt(i)));
      dy += Directions.dy(StepList.direction(in.getInt(i)));
    }
    int chosen =
        Math.abs(dx) >= Math.abs(dy)
            ? Directions.of(dx < 0 ? -1 : 1, 0)
            : Directions.of(0, Integer.signum(dy));
    return StripSearch.along(chosen, in.getInt(next)) < 0 ? Directions.opposite(chosen) : chosen;
  }

  /**
   * Chooses the direction of the stretch after a turn: that of the first sideways step, or else
   * backward.
   */
  private int turn() {
    int end = Math.min(next + MOST_ACROSS, windowEnd);
    for (int i = next; i < end && StepList.isFree(in.getInt(i)); i++) {
      int across = StripSearch.across(forward, in.getInt(i));
      if (across != 0) {
        return StripSearch.isHorizontal(forward)
            ? Directions.of(0, across)
            : Directions.of(across, 0);
      }
    }
    return StepList.direction(in.getInt(next));
  }

  private void sweepStretch() {
    forward = out.size() == windowStart ? chooseForward() : turn();
    int fresh = next;
    while (next > Math.max(fresh - OVERLAP, 0)
        && out.size() > windowStart
        && StripSearch.along(forward, out.topInt()) >= 0) {
      int step = out.popInt();
      in.set(--next, step);
      x -= Directions.dx(step);
      y -= Directions.dy(step);
    }
    int firstX = x;
    int firstY = y;
    takeStepsAcross(fresh);
    strip.begin(firstX, firstY, forward, radius, lane());
    int drift = 1;
    while (isFree(next) && StripSearch.along(forward, in.getInt(next)) > 0 && !strip.isFull()) {
      int before = lane();
      takeStep();
      int entry = lane();
      takeStepsAcross(fresh);
      int moved = lane() == entry ? entry - before : lane() - entry;
      drift = moved == 0 ? drift : Integer.signum(moved);
      strip.advance(entry, lane(), drift);
    }
    strip.addPathTo(lane(), out);
  }

  private void takeStepsAcross(int fresh) {
    int end = Math.max(next, fresh) + MOST_ACROSS;
    while (next < end && isFree(next) && StripSearch.along(forward, in.getInt(next)) == 0) {
      takeStep();
    }
  }
}
