package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * A* on hexes, 64 cells at a time. It is Hadlock's minimum detour algorithm ("A shortest path
 * algorithm for grid graphs", Networks 7, 1977) on words of bits.
 *
 * <p>Of the six steps, two lead toward the far end, two lead sideways and add 1 to a path's
 * <em>detour</em>, and two lead back and add 2. Layer d holds the cells that can be reached with a
 * detour of at most d. One sweep over a window of the grid derives it from the two layers before.
 * The first layer that holds the far end gives a shortest path.
 *
 * <p>The window is sheared and mirrored, so that the far end lies to the right and below, and the
 * neighbours of (u, v) are (u ± 1, v), (u, v ± 1) and the two at (u + 1, v + 1) and (u - 1, v - 1).
 */
final class HexBitSearch extends BitSearch {
  /** A window with a margin of m cells includes every path with a detour of at most m. */
  private static final int FIRST_MARGIN = 4;

  private static final int MARGIN_GROWTH = 4;

  /** With more words in all layers, A* is as fast. */
  private static final int MOST_WORDS = 1 << 13;

  /** A longer trip is left to A*, which bounds the arithmetic and the recursion here. */
  private static final int LONGEST_TRIP = 512;

  /** The open cells come first in {@link #words}, then two empty layers, and then layer 0. */
  private static final int FIRST_LAYER = 3;

  // The steps in the order of their detours, if the far end lies more to the right than below.
  // Otherwise u and v are swapped.
  private static final int[] STEP_U = {1, 1, 0, 0, -1, -1};
  private static final int[] STEP_V = {1, 0, 1, -1, -1, 0};

  /** The shifted rows or columns. */
  private final BitLines lines;

  private long[] words = {};

  private final HexWindowPath path = new HexWindowPath(this);

  // The near end: its line, and its position along that line in half cells.
  private int originLine;
  private int originHalves;

  /** 1 if v grows with the grid's lines, and otherwise -1. */
  private int sense;

  // The far end, relative to the near end.
  private int farU;
  private int farV;

  private int margin;
  private int rowWords;

  /** The words of one layer, which has an empty row before and after the window. */
  private int layerWords;

  HexBitSearch(Terrain terrain, Moves moves) {
    super(terrain, moves);
    lines = moves.shiftsColumns() ? terrain.columns() : terrain.rows();
  }

  @Override
  Outcome find(int startX, int startY, int goalX, int goalY, Route route) {
    int startHalves = halves(startX, startY);
    int goalHalves = halves(goalX, goalY);
    int startLine = moves.shiftsColumns() ? startX : startY;
    int goalLine = moves.shiftsColumns() ? goalX : goalY;
    // An addition carries only toward the higher bits, so the search begins at the end with the
    // lower position.
    boolean fromStart = startHalves <= goalHalves;
    originHalves = Math.min(startHalves, goalHalves);
    originLine = fromStart ? startLine : goalLine;
    sense = (goalLine >= startLine) == fromStart ? 1 : -1;
    farV = Math.abs(goalLine - startLine);
    farU = (Math.abs(goalHalves - startHalves) + farV) / 2;
    work = 0;
    for (margin = FIRST_MARGIN; loadWindow(); margin *= MARGIN_GROWTH) {
      // The start may be blocked.
      add(0, fromStart ? 0 : farU, fromStart ? 0 : farV);
      for (int detour = 0; detour <= margin; detour++) {
        sweep(FIRST_LAYER + detour);
        if (holds(FIRST_LAYER + detour, farU, farV)) {
          int steps = trace(detour);
          path.straighten(steps);
          write(steps, fromStart, route);
          return Outcome.FOUND;
        }
      }
    }
    return Outcome.GAVE_UP;
  }

  private int halves(int x, int y) {
    return 2 * (moves.shiftsColumns() ? y : x) + moves.phase(x, y);
  }

  /** Reads the open cells. Returns false if the window would be too large. */
  private boolean loadWindow() {
    int rows = farV + 2 * margin + 1;
    rowWords = (farU + 2 * margin + 1) / 64 + 1;
    layerWords = (rows + 2) * rowWords + 1;
    if (Math.max(farU, farV) > LONGEST_TRIP || layerWords * (margin + 1) > MOST_WORDS) {
      return false;
    }
    words = LongArrays.grow(words, layerWords * (FIRST_LAYER + margin + 1));
    Arrays.fill(words, 0, FIRST_LAYER * layerWords, 0);
    for (int v = -margin, at = rowWords; v <= farV + margin; v++) {
      int first = (originHalves - 2 * margin - v) >> 1;
      for (int word = 0; word < rowWords; word++) {
        words[at++] = lines.wordFrom(originLine + sense * v, first + 64 * word);
      }
      // The last cell of each row is closed, so that no step wraps into the next row.
      words[at - 1] &= Long.MAX_VALUE;
    }
    work += layerWords;
    return true;
  }

