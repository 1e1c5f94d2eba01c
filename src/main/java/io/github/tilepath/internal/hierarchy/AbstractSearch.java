package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Links;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A* over the entrances of an {@link AbstractGraph}. It crosses each cluster at the coarsest {@link
 * Detail} that the query allows. A cluster stores the cheapest path between any two of its
 * entrances, so a path that has reached an entrance through one cluster only needs to go on into
 * the neighbouring cluster.
 *
 * <p>An expansion may have to pause while a cluster is built. The expansion then starts over, which
 * is harmless because offering the same path twice changes nothing.
 */
final class AbstractSearch extends QueryPart {
  /**
   * The search gives up when its f-cost exceeds the query's cost limit by this factor, since
   * refinement seldom saves that much.
   */
  private static final double HOPELESS = 1.5;

  private final Frontier frontier;
  private final CallbackZones zones;
  private final VisitPlanner visits;
  private final PathTrees trees;
  private final PathTracer tracer;

  /**
   * The state whose expansion the meter has counted but which is unfinished, or {@link
   * Frontier#EMPTY}.
   */
  private int held;

  /**
   * The state that has left the open list but which the meter has not yet counted, or {@link
   * Frontier#EMPTY}.
   */
  private int waiting;

  private long highestKey;
  private Deadline deadline = Deadline.NONE;

  // The best path to a target so far: its cost with the target's extra cost, that extra cost alone,
  // its last state, and the target's local cell in that state's cluster.
  private long cost;
  private long lastExtra;
  private int last;
  private int lastLocal;

  // The state that is closest to the goals. Only a query with a limit and orClosest needs it.
  private int closest;
  private long closestDistance;

  AbstractSearch(QueryContext context, Frontier frontier, CallbackZones zones) {
    super(context);
    this.frontier = frontier;
    this.zones = zones;
    trees = new PathTrees(context);
    tracer = new PathTracer(context, frontier, trees);
    visits = new VisitPlanner(context, frontier, zones);
  }

  void start() {
    frontier.reserve();
    frontier.clear();
    held = Frontier.NO_ORIGIN;
    waiting = Frontier.EMPTY;
    highestKey = targets.hasExtras() ? Costs.INFINITE : (long) (request.costLimit * HOPELESS);
    cost = Costs.INFINITE;
    closest = Frontier.EMPTY;
    closestDistance = Long.MAX_VALUE;
  }

  /**
   * Searches on. This search cannot prove that there is no path, so it gives up instead of failing.
   */
  Outcome advance(Meter meter) {
    deadline = meter.deadline();
    if (!context.graph.noteEdits(deadline)) {
      return Outcome.PAUSED;
    }
    while (held == Frontier.EMPTY || expand(held)) {
      held = Frontier.EMPTY;
      waiting = waiting == Frontier.EMPTY ? frontier.pop() : waiting;
      if (waiting == Frontier.FINISH) {
        return Outcome.FOUND;
      }
      if (waiting == Frontier.EMPTY || frontier.key() > highestKey || frontier.isFull()) {
        return Outcome.GAVE_UP;
      }
      if (!meter.tryCharge()) {
        break;
      }
      held = waiting;
      waiting = Frontier.EMPTY;
    }
    return Outcome.PAUSED;
  }

  // Each method below that returns a boolean returns false if the deadline has interrupted it.

  private boolean expand(int state) {
    if (state == Frontier.NO_ORIGIN) {
      return arriveAt(request.startX, request.startY, 0, state);
    }
    Visit visit = frontier.visitOf(state);
    int slot = Visit.slotOf(state);
    if (request.needsClosest()) {
      track(state, terrain.wrapX(visit.x(slot)), terrain.wrapY(visit.y(slot)));
    }
    if (visit.detail == Detail.CELLS) {
      return expandCell(visit, slot);
    }
    boolean comesIn = frontier.tag(visit, slot) == Frontier.FROM_OUTSIDE;
    if (comesIn) {
      cross(visit, slot);
    }
    int entrance = visit.cluster.entrance(slot);
    if (Entrance.side(entrance) == Entrance.LINK_END) {
      return followLinks(visit, slot);
    }
    return comesIn || leave(visit, slot, entrance);
  }

  private void track(int state, int x, int y) {
    long distance = context.workspace.goals.distanceKey(x, y, closestDistance);
    if (distance < closestDistance) {
      closest = state;
      closestDistance = distance;
    }
  }

  /** Goes through an entrance into the neighbouring cluster. */
  private boolean leave(Visit visit, int slot, int entrance) {
    int side = Entrance.side(entrance);
    int index = Entrance.child(entrance);
    int column = layout.columnBeside(visit.cluster.firstColumn + index % Level2Cluster.SPLIT, side);
    int row = layout.rowBeside(visit.cluster.firstRow + index / Level2Cluster.SPLIT, side);
    Visit next = visits.to(column, row, deadline);
    if (next == null) {
      return false;
    }
    long g = frontier.cost(visit, slot);
    if (next.detail == Detail.CELLS) {
      offerAt(
          next, terrain.wrapX(visit.x(slot)), terrain.wrapY(visit.y(slot)), g, visit.state(slot));
      return true;
    }
    int back = Directions.opposite(side);
    boolean alike = visit.cluster.span == next.cluster.span;
    int twin =
        alike
            ? next.cluster.firstEntrance(back) + slot - visit.cluster.firstEntrance(side)
            : next.cluster.node(Level2Cluster.indexOf(column, row), back, Entrance.rank(entrance));
    if (frontier.enter(next, twin, g, visit.state(slot))) {
      cross(next, twin);
      if (alike) {
        frontier.setAsideIdle(visit, visit.cluster.entranceSet(side), next, twin - slot);
      }
    }
    return true;
  }

