package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Strategy;
import io.github.tilepath.internal.query.TargetSearch;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;

/**
 * A near target gets an exact search. For a far one, a search over the tiles' doors finds a way,
 * and a sweep along it then improves that. If any of it fails, the general strategy takes over, so
 * whether there is a path, and within what cost, is always decided exactly.
 */
public final class HierarchyStrategy implements Strategy {
  private static final int NEAR_STEPS = 16;

  // A door's detour weighs most on a short way. So one of up to this many cells is searched for
  // again, exactly, for up to so many expansions.
  private static final int SHORT_WAY = 64;
  private static final int SHORT_SEARCH = 3000;

  /** Sweeping this many steps counts as one expansion. */
  private static final int STEPS_SWEPT = 4;

  /** The share by which a unit's rules may raise the cost, before a way elsewhere may be better. */
  private static final double TOLERANCE = 0.04;

  /** The band reaches so far to either side that it has about this many cells there, or 1. */
  private static final int CELLS_BESIDE = 300;

  private static final int MOST_RADIUS = 8;

  /** How often avoided cells may close the way, before the general strategy takes over. */
  private static final int MOST_BREAKS = 12;

  private enum Stage {
    NEAR,
    DOORS,
    SHORT,
    BAND,
    OVER
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Request request;
  private final TargetSearch exact;
  private final DoorGraph graph;
  private final DoorSearch doors;
  private final BandSweep band;
  private final Route path = new Route();
  private final CellPredicate avoided = this::isAvoided;

  private Stage stage = Stage.OVER;
  private Outcome outcome = Outcome.GAVE_UP;
  private int swept;
  private int breaks;
  private boolean searchedExactly;

  public HierarchyStrategy(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    request = workspace.request;
    exact = new TargetSearch(workspace);
    graph = new DoorGraph(terrain, workspace.moves);
    doors = new DoorSearch(workspace, graph);
    band = new BandSweep(workspace);
  }

  @Override
  public boolean catchUp(Deadline deadline) {
    graph.refresh();
    graph.buildAll();
    return true;
  }

  @Override
  public boolean start() {
    Goals targets = workspace.targets;
    int start = workspace.start();
    if (request.turnCost != 0
        || request.unit.isLarge()
        || !targets.areLocal()
        || !targets.areOnGrid()
        || (terrain.hasFarSteps(start) && !terrain.isOpen(start))) {
      return false;
    }
    if (terrain.isOpen(start)
        && !targets.hasExtras()
        && workspace.estimator.estimate(start, request.startX, request.startY)
            > request.costLimit) {
      return false;
    }
    breaks = 0;
    searchedExactly = false;
    graph.refresh();
    if (!isNear()) {
      startDoors();
      return true;
    }
    if (targets.hasExtras()) {
      // A limit on the cost would hide the targets that are farther but better.
      return false;
    }
    startExact(Stage.NEAR, Math.min(nearLength() * costAroundStart(), request.costLimit));
    return true;
  }

  private void startExact(Stage next, long costLimit) {
    stage = next;
    searchedExactly = true;
    workspace.expanders.unit().set(request.unit);
    exact.start(workspace.expanders.fastest(), costLimit, false);
  }

  private long nearLength() {
    return (long) NEAR_STEPS * workspace.moves.longestStep();
  }

  private boolean isNear() {
    int x = request.startX;
    int y = request.startY;
    long radius = Ruler.remotenessOf(workspace.targets.range() + NEAR_STEPS * Math.sqrt(2));
    return workspace.targets.leastRemoteness(x, y, x, y, Long.MAX_VALUE) <= radius
        || (terrain.linksOut().size() > 0
            && (!terrain.isOpen(x, y)
                || workspace.estimator.estimate(workspace.start(), x, y)
                    <= nearLength() * costAroundStart()));
  }

  private int costAroundStart() {
    int start = workspace.start();
    int cost = terrain.lowestCost();
    for (int steps = terrain.openNeighbors(start); steps != 0; steps &= steps - 1) {
      cost = Math.max(cost, terrain.cost(terrain.neighbor(start, Directions.first(steps))));
    }
    return cost;
  }

  private void startDoors() {
    stage = Stage.DOORS;
    doors.start();
  }

  @Override
  public Outcome advance(Meter meter) {
    boolean moved = true;
    while (moved && stage != Stage.OVER) {
      moved =
          stage == Stage.DOORS
              ? searchDoors(meter)
              : stage == Stage.BAND ? sweep(meter) : searchExactly(meter);
    }
    return moved ? outcome : Outcome.PAUSED;
  }

  // Each of these three returns whether its stage has ended.

  private boolean searchExactly(Meter meter) {
    Outcome reached = exact.advance(meter, stage == Stage.SHORT ? SHORT_SEARCH : Long.MAX_VALUE);
    if (reached == Outcome.PAUSED) {
      if (stage == Stage.NEAR || exact.expansions() < SHORT_SEARCH) {
        return false;
      }
      startSweep();
    } else if (reached == Outcome.FOUND) {
      path.reset(PathStatus.FOUND, 0);
      exact.trace(path);
      conclude(path.cost() <= request.costLimit);
    } else if (stage == Stage.NEAR && reached != Outcome.UNREACHABLE) {
      startDoors();
    } else {
      conclude(false);
    }
    return true;
  }

  private boolean searchDoors(Meter meter) {
    boolean over = meter.run(doors.search());
    if (over && doors.hasWay()) {
      doors.trace(path);
      if (path.size() <= SHORT_WAY) {
        startExact(Stage.SHORT, Costs.INFINITE);
      } else {
        startSweep();
      }
    } else if (over) {
      conclude(false);
    }
    return over;
  }

  private void startSweep() {
    stage = Stage.BAND;
    swept = 1;
    band.start(Math.max(1, Math.min(CELLS_BESIDE / path.size(), MOST_RADIUS)));
  }

  private boolean sweep(Meter meter) {
    while (swept < path.size() && !band.isBrokenAt(swept)) {
      if (!meter.take()) {
        return false;
      }
      for (int i = 0; i < STEPS_SWEPT && swept < path.size(); i++) {
        swept = band.sweep(path, swept);
      }
    }
    long cost = band.finish(path);
    if (cost == Costs.INFINITE && avoidsBreak()) {
      startDoors();
      return true;
    }
    conclude(cost <= doors.cost() * (1 + TOLERANCE) && path.cost() <= request.costLimit);
    return true;
  }

  /** Where avoided cells have closed the way, shows them to the doors' next search. */
  private boolean avoidsBreak() {
    int index = Math.min(band.firstUnreached(), path.size() - 1);
    return request.unit.hasAvoidedCells()
        && ++breaks <= MOST_BREAKS
        && graph.avoidAround(path.x(index), path.y(index), avoided);
  }

  /** The start is never tested. */
  private boolean isAvoided(int x, int y) {
    return (x != request.startX || y != request.startY)
        && !request.unit.fits(terrain, workspace.moves, x, y);
  }

  private void conclude(boolean found) {
    stage = Stage.OVER;
    outcome = found ? Outcome.FOUND : Outcome.GAVE_UP;
  }

  @Override
  public void trace(Route route) {
    route.copyCells(path);
  }

  @Override
  public boolean isExact() {
    return false;
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    if (searchedExactly) {
      exact.forEachExplored(visitor);
    }
  }
}
