package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Does the {@link Tightener}'s work where walls are all that matters, and there are diagonals. That
 * is where jump points are fastest, and testing step by step would take longer than the search.
 *
 * <p>A <em>stretch</em> crosses one column with each step, or one row. In each, the run of open
 * cells round the path is a <em>gate</em>, read from the grid's bits. The taut string through the
 * gates is no steeper than the path, and has no more diagonals.
 */
final class Funnel {
  /** For each cell of 3 by 3, the set of straight directions that a step to it goes along. */
  private static final int[] SIDES = {
    0b1010, 0b1000, 0b1001, 0b10, 0, 0b01, 0b0110, 0b0100, 0b0101
  };

  private final Terrain terrain;
  private final Moves moves;

  // The first and last cell of each gate, by the index in the path.
  private int[] lows = {};
  private int[] highs = {};

  /** The straight direction in which the stretch advances. */
  private int forward;

  Funnel(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  boolean suits(UnitRules unit) {
    return !moves.isHex()
        && moves.hasDiagonals()
        && unit.isPlain()
        && terrain.lowestCost() == terrain.highestCost()
        && !terrain.hasBarriers();
  }

  void tighten(Route route) {
    if (takesLine(route)) {
      return;
    }
    int last = route.size() - 1;
    lows = IntArrays.grow(lows, last + 1);
    highs = IntArrays.grow(highs, last + 1);
    // A blocked start has no gate.
    int start = terrain.isOpen(route.x(0), route.y(0)) ? 0 : 1;
    for (int end = start; end < last; ) {
      int first = end;
      int sides = sidesOf(route, ++end);
      while (end < last && (sides & sidesOf(route, end + 1)) != 0) {
        sides &= sidesOf(route, ++end);
      }
      if (Integer.bitCount(sides) == 1) {
        // The last diagonals of the stretch before may belong to this one as well.
        while (first > start && (sides & sidesOf(route, first)) != 0) {
          first--;
        }
        forward = Directions.first(sides);
        pull(route, first, end);
      }
    }
  }

  /** Over open ground, the line between the ends takes less time to test than gates to read. */
  private boolean takesLine(Route route) {
    int last = route.size() - 1;
    int dx = route.x(last) - route.x(0);
    int dy = route.y(last) - route.y(0);
    boolean isWide = Math.abs(dx) >= Math.abs(dy);
    int rise = isWide ? dy : dx;
    forward = isWide ? Directions.of(Integer.signum(dx), 0) : Directions.of(0, Integer.signum(dy));
    int slanted = slanted(rise);
    int diagonals = Math.abs(rise);
    long length = (last - diagonals) * moves.length(forward) + diagonals * moves.length(slanted);
    if (Math.abs(isWide ? dx : dy) != last || length * terrain.lowestCost() > route.cost()) {
      return false;
    }
    int cell = terrain.cell(route.x(0), route.y(0));
    int straightOn = terrain.offset(forward);
    int aside = terrain.offset(slanted) - straightOn;
    // The rounding is that of Route.drawLine.
    for (int step = 0, error = last; step < last; step++) {
      error -= 2 * diagonals;
      int slants = error >> 31;
      error += slants & (2 * last);
      int open = terrain.openNeighbors(cell);
      if (open != 0xFF && !Directions.has(moves.legal(0, open), slants == 0 ? forward : slanted)) {
        return false;
      }
      cell += straightOn + (slants & aside);
    }
    draw(route, 0, last, rise);
    return true;
  }

  /** The straight directions in which the step into a cell advances; none by a link or a seam. */
  private static int sidesOf(Route route, int index) {
    int dx = route.x(index) - route.x(index - 1);
    int dy = route.y(index) - route.y(index - 1);
    if (dx < -1 || dx > 1 || dy < -1 || dy > 1 || route.isLink(index)) {
      return 0;
    }
    return SIDES[3 * dy + dx + 4];
  }

  private boolean crossesColumns() {
    return forward <= Directions.WEST;
  }

  /** Where a cell lies along its gate. */
  private int place(Route route, int index) {
    return crossesColumns() ? route.y(index) : route.x(index);
  }

  private void pull(Route route, int first, int last) {
    long cost = route.costAt(last);
    readGates(route, first, last);
    for (int bend = first; bend < last; ) {
      bend = drawToNextBend(route, bend, last);
    }
    route.addToCostsFrom(last + 1, route.costAt(last) - cost);
  }

  private void readGates(Route route, int first, int last) {
    BitLines lines = crossesColumns() ? terrain.columns() : terrain.rows();
    int sense = Directions.dx(forward) + Directions.dy(forward);
    // The string reaches no further to either side than the path does.
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (int i = first; i <= last; i++) {
      least = Math.min(least, place(route, i));
      most = Math.max(most, place(route, i));
    }
    int line = crossesColumns() ? route.x(first) : route.y(first);
    for (int i = first; i <= last; i++, line += sense) {
      int place = place(route, i);
      lows[i] = firstOpen(lines, line, place, least);
      highs[i] = lastOpen(lines, line, place, most);
    }
    if (!moves.cutsCorners()) {
      narrowGates(first, last);
    }
    lows[last] = place(route, last);
    highs[last] = lows[last];
  }

  /** Of the run that holds a place. It need not look past the bound. */
  private static int firstOpen(BitLines lines, int line, int place, int bound) {
    long walls = ~lines.word(line, place) << ~place;
    int from = place;
    while (walls == 0 && (from & -64) > bound) {
      from = (from & -64) - 1;
      walls = ~lines.word(line, from);
    }
    return walls == 0 ? bound : from + 1 - Long.numberOfLeadingZeros(walls);
  }

  private static int lastOpen(BitLines lines, int line, int place, int bound) {
    long walls = ~lines.word(line, place) >>> place;
    int from = place;
    while (walls == 0 && (from | 63) < bound) {
      from = (from | 63) + 1;
      walls = ~lines.word(line, from);
    }
    return walls == 0 ? bound : from - 1 + Long.numberOfTrailingZeros(walls);
  }

  /** A step then brushes no wall, since each of its ends lies in the other's run too. */
  private void narrowGates(int first, int last) {
    int lowBefore = lows[first];
    int highBefore = highs[first];
    for (int i = first + 1; i < last; i++) {
      int low = lows[i];
      int high = highs[i];
      lows[i] = Math.max(Math.max(lowBefore, low), lows[i + 1]);
      highs[i] = Math.min(Math.min(highBefore, high), highs[i + 1]);
      lowBefore = low;
      highBefore = high;
    }
  }

  /** Narrows the view from a bend, gate by gate, until a gate lies to one side of it. */
  private int drawToNextBend(Route route, int from, int last) {
    long origin = place(route, from);
    // The posts that bound the view, as offsets from the bend.
    long lowRun = 1;
    long lowRise = lows[from + 1] - origin;
    long highRun = 1;
    long highRise = highs[from + 1] - origin;
    for (int run = 2; run <= last - from; run++) {
      long low = lows[from + run] - origin;
      long high = highs[from + run] - origin;
      if (low * lowRun >= lowRise * run) {
        if (low * highRun > highRise * run) {
          return draw(route, from, (int) highRun, (int) highRise);
        }
        lowRun = run;
        lowRise = low;
      }
      if (high * highRun <= highRise * run) {
        if (high * lowRun < lowRise * run) {
          break;
        }
        highRun = run;
        highRise = high;
      }
    }
    return draw(route, from, (int) lowRun, (int) lowRise);
  }

  /** Returns the index at which the line ends. */
  private int draw(Route route, int from, int run, int rise) {
    route.drawLine(from, run, Math.abs(rise), forward, slanted(rise), moves, terrain.lowestCost());
    return from + run;
  }

  private int slanted(int rise) {
    int side = Integer.signum(rise);
    return crossesColumns()
        ? Directions.of(Directions.dx(forward), side)
        : Directions.of(side, Directions.dy(forward));
  }
}
