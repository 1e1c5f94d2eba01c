package io.github.tilepath.crowd;

import org.jspecify.annotations.Nullable;

/**
 * Units that set out together. They share a route, and an allowance for each step's searches, which
 * spreads the work of an edit or of their arrival over many steps. Owned by {@link Convoys}.
 */
final class Convoy {
  // In expansions, for each so many members or fewer.
  private static final int SEARCH_ALLOWANCE = 4000;
  private static final int PLAN_ALLOWANCE = 300;
  private static final int MEMBERS_PER_ALLOWANCE = 256;

  private static final long NEVER = -1;

  /** The latest route, if one was found. Members change over to it a few at a time. */
  @Nullable Itinerary route;

  int members;

  private long staleSince = NEVER;
  private long searched;
  private long planned;

  void beginStep() {
    searched = 0;
    planned = 0;
  }

  boolean maySearch() {
    return searched < SEARCH_ALLOWANCE * shares();
  }

  /** Whether there is room in this step for work that could wait. */
  boolean isAtLeisure() {
    return searched < SEARCH_ALLOWANCE * shares() / 2;
  }

  void chargeSearch(long expansions) {
    searched += expansions;
  }

  /** A search for a route counts few expansions, but may repair tiles of the hierarchy. */
  void chargeRoute() {
    searched += SEARCH_ALLOWANCE;
  }

  boolean mayPlan() {
    return planned < PLAN_ALLOWANCE * shares() && maySearch();
  }

  void chargePlan(long expansions) {
    planned += expansions;
  }

  private long shares() {
    return 1L + members / MEMBERS_PER_ALLOWANCE;
  }

  /** Notes that the ground has changed since the route was found. */
  void markStale(long now) {
    staleSince = staleSince == NEVER ? now : staleSince;
  }

  void markFresh() {
    staleSince = NEVER;
  }

  boolean isStaleFor(int steps, long now) {
    return staleSince != NEVER && now - staleSince >= steps;
  }

  void write(SaveWriter out) {
    out.number(staleSince);
  }

  void read(SaveReader in) {
    staleSince = in.number(NEVER, SaveReader.MAX_TIME);
  }
}
