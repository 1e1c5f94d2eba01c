package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.query.RequestQueue;
import io.github.tilepath.internal.query.SnapshotSearch;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.util.Checks;

/**
 * Answers many queries in order, within one budget for each frame, while the grid is being edited.
 *
 * <pre>{@code
 * Grid grid = new Grid(64, 64);
 * PathQueue queue = new PathQueue(new AStar(grid, NeighborPolicy.EIGHT_WAY));
 * GridPath path = new GridPath();
 * queue.submit(new PathQuery().from(0, 0).to(60, 40), path);
 * while (path.status() == PathStatus.IN_PROGRESS) {
 *   queue.advance(20); // once a frame
 * }
 * }</pre>
 *
 * <p>A path is {@link PathStatus#IN_PROGRESS} until the queue delivers it. At that moment the path
 * is legal and has its true cost on the current grid. If there was no edit during the search, the
 * path is the same as the pathfinder would give.
 *
 * <p>An edit does not restart the search. If an edit has blocked the path, the queue repairs that
 * part, so the path may cost more than the cheapest. The queue searches again only if the repair
 * fails, or if the path no longer suits the query. The status is also true when it is delivered:
 * before the queue reports a failure, it checks that no edit has opened a path, within {@code
 * maxCost} if there is one.
 *
 * <p>The queue searches a copy of the grid with its own solver, of the same kind as the pathfinder.
 * It therefore takes the memory of a grid and a solver, and the pathfinder stays free for other
 * use. It takes 9 more bytes a cell once it has had to confirm a long search's failure during
 * edits. Once warm, the queue allocates nothing. Submitting and cancelling take constant time. Use
 * a queue on the thread that edits the grid.
 */
public final class PathQueue {
  private final RequestQueue queue;

  /**
   * Makes an empty queue, and does the work of {@link Pathfinder#prepare} for it.
   *
   * <p>If the game has implemented the pathfinder itself, the queue cannot copy it, and calls its
   * {@code begin} and {@code advance} instead. Edits then restart a search as that pathfinder
   * decides, and so does any other search on it. After a few restarts, the queue finishes the
   * search regardless of the budget. Updating such a pathfinder's tables cannot pause, and a query
   * that does not suit the grid is refused only when its turn comes.
   */
  public PathQueue(Pathfinder finder) {
    Solver solver = Access.solver(finder);
    queue =
        new RequestQueue(solver == null ? new DelegatedSearch(finder) : new SnapshotSearch(solver));
  }

  /**
   * Puts a copy of a query at the back of the queue, to be answered in {@code path}. If that path
   * is already waiting, its earlier query is dropped. A waiting query is also dropped if anything
   * else refills its path. The query's callbacks are called in later frames, and must not use this
   * queue.
   */
  public void submit(PathQuery query, GridPath path) {
    queue.submit(Access.request(query), Access.route(path));
  }

  /**
   * Searches for at most {@code expansions}, 0 or more, and returns how many paths are still
   * waiting. Each path counts as at least one expansion, and updating tables after edits counts as
   * none. The budget is exceeded only to finish a query whose answer edits have outdated many
   * times, so that no path waits for ever. If a callback throws, its query is cancelled.
   */
  public int advance(int expansions) {
    queue.advance(Checks.inRange("expansions", expansions, 0, Integer.MAX_VALUE));
    return queue.size();
  }

  /**
   * Works for about {@code nanos} nanoseconds, 0 or more, and returns how many paths are still
   * waiting. The time includes updating tables after edits, and setting up each query. Every call
   * makes some progress, even with a time of 0, so a call may run over by one small piece of work.
   * As with {@link #advance}, a call may also run over to finish a query that edits keep outdating.
   * The method returns at once if no path is waiting.
   *
   * <p>The frame in which a path arrives depends on the machine's speed, and so do the edits that
   * the path takes into account. Lockstep games must therefore use {@link #advance}.
   */
  public int advanceNanos(long nanos) {
    if (nanos < 0) {
      throw new IllegalArgumentException("nanos is " + nanos + " but must be 0 or more");
    }
    queue.advanceNanos(nanos);
    return queue.size();
  }

  /**
   * Cancels a waiting path, which becomes {@link PathStatus#LIMIT_REACHED} with no cells. Returns
   * false, and changes nothing, if the path is not waiting in this queue.
   */
  public boolean cancel(GridPath path) {
    return queue.cancel(Access.route(path));
  }

  /** Returns how many paths are waiting, including the one that is being searched. */
  public int size() {
    return queue.size();
  }
}
