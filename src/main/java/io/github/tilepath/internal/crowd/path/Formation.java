package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import java.util.BitSet;
import java.util.List;

/** Computes the slot on which each unit of a march is to stand. It takes no account of walls. */
public final class Formation {
  /** Units with at most this many free cells between them are one body, which keeps its shape. */
  private static final int WIDEST_GAP = 5;

  private final World world;
  private final List<Unit> units;

  // The position of each unit, in half cells. Positions run on across a seam.
  private final double[] xs;
  private final double[] ys;

  private Formation(World world, List<Unit> units) {
    this.world = world;
    this.units = units;
    xs = new double[units.size()];
    ys = new double[units.size()];
    int origin = units.get(0).cell;
    for (int i = 0; i < xs.length; i++) {
      Unit unit = units.get(i);
      int x = world.grid.x(origin) + unit.nav.dx(origin, unit.cell);
      int y = world.grid.y(origin) + unit.nav.dy(origin, unit.cell);
      xs[i] = CellCenters.x(world.moves, x, y);
      ys[i] = CellCenters.y(world.moves, x, y);
    }
  }

  /** Returns a slot for each of the units, such that the middle of the group comes to a cell. */
  public static int[] slots(World world, List<Unit> units, int center) {
    Formation formation = new Formation(world, units);
    formation.drawInStragglers();
    return formation.moveTo(world.grid.x(center), world.grid.y(center));
  }

  /** All units are shifted by the same whole cells, so that rounding cannot bend the shape. */
  private int[] moveTo(int x, int y) {
    double sumX = 0;
    double sumY = 0;
    for (int i = 0; i < xs.length; i++) {
      sumX += xs[i] + units.get(i).nav.width - 1;
      sumY += ys[i] + units.get(i).nav.height - 1;
    }
    int middleX = column(sumX / xs.length, sumY / xs.length);
    int middleY = row(sumX / xs.length, sumY / xs.length);
    int shiftX = CellCenters.x(world.moves, x, y) - CellCenters.x(world.moves, middleX, middleY);
    int shiftY = CellCenters.y(world.moves, x, y) - CellCenters.y(world.moves, middleX, middleY);
    int[] slots = new int[xs.length];
    for (int i = 0; i < slots.length; i++) {
      double slotX = xs[i] + shiftX;
      double slotY = ys[i] + shiftY;
      slots[i] = units.get(i).nav.clamp(column(slotX, slotY), row(slotX, slotY));
    }
    return slots;
  }

  private int column(double x, double y) {
    return CellCenters.round((x - CellCenters.x(world.moves, 0, CellCenters.round(y / 2))) / 2);
  }

  private int row(double x, double y) {
    return CellCenters.round((y - CellCenters.y(world.moves, CellCenters.round(x / 2), 0)) / 2);
  }

  /**
   * Moves the units outside the main body toward it. With no main body, the whole group shrinks.
   */
  private void drawInStragglers() {
    BitSet body = mainBody();
    int counted = body.isEmpty() ? xs.length : body.cardinality();
    double area = 0;
    double middleX = 0;
    double middleY = 0;
    for (int i = 0; i < xs.length; i++) {
      area += units.get(i).nav.area;
      middleX += body.isEmpty() || body.get(i) ? xs[i] / counted : 0;
      middleY += body.isEmpty() || body.get(i) ? ys[i] / counted : 0;
    }
    double radius = 2 * Math.sqrt(area);
    double furthest = 0;
    for (int i = 0; i < xs.length; i++) {
      furthest = Math.max(furthest, length(xs[i] - middleX, ys[i] - middleY));
    }
    for (int i = body.nextClearBit(0); i < xs.length; i = body.nextClearBit(i + 1)) {
      double distance = body.isEmpty() ? furthest : length(xs[i] - middleX, ys[i] - middleY);
      double scale = radius / Math.max(distance, radius);
      xs[i] = middleX + (xs[i] - middleX) * scale;
      ys[i] = middleY + (ys[i] - middleY) * scale;
    }
  }

  private static double length(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** Returns the indexes of the units that stand together, if those are more than half of all. */
  private BitSet mainBody() {
    Terrain grid = world.grid;
    int[] indexes = new int[world.idLimit()];
    UnionFind bodies = new UnionFind();
    for (int i = 0; i < xs.length; i++) {
      indexes[units.get(i).id] = i + 1;
      bodies.add();
    }
    for (int i = 0; i < xs.length; i++) {
      Unit unit = units.get(i);
      for (int dy = -WIDEST_GAP - 1; dy <= unit.nav.height + WIDEST_GAP; dy++) {
        for (int dx = -WIDEST_GAP - 1; dx <= unit.nav.width + WIDEST_GAP; dx++) {
          int cell = grid.cellAt(grid.x(unit.cell) + dx, grid.y(unit.cell) + dy);
          Unit other = cell == Lattice.NO_CELL ? null : world.occupant(cell);
          if (other != null && indexes[other.id] > 0) {
            bodies.join(i, indexes[other.id] - 1);
          }
        }
      }
    }
    int[] sizes = new int[xs.length];
    for (int i = 0; i < xs.length; i++) {
      sizes[bodies.root(i)]++;
    }
    BitSet body = new BitSet();
    for (int i = 0; i < xs.length; i++) {
      body.set(i, 2 * sizes[bodies.root(i)] > xs.length);
    }
    return body;
  }
}
