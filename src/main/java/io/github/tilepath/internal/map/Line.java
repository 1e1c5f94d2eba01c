package io.github.tilepath.internal.map;

/**
 * A cursor over the cells that the straight line between two cell centres crosses (Amanatides and
 * Woo, 1987). It counts in integers, so passing exactly through a corner is told from a near miss.
 */
public final class Line {
  private int fromX;
  private int fromY;
  private long spanX;
  private long spanY;

  // Places along the line run from 0 to whole. It next changes column at nextX, and row at nextY.
  private long whole;
  private long nextX;
  private long nextY;
  private long crossing;

  /** The cell that the last step left. */
  public int x;

  public int y;

  /** The last step. Both parts are set where the line passes exactly through a corner. */
  public int dx;

  public int dy;

  public void reset(int fromX, int fromY, int toX, int toY) {
    this.fromX = fromX;
    this.fromY = fromY;
    spanX = (long) toX - fromX;
    spanY = (long) toY - fromY;
    whole = 2 * atLeastOne(spanX) * atLeastOne(spanY);
    nextX = spanX == 0 ? whole : atLeastOne(spanY);
    nextY = spanY == 0 ? whole : atLeastOne(spanX);
    x = fromX;
    y = fromY;
    dx = 0;
    dy = 0;
  }

  private static long atLeastOne(long span) {
    return Math.max(Math.abs(span), 1);
  }

  /** Takes the next step, if the line has one. */
  public boolean step() {
    x += dx;
    y += dy;
    crossing = Math.min(nextX, nextY);
    dx = nextX == crossing ? Long.signum(spanX) : 0;
    dy = nextY == crossing ? Long.signum(spanY) : 0;
    nextX += dx == 0 ? 0 : 2 * atLeastOne(spanY);
    nextY += dy == 0 ? 0 : 2 * atLeastOne(spanX);
    return crossing < whole;
  }

  /** The fraction of the line that lies before the last step. */
  public double progress() {
    return crossing / (double) whole;
  }

  public double length() {
    return Math.sqrt((double) (spanX * spanX + spanY * spanY));
  }

  /**
   * Whether a square of one cell, sliding along the line, overlaps a cell further on than (x, y).
   */
  public boolean sweepsAhead(int cellX, int cellY) {
    long offsetX = (long) cellX - fromX;
    long offsetY = (long) cellY - fromY;
    return isWithin(offsetX, spanX)
        && isWithin(offsetY, spanY)
        && (cellX - x) * spanX + (cellY - y) * spanY > 0
        && Math.abs(offsetX * spanY - offsetY * spanX) < Math.abs(spanX) + Math.abs(spanY);
  }

  private static boolean isWithin(long offset, long span) {
    return offset >= Math.min(0, span) && offset <= Math.max(0, span);
  }
}
