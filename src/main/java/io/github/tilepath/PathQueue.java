package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.query.RequestQueue;
import io.github.tilepath.internal.util.Checks;

/**
 * Serves many queries in order, within one budget a frame, on a grid that is edited meanwhile.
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
 * <p>A path is {@link PathStatus#IN_PROGRESS} until it is handed over. It is then legal, and has
 * its true cost, on the grid as it is at that moment. With no edit during its search it is just
 * what the pathfinder would give. An edit does not make the search start over: where it has closed
 * the path, the queue mends that stretch, so the path may be dearer than the cheapest. A search
 * that fails while a way is opened is run once more.
 *
 * <p>The queue searches a snapshot with a solver of its own, of the pathfinder's kind. So it takes
 * the memory of a grid and a solver, and the pathfinder stays free for other use. Once warm it
 * allocates nothing. Use it on the thread that edits the grid.
 */
public final class PathQueue {
  private final RequestQueue queue;

  /**
   * Makes an empty queue, and does the work of {@link Pathfinder#prepare} for it. The pathfinder
   * must be one of this library's.
   */
  public PathQueue(Pathfinder finder) {
    queue = new RequestQueue(Access.solver(finder));
  }

  /**
   * Puts a copy of a query at the back, to be answered in {@code path}. If that path is already
   * waiting, its earlier query is dropped; so it is if anything else refills the path. The query's
   * callbacks are asked in later frames, and must not use this queue.
   */
  public void submit(PathQuery query, GridPath path) {
    queue.submit(Access.request(query), Access.route(path));
  }

  /**
   * Searches for at most {@code expansions}, 0 or more, and returns how many paths still wait. Each
   * path counts for at least one. Only a path that edits have closed again and again is finished
   * past the budget, so that none waits for ever. If a callback throws, its query is cancelled.
   */
  public int advance(int expansions) {
    queue.advance(Checks.inRange("expansions", expansions, 0, Integer.MAX_VALUE));
    return queue.size();
  }

  /**
   * Ends the wait of a path, as {@link PathStatus#LIMIT_REACHED} with no cells. Returns false, and
   * changes nothing, if it is not waiting here.
   */
  public boolean cancel(GridPath path) {
    return queue.cancel(Access.route(path));
  }

  /** Returns how many paths wait, with the one that is being searched. */
  public int size() {
    return queue.size();
  }
}