  private void cross(Visit visit, int from) {
    if (visit.cluster instanceof Level2Cluster) {
      context.graph.buildRow((Level2Cluster) visit.cluster, from);
    }
    if (visit.detail == Detail.SAMPLES) {
      crossBySamples(visit, (Level1Cluster) visit.cluster, from);
    } else {
      frontier.cross(visit, from);
    }
    if (visit.mayHoldTargets) {
      finishIn(visit, (Level1Cluster) visit.cluster, from);
    }
  }

  private void crossBySamples(Visit visit, Level1Cluster cluster, int from) {
    int row = cluster.row(from);
    for (long rest = cluster.reachable(row) & ~visit.closed; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      long g = frontier.cost(visit, from) + cluster.cost(row, to);
      if (g < frontier.cost(visit, to)) {
        frontier.offerEntrance(visit, to, g + trees.surcharge(cluster, from, to, zones), from, 0);
      }
    }
  }

  /** Offers the path from an entrance to the single goal cell, which the cluster holds. */
  private void finishIn(Visit visit, Level1Cluster cluster, int entrance) {
    GoalSpec goal = targets.spec();
    int local = layout.localIn(cluster, goal.x(0), goal.y(0));
    long rest = trees.cost(cluster, entrance, local, false);
    if (rest != Costs.INFINITE) {
      finish(frontier.cost(visit, entrance) + rest, 0, visit.state(entrance), local);
    }
  }

  private void finish(long g, long extra, int state, int local) {
    if (g + extra < cost) {
      cost = g + extra;
      lastExtra = extra;
      last = state;
      lastLocal = local;
      frontier.offerFinish(cost);
    }
  }

  private boolean expandCell(Visit visit, int local) {
    int column = local % Level1Cluster.SIDE;
    int row = local / Level1Cluster.SIDE;
    int x = terrain.wrapX(visit.cluster.left + column);
    int y = terrain.wrapY(visit.cluster.top + row);
    int cell = terrain.cell(x, y);
    long g = frontier.cost(visit, local);
    boolean atRight = column == layout.width(visit.cluster);
    int inside =
        Directions.staying(column == 0, row == 0, atRight, row == layout.height(visit.cluster));
    for (int rest = Steps.out(terrain, moves, cell) & inside; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int next = local + Level1Cluster.offset(direction);
      long least = terrain.cost(terrain.neighbor(cell, direction)) * moves.length(direction);
      long price =
          g + least < frontier.cost(visit, next) ? context.price(x, y, direction) : Costs.INFINITE;
      if (price != Costs.INFINITE) {
        frontier.offerCell(visit, next, g + price, Frontier.byStep(direction));
      }
    }
    long extra = visit.mayHoldTargets ? targets.extraAt(x, y) : Costs.INFINITE;
    if (extra != Costs.INFINITE) {
      finish(g, extra, visit.state(local), local);
    }
    return (inside == 0xFF || arriveAt(x, y, g, visit.state(local)))
        && (!terrain.hasLinkOrSeam(cell) || followLinks(visit, local));
  }

  private boolean followLinks(Visit visit, int slot) {
    int cell = terrain.cellAt(visit.x(slot), visit.y(slot));
    long g = frontier.cost(visit, slot);
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int end = links.otherEnd(link);
      long price = unit.priceOfLink(terrain, moves, cell, end);
      if (price != Costs.INFINITE
          && !arriveAt(terrain.x(end), terrain.y(end), g + price, visit.state(slot))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Offers a path that ends at a cell to every cluster that holds the cell. A corner lies in four.
   */
  private boolean arriveAt(int x, int y, long g, int origin) {
    for (int corner = 0; corner < 4; corner++) {
      int column = layout.columnAt(x - corner % 2);
      int row = layout.rowAt(y - corner / 2);
      boolean isNew =
          (corner % 2 == 0 || column != layout.columnAt(x))
              && (corner < 2 || row != layout.rowAt(y));
      if (isNew) {
        Visit visit = visits.to(column, row, deadline);
        if (visit == null) {
          return false;
        }
        offerAt(visit, x, y, g, origin);
      }
    }
    return true;
  }

  /** Offers a path that ends at a cell to one cluster that holds the cell. */
  private void offerAt(Visit visit, int x, int y, long g, int origin) {
    int column = terrain.wrapX(x - visit.cluster.left);
    int row = terrain.wrapY(y - visit.cluster.top);
    int local = Level1Cluster.local(column, row);
    if (visit.detail == Detail.CELLS) {
      frontier.offerCell(visit, local, g, origin);
      return;
    }
    for (int i = 0; i < visit.cluster.entranceCount; i++) {
      int entrance = visit.cluster.entrance(i);
      if (origin == Frontier.NO_ORIGIN) {
        long walk = trees.cost((Level1Cluster) visit.cluster, i, local, true);
        if (walk != Costs.INFINITE) {
          frontier.offerEntrance(visit, i, walk, Frontier.FROM_START, local);
        }
      } else if (Entrance.column(entrance) == column && Entrance.row(entrance) == row) {
        frontier.offerEntrance(visit, i, g, Frontier.FROM_OUTSIDE, origin);
      }
    }
  }

  /** The estimated cost of the path that was found, without the target's extra cost. */
  long cost() {
    return cost - lastExtra;
  }

  /** Writes the path that was found, or if the search is unfinished, the path that came closest. */
  void trace(IntArrayList path) {
    path.clear();
    if (waiting == Frontier.FINISH) {
      tracer.trace(last, lastLocal, path);
    } else if (closest != Frontier.EMPTY) {
      tracer.trace(closest, PathTracer.AT_STATE, path);
    }
  }
}
