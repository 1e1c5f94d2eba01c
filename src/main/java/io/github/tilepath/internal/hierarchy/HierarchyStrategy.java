package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Strategy;
import io.github.tilepath.internal.query.TargetSearch;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;

/**
 * Runs a hierarchical query through its stages.
 *
 * <ol>
 *   <li>A near target gets an exact search with a low cost limit.
 *   <li>Otherwise the {@link AbstractSearch} finds a path from entrance to entrance.
 *   <li>The {@link Refiner} smooths that path and prices it. If the query's callbacks spoil the
 *       path, the abstract search runs another round with what has been learnt about them.
 *   <li>Where the entrances may have hidden a much cheaper path, an exact search checks for one.
 * </ol>
 *
 * <p>If a stage fails, the general strategy takes over. Whether a path exists, and whether it is
 * within a cost limit, is therefore always decided exactly.
 */
public final class HierarchyStrategy implements Strategy {
  /** A target within this many steps gets the cheapest path. */
  private static final int NEAR_STEPS = 16;

  /**
   * The exact check looks only for paths that are cheaper than the refined one by this factor. That
   * limit lets it search far fewer cells.
   */
  private static final double BOUND = 1.15;

  // A path is checked if it is worth fewer steps than the first limit, if it costs less than the
  // second limit's number of steps on the ground at one of its ends, or if its target is within the
  // distance. Higher limits remove more of the rare bad paths, but slow the common queries.
  private static final int SHORT_STEPS = 32;
  private static final int SHORT_END_STEPS = 25;
  private static final int SHORT_DISTANCE = 40;

  /** An exact search is skipped if it would cover more than this many level 1 clusters. */
  private static final int MOST_CHECKED = 160;

  /**
   * A {@code stepCost} that raises the cost by this factor has the path checked, since the samples
   * may have missed a narrow gap between zones.
   */
  private static final double MUCH_RAISED = 1.1;

  /** The general strategy takes over after this many rounds of the abstract search. */
  private static final int MOST_ROUNDS = 12;

  private enum Stage {
    NEAR,
    SEARCHING,
    REFINING,
    CHECKING,
    FOUND,
    GAVE_UP
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Request request;
  private final TargetSearch exact;
  private final QueryContext context;
  private final Frontier frontier;
  private final CallbackZones zones;
  private final AbstractSearch search;
  private final Refiner refiner;
  private final Route path = new Route();

  private Stage stage = Stage.GAVE_UP;

  /** The number of rounds that the abstract search has begun for this query. */
  private int rounds;

  /** The lowest cost that any round has found. The first round ignores most of the callbacks. */
  private long firstCost;

  public HierarchyStrategy(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    request = workspace.request;
    exact = new TargetSearch(workspace);

    context = new QueryContext(workspace);
    frontier = new Frontier(context);
    zones = new CallbackZones(context, frontier);
    search = new AbstractSearch(context, frontier, zones);
    refiner = new Refiner(context, zones, path);
  }

  /**
   * Builds everything if there is no deadline. With a deadline it does nothing, since a search
   * builds what it needs and can pause while it does.
   */
  @Override
  public boolean catchUp(Deadline deadline) {
    if (deadline == Deadline.NONE) {
      context.plainGraph.buildAll();
      frontier.reserve();
    }
    return true;
  }

  @Override
  public boolean start() {
    Goals targets = workspace.targets;
    if (!targets.areLocal() || !targets.areOnGrid() || !fitsClusters()) {
      return false;
    }
    if (terrain.isOpen(workspace.start())
        && !targets.hasExtras()
        && heuristic() > request.costLimit) {
      return false;
    }
    rounds = 0;
    if (!isNear()) {
      startRound();
      return true;
    }
    if (targets.hasExtras()) {
      // The near search's cost limit would hide targets that are farther away but better.
      return false;
    }
    long limit = nearCost() + 4 * request.turnCost;
    startExact(Stage.NEAR, Math.min(limit, request.costLimit));
    return true;
  }

