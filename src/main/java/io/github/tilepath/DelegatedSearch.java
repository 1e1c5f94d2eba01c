package io.github.tilepath;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.QueuedSearch;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Deadline;

/**
 * Answers a queue's requests with a {@link Pathfinder} that the game has implemented, using only
 * the public interface.
 */
final class DelegatedSearch implements QueuedSearch {
  /**
   * After this many restarts the search finishes within one call, so that no edit can interrupt it.
   */
  private static final int MOST_RESTARTS = 4;

  /** The number of expansions between two readings of the clock. */
  private static final int TIMED_SLICE = 32;

  private final Pathfinder finder;
  private final PathQuery query = new PathQuery();
  private final GridPath path = new GridPath();
  private boolean begun;
  private int restarts;
  private long expansions;

  DelegatedSearch(Pathfinder finder) {
    this.finder = finder;
    finder.prepare();
  }

  @Override
  public void check(Request request) {
    request.checkHasStart();
    request.checkHasGoal();
  }

  @Override
  public void start(Request request) {
    query.request.set(request);
    begun = false;
    restarts = 0;
    expansions = 0;
  }

  @Override
  public boolean advance(long budget, Deadline deadline) {
    // Any other search on the pathfinder cancels this one.
    if (!begun || path.status() != PathStatus.IN_PROGRESS) {
      restarts += begun ? 1 : 0;
      begun = true;
      finder.begin(query, path);
    }
    int slice =
        restarts >= MOST_RESTARTS
            ? Integer.MAX_VALUE
            : deadline == Deadline.NONE ? (int) budget : TIMED_SLICE;
    long before = path.route.expansions();
    boolean answered = finder.advance(slice) != PathStatus.IN_PROGRESS;
    long gain = path.route.expansions() - before;
    // If a whole slice has raised the count by less than its size, an edit has restarted the
    // search.
    boolean restarted = before > 0 && (gain < 0 || (!answered && gain < slice));
    restarts += restarted ? 1 : 0;
    expansions += restarted ? before + gain : gain;
    return answered;
  }

  @Override
  public long expansions() {
    return expansions;
  }

  @Override
  public Route answer() {
    return path.route;
  }
}
