package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.Deadline;
import org.jspecify.annotations.Nullable;

/**
 * Builds each cluster when the search first comes to it, and chooses the {@link Detail} in which to
 * cross it.
 */
final class VisitPlanner extends QueryPart {
  private final Frontier frontier;
  private final CallbackZones zones;

  VisitPlanner(QueryContext context, Frontier frontier, CallbackZones zones) {
    super(context);
    this.frontier = frontier;
    this.zones = zones;
  }

  /**
   * Returns the visit to a level 1 cluster, or to its parent if that is crossed in one move.
   * Returns null if the deadline interrupts the building.
   */
  @Nullable Visit to(int column, int row, Deadline deadline) {
    Level2Cluster parent = context.graph.layout.level2(column, row);
    if (!frontier.hasVisited(parent) && !begin(parent, deadline)) {
      return null;
    }
    Visit whole = frontier.visitTo(parent);
    if (whole.detail != Detail.CHILDREN) {
      return whole;
    }
    Level1Cluster cluster = context.graph.layout.level1(column, row);
    if (!frontier.hasVisited(cluster)) {
      if (!context.graph.build(cluster, deadline)) {
        return null;
      }
      boolean mayHoldTargets = whole.mayHoldTargets && mayHoldTargets(cluster);
      Detail detail = detail(cluster, mayHoldTargets);
      frontier.beginVisit(cluster, detail, mayHoldTargets);
      if (detail == Detail.CELLS && unit.hasCallbacks()) {
        zones.spread(column, row, CallbackZones.MOST_SPREAD);
      }
    }
    return frontier.visitTo(cluster);
  }

  private boolean begin(Level2Cluster parent, Deadline deadline) {
    boolean mayHoldTargets = mayHoldTargets(parent);
    boolean whole = !mayHoldTargets && !holdsStart(parent);
    if (whole && !context.graph.build(parent, deadline)) {
      return false;
    }
    whole = whole && !parent.isOvercrowded && !zones.affect(parent);
    frontier.beginVisit(parent, whole ? Detail.ENTRANCES : Detail.CHILDREN, mayHoldTargets);
    return true;
  }

  /**
   * A blocked start counts for the clusters around it too. Its steps can end on a border that runs
   * along a wall, and such a border has no entrances.
   */
  private boolean holdsStart(Cluster cluster) {
    boolean holds = layout.holds(cluster, request.startX, request.startY);
    for (int corner = isStartBlocked() ? 0 : 4; corner < 4; corner++) {
      int x = terrain.wrapX(request.startX + corner % 2 * 2 - 1);
      holds |= layout.holds(cluster, x, terrain.wrapY(request.startY + corner / 2 * 2 - 1));
    }
    return holds;
  }

  private boolean isStartBlocked() {
    return context.graph.grid.cost(request.startX, request.startY) == Costs.CLOSED;
  }

  private boolean mayHoldTargets(Cluster cluster) {
    return targets.isOneCell()
        ? layout.holds(cluster, targets.spec().x(0), targets.spec().y(0))
        : targets.areNear(
            cluster.left, cluster.top, cluster.left + cluster.span, cluster.top + cluster.span);
  }

  /**
   * The trees can join a start or a single goal cell to the entrances. Any other end needs a search
   * over the cells of its cluster.
   */
  private Detail detail(Level1Cluster cluster, boolean mayHoldTargets) {
    Detail need = cluster.isOvercrowded ? Detail.CELLS : zones.need(cluster);
    if (!holdsStart(cluster) && !mayHoldTargets) {
      return need == Detail.SAMPLES && !cluster.keepsTrees() ? Detail.CELLS : need;
    }
    boolean hasPlainEnd =
        holdsStart(cluster) ? !mayHoldTargets && !isStartBlocked() : targets.isOneCell();
    boolean treesServe =
        hasPlainEnd
            && need == Detail.ENTRANCES
            && cluster.keepsTrees()
            && cluster.isReversible
            && !unit.isLarge();
    return treesServe ? need : Detail.CELLS;
  }
}
