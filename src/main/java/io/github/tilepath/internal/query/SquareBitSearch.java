package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * Breadth-first search on a small grid of squares, one row of cells at a time. The search spreads
 * from the goal, and keeps each cell's distance modulo 3. That is enough to trace the path, because
 * the distances of two neighbours differ by at most 1.
 *
 * <p>The grid is cut into vertical strips that are 62 cells wide. The first and the last bit of
 * each word repeat a cell of the neighbouring strip, so the inner loop needs no carries between
 * words.
 */
final class SquareBitSearch extends BitSearch {
  private static final int STRIP = 62;
  private static final long INSIDE_STRIP = ((1L << STRIP) - 1) << 1;

  /** On a grid with more words, jump point search is faster. */
  private static final int MOST_WORDS = 160;

  /**
   * With more open cells, JPS is also faster, unless every diagonal is allowed. Testing corners, or
   * having no diagonals, doubles the time of this search.
   */
  private static final int MOST_OPEN_CELLS = 1600;

  /** The words of one strip, which has an empty row before and after the grid. */
  private final int stripWords;

  /** A set of rows has one bit for every {@code 1 << rowShift} rows, so that it fits in a word. */
  private final int rowShift;

  /** All ones if a diagonal step needs no open cell beside it, and otherwise 0. */
  private final long freeDiagonals;

  private final boolean testsCorners;
  private final long[] open;
  private final long[] unreached;

  /** The reached cells, by their distance modulo 3. */
  private final long[][] reached;

  SquareBitSearch(Terrain terrain, Moves moves) {
    super(terrain, moves);
    freeDiagonals = moves.squeezes() ? -1 : 0;
    testsCorners = moves.hasDiagonals() && !moves.squeezes();
    stripWords = terrain.height() + 2;
    rowShift = 32 - Integer.numberOfLeadingZeros(terrain.height() / 64);
    open = new long[strips(terrain) * stripWords];
    unreached = new long[open.length];
    reached = new long[3][open.length];
  }

  private static int strips(Terrain terrain) {
    return (terrain.width() + STRIP - 1) / STRIP;
  }

  static boolean fits(Terrain terrain) {
    return terrain.height() * strips(terrain) <= MOST_WORDS;
  }

  @Override
  Outcome find(int startX, int startY, int goalX, int goalY, Route route) {
    if (!moves.squeezes() && terrain.openCellCount() > MOST_OPEN_CELLS) {
      return Outcome.GAVE_UP;
    }
    load();
    int start = index(startX, startY);
    long startBit = bit(startX);
    // The start may be blocked.
    unreached[start] |= startBit;
    unreached[index(goalX, goalY)] ^= bit(goalX);
    reached[0][index(goalX, goalY)] = bit(goalX);
    long rows = 1L << ((goalY + 1) >> rowShift);
    for (int distance = 1, from = 0; rows != 0; distance++) {
      int to = from == 2 ? 0 : from + 1;
      rows = spread(reached[from], reached[to], rows);
      if ((unreached[start] & startBit) == 0) {
        trace(startX, startY, distance, route);
        return Outcome.FOUND;
      }
      from = to;
    }
    return Outcome.UNREACHABLE;
  }

  private void load() {
    for (int at = 1, left = -1; at < open.length; at += stripWords, left += STRIP) {
      terrain.rows().copyWords(left, open, at);
    }
    for (int i = 0; i < open.length; i++) {
      unreached[i] = open[i] & INSIDE_STRIP;
    }
    for (long[] cells : reached) {
      Arrays.fill(cells, 0);
    }
    work = open.length;
  }

  /**
   * Reaches the neighbours of the frontier, which lies in a set of rows, and returns the rows of
   * the new cells. {@code from} also holds older cells, which is harmless because all their
   * neighbours have been reached.
   */
  private long spread(long[] from, long[] to, long rows) {
    int first = Math.max((Long.numberOfTrailingZeros(rows) << rowShift) - 1, 1);
    int last = Math.min((64 - Long.numberOfLeadingZeros(rows)) << rowShift, terrain.height());
    for (int at = stripWords; at < from.length; at += stripWords) {
      for (int i = at + first; i <= at + last; i++) {
        from[i] |= from[i - stripWords] >>> STRIP & 1;
        from[i - stripWords] |= (from[i] & 2) << STRIP;
      }
    }
    long newRows = spreadInStrip(from, to, 0, first, last);
    for (int at = stripWords; at < from.length; at += stripWords) {
      newRows |= spreadInStrip(from, to, at, first, last);
    }
    return newRows;
  }

  private long spreadInStrip(long[] from, long[] to, int strip, int first, int last) {
    long[] unreached = this.unreached;

    long newRows = 0;

    long above = 0;
    long here = from[strip + first];
    for (int row = first; row <= last; row++) {
      int i = strip + row;
      long below = from[i + 1];
      long along = here | ((above | below) & freeDiagonals);
      long neighbors = above | below | along << 1 | along >>> 1;
      if (testsCorners) {
        neighbors |=
            diagonals(above, open[i - 1], open[i]) | diagonals(below, open[i + 1], open[i]);
      }
      long fresh = neighbors & unreached[i];
      unreached[i] ^= fresh;
      to[i] |= fresh;
      newRows |= -fresh >>> 63 << (row >> rowShift);
      above = here;
      here = below;
    }
    work += last - first + 1;
    return newRows;
  }

  /** The cells of a row that the corner rule joins diagonally to some cells of the next row. */
  private long diagonals(long cells, long openThere, long openHere) {
    return (cells << 1 & moves.allowsDiagonals(openThere, openHere << 1))
        | (cells >>> 1 & moves.allowsDiagonals(openThere, openHere >>> 1));
  }

  private int index(int x, int y) {
    return x / STRIP * stripWords + y + 1;
  }

  private static long bit(int x) {
    return 2L << x % STRIP;
  }

  /** Follows falling distances from the start, and keeps its direction for as long as it can. */
  private void trace(int startX, int startY, int steps, Route route) {
    route.resize(steps + 1);
    route.setPacked(0, Route.pack(startX, startY), 0);
    long stepCost = stepCost();
    for (int step = 1, x = startX, y = startY, direction = 0; step <= steps; step++) {
      long[] cells = reached[(steps - step) % 3];
      int at = index(x, y);
      int place = x % STRIP;
      int nearer =
          Directions.ofWindow(
              (int) (cells[at - 1] >>> place),
              (int) (cells[at] >>> place),
              (int) (cells[at + 1] >>> place));
      int choices = nearer & moves.legal(0, terrain.openNeighbors(terrain.cell(x, y)));
      direction = Directions.has(choices, direction) ? direction : Directions.first(choices);
      x += Directions.dx(direction);
      y += Directions.dy(direction);
      route.setPacked(step, Route.pack(x, y), step * stepCost);
    }
  }
}
