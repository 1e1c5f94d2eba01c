package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import io.github.tilepath.internal.util.UnionFind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Works out where each unit of a march will stand. */
public final class Formation {
  /** Units with no more free cells than this between them are one body, which keeps its shape. */
  private static final int WIDEST_GAP = 5;

  /** A place is the group's only if a search this long finds the way there from its middle. */
  private static final int EXPANSIONS = 150;

  private final World world;
  private final LocalSearch search;
  private final StraightWalk straight = new StraightWalk();

  public Formation(World world) {
    this.world = world;
    search = new LocalSearch(world);
  }

  /** The goals of some units, in their order, with which their middle comes to a cell. */
  public int[] goals(List<Unit> units, int cell) {
    Terrain grid = world.grid;
    int count = units.size();
    double[] xs = new double[count];
    double[] ys = new double[count];
    int originX = grid.x(units.get(0).cell);
    int originY = grid.y(units.get(0).cell);
    for (int i = 0; i < count; i++) {
      int x = originX + grid.shortWayX(grid.x(units.get(i).cell) - originX);
      int y = originY + grid.shortWayY(grid.y(units.get(i).cell) - originY);
      xs[i] = StraightWalk.halvesX(world.moves, x, y);
      ys[i] = StraightWalk.halvesY(world.moves, x, y);
    }
    closeUp(units, xs, ys);
    // All are shifted by the same whole cells, so that rounding cannot bend the shape.
    double middleX = 0;
    double middleY = 0;
    for (int i = 0; i < count; i++) {
      middleX += (xs[i] + units.get(i).nav.width - 1) / count;
      middleY += (ys[i] + units.get(i).nav.height - 1) / count;
    }
    int[] middle = nearestCell(middleX, middleY);
    int shiftX =
        StraightWalk.halvesX(world.moves, grid.x(cell), grid.y(cell))
            - StraightWalk.halvesX(world.moves, middle[0], middle[1]);
    int shiftY =
        StraightWalk.halvesY(world.moves, grid.x(cell), grid.y(cell))
            - StraightWalk.halvesY(world.moves, middle[0], middle[1]);
    int[] goals = new int[count];
    for (int i = 0; i < count; i++) {
      int[] place = nearestCell(xs[i] + shiftX, ys[i] + shiftY);
      goals[i] =
          grid.cell(
              Math.max(Math.min(grid.wrapX(place[0]), grid.width() - 1), 0),
              Math.max(Math.min(grid.wrapY(place[1]), grid.height() - 1), 0));
    }
    return fitGround(units, goals, cell);
  }

  /** The column and row at a point that is given in half cells. */
  private int[] nearestCell(double halvesX, double halvesY) {
    int x = (int) Math.round(halvesX / 2);
    int y = (int) Math.round(halvesY / 2);
    return new int[] {
      (int) Math.round((halvesX - StraightWalk.halvesX(world.moves, 0, y)) / 2),
      (int) Math.round((halvesY - StraightWalk.halvesY(world.moves, x, 0)) / 2)
    };
  }

  /** Draws in the units outside the main body, or all if there is none. */
  private void closeUp(List<Unit> units, double[] xs, double[] ys) {
    BitSet body = mainBody(units);
    int count = units.size();
    double area = 0;
    double middleX = 0;
    double middleY = 0;
    for (int i = 0; i < count; i++) {
      double share = body.isEmpty() ? 1.0 / count : body.get(i) ? 1.0 / body.cardinality() : 0;
      area += units.get(i).nav.area;
      middleX += xs[i] * share;
      middleY += ys[i] * share;
    }
    double radius = 2 * Math.sqrt(area);
    double furthest = 0;
    for (int i = 0; i < count; i++) {
      furthest = Math.max(furthest, distance(xs[i] - middleX, ys[i] - middleY));
    }
    for (int i = body.nextClearBit(0); i < count; i = body.nextClearBit(i + 1)) {
      double reach = body.isEmpty() ? furthest : distance(xs[i] - middleX, ys[i] - middleY);
      double scale = radius / Math.max(reach, radius);
      xs[i] = middleX + (xs[i] - middleX) * scale;
      ys[i] = middleY + (ys[i] - middleY) * scale;
    }
  }

  private static double distance(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The indexes of the units that stand together, if they are more than half. */
  private BitSet mainBody(List<Unit> units) {
    Terrain grid = world.grid;
    IntTable indexes = new IntTable();
    for (int i = 0; i < units.size(); i++) {
      indexes.put(units.get(i).id, i);
    }
    UnionFind bodies = new UnionFind();
    for (int i = 0; i < units.size(); i++) {
      bodies.add();
    }
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      for (int dy = -WIDEST_GAP - 1; dy <= unit.nav.height + WIDEST_GAP; dy++) {
        for (int dx = -WIDEST_GAP - 1; dx <= unit.nav.width + WIDEST_GAP; dx++) {
          int cell = grid.cellAt(grid.x(unit.cell) + dx, grid.y(unit.cell) + dy);
          Unit other = cell == Lattice.NO_CELL ? null : world.occupant(cell);
          bodies.join(i, other == null ? i : indexes.get(other.id, i));
        }
      }
    }
    int[] sizes = new int[units.size()];
    for (int i = 0; i < units.size(); i++) {
      sizes[bodies.root(i)]++;
    }
    BitSet body = new BitSet();
    for (int i = 0; i < units.size(); i++) {
      body.set(i, 2 * sizes[bodies.root(i)] > units.size());
    }
    return body;
  }

  /**
   * Draws in the goals that lie in walls or behind them. Units that then share one gather round.
   */
  private int[] fitGround(List<Unit> units, int[] goals, int cell) {
    int[] fitted = goals.clone();
    int[] origins = new int[world.navGrids.size()];
    Arrays.fill(origins, Lattice.NO_CELL);
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      NavGrid nav = unit.nav;
      nav.copy.refresh();
      int best = origins[nav.index];
      int origin = isInReach(unit, cell) ? cell : goals[i];
      if (isInReach(unit, origin)
          && (best == Lattice.NO_CELL || nav.walk(origin, cell) < nav.walk(best, cell))) {
        origins[nav.index] = origin;
      }
    }
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      int origin = origins[unit.nav.index];
      if (origin != Lattice.NO_CELL
          && !straight.walk(unit.nav, origin, goals[i], StraightWalk.ANY_COST)
          && !search.connect(unit, origin, goals[i], EXPANSIONS)) {
        fitted[i] = straight.end();
      }
    }
    return fitted;
  }

  private static boolean isInReach(Unit unit, int position) {
    return unit.nav.terrain.isOpen(position) && unit.nav.connects(unit.cell, position);
  }
}
