package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Deadline;
import org.jspecify.annotations.Nullable;

/** Decides how a search goes through each area, when it first comes there, and has it built. */
final class Visits {
  /** With more targets in a tile, going cell by cell is faster than reading the way to each. */
  private static final int MOST_TARGETS_READ = 6;

  private final Request request;
  private final Frontier frontier;
  private final TileTargets targets;
  private final Hazards hazards;

  private DoorGraph graph;
  private Deadline deadline = Deadline.NONE;

  Visits(
      Request request, DoorGraph graph, Frontier frontier, TileTargets targets, Hazards hazards) {
    this.request = request;
    this.graph = graph;
    this.frontier = frontier;
    this.targets = targets;
    this.hazards = hazards;
  }

  void use(DoorGraph next, Deadline until) {
    graph = next;
    deadline = until;
  }

  /** The visit to a tile, or to its whole cluster. Null if the deadline stops the building. */
  @Nullable Visit to(int column, int row) {
    Cluster cluster = graph.tiling.cluster(column, row);
    if (!frontier.hasVisited(cluster) && !begin(cluster)) {
      return null;
    }
    Visit whole = frontier.visit(cluster.visit);
    if (whole.passage != Passage.BY_TILES) {
      return whole;
    }
    Tile tile = graph.tiling.tile(column, row);
    if (!frontier.hasVisited(tile)) {
      if (!graph.build(tile, deadline)) {
        return null;
      }
      boolean mayHoldTargets = whole.mayHoldTargets && targets.mayLieIn(tile);
      frontier.beginVisit(tile, passage(tile, mayHoldTargets), mayHoldTargets);
    }
    return frontier.visit(tile.visit);
  }

  private boolean begin(Cluster cluster) {
    boolean mayHoldTargets = targets.mayLieIn(cluster);
    boolean whole = !mayHoldTargets && !holdsStart(cluster);
    if (whole && !graph.build(cluster, deadline)) {
      return false;
    }
    whole = whole && !cluster.isOvercrowded && !hazards.touch(cluster);
    frontier.beginVisit(cluster, whole ? Passage.BY_DOORS : Passage.BY_TILES, mayHoldTargets);
    return true;
  }

  private boolean holdsStart(Area area) {
    return graph.tiling.holds(area, request.startX, request.startY);
  }

  private Passage passage(Tile tile, boolean mayHoldTargets) {
    Passage need = tile.isOvercrowded ? Passage.BY_CELLS : hazards.need(tile);
    int targetCount = mayHoldTargets ? targets.list(tile) : 0;
    if (!holdsStart(tile) && targetCount == 0) {
      return need == Passage.BY_SAMPLES && !tile.keepsTrees() ? Passage.BY_CELLS : need;
    }
    boolean treesServe =
        tile.keepsTrees()
            && tile.isReversible
            && !request.unit.isLarge()
            && targetCount <= MOST_TARGETS_READ
            && (!holdsStart(tile)
                || (targetCount == 0
                    && graph.ground.cost(request.startX, request.startY) != Costs.CLOSED));
    return treesServe ? need : Passage.BY_CELLS;
  }
}
