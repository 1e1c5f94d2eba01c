package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.Deadline;
import org.jspecify.annotations.Nullable;

/** Decides how a search goes through each area, when it first comes there, and has it built. */
final class Visits extends QueryPart {
  private final Frontier frontier;
  private final Hazards hazards;

  Visits(QueryContext context, Frontier frontier, Hazards hazards) {
    super(context);
    this.frontier = frontier;
    this.hazards = hazards;
  }

  /** The visit to a tile, or to its whole cluster. Null if the deadline stops the building. */
  @Nullable Visit to(int column, int row, Deadline deadline) {
    Cluster cluster = context.graph.tiling.cluster(column, row);
    if (!frontier.hasVisited(cluster) && !begin(cluster, deadline)) {
      return null;
    }
    Visit whole = frontier.visitTo(cluster);
    if (whole.passage != Passage.BY_TILES) {
      return whole;
    }
    Tile tile = context.graph.tiling.tile(column, row);
    if (!frontier.hasVisited(tile)) {
      if (!context.graph.build(tile, deadline)) {
        return null;
      }
      boolean mayHoldTargets = whole.mayHoldTargets && mayHoldTargets(tile);
      Passage passage = passage(tile, mayHoldTargets);
      frontier.beginVisit(tile, passage, mayHoldTargets);
      if (passage == Passage.BY_CELLS && unit.hasCallbacks()) {
        hazards.spread(column, row, Hazards.MOST_SPREAD);
      }
    }
    return frontier.visitTo(tile);
  }

  private boolean begin(Cluster cluster, Deadline deadline) {
    boolean mayHoldTargets = mayHoldTargets(cluster);
    boolean whole = !mayHoldTargets && !holdsStart(cluster);
    if (whole && !context.graph.build(cluster, deadline)) {
      return false;
    }
    whole = whole && !cluster.isOvercrowded && !hazards.touch(cluster);
    frontier.beginVisit(cluster, whole ? Passage.BY_DOORS : Passage.BY_TILES, mayHoldTargets);
    return true;
  }

  private boolean holdsStart(Area area) {
    return tiling.holds(area, request.startX, request.startY);
  }

  private boolean mayHoldTargets(Area area) {
    return targets.isOneCell()
        ? tiling.holds(area, targets.spec().x(0), targets.spec().y(0))
        : targets.areNear(area.left, area.top, area.left + area.span, area.top + area.span);
  }

  private Passage passage(Tile tile, boolean mayHoldTargets) {
    Passage need = tile.isOvercrowded ? Passage.BY_CELLS : hazards.need(tile);
    if (!holdsStart(tile) && !mayHoldTargets) {
      return need == Passage.BY_SAMPLES && !tile.keepsTrees() ? Passage.BY_CELLS : need;
    }
    boolean hasPlainEnd =
        holdsStart(tile)
            ? !mayHoldTargets
                && context.graph.ground.cost(request.startX, request.startY) != Costs.CLOSED
            : targets.isOneCell();
    boolean treesServe =
        hasPlainEnd
            && need == Passage.BY_DOORS
            && tile.keepsTrees()
            && tile.isReversible
            && !unit.isLarge();
    return treesServe ? need : Passage.BY_CELLS;
  }
}
