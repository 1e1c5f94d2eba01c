package io.github.tilepath.crowd;

import java.util.List;

/**
 * Gives the units their turns at searching. Where the budget runs out, the next step begins, so
 * every unit has its turn.
 */
final class Planning {
  private static final int REPLAN_INTERVAL = 16;

  private final Board board;
  private final Budget budget;
  private final Reservations reservations;
  private final Distances distances;
  private final Places places;
  private final Router router;
  private final WindowPlanner planner;
  private final PlanImprover improver;

  /** The lowest number of the unit whose turn comes first. */
  private int firstId;

  Planning(
      Board board,
      Budget budget,
      Reservations reservations,
      Distances distances,
      Places places,
      Router router) {
    this.board = board;
    this.budget = budget;
    this.reservations = reservations;
    this.distances = distances;
    this.places = places;
    this.router = router;
    planner = new WindowPlanner(board, budget, reservations, distances, places);
    improver = new PlanImprover(board, budget, reservations, distances, planner);
  }

  /** The units are in order of their numbers. */
  void run(List<Unit> units) {
    int count = units.size();
    int first = 0;
    while (first < count && units.get(first).id < firstId) {
      first++;
    }
    boolean rationed = false;
    for (int i = 0; i < count; i++) {
      Unit unit = units.get((first + i) % count);
      if (i > 0 && budget.isUsedUp()) {
        firstId = unit.id;
        return;
      }
      if (!rationed
          && !unit.isAtTarget()
          && !(unit.course.isMarching() ? unit.course.maySearch() : unit.course.mayPlan())) {
        // Its group's allowance has run out.
        rationed = true;
        firstId = unit.id;
      }
      takeTurn(unit);
    }
    // Resting units come last, when they can see who is about to need their cells.
    planMissing(units);
    improver.improve(units);
    planMissing(units);
  }

  private void takeTurn(Unit unit) {
    if (unit.jam != null || unit.course.unchecked) {
      return;
    }
    budget.setInTurn(true);
    router.steer(unit);
    places.claim(unit);
    places.trade(unit);
    unit.progress.rebase(distances.of(unit));
    if (!unit.progress.mayPlan(board.now())) {
      reservations.cancel(unit);
      lookAround(unit);
    } else if (reservations.hasPlan(unit) ? isDue(unit) : !unit.isAtTarget()) {
      plan(unit);
    }
    budget.setInTurn(false);
  }

  /** Units take turns, which spreads the work over steps. */
  private boolean isDue(Unit unit) {
    return (board.now() + unit.id) % REPLAN_INTERVAL == 0
        || unit.plan.horizon - board.now() < WindowPlanner.WINDOW - REPLAN_INTERVAL;
  }

  private void plan(Unit unit) {
    if (unit.course.mayPlan()) {
      reservations.cancel(unit);
      planner.plan(unit, board.now() + WindowPlanner.WINDOW);
      places.claimIfPlanned(unit);
    } else {
      lookAround(unit);
    }
  }

  /** Under a cap, finds the distances that a unit with no plan will choose by, while it may. */
  private void lookAround(Unit unit) {
    if (budget.cap() != Integer.MAX_VALUE) {
      distances.bestStep(unit, unit.cell);
    }
  }

  /**
   * For units that rest where another means to pass, and those whose plans a large one has taken.
   */
  private void planMissing(List<Unit> units) {
    for (int i = 0; i < units.size() && !budget.isUsedUp(); i++) {
      Unit unit = units.get(i);
      if (unit.plan.end < board.now() + (unit.isAtTarget() ? 1 : 0)
          && unit.jam == null
          && !unit.course.unchecked
          && unit.progress.mayPlan(board.now())
          && (!unit.isAtTarget() || reservations.isWanted(unit))) {
        budget.setInTurn(true);
        plan(unit);
        budget.setInTurn(false);
      }
    }
  }

  void write(SaveWriter out) {
    out.number(firstId);
  }

  void read(SaveReader in) {
    firstId = in.integer(0, Integer.MAX_VALUE);
  }
}
