package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.RoutePricer;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Shortcuts;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * A sliced search that edits do not hold up. It searches a snapshot, checks the path against the
 * grid as it then is, and mends each stretch that has been closed with a short search of its own.
 */
final class SnapshotSearch {
  /** A detour leaves the path this many steps before the break, and rejoins it as many after. */
  private static final int MARGIN = 4;

  /** After so many setbacks it finishes within one call, where no edit can come between. */
  private static final int MOST_SETBACKS = 64;

  /** Starting over counts as this many. */
  private static final int RESTART = 16;

  private final Terrain terrain;
  private final Terrain snapshot;
  private final Editor snapshotEditor;
  private final Solver solver;
  private final RoutePricer pricer;
  private final Request request = new Request();
  private final Goals goals;
  private final Request detourRequest = new Request();
  private final Route path = new Route();
  private final Route detour = new Route();
  private final Route spliced = new Route();
  private final IntTable indexOfCell = new IntTable();

  private long snapshotVersion;
  private boolean mending;
  private int detourStart;
  private int detourEnd;
  private int setbacks;
  private long expansions;

  SnapshotSearch(Solver original) {
    terrain = original.terrain();
    snapshot = new Terrain(terrain);
    snapshotEditor = new Editor(snapshot);
    solver = original.twinOn(snapshot);
    pricer = new RoutePricer(terrain, original.moves());
    goals = new Goals(terrain, original.moves(), request.unit);
    takeSnapshot();
    solver.prepare();
  }

  private void takeSnapshot() {
    snapshotEditor.copyFrom(terrain);
    snapshotVersion = terrain.version();
  }

  void start(Request query) {
    request.set(query);
    setbacks = 0;
    expansions = 0;
    searchWhole();
  }

  private void searchWhole() {
    mending = false;
    takeSnapshot();
    solver.begin(request, path);
  }

  /** Takes at most {@code budget} expansions, as a rule. Returns whether the answer is ready. */
  boolean advance(int budget) {
    long end = expansions + budget;
    while (true) {
      Route searched = mending ? detour : path;
      long before = searched.expansions();
      PathStatus status =
          solver.advance(setbacks >= MOST_SETBACKS ? Integer.MAX_VALUE : (int) (end - expansions));
      expansions += searched.expansions() - before;
      if (status == PathStatus.IN_PROGRESS) {
        return false;
      }
      if (mending ? takeDetour() : isCurrent()) {
        return true;
      }
    }
  }

  /** Returns whether the path may be handed over. If not, it has begun another search. */
  private boolean isCurrent() {
    if (snapshot.fingerprint() == terrain.fingerprint()) {
      return true;
    }
    if (path.status() != PathStatus.FOUND
        && setbacks == 0
        && Shortcuts.since(snapshot, terrain, snapshotVersion)) {
      return startOver();
    }
    return path.size() == 0 || isLegal();
  }

  private boolean isLegal() {
    request.unit.setPassesWalls(request.goals.openGround);
    int broken = pricer.reprice(request.unit, request.turnCost, request.facing, path);
    request.unit.setPassesWalls(false);
    if (broken < path.size()) {
      return mend(broken);
    }
    goals.load(request.goals);
    int last = path.size() - 1;
    boolean endHolds =
        path.status() != PathStatus.FOUND
            || goals.extraAt(path.x(last), path.y(last)) != Costs.INFINITE;
    return (endHolds && path.cost() <= request.costLimit) || startOver();
  }

  private boolean mend(int broken) {
    detourStart = Math.max(broken - 1 - MARGIN, 0);
    detourEnd = Math.min(broken + MARGIN, path.size() - 1);
    while (!request.unit.fits(terrain, solver.moves(), path.x(detourEnd), path.y(detourEnd))) {
      if (++detourEnd == path.size()) {
        return startOver();
      }
    }
    if (++setbacks >= MOST_SETBACKS || request.goals.openGround) {
      return startOver();
    }
    detourRequest.unit.set(request.unit);
    detourRequest.turnCost = request.turnCost;
    detourRequest.expansionLimit = request.expansionLimit;
    detourRequest.setStart(path.x(detourStart), path.y(detourStart));
    detourRequest.setGoal(path.x(detourEnd), path.y(detourEnd));
    mending = true;
    takeSnapshot();
    solver.begin(detourRequest, detour);
    return false;
  }

  private boolean takeDetour() {
    if (detour.status() != PathStatus.FOUND) {
      return startOver();
    }
    indexOfCell.clear();
    spliced.reset(path.status(), 0);
    append(path, 0, detourStart + 1);
    append(detour, 1, detour.size());
    append(path, detourEnd + 1, path.size());
    path.copyCells(spliced);
    return isLegal();
  }

  /** Leaves out any loop, as where the detour goes back along the path. */
  private void append(Route route, int from, int to) {
    for (int i = from; i < to; i++) {
      int cell = terrain.cell(route.x(i), route.y(i));
      int earlier = indexOfCell.get(cell, spliced.size());
      if (earlier < spliced.size()
          && terrain.cell(spliced.x(earlier), spliced.y(earlier)) == cell) {
        spliced.truncate(earlier + 1);
      } else {
        indexOfCell.put(cell, spliced.size());
        spliced.add(route.x(i), route.y(i));
        spliced.setStep(spliced.size() - 1, 0, route.isLink(i));
      }
    }
  }

  private boolean startOver() {
    setbacks += RESTART;
    searchWhole();
    return false;
  }

  long expansions() {
    return expansions;
  }

  void report(Route route) {
    route.reset(path.status(), expansions);
    route.describe(solver.moves(), request.unit);
    route.copyCells(path);
    route.setGoalIndex(path.goalIndex());
  }
}
