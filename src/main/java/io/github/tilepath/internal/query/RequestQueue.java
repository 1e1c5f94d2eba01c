package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.graph.Route;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Requests that wait for their turn at one {@link SnapshotSearch}. */
public final class RequestQueue {
  private static final class Job {
    final Request request = new Request();
    @Nullable Route route;
    long resets;

    /** Its route, unless that has been cancelled or refilled. */
    @Nullable Route wanted() {
      return route != null && route.resets() == resets ? route : null;
    }
  }

  private final Solver solver;
  private final SnapshotSearch search;
  private final ArrayDeque<Job> waiting = new ArrayDeque<>();
  private final ArrayDeque<Job> spare = new ArrayDeque<>();
  private @Nullable Job started;
  private boolean busy;

  public RequestQueue(Solver solver) {
    this.solver = solver;
    search = new SnapshotSearch(solver);
  }

  public void submit(Request request, Route route) {
    checkIdle();
    solver.check(request);
    cancel(route);
    Job job = spare.isEmpty() ? new Job() : spare.pop();
    job.request.set(request);
    route.reset(PathStatus.IN_PROGRESS, 0);
    job.route = route;
    job.resets = route.resets();
    waiting.add(job);
  }

  public boolean cancel(Route route) {
    checkIdle();
    return route.status() == PathStatus.IN_PROGRESS && dropUnwanted(route);
  }

  public int size() {
    checkIdle();
    dropUnwanted(null);
    return waiting.size();
  }

  /** Goes once round the queue. Returns whether it met the route that is to be cancelled. */
  private boolean dropUnwanted(@Nullable Route cancelled) {
    boolean met = false;
    for (int i = waiting.size(); i > 0; i--) {
      Job job = waiting.remove();
      if (cancelled != null && job.wanted() == cancelled) {
        cancelled.reset(PathStatus.LIMIT_REACHED, cancelled.expansions());
        met = true;
      }
      if (job.wanted() == null) {
        recycle(job);
      } else {
        waiting.add(job);
      }
    }
    return met;
  }

  private void recycle(Job job) {
    job.route = null;
    started = started == job ? null : started;
    spare.push(job);
  }

  public void advance(int budget) {
    checkIdle();
    solver.moves().checkFits(solver.terrain());
    for (long left = budget; left > 0 && !waiting.isEmpty(); ) {
      Job job = waiting.element();
      Route route = job.wanted();
      if (route == null) {
        recycle(waiting.remove());
      } else {
        left -= serve(job, route, (int) left);
      }
    }
  }

  /** Returns the expansions to charge. Even an answer that takes none is some work. */
  private long serve(Job job, Route route, int budget) {
    boolean failed = true;
    busy = true;
    try {
      if (started != job) {
        started = job;
        search.start(job.request);
      }
      long before = search.expansions();
      if (search.advance(budget)) {
        search.report(route);
      } else {
        route.setStatus(PathStatus.IN_PROGRESS, search.expansions());
      }
      failed = false;
      return Math.max(search.expansions() - before, 1);
    } finally {
      busy = false;
      if (failed) {
        route.reset(PathStatus.LIMIT_REACHED, search.expansions());
      }
    }
  }

  private void checkIdle() {
    if (busy) {
      throw new IllegalStateException(
          "this queue is in the middle of a search, so a callback cannot use it");
    }
  }
}
