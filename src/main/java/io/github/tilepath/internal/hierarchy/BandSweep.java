package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * Improves a path within a band to either side, in one pass with no queue. At each step it takes
 * the cells across the band, and gives each the best way from a neighbour that has one already.
 * This takes out the bends at doors, and leads round whatever the unit's own rules forbid.
 */
final class BandSweep {
  private static final int AHEAD = 64;

  /**
   * Where a unit's rules break the way, the band is this wide for as many steps before and after.
   */
  private static final int DETOUR = 6;

  /**
   * After so many cells of one cost, a narrow band gains too little for its time, so the sweep just
   * follows the path until the cost changes.
   */
  private static final int EVEN_RUN = 12;

  // Every cell without a label has one over the first when masked, and a step added cannot
  // overflow.
  private static final long UNLABELLED = 1L << 61;
  private static final long LABEL_MASK = 2 * UNLABELLED - 1;

  /**
   * For each direction, the steps that do not go forward along it. Nothing ahead has a label yet.
   */
  private static final int[] NOT_FORWARD = new int[Directions.NONE + 1];

  /** Likewise those that go backward. Among eight steps, the sideways ones seldom gain. */
  private static final int[] BACKWARD = new int[Directions.NONE + 1];

  static {
    for (int along = 0; along < NOT_FORWARD.length; along++) {
      for (int step = 0; step < Directions.COUNT; step++) {
        int forward =
            Directions.dx(along) * Directions.dx(step) + Directions.dy(along) * Directions.dy(step);
        NOT_FORWARD[along] |= forward <= 0 ? 1 << step : 0;
        BACKWARD[along] |= forward < 0 ? 1 << step : 0;
      }
    }
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final int[] usualLooks;

  /** It keeps the labels, and is never run. */
  private final Search labels;

  private final IntTable linkOrigins = new IntTable();

  private boolean plain;
  private boolean mayFollow;
  private boolean hasOneTarget;
  private int usualRadius;
  private int radius;

  /** The index up to which the band is wide. */
  private int detourEnd;

  private int lastLabelled;

  /** The directions in which cells look for a way. */
  private int looks;

  /** Cells beside the path that cost more than this are left out. */
  private int dearest;

  // The cost of the path's latest cell, and how many in a row have had it.
  private int runCost;
  private int runLength;

  private int end;
  private long endCost;

  /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  BandSweep(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    moves = workspace.moves;
    unit = workspace.request.unit;
    usualLooks = moves.hasDiagonals() && !moves.isHex() ? BACKWARD : NOT_FORWARD;
    labels = workspace.expanders.plain().search();
  }

  /** The band reaches {@code radius} cells to either side. */
  void start(int radius) {
    usualRadius = radius;
    detourEnd = 0;
    runCost = 0;
    lastLabelled = 0;
    plain = unit.isPlain();
    // A bend shows most on level ground, and a step cost may make any cell dear.
    mayFollow = !terrain.isUniform() && !unit.hasStepCosts();
    hasOneTarget = workspace.targets.isOneCell();
    end = Lattice.NO_CELL;
    endCost = Costs.INFINITE;
    linkOrigins.clear();
    workspace.expanders.plain().begin();
    labels.pass(workspace.start(), 0, Directions.NONE);
    noteIfTarget(workspace.start(), 0);
    // No cell looks back at a start that is blocked.
    int start = workspace.start();
    for (int steps = Steps.out(terrain, moves, start); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = terrain.neighbor(start, direction);
      offer(next, underRules(next, Directions.opposite(direction)), direction);
    }
  }

  /**
   * Reads the tables along a stretch of the path. These loads overlap, where the sweep's own would
   * each wait for memory.
   */
  private void prefetch(Route path, int from, int to) {
    long sum = 0;
    for (int i = from; i < Math.min(to, path.size()); i++) {
      int cell = terrain.cell(path.x(i), path.y(i));
      sum +=
          terrain.cost(cell)
              + terrain.openNeighbors(cell)
              + labels.label(cell)
              + labels.arrival(cell);
    }
    prefetched += sum;
  }

  /** Takes the band on to the path's cell at an index. Returns the index to take next. */
  int sweep(Route path, int index) {
    if (index % AHEAD == 1) {
      prefetch(path, index, index + AHEAD + 2);
    }
    radius = index <= detourEnd ? Math.max(DETOUR, usualRadius) : usualRadius;
    int cell = terrain.cell(path.x(index), path.y(index));
    int cost = terrain.cost(cell);
    runLength = cost == runCost ? runLength + 1 : 0;
    runCost = cost;
    if (path.isLink(index)) {
      takeLink(terrain.cell(path.x(index - 1), path.y(index - 1)), cell);
    } else if (radius == 1 && runLength >= EVEN_RUN && mayFollow) {
      follow(path, index, cell);
    } else {
      dearest = radius == 1 ? cost : Integer.MAX_VALUE;
      sweepFront(path, index, cell);
    }
    if (plain || labels.cost(cell) != Costs.INFINITE) {
      lastLabelled = index;
      return index + 1;
    }
    boolean isWide = index <= detourEnd;
    detourEnd = Math.max(detourEnd, index + DETOUR);
    return isWide ? index + 1 : Math.max(index - DETOUR, 1);
  }

  /** Whether the way has been broken for so long before an index that the band will not mend it. */
  boolean isBrokenAt(int index) {
    return index - lastLabelled > 8 * DETOUR;
  }

  /** The index of the first of the path's cells to which the band has no way. */
  int firstUnreached() {
    return lastLabelled + 1;
  }

  private void follow(Route path, int index, int cell) {
    int x = path.x(index - 1);
    int y = path.y(index - 1);
    int step =
        Directions.of(terrain.shortWayX(path.x(index) - x), terrain.shortWayY(path.y(index) - y));
    long before = labels.cost(terrain.cell(x, y));
    long price = plain ? runCost * moves.length(step) : unit.price(terrain, moves, x, y, step);
    if (before != Costs.INFINITE && price != Costs.INFINITE) {
      offer(cell, before + price, step);
    }
  }

  private void sweepFront(Route path, int index, int cell) {
    int x = path.x(index);
    int y = path.y(index);
    int dx = terrain.shortWayX(x - path.x(index - 1));
    int dy = terrain.shortWayY(y - path.y(index - 1));
    // Round an avoided cell, a way may have to come from ahead.
    looks =
        index > detourEnd && !terrain.hasFarSteps(cell) ? usualLooks[Directions.of(dx, dy)] : 0xFF;
    if (dx != 0 && dy != 0) {
      // The front is then a corner, whose two arms trail behind.
      sweepInward(x, y, -dx, 0, reach(x, y, -dx, 0));
      sweepInward(x, y, 0, -dy, reach(x, y, 0, -dy));
      relax(cell);
      return;
    }
    if (index <= detourEnd) {
      // After a turn, no front has covered the outside of the corner.
      sweepOutward(path.x(index - 1), path.y(index - 1), dy, dx);
      sweepOutward(path.x(index - 1), path.y(index - 1), -dy, -dx);
    }
    relax(cell);
    int one = sweepOutward(x, y, dy, dx);
    int other = sweepOutward(x, y, -dy, -dx);
    if (!moves.hasDiagonals() || index <= detourEnd) {
      // A way may have to cross the band sideways.
      sweepInward(x, y, dy, dx, one - 1);
      sweepInward(x, y, -dy, -dx, other - 1);
      relax(cell);
    }
  }

  /** How many cells of an arm lie on the grid. */
  private int reach(int x, int y, int dx, int dy) {
    if (dx != 0) {
      return terrain.wrapsX() ? radius : Math.min(radius, dx < 0 ? x : terrain.width() - 1 - x);
    }
    return terrain.wrapsY() ? radius : Math.min(radius, dy < 0 ? y : terrain.height() - 1 - y);
  }

  private int sweepOutward(int x, int y, int dx, int dy) {
    int cells = reach(x, y, dx, dy);
    for (int i = 1; i <= cells; i++) {
      relaxIfOpen(x + i * dx, y + i * dy);
    }
    return cells;
  }

  private void sweepInward(int x, int y, int dx, int dy, int cells) {
    for (int i = cells; i > 0; i--) {
      relaxIfOpen(x + i * dx, y + i * dy);
    }
  }

  private void relaxIfOpen(int anyX, int anyY) {
    int x = terrain.wrapX(anyX);
    int y = terrain.wrapY(anyY);
    if (terrain.isOpen(x, y) && terrain.cost(terrain.cell(x, y)) <= dearest) {
      relax(terrain.cell(x, y));
    }
  }

  /** Gives an open cell the best way from a neighbour. */
  private void relax(int cell) {
    int cost = terrain.cost(cell);
    boolean portal = terrain.hasFarSteps(cell);
    // Steps between open cells are legal both ways.
    int back = Steps.out(terrain, moves, cell) & looks;
    while (true) {
      long best = UNLABELLED;
      int bestBack = Directions.NONE;
      for (int rest = back; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        int from = portal ? terrain.neighbor(cell, direction) : cell + terrain.offset(direction);
        // Which neighbour is best cannot be predicted, so it is picked by masks.
        long loss = (labels.label(from) & LABEL_MASK) + cost * moves.length(direction) - best;
        best += loss & (loss >> 63);
        bestBack += (direction - bestBack) & (int) (loss >> 63);
      }
      if (bestBack == Directions.NONE || !labels.improves(cell, best)) {
        return;
      }
      long g = plain ? best : underRules(cell, bestBack);
      offer(cell, g, Directions.opposite(bestBack));
      if (g == best) {
        return;
      }
      back &= ~(1 << bestBack);
    }
  }

  private void offer(int cell, long g, int arrival) {
    if (labels.pass(cell, g, arrival)) {
      noteIfTarget(cell, g);
    }
  }

  private long underRules(int cell, int back) {
    int from = terrain.neighbor(cell, back);
    long price =
        unit.price(terrain, moves, terrain.x(from), terrain.y(from), Directions.opposite(back));
    return price == Costs.INFINITE ? price : labels.label(from) + price;
  }

  private void takeLink(int from, int cell) {
    long price = unit.priceOfLink(terrain, moves, from, cell);
    if (price != Costs.INFINITE
        && labels.cost(from) != Costs.INFINITE
        && labels.pass(cell, labels.cost(from) + price, CellExpander.BY_LINK)) {
      linkOrigins.put(cell, from);
      noteIfTarget(cell, labels.cost(cell));
    }
  }

  private void noteIfTarget(int cell, long g) {
    long extra =
        hasOneTarget ? Costs.INFINITE : workspace.targets.extraAt(terrain.x(cell), terrain.y(cell));
    if (extra != Costs.INFINITE && g + extra < endCost) {
      end = cell;
      endCost = g + extra;
    }
  }

  /**
   * Replaces the path with the best way that the band holds. Returns its cost with the target's
   * extra cost, or {@link Costs#INFINITE} if there is none.
   */
  long finish(Route path) {
    int cell = hasOneTarget ? terrain.cell(path.x(path.size() - 1), path.y(path.size() - 1)) : end;
    if (cell == Lattice.NO_CELL || labels.cost(cell) == Costs.INFINITE) {
      return Costs.INFINITE;
    }
    int toX = terrain.x(cell);
    int toY = terrain.y(cell);
    long extra = hasOneTarget ? 0 : workspace.targets.extraAt(toX, toY);
    path.reset(PathStatus.FOUND, 0);
    path.endAt(toX, toY);
    // A cell may have got cheaper since its successor's label, so each step is priced again.
    for (int step = labels.arrival(cell); step != Directions.NONE; step = labels.arrival(cell)) {
      boolean link = step == CellExpander.BY_LINK;
      int from =
          link ? linkOrigins.get(cell, cell) : terrain.neighbor(cell, Directions.opposite(step));
      int y = terrain.y(from);
      int x = from - terrain.cell(0, y);
      long price =
          link
              ? unit.priceOfLink(terrain, moves, from, cell)
              : moves.length(step) * unit.stepCost(terrain, x, y, toX, toY, terrain.cost(cell));
      path.prepend(x, y, price, link);
      cell = from;
      toX = x;
      toY = y;
    }
    path.finishPrepending();
    return path.cost() + extra;
  }
}