  /** Derives a layer from the two before it. */
  private void sweep(int layer) {
    long[] words = this.words;
    int row = rowWords;
    int now = layer * layerWords;
    int lessOne = now - layerWords;
    int lessTwo = lessOne - layerWords;
    Arrays.fill(words, now, now + row, 0);
    Arrays.fill(words, now + layerWords - row - 1, now + layerWords, 0);
    // The source layer of some steps depends on whether the trip is wider than it is tall.
    boolean wide = farU >= farV;
    int fromAbove = (wide ? lessOne : now) - row;
    int fromBelow = (wide ? lessOne : lessTwo) + row;
    int fromRight = wide ? lessTwo : lessOne;
    long slides = wide ? -1 : 0;
    int origin = index(0, 0);
    long carry = 0;
    for (int i = row; i < layerWords - row - 1; i++) {
      long open = words[i];
      long before = words[lessOne + i];
      long goingRight = words[now + i - row] | before;
      long goingLeft = words[lessTwo + i + row] | words[fromRight + i];
      long goingLeftNext = words[lessTwo + i + row + 1] | words[fromRight + i + 1];
      long reached =
          before
              | words[fromAbove + i]
              | words[fromBelow + i]
              | goingRight << 1
              | carry
              | goingLeft >>> 1
              | goingLeftNext << 63;
      reached = (i == origin ? reached | 1L << margin : reached) & open;
      // The carry of the sum runs from each reached cell to the end of its run of open cells.
      reached |= ((open + reached) ^ open) & open & slides;
      words[now + i] = reached;
      carry = (goingRight | (reached & slides)) >>> 63;
    }
    work += layerWords;
  }

  private int index(int u, int v) {
    return (v + margin + 1) * rowWords + ((u + margin) >> 6);
  }

  private void add(int layer, int u, int v) {
    words[layer * layerWords + index(u, v)] |= 1L << (u + margin);
  }

  boolean isOpen(int u, int v) {
    return holds(0, u, v);
  }

  private boolean holds(int layer, int u, int v) {
    return (words[layer * layerWords + index(u, v)] >>> (u + margin) & 1) != 0;
  }

  /**
   * Traces the path back from the far end, and returns the number of steps. Of two steps that both
   * fit, this takes the one nearer the line between the ends, so the path strays only where a wall
   * forces it to.
   */
  private int trace(int detour) {
    boolean wide = farU >= farV;
    int[] stepU = wide ? STEP_U : STEP_V;
    int[] stepV = wide ? STEP_V : STEP_U;
    int distance = Math.max(farU, farV);
    int diagonals = Math.min(farU, farV);
    int steps = distance + detour;
    path.reserve(steps);
    int layer = FIRST_LAYER + detour;
    // The error is negative where the diagonal step leads nearer the line than the other one.
    int error = distance - 2 * diagonals - 1;
    for (int step = steps, u = farU, v = farV; step > 0; step--) {
      path.u[step] = u;
      path.v[step] = v;
      int preferred = ~error >>> 31;
      int tried = 0;
      while (!holds(
          layer - (tried >> 1), u - stepU[tried ^ preferred], v - stepV[tried ^ preferred])) {
        tried++;
      }
      u -= stepU[tried ^ preferred];
      v -= stepV[tried ^ preferred];
      error += 2 * (distance * STEP_V[tried ^ preferred] - diagonals * STEP_U[tried ^ preferred]);
      layer -= tried >> 1;
    }
    // Straightening the path takes about three times as long as tracing it.
    work += 4 * steps;
    return steps;
  }

  private void write(int steps, boolean fromStart, Route route) {
    long stepCost = stepCost();
    route.resize(steps + 1);
    for (int index = 0; index <= steps; index++) {
      int step = fromStart ? index : steps - index;
      int line = originLine + sense * path.v[step];
      int place = (originHalves + 2 * path.u[step] - path.v[step]) >> 1;
      route.setPacked(
          index,
          moves.shiftsColumns() ? Route.pack(line, place) : Route.pack(place, line),
          index * stepCost);
    }
  }
}
