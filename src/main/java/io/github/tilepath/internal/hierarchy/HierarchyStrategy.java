package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Route;
import io.github.tilepath.internal.map.Ruler;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Strategy;
import io.github.tilepath.internal.query.TargetSearch;
import io.github.tilepath.internal.query.Workspace;

/**
 * A near target gets an exact search. For a far one, a search over the tiles' doors finds a way,
 * and sweeps along it then improve that. If any of it fails, the general strategy takes over, so
 * whether there is a path, and within what cost, is always decided exactly.
 */
public final class HierarchyStrategy implements Strategy {
  private static final int NEAR_STEPS = 16;

  /** Sweeping this many steps counts as one expansion. */
  private static final int STEPS_SWEPT = 4;

  /** The share by which a unit's rules may raise the cost, before a way elsewhere may be better. */
  private static final double TOLERANCE = 0.04;

  // How far the band reaches to either side, and the cells of one side that a short path may take.
  private static final int LEAST_RADIUS = 1;
  private static final int MOST_RADIUS = 8;
  private static final int CELLS_BESIDE = 300;

  private enum Stage {
    NEAR,
    DOORS,
    BAND,
    OVER
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Request request;
  private final TargetSearch near;
  private final DoorGraph graph;
  private final DoorSearch doors;
  private final BandSweep band;
  private final Route path = new Route();

  private Stage stage = Stage.OVER;
  private PathStatus status = PathStatus.IN_PROGRESS;
  private long expansions;
  private int swept;

  public HierarchyStrategy(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    request = workspace.request;
    near = new TargetSearch(workspace);
    graph = new DoorGraph(terrain, workspace.moves);
    doors = new DoorSearch(workspace, graph);
    band = new BandSweep(workspace);
  }

  @Override
  public void prepare() {
    graph.refresh();
    graph.buildAll();
  }

  @Override
  public boolean start() {
    Goals targets = workspace.targets;
    int start = workspace.start();
    if (request.turnCost != 0
        || request.unit.isLarge()
        || !targets.areLocal()
        || !targets.areOnGrid()
        || (terrain.isPortal(start) && !terrain.isOpen(start))) {
      return false;
    }
    if (terrain.isOpen(start)
        && !targets.hasExtras()
        && workspace.estimator.estimate(start, request.startX, request.startY)
            > request.costLimit) {
      return false;
    }
    expansions = 0;
    status = PathStatus.IN_PROGRESS;
    graph.refresh();
    if (!isNear()) {
      startDoors();
      return true;
    }
    if (targets.hasExtras()) {
      // A limit on the cost would hide the targets that are farther but better.
      return false;
    }
    stage = Stage.NEAR;
    workspace.expanders.unit().set(request.unit);
    near.start(
        workspace.expanders.fastest(),
        Math.min(nearLength() * costAroundStart(), request.costLimit),
        false);
    return true;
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
  public boolean advance(long budget) {
    long end = expansions + Math.min(budget, Long.MAX_VALUE - expansions);
    boolean moved = true;
    while (moved && stage != Stage.OVER) {
      moved =
          stage == Stage.NEAR
              ? searchNear(end)
              : stage == Stage.DOORS ? searchDoors(end) : sweep(end);
    }
    return moved;
  }

  // Each of these three returns whether its stage has ended.

  private boolean searchNear(long end) {
    boolean over = near.advance(end - expansions);
    expansions = near.expansions();
    if (over && near.status() == PathStatus.FOUND) {
      path.reset(PathStatus.FOUND, 0);
      near.trace(path);
      conclude(true);
    } else if (over && near.status() == PathStatus.UNREACHABLE) {
      conclude(false);
    } else if (over) {
      startDoors();
    }
    return over;
  }

  private boolean searchDoors(long end) {
    long before = doors.search().expansions();
    boolean over = doors.search().run(end - expansions);
    expansions += doors.search().expansions() - before;
    if (over && doors.hasWay()) {
      doors.trace(path);
      startSweep();
    } else if (over) {
      conclude(false);
    }
    return over;
  }

  /** A door's detour weighs most on a short path, where a wide band costs little. */
  private void startSweep() {
    stage = Stage.BAND;
    swept = 1;
    band.start(Math.max(LEAST_RADIUS, Math.min(CELLS_BESIDE / path.size(), MOST_RADIUS)));
  }

  private boolean sweep(long end) {
    for (; swept < path.size() && !band.isBrokenAt(swept); expansions++) {
      if (expansions == end) {
        return false;
      }
      for (int i = 0; i < STEPS_SWEPT && swept < path.size(); i++) {
        swept = band.sweep(path, swept);
      }
    }
    long cost = band.finish(path);
    conclude(cost <= doors.cost() * (1 + TOLERANCE) && path.cost() <= request.costLimit);
    return true;
  }

  private void conclude(boolean found) {
    stage = Stage.OVER;
    status = found ? PathStatus.FOUND : PathStatus.IN_PROGRESS;
  }

  @Override
  public long expansions() {
    return expansions;
  }

  @Override
  public PathStatus status() {
    return status;
  }

  @Override
  public void trace(Route route) {
    route.copyCells(path);
  }

  @Override
  public boolean isExact() {
    return false;
  }
}
