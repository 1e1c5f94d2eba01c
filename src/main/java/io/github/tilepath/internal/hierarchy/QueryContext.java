package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;

/** What all stages of a query share: the workspace, and the abstract graph for the unit's size. */
final class QueryContext {
  /** The graphs of this many sizes of large unit are kept. */
  private static final int MOST_SIZES = 3;

  final Workspace workspace;
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;

  /** The graph for units of one cell. */
  final AbstractGraph plainGraph;

  /** The graph for the current query's unit, as {@link #selectGraph} has set it. */
  AbstractGraph graph;

  /** The graphs for large units, with the most recently used one last. */
  private final List<AbstractGraph> largeGraphs = new ArrayList<>();

  QueryContext(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    moves = workspace.moves;
    unit = workspace.request.unit;
    plainGraph = new AbstractGraph(new SizedGrid(terrain, moves, 1, 1));
    graph = plainGraph;
  }

  void selectGraph() {
    graph = unit.isLarge() ? takeLargeGraph() : plainGraph;
    if (unit.isLarge()) {
      largeGraphs.add(graph);
    }
  }

  private AbstractGraph takeLargeGraph() {
    for (int i = 0; i < largeGraphs.size(); i++) {
      UnitRules size = largeGraphs.get(i).grid.size;
      if (size.width() == unit.width() && size.height() == unit.height()) {
        return largeGraphs.remove(i);
      }
    }
    if (largeGraphs.size() == MOST_SIZES) {
      largeGraphs.remove(0);
    }
    return new AbstractGraph(new SizedGrid(terrain, moves, unit.width(), unit.height()));
  }

  /**
   * The cell cost of cheap ground, by which thresholds are scaled. No path's legality or price
   * depends on this value, so a few cells may be cheaper.
   */
  int lowCost() {
    return terrain.lowestCommonCost();
  }

  /**
   * Returns the same as {@link UnitRules#priceOfCandidate}, but faster for a unit of one cell that
   * is away from edges.
   */
  long price(int x, int y, int direction) {
    int cell = terrain.cell(x, y);
    int toX = x + Directions.dx(direction);
    int toY = y + Directions.dy(direction);
    boolean ordinary = !unit.isLarge() && terrain.isClearOfBarriers(cell);
    if (ordinary && unit.avoids(terrain, toX, toY)) {
      return Costs.INFINITE;
    }
    if (!ordinary || (unit.hasAvoidedCells() && brushesAvoided(x, y, toX, toY))) {
      return unit.priceOfCandidate(terrain, moves, cell, direction);
    }
    int cost =
        unit.stepCost(terrain, x, y, toX, toY, terrain.cost(cell + terrain.offset(direction)));
    return cost == Costs.CLOSED ? Costs.INFINITE : cost * moves.length(direction);
  }

  private boolean brushesAvoided(int x, int y, int toX, int toY) {
    return x != toX && y != toY && !moves.squeezes() && (avoidsOpen(x, toY) || avoidsOpen(toX, y));
  }

  private boolean avoidsOpen(int x, int y) {
    return terrain.isOpen(x, y) && unit.avoids(terrain, x, y);
  }
}
