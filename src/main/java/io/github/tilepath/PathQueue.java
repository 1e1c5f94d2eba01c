package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.query.RequestQueue;
import io.github.tilepath.internal.query.SnapshotSearch;
import io.github.tilepath.internal.query.Solver;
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
 * the path, the queue mends that stretch, so the path may be dearer than the cheapest. Its status
 * is true at that moment too: before the queue hands over a failure, it makes sure that no edit has
 * opened a way, within {@code maxCost} if there is one.
 *
 * <p>The queue searches a snapshot with a solver of its own, of the pathfinder's kind. So it takes
 * the memory of a grid and a solver, and the pathfinder stays free for other use. It takes 9 bytes
 * a cell more once it has had to confirm a long search's failure amid edits. Once warm it allocates
 * nothing, and submitting and cancelling take the same time however many paths wait. Use it on the
 * thread that edits the grid.
 */
public final class PathQueue {
  private final RequestQueue queue;

  /**
   * Makes an empty queue, and does the work of {@link Pathfinder#prepare} for it.
   *
   * <p>A game's own kind of pathfinder is not copied, but used through its {@code begin} and {@code
   * advance}. There an edit, or another search on it, does make a search start over, and after a
   * few such times it is finished past the budget. Catching up with edits cannot pause, and a query
   * that does not suit the grid is refused only when its turn comes.
   */
  public PathQueue(Pathfinder finder) {
    Solver solver = Access.solver(finder);
    queue =
        new RequestQueue(solver == null ? new DelegatedSearch(finder) : new SnapshotSearch(solver));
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
   * path counts for at least one, and catching up with edits for none. Only an answer that edits
   * have outdated again and again is finished past the budget, so that none waits for ever. If a
   * callback throws, its query is cancelled.
   */
  public int advance(int expansions) {
    queue.advance(Checks.inRange("expansions", expansions, 0, Integer.MAX_VALUE));
    return queue.size();
  }

  /**
   * Works for about {@code nanos}, 0 or more, and returns how many paths still wait. The time
   * includes the catching up with edits and the set-up of each query. It always gets on, so a call
   * may run over by one small piece of work, or to finish a path as {@link #advance} does. It
   * returns at once when no path waits.
   *
   * <p>The frame in which a path arrives, and so the edits that it meets, depend on the machine:
   * lockstep games must use {@link #advance}.
   */
  public int advanceNanos(long nanos) {
    if (nanos < 0) {
      throw new IllegalArgumentException("nanos is " + nanos + " but must be 0 or more");
    }
    queue.advanceNanos(nanos);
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
