package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;

/**
 * How far from its position by progress a unit is drawn. The offset changes evenly from one value
 * to another over a span of time, and then fades to nothing unless another move follows.
 */
public final class DrawOffset {
  /** Offsets are kept as whole multiples of this fraction of a cell, so that they save exactly. */
  private static final int PARTS = 1 << 12;

  private int startX;
  private int startY;
  private int endX;
  private int endY;
  private long start;
  private long end;

  /** The tick at which the offset has faded away. */
  private long faded;

  public double x(long tick) {
    return at(tick, startX, endX) / PARTS;
  }

  public double y(long tick) {
    return at(tick, startY, endY) / PARTS;
  }

  private double at(long tick, int first, int second) {
    if (tick > end) {
      return tick >= faded ? 0 : second * (double) (faded - tick) / (faded - end);
    }
    return tick == end
        ? second
        : first + (second - first) * (double) (tick - start) / (end - start);
  }

  /** Continues from the offset at one tick, to reach a new offset at a later tick. */
  public void aim(long from, long to, long fadeTicks, double x, double y) {
    startX = (int) at(from, startX, endX);
    startY = (int) at(from, startY, endY);
    endX = (int) (x * PARTS);
    endY = (int) (y * PARTS);
    start = from;
    end = to;
    faded = to + fadeTicks;
  }

  public void clear() {
    startX = 0;
    startY = 0;
    endX = 0;
    endY = 0;
  }

  void transfer(Archive archive, long now) {
    startX = archive.integer(startX, -PARTS / 2, PARTS / 2);
    startY = archive.integer(startY, -PARTS / 2, PARTS / 2);
    endX = archive.integer(endX, -PARTS / 2, PARTS / 2);
    endY = archive.integer(endY, -PARTS / 2, PARTS / 2);
    start = archive.number(start, 0, now * Motion.TICKS);
    end = archive.number(end, start, start + Motion.LONGEST_MOVE);
    faded = archive.number(faded, end, end + Motion.LONGEST_MOVE);
  }
}
