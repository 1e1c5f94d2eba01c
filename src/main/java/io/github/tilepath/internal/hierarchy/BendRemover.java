package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Takes the bends at doors out of a trail, by handing its stretches to the {@link StripSearch}.
 * Between two doors a way is the cheapest already, so on a long trail only a few steps round each
 * door are swept, and only where they bend.
 */
final class BendRemover extends QueryPart {
  /** Going over this many steps counts as one expansion. */
  private static final int STEPS_SWEPT = 8;

  /** The steps before a door and after it. */
  private static final int AROUND_ENTRANCE = 4;

  /** A bend shows most on level ground, where it is also rarer. */
  private static final int AROUND_LEVEL_ENTRANCE = 12;

  /** A stretch ends after so many steps across in a row, and the next goes along the other axis. */
  private static final int MOST_ACROSS = 3;

  /** It takes up so many steps of the one before, or the bend between them would stay. */
  static final int OVERLAP = 5;

  /**
   * For each set of steps, whether they lie within an eighth of a turn, or a quarter with four
   * ways.
   */
  private final boolean[] straightOn = new boolean[1 << Directions.COUNT];

  private final StripSearch strip;
  private final IntArrayList in;
  private final IntArrayList out;
  private int radius;
  private int aroundEntrance;

  // The next step of the trail, and the cell that it leaves.
  private int next;
  private int x;
  private int y;

  /** The steps from the next up to this one are to be swept. */
  private int windowEnd;

  /** The steps of the second trail from this one on may be swept again. */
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

  /** With more than one lane to either side, all is swept. The first trail is spoilt. */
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

  /** Returns whether it is done. */
  boolean advance(Meter meter) {
    while (true) {
      for (; stepsOwed > 0; stepsOwed -= STEPS_SWEPT) {
        if (!meter.take()) {
          return false;
        }
      }
      if (next == in.size()) {
        // One stretch may come to its end from where the next goes on.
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

  /** The next step before a door round which the trail bends, or else the end. */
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

  /** Whether a step that leaves the cell in hand may be moved. Lanes do not cross seams. */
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
   * The straight direction in which the next few steps go furthest, and the first does not go back.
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

  /** The direction of the first step across the last stretch, or else back along it. */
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
