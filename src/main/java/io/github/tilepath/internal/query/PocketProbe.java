package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a unit's own rules seal a target into a small pocket, which the connected
 * components cannot know. This is a depth-first search backward from the target. It prefers steps
 * that lead away from the target, so on open ground it ends quickly.
 */
final class PocketProbe {
  /** The probe gives up once it is this many steps from the target. */
  private static final int RADIUS = 64;

  private static final int MOST_CELLS = 4096;

  private final Workspace workspace;
  private final Terrain terrain;
  private final UnitRules unit;
  private final Ruler ruler;

  /** A stack of cells, each followed by the set of its directions that have not been tried. */
  private final IntArrayList waiting = new IntArrayList();

  /** The cells of this pocket and of the earlier ones. */
  private final IntTable seen = new IntTable();

  private final IntArrayList pocket = new IntArrayList();
  private int origin;
  private int turns;
  private boolean escaped;

  PocketProbe(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    unit = workspace.request.unit;
    ruler = new Ruler(terrain, workspace.moves);
  }

  void forgetPockets() {
    seen.clear();
    turns = 0;
  }

  /** Whether the probe has reached a cell since {@link #forgetPockets}. */
  boolean hasSeen(int cell) {
    return seen.contains(cell);
  }

  void start(int cell) {
    origin = cell;
    waiting.clear();
    pocket.clear();
    escaped = false;
    visit(cell);
  }

  /** Tests the neighbours of at most this many cells. Returns whether the probe is over. */
  boolean advance(int cells) {
    // Most pockets are a few cells and most searches are short, so the first turns do little work.
    int steps = Directions.COUNT * Math.min(1 << Math.min(turns++ / 2, Short.SIZE), cells);
    for (int i = 0; i < steps && !escaped && !waiting.isEmpty(); i++) {
      int untried = waiting.removeInt(waiting.size() - 1);
      int cell = waiting.getInt(waiting.size() - 1);
      int x = terrain.x(cell);
      int y = terrain.y(cell);
      int direction = outermost(x, y, untried);
      if (untried == 1 << direction) {
        waiting.removeInt(waiting.size() - 1);
        followLinksInto(cell);
      } else {
        waiting.add(untried ^ (1 << direction));
      }
      int from = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (from != Lattice.NO_CELL
          && mayComeFrom(from)
          && mayStep(from, Directions.opposite(direction))) {
        visit(from);
      }
    }
    return escaped || waiting.isEmpty();
  }

  private boolean mayStep(int from, int direction) {
    return unit.price(terrain, workspace.moves, terrain.x(from), terrain.y(from), direction)
        != Costs.INFINITE;
  }

  /** Returns the direction in a set that leads most directly away from the target. */
  private int outermost(int x, int y, int directions) {
    int awayX = 2 * terrain.shortWayX(x - terrain.x(origin)) + 1;
    int awayY = 2 * terrain.shortWayY(y - terrain.y(origin)) + 1;
    int best = Integer.MIN_VALUE;
    for (int rest = directions; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int gain = awayX * Directions.dx(direction) + awayY * Directions.dy(direction);
      best = Math.max(best, gain * Directions.COUNT + direction);
    }
    return best & (Directions.COUNT - 1);
  }

  private void followLinksInto(int cell) {
    Links links = terrain.linksIn();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int from = links.otherEnd(link);
      if (mayComeFrom(from)
          && unit.priceOfLink(terrain, workspace.moves, from, cell) != Costs.INFINITE) {
        visit(from);
      }
    }
  }

  private boolean mayComeFrom(int cell) {
    return !seen.contains(cell)
        && (cell == workspace.start()
            || unit.fits(terrain, workspace.moves, terrain.x(cell), terrain.y(cell)));
  }

  private void visit(int cell) {
    seen.put(cell, 0);
    pocket.add(cell);
    waiting.add(cell);
    waiting.add(Directions.ALL);
    long walk = ruler.walk(terrain.x(cell), terrain.y(cell), terrain.x(origin), terrain.y(origin));
    escaped |=
        cell == workspace.start()
            || walk > (long) RADIUS * Costs.STRAIGHT
            || seen.size() > MOST_CELLS;
  }

  /**
   * Once the probe is over, returns the cells of the pocket, or null if the start may lead to the
   * target.
   */
  @Nullable IntArrayList pocket() {
    return escaped ? null : pocket;
  }
}
