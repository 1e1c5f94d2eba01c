package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** Requests that wait for their turn at one {@link QueuedSearch}. */
public final class RequestQueue {
  /**
   * A node of a circular linked list. The job's route points back to it, so cancelling takes
   * constant time.
   */
  private final class Job implements Route.Claim {
    final Request request = new Request();
    @Nullable Route route;
    Job previous = this;
    Job next = this;

    void moveToBackOf(Job ring) {
      previous.next = next;
      next.previous = previous;
      previous = ring.previous;
      next = ring;
      previous.next = this;
      ring.previous = this;
    }

    boolean isIn(RequestQueue queue) {
      return queue == RequestQueue.this;
    }

    @Override
    public void release() {
      route = null;
      size--;
      started = started == this ? null : started;
      moveToBackOf(spare);
    }
  }

  private final QueuedSearch search;
  private final Deadline timeUp = new Deadline();

  // The heads of the two circular lists.
  private final Job waiting = new Job();
  private final Job spare = new Job();

  private @Nullable Job started;
  private int size;
  private boolean busy;

  public RequestQueue(QueuedSearch search) {
    this.search = search;
  }

  public void submit(Request request, Route route) {
    checkIdle();
    search.check(request);
    // Resetting the route frees any job that it already had.
    route.reset(PathStatus.IN_PROGRESS, 0);
    Job job = spare.next == spare ? new Job() : spare.previous;
    job.request.set(request);
    job.route = route;
    job.moveToBackOf(waiting);
    size++;
    route.await(job);
  }

  public boolean cancel(Route route) {
    checkIdle();
    Route.Claim claim = route.claim();
    boolean waitsHere = claim instanceof Job && ((Job) claim).isIn(this);
    if (waitsHere) {
      route.reset(PathStatus.LIMIT_REACHED, route.expansions());
    }
    return waitsHere;
  }

  public int size() {
    checkIdle();
    return size;
  }

  public void advance(int budget) {
    checkIdle();
    search.checkGrid();
    for (long left = budget; left > 0 && size > 0; ) {
      left -= serve(waiting.next, left, Deadline.NONE);
    }
  }

  public void advanceNanos(long nanos) {
    checkIdle();
    timeUp.setIn(nanos);
    search.checkGrid();
    for (boolean goesOn = size > 0; goesOn; goesOn = size > 0 && !timeUp.hasPassed()) {
      serve(waiting.next, Integer.MAX_VALUE, timeUp);
    }
  }

  /**
   * Works on one job, and returns the expansions to charge. Even an answer without expansions is
   * charged one.
   */
  private long serve(Job job, long budget, Deadline deadline) {
    boolean failed = true;
    busy = true;
    try {
      if (started != job) {
        started = job;
        search.start(job.request);
      }
      long before = search.expansions();
      boolean answered = search.advance(budget, deadline);
      // A callback may have refilled the route, which is then left alone.
      Route route = job.route;
      if (route != null && answered) {
        handOver(search.answer(), job.request, route);
      } else if (route != null) {
        route.setStatus(PathStatus.IN_PROGRESS, search.expansions());
      }
      failed = false;
      return Math.max(search.expansions() - before, 1);
    } finally {
      busy = false;
      if (failed && job.route != null) {
        job.route.reset(PathStatus.LIMIT_REACHED, search.expansions());
      }
    }
  }

  private void handOver(Route answer, Request request, Route route) {
    route.reset(answer.status(), search.expansions());
    Moves moves = answer.moves();
    if (moves != null) {
      route.describe(moves, request.unit);
    }
    route.copyCells(answer);
    route.setGoalIndex(answer.goalIndex());
  }

  private void checkIdle() {
    Checks.state(!busy, "this queue is in the middle of a search, so a callback cannot use it");
  }
}
