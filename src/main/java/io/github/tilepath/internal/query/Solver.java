package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The part that all pathfinders share. It checks queries, runs them whole or in slices, and notices
 * edits between slices.
 */
public final class Solver implements Route.Claim {

  final Terrain terrain;
  final Moves moves;
  private final HeuristicSpec spec;
  private final Strategy.@Nullable Factory factory;

  private final Workspace workspace;
  private final QueryRun run;
  private final Request plain = new Request();

  /**
   * A separate instance, so that a call of isConnected between two slices does not disturb the
   * search.
   */
  private @Nullable Reachability connections;

  /** The route of the sliced search in progress. */
  private @Nullable Route sliced;

  private @Nullable PathStatus slicedStatus;

  // The fingerprint, version, links and seams of the grid when the current search last saw it.
  private long searchedContent;
  private long searchedVersion;
  private long searchedLinksAndSeams;

  private boolean busy;

  /** Makes a solver. Without a factory for a fast strategy, it uses only plain A*. */
  public Solver(
      Terrain terrain, Moves moves, HeuristicSpec spec, Strategy.@Nullable Factory factory) {
    this(terrain, moves, spec, factory, false);
  }

  /** A solver that tries the {@link QuickSearch} first, and weights each strategy's expansions. */
  public static Solver automatic(Terrain terrain, Moves moves, Strategy.@Nullable Factory factory) {
    return new Solver(terrain, moves, HeuristicSpec.DEFAULT, factory, true);
  }

  private Solver(
      Terrain terrain,
      Moves moves,
      HeuristicSpec spec,
      Strategy.@Nullable Factory factory,
      boolean isAutomatic) {
    moves.checkFits(terrain);

    this.terrain = terrain;
    this.moves = moves;
    this.spec = spec;
    this.factory = factory;
    workspace = new Workspace(terrain, moves, spec, isAutomatic);
    run = new QueryRun(workspace, factory);
  }

  /** Returns a solver of the same kind for another terrain of the same size. */
  public Solver twinOn(Terrain other) {
    return new Solver(other, moves, spec, factory, workspace.isAutomatic);
  }

  public void prepare() {
    checkIdle();
    moves.checkFits(terrain);
    // The search must see the edits before the tables do, because the edits may later be undone.
    if (sliced != null) {
      restartIfEdited();
    }
    run.prepare();
  }

  /** Brings just the connected components up to date. */
  public void updateComponents() {
    workspace.connectivity.components().refresh();
  }

  public void find(int startX, int startY, int goalX, int goalY, Route route) {
    plain.setStart(startX, startY);
    plain.setGoal(goalX, goalY);
    find(plain, route);
  }

  public void find(Request query, Route route) {
    accept(query);
    work(Long.MAX_VALUE, Deadline.NONE, route);
  }

  public void begin(Request query, Route route) {
    accept(query);
    searchedLinksAndSeams = linksAndSeams();
    hold(route);
  }

  private void hold(Route route) {
    route.await(this);
    route.setStatus(PathStatus.IN_PROGRESS, run.expansions());
    sliced = route;
    slicedStatus = PathStatus.IN_PROGRESS;
  }

  /** Cancels the sliced search, because its route is being refilled. */
  @Override
  public void release() {
    sliced = null;
    slicedStatus = PathStatus.LIMIT_REACHED;
  }

  public PathStatus advance(int expansions) {
    return advance(Checks.inRange("expansions", expansions, 0, Integer.MAX_VALUE), Deadline.NONE);
  }

  /**
   * Continues the sliced search. The deadline may leave tables half rebuilt, which changes no
   * answer.
   */
  PathStatus advance(long expansions, Deadline deadline) {
    checkIdle();
    Route route = sliced;
    if (route != null) {
      if (work(expansions, deadline, route)) {
        slicedStatus = route.status();
      } else {
        hold(route);
      }
    }
    if (slicedStatus == null) {
      throw new IllegalStateException("there is no sliced search to advance: call begin first");
    }
    return slicedStatus;
  }

  public void cancel() {
    checkIdle();
    Route route = sliced;
    if (route != null) {
      route.reset(PathStatus.LIMIT_REACHED, route.expansions());
    }
  }

  public boolean connected(int startX, int startY, int goalX, int goalY) {
    terrain.checkedCell("start", startX, startY);
    terrain.checkedCell("goal", goalX, goalY);
    checkIdle();
    if (connections == null) {
      connections = new Reachability(terrain, moves, workspace.connectivity.components());
    }
    return connections.connects(startX, startY, goalX, goalY);
  }

  /**
   * After a query whose goals are unreachable, returns whether no reachable position is nearer to
   * them than this one.
   */
  boolean isClosest(int x, int y) {
    return workspace.targets.spec().isEmpty()
        ? terrain.cell(x, y) == workspace.start()
        : workspace.targets.extraAt(x, y) != Costs.INFINITE;
  }

  /** The method that answered the last query. */
  public SearchMethod method() {
    return run.method();
  }

  public void forEachExplored(AreaVisitor visitor) {
    Checks.notNull("visitor", visitor);
    checkIdle();
    busy = true;
    try {
      run.forEachExplored(visitor);
    } finally {
      busy = false;
    }
  }

  /** Throws unless this solver can answer a query. */
  public void check(Request query) {
    query.checkStart(terrain, moves);
    query.checkGoals(terrain, query.orClosest);
  }

  private void accept(Request query) {
    check(query);
    cancel();
    workspace.request.set(query);
    noteGrid();
    run.restart();
  }

  private void noteGrid() {
    searchedContent = terrain.fingerprint();
    searchedVersion = terrain.version();
  }

  private long linksAndSeams() {
    return terrain.linksOut().fingerprint() ^ terrain.shapeHash();
  }

  private void restartIfEdited() {
    if (searchedVersion == terrain.version()) {
      return;
    }
    if (searchedContent == terrain.fingerprint()) {
      // The edits have been undone, but isConnected may have updated the components in between.
      workspace.connectivity.components().refresh();
    } else if (searchedLinksAndSeams != linksAndSeams()
        || !run.resumesAfterEdits(searchedVersion)) {
      run.restart();
    }
    noteGrid();
    searchedLinksAndSeams = linksAndSeams();
  }

  /**
   * Continues the search, or restarts it if edits have affected it. Returns whether the answer was
   * written.
   */
  private boolean work(long budget, Deadline deadline, Route route) {
    long version = terrain.version();
    boolean failed = true;
    busy = true;
    try {
      restartIfEdited();
      boolean answered = run.advance(budget, deadline);
      terrain.checkUnedited(version);
      if (answered) {
        run.report(route);
        terrain.checkUnedited(version);
      }
      failed = false;
      return answered;
    } catch (IndexOutOfBoundsException e) {
      // The cause may be a callback that edited the grid, which deserves the clearer exception.
      terrain.checkUnedited(version);
      throw e;
    } finally {
      busy = false;
      if (failed) {
        route.reset(PathStatus.LIMIT_REACHED, run.expansions());
      }
    }
  }

  private void checkIdle() {
    Checks.state(
        !busy,
        "this pathfinder is in the middle of a search: callbacks and other threads need their own");
  }
}