  /**
   * Whether the unit fits in a cluster, and the grid is not so thin that a cluster or a footprint
   * would wrap onto itself.
   */
  private boolean fitsClusters() {
    int shortestSeam = Level1Cluster.SIDE * (request.unit.isLarge() ? 2 : 1);
    return Math.max(request.unit.width(), request.unit.height()) <= Level1Cluster.SPAN
        && (!terrain.wrapsX() || terrain.width() >= shortestSeam)
        && (!terrain.wrapsY() || terrain.height() >= shortestSeam);
  }

  private long heuristic() {
    return workspace.heuristic.hCost(workspace.start(), request.startX, request.startY);
  }

  private void startExact(Stage next, long costLimit) {
    stage = next;
    exact.start(costLimit, next == Stage.NEAR && request.needsClosest());
  }

  private boolean isNear() {
    return isWithin(NEAR_STEPS * Math.sqrt(2))
        || (terrain.linksOut().size() > 0
            && (!terrain.isOpen(workspace.start()) || heuristic() <= nearCost()));
  }

  /** Whether a target lies within a distance of the start, as the crow flies. */
  private boolean isWithin(double cells) {
    int x = request.startX;
    int y = request.startY;
    long radius = Ruler.keyOfRange(workspace.targets.range() + cells);
    return workspace.targets.minDistanceKey(x, y, x, y, Long.MAX_VALUE) <= radius;
  }

  /** The cost of {@link #NEAR_STEPS} steps on ground like that around the start. */
  private long nearCost() {
    int start = workspace.start();
    int cost = context.lowCost();
    for (int steps = terrain.openNeighbors(start); steps != 0; steps &= steps - 1) {
      cost = Math.max(cost, terrain.cost(terrain.neighbor(start, Directions.first(steps))));
    }
    return (long) NEAR_STEPS * workspace.moves.longestStep() * cost;
  }

  private void startRound() {
    if (rounds++ == 0) {
      context.selectGraph();
      zones.forget();
    }
    stage = rounds <= MOST_ROUNDS ? Stage.SEARCHING : Stage.GAVE_UP;
    search.start();
    zones.startRound();
  }

  @Override
  public Outcome advance(Meter meter) {
    while (stage != Stage.FOUND && stage != Stage.GAVE_UP) {
      boolean ended =
          stage == Stage.SEARCHING
              ? searchAbstractGraph(meter)
              : stage == Stage.REFINING ? refine(meter) : searchExactly(meter);
      if (!ended) {
        return Outcome.PAUSED;
      }
    }
    return stage == Stage.FOUND ? Outcome.FOUND : Outcome.GAVE_UP;
  }

  // Each of the next three methods returns whether its stage has ended.

  private boolean searchExactly(Meter meter) {
    Outcome reached = exact.advance(meter);
    if (reached == Outcome.PAUSED) {
      return false;
    }
    if (reached == Outcome.FOUND) {
      path.reset(PathStatus.FOUND, 0);
      exact.trace(path);
    }
    if (reached == Outcome.FOUND || stage == Stage.CHECKING) {
      stage = Stage.FOUND;
    } else if (reached == Outcome.UNREACHABLE) {
      stage = Stage.GAVE_UP;
    } else {
      startRound();
    }
    return true;
  }

  private boolean searchAbstractGraph(Meter meter) {
    Outcome reached = search.advance(meter);
    if (reached == Outcome.FOUND) {
      search.trace(refiner.found);
      firstCost = rounds == 1 ? search.cost() : Math.min(firstCost, search.cost());
      // For a path of few steps, refining and checking take longer than an exact search.
      boolean isNear = refiner.found.size() < SHORT_STEPS && !request.unit.hasCallbacks();
      if (zones.areOutdated()) {
        startRound();
      } else if (isNear && rounds == 1 && isAffordable(firstCost)) {
        startExact(Stage.NEAR, request.costLimit);
      } else {
        stage = Stage.REFINING;
        refiner.start(search.cost(), request.unit.hasCallbacks() && zones.areKnown());
      }
    } else if (reached != Outcome.PAUSED) {
      stage = Stage.GAVE_UP;
    }
    return reached != Outcome.PAUSED;
  }

