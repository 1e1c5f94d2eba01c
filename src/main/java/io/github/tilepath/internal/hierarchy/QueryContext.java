package io.github.tilepath.internal.hierarchy;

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

  /** Returns the cost of a step that the grid allows, under all of the query's rules. */
  long price(int x, int y, int direction) {
    return unit.priceOfCandidate(terrain, moves, terrain.cell(x, y), direction);
  }
}
