package io.github.tilepath.internal.crowd.progress;

import io.github.tilepath.internal.crowd.path.PathSearch;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GridCopy;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches the whole map with resting units as walls. The walls are written into a second copy of
 * the unit's grid. The connected components of that copy show at once when there is no path, so a
 * unit that is walled off costs no search. The copy is made when it is first needed.
 */
final class ObstacleSearch {
  /**
   * What bringing the walls up to date counts against the budget, besides a share for each unit.
   */
  private static final int UPDATE_COST = 400;

  /** A path that ends this many steps from a target on which a foe rests is good enough. */
  private static final int NEAR_ENOUGH = 2;

  /** The copy of one navigation grid, and the units that are walls in it. */
  private static final class Layer {
    final NavGrid nav;

    // For each unit number: the footprint of the wall that stands for it, if any, and its position.
    @Nullable NavGrid[] footprints = {};
    int[] positions = {};

    Layer(NavGrid original) {
      nav = new NavGrid(original.index, original.terrain, original.moves, false);
    }
  }

  final PathSearch search;

  private final World world;
  private final List<Layer> layers = new ArrayList<>();

  // The unit and the obstacles for which the walls were last set up in this step, if any.
  private @Nullable Unit lastUnit;
  private Obstacles lastObstacles = Obstacles.NONE;

  ObstacleSearch(World world) {
    this.world = world;
    search = new PathSearch(world);
  }

  void endStep() {
    lastUnit = null;
  }

  /**
   * Returns where a path around the obstacles ends, or {@link Lattice#NO_CELL} if there is none.
   * The path leads to any position that meets the unit's query, or else to the given position.
   */
  int find(Unit unit, Obstacles obstacles, @Nullable GoalQuery query, int position) {

    NavGrid nav = setUp(unit, obstacles);
    if (query != null) {
      return search.byQuery(nav, unit, query, false);
    }
    boolean isTaken = obstacles == Obstacles.FOES && !nav.terrain.isOpen(position);
    int end = search.toPosition(nav, unit.cell, position, isTaken);
    return end != Lattice.NO_CELL && nav.steps(end, position) <= NEAR_ENOUGH * nav.width
        ? end
        : Lattice.NO_CELL;
  }

  void prepare(NavGrid original) {
    layer(original).nav.prepare();
  }

  private Layer layer(NavGrid original) {
    while (layers.size() <= original.index) {
      layers.add(new Layer(world.navGrids.get(layers.size())));
    }
    return layers.get(original.index);
  }

  private NavGrid setUp(Unit unit, Obstacles obstacles) {
    Layer layer = layer(unit.nav);
    // A unit of one cell may be a wall itself, since the start of a path is never tested.
    if (lastUnit == null
        || lastUnit.nav != unit.nav
        || lastObstacles != obstacles
        || (obstacles == Obstacles.FOES ? lastUnit.team != unit.team : unit.nav.area > 1)) {
      update(layer, unit, obstacles);
      lastUnit = unit;
      lastObstacles = obstacles;
    }
    return layer.nav;
  }

  /** A unit that is blocked itself is as good as resting, even though it still has a path. */
  private static boolean isWall(Unit unit, Unit searcher, Obstacles obstacles) {
    return obstacles.include(unit, searcher.team)
        || (obstacles == Obstacles.ALL && unit.progress.isBlockedFor(1));
  }

  private void update(Layer layer, Unit searcher, Obstacles obstacles) {
    if (layer.positions.length < world.idLimit()) {
      layer.positions = Arrays.copyOf(layer.positions, 2 * world.idLimit());
      layer.footprints = Arrays.copyOf(layer.footprints, layer.positions.length);
    }
    GridCopy copy = layer.nav.copy;
    copy.refresh();
    for (int id = 0; id < layer.positions.length; id++) {
      Unit unit = world.unit(id);
      NavGrid old = layer.footprints[id];
      if (unit != null
          && (!isWall(unit, searcher, obstacles) || (unit == searcher && unit.nav.area > 1))) {
        unit = null;
      }
      if (old != null && (unit == null || unit.nav != old || unit.cell != layer.positions[id])) {
        copy.countBlocker(layer.positions[id], old.width, old.height, -1);
        layer.footprints[id] = null;
      }
      if (unit != null && layer.footprints[id] == null) {
        copy.countBlocker(unit.cell, unit.nav.width, unit.nav.height, 1);
        layer.footprints[id] = unit.nav;
        layer.positions[id] = unit.cell;
      }
    }
    world.budget.spend(UPDATE_COST + world.size());
  }
}