  private boolean refine(Meter meter) {
    Refiner.Verdict verdict = refiner.advance(meter);
    if (verdict == Refiner.Verdict.SEARCH_AGAIN) {
      startRound();
    } else if (verdict == Refiner.Verdict.GOOD) {
      startChecking();
    } else if (verdict == Refiner.Verdict.FAILED) {
      stage = Stage.GAVE_UP;
    }
    return verdict != Refiner.Verdict.PAUSED;
  }

  private void startChecking() {
    long limit = (long) (path.cost() / BOUND);
    boolean isRaised = request.unit.hasStepCosts() && path.cost() > MUCH_RAISED * firstCost;
    if (path.cost() > request.costLimit) {
      stage = Stage.GAVE_UP;
    } else if (isAffordable(limit) && (isRaised || isShort())) {
      // A lower limit would hide targets that are farther away but have less extra cost.
      startExact(Stage.CHECKING, workspace.targets.hasExtras() ? request.costLimit : limit);
    } else {
      stage = Stage.FOUND;
    }
  }

  /** Whether an exact search up to a cost would be small, judging by the abstract search. */
  private boolean isAffordable(long cost) {
    int statesPerCell = request.turnCost == 0 ? 1 : Directions.COUNT;
    return frontier.clustersVisitedBelow(cost) * statesPerCell <= MOST_CHECKED;
  }

  /**
   * Whether a detour of a few steps would be a large share of the path. A path of equal steps is
   * worth their number. A path is worth fewer when a few steps make up most of its cost, as when it
   * leaves a road for a forest. A link causes no detour, so it counts only toward the whole cost.
   * Detours are longer without diagonals, so the limits double there.
   */
  private boolean isShort() {
    double squares = 0;
    for (int i = 1; i < path.size(); i++) {
      double step = path.isLink(i) ? 0 : path.costAt(i) - path.costAt(i - 1);
      squares += step * step;
    }
    int end = terrain.cell(path.x(path.size() - 1), path.y(path.size() - 1));
    long endStep =
        (long) Costs.STRAIGHT * Math.max(terrain.cost(workspace.start()), terrain.cost(end));
    int scale = workspace.moves.hasDiagonals() ? 1 : 2;
    return (double) path.cost() * path.cost() < squares * SHORT_STEPS * scale
        || path.cost() < endStep * SHORT_END_STEPS * scale
        || isWithin(SHORT_DISTANCE * scale);
  }

  @Override
  public void trace(Route route) {
    if (stage == Stage.NEAR) {
      exact.trace(route);
      return;
    }
    if (stage != Stage.FOUND) {
      // The search has run out of expansions.
      search.trace(refiner.found);
      refiner.writeStart();
    }
    route.copyCells(path);
  }

  @Override
  public boolean dependsOn(int left, int top, int right, int bottom) {
    Goals targets = workspace.targets;
    if (!targets.areFixed() && targets.areNear(left, top, right, bottom)) {
      return true;
    }
    if (isSearchingExactly() && exact.dependsOn(left, top, right, bottom)) {
      return true;
    }
    // A cluster's entrances depend on cells outside it, and a refined path may leave it.
    int margin =
        Math.max(EntranceChooser.DEPTH + 1, stage == Stage.SEARCHING ? 0 : refiner.reach());
    return stage != Stage.NEAR
        && frontier.hasVisitedAny(left - margin, top - margin, right + margin, bottom + margin);
  }

  private boolean isSearchingExactly() {
    return stage == Stage.NEAR || stage == Stage.CHECKING;
  }

  @Override
  public void resumeAfterEdits() {
    // Only an exact search needs this. The abstract search looks for edits in every slice.
    if (isSearchingExactly()) {
      exact.resumeAfterEdits();
    }
  }

  @Override
  public int weight() {
    return 16;
  }

  @Override
  public boolean isExact() {
    return false;
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    if (rounds == 0) {
      exact.forEachExplored(visitor);
    } else {
      frontier.forEachVisited(visitor);
    }
  }

  @Override
  public boolean tracesUnfinished() {
    return true;
  }
}
