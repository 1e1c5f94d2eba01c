package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Repairs a path under all of the query's rules. A {@link PathPricer} has given some steps a
 * corridor to either side, and each run of such steps is a window. At each step of a window, every
 * cell across the corridor takes the cheapest path from its neighbours. That is dynamic programming
 * in one pass, with no open list.
 */
final class CorridorRepair extends QueryPart {
  private final PathPricer pricer;
  private final IntArrayList in;
  private final IntArrayList out;
  private final CorridorCosts costs;

  /** The index of the next input step. */
  private int next;

  /** The index of the first step of the current window, or -1 between windows. */
  private int windowStart;

  private boolean broken;
  private int radius;

  /** The directions of the neighbours from which a cell may take its path. */
  private int sources;

  CorridorRepair(QueryContext context, PathPricer pricer, IntArrayList in, IntArrayList out) {
    super(context);
    this.pricer = pricer;
    this.in = in;
    this.out = out;
    costs = new CorridorCosts(context);
  }

  void start() {
    next = 0;
    windowStart = -1;
    broken = false;
    out.clear();
  }

  /** Works until the meter pauses it, and returns whether the output is complete. */
  boolean advance(Meter meter) {
    while (next < in.size()) {
      if (pricer.radius(next) == 0) {
        out.add(in.getInt(next++));
        continue;
      }
      if (!meter.tryCharge()) {
        return false;
      }
      if (windowStart < 0) {
        windowStart = next;
        costs.begin(pricer.cell(next));
      }
      sweepStep();
      if (++next == in.size() || pricer.radius(next) == 0) {
        endWindow();
      }
    }
    return true;
  }

  /** Whether some window has no path through it. The output is then useless. */
  boolean isBroken() {
    return broken;
  }

  private void endWindow() {
    int last = pricer.cell(next);
    if (costs.cost(last) == Costs.INFINITE) {
      broken = true;
      pricer.reportObstacles(windowStart, next);
    } else {
      costs.addPathTo(last, out);
    }
    windowStart = -1;
  }

  private void sweepStep() {
    int from = pricer.cell(next);
    int cell = pricer.cell(next + 1);
    radius = pricer.radius(next);
    if (StepList.isLink(in.getInt(next))) {
      costs.takeLink(from, cell);
      return;
    }
    int direction = StepList.direction(in.getInt(next));
    // A path around an obstacle may have to step backward.
    boolean detours = pricer.isDetour(next);
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    sources = detours ? Directions.ALL : Directions.staying(dx < 0, dy < 0, dx > 0, dy > 0);
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    if (dx != 0 && dy != 0) {
      // For a diagonal step, the cells across the corridor form a corner whose two arms point back.
      sweepInward(x, y, -dx, 0, radius);
      sweepInward(x, y, 0, -dy, radius);
      relax(x, y);
      return;
    }
    if (next > 0 && StepList.direction(in.getInt(next - 1)) != direction) {
      // After a turn, no earlier step has covered the outside of the corner.
      sweepOutward(x - dx, y - dy, dy, dx);
      sweepOutward(x - dx, y - dy, -dy, -dx);
    }
    relax(x, y);
    sweepOutward(x, y, dy, dx);
    sweepOutward(x, y, -dy, -dx);
    if (detours || !moves.hasDiagonals()) {
      // A path may have to cross the corridor sideways, toward its middle.
      sweepInward(x, y, dy, dx, radius - 1);
      sweepInward(x, y, -dy, -dx, radius - 1);
      relax(x, y);
    }
  }

  private void sweepOutward(int x, int y, int dx, int dy) {
    for (int i = 1; i <= radius; i++) {
      relax(x + i * dx, y + i * dy);
    }
  }

  private void sweepInward(int x, int y, int dx, int dy, int cells) {
    for (int i = cells; i > 0; i--) {
      relax(x + i * dx, y + i * dy);
    }
  }

  private void relax(int x, int y) {
    int cell = terrain.cellAt(x, y);
    if (cell != Lattice.NO_CELL && terrain.isOpen(cell)) {
      costs.relax(cell, sources);
    }
  }
}
