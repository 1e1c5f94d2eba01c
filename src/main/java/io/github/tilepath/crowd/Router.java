package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;

/** Turns each unit's goal into somewhere to steer, and keeps that true as the ground changes. */
final class Router {
  /**
   * The expansions that one step spends on routes that may merely have become dearer than others.
   */
  private static final int REFRESH_ALLOWANCE = 500;

  /** A route is not searched for again within this many steps, unless it has been cut. */
  private static final int REFRESH_INTERVAL = 8;

  /** A waypoint that an edit puts this many steps further off is given up. */
  private static final int LONGEST_DETOUR = 32;

  private static final int LONG_TRIP = (Itinerary.LOOKAHEAD + 1) * Itinerary.SPACING;

  private final Board board;
  private final Budget budget;
  private final Distances distances;
  private final Itineraries itineraries;
  private final Places places;
  private final Convoys convoys;
  private final Escape escape;
  private long refreshed;

  Router(
      Board board,
      Budget budget,
      Distances distances,
      Itineraries itineraries,
      Places places,
      Convoys convoys,
      Escape escape) {
    this.board = board;
    this.budget = budget;
    this.distances = distances;
    this.itineraries = itineraries;
    this.places = places;
    this.escape = escape;
    this.convoys = convoys;
  }

  void beginStep() {
    refreshed = 0;
  }

  /** Drops a unit's route, and makes it at home where it stands until it is next checked. */
  void restart(Unit unit) {
    anchor(unit, unit.cell, unit.cell, false);
    distances.release(unit);
    unit.course.need = Course.Need.NONE;
    unit.course.unchecked = true;
  }

  private void anchor(Unit unit, int anchor, int target, boolean isGoal) {
    itineraries.skipToLastLeg(unit);
    convoys.assign(unit, null);
    unit.course.provisional = false;
    places.anchor(unit, anchor, target, isGoal);
  }

  /** Notes that a unit's ground has changed. */
  void noteChange(Unit unit) {
    Course course = unit.course;
    course.unchecked = true;
    if (!unit.ground.changes.matter()) {
      return;
    }
    if (course.convoy != null && course.isMarching()) {
      course.convoy.markStale(board.now());
    } else if (course.need == Course.Need.NONE
        && unit.wantsGoal()
        && (!course.isOnLastLeg() || unit.goal.order() != null)) {
      course.need = Course.Need.REFRESH;
    }
  }

  /** Sees, with no search, that a unit can still get to its goal, place and waypoint. */
  void check(Unit unit) {
    Course course = unit.course;
    course.escape = Lattice.NO_CELL;
    if (course.convoy != null) {
      course.convoy.beginStep();
    }
    if (!course.unchecked) {
      return;
    }
    if (escape.isTrapped(unit)) {
      restart(unit);
      course.escape = unit.wantsGoal() ? escape.nextPosition(unit) : Lattice.NO_CELL;
      budget.spend(escape.expansions());
      return;
    }
    course.unchecked = false;
    if (unit.wantsGoal()) {
      checkGoal(unit);
    }
    checkPlace(unit);
    int aim = course.aim(unit.place);
    if (!course.isOnLastLeg() && aim != Lattice.NO_CELL && !unit.ground.connects(unit.cell, aim)) {
      course.need = course.isMarching() ? Course.Need.REFRESH : Course.Need.ROUTE;
    }
  }

  private void checkGoal(Unit unit) {
    int goal = unit.goal.cell();
    if (goal == Lattice.NO_CELL) {
      if (!unit.place.seeksGoal && !unit.goal.unreachable) {
        unit.course.need = Course.Need.ROUTE;
      }
    } else if (!unit.place.seeksGoal) {
      int approach = unit.ground.approach(unit.cell, goal);
      if (approach != Lattice.NO_CELL) {
        anchor(unit, goal, approach, true);
        unit.course.need = Course.Need.ROUTE;
      }
    }
  }

  private void checkPlace(Unit unit) {
    Place place = unit.place;
    int approach = unit.ground.approach(unit.cell, place.anchor);
    if (approach == Lattice.NO_CELL) {
      anchor(unit, unit.cell, unit.cell, false);
      boolean hasOrder = unit.wantsGoal() && unit.goal.order() != null;
      unit.course.need = hasOrder ? Course.Need.ROUTE : Course.Need.NONE;
    } else if (!unit.ground.connects(unit.cell, place.target)
        || (approach == place.anchor && approach != place.target && !places.hasPlace(unit))) {
      places.anchor(unit, place.anchor, approach, place.seeksGoal);
    }
  }

  /** Finds a unit's route if it needs one, and moves its aim along that. */
  void steer(Unit unit) {
    Course course = unit.course;
    if (!course.maySearch()) {
      return;
    }
    if (course.need == Course.Need.REFRESH && course.isMarching()) {
      convoys.rejoin(unit);
    } else if (course.need == Course.Need.REFRESH && refreshed < REFRESH_ALLOWANCE) {
      long before = budget.spent();
      refresh(unit);
      refreshed += budget.spent() - before;
    }
    if (course.aim(unit.place) != Lattice.NO_CELL
        && course.maySearch()
        && (isCutOff(unit) || !advance(unit))) {
      loseWay(unit);
    }
    if (course.need == Course.Need.ROUTE) {
      route(unit, true);
    }
  }

  /** Whether edits have made the way to a unit's aim so much longer that a table would be large. */
  private boolean isCutOff(Unit unit) {
    long before = unit.progress.distance();
    if (before == Costs.INFINITE || !unit.place.seeksGoal) {
      return false;
    }
    boolean small = unit.ground.isSmall() && unit.course.isOnLastLeg();
    long limit = before + LONGEST_DETOUR * unit.ground.stepCost(unit.cell);
    return !small && distances.of(unit, limit) == Costs.INFINITE;
  }

  /** Moves a unit's aim on if it is due. Returns false if edits have put the new one far off. */
  private boolean advance(Unit unit) {
    Course course = unit.course;
    Itinerary itinerary = course.itinerary;
    if (itinerary == null
        || distances.of(unit) > itinerary.costBefore(course.leg, Itinerary.LOOKAHEAD - 1)
        || !course.maySearch()) {
      return true;
    }
    int next = course.leg + 1;
    if (next < itinerary.size() - (course.isMarching() ? 0 : 1)) {
      itineraries.assign(unit, itinerary, next);
      long limit =
          itinerary.costBefore(next, Itinerary.LOOKAHEAD)
              + LONGEST_DETOUR * itinerary.stepCostBefore(next);
      return unit.ground.connects(unit.cell, itinerary.waypoint(next))
          && distances.of(unit, limit) != Costs.INFINITE;
    }
    itineraries.skipToLastLeg(unit);
    if (course.provisional) {
      route(unit, false);
    }
    return true;
  }

  private void loseWay(Unit unit) {
    if (unit.course.isMarching()) {
      convoys.rejoin(unit);
    } else {
      unit.course.need = Course.Need.ROUTE;
    }
  }

  private void refresh(Unit unit) {
    Course course = unit.course;
    Order order = unit.goal.order();
    if (course.itinerary != null && board.now() < course.itinerary.madeAt() + REFRESH_INTERVAL) {
      return;
    }
    course.need = Course.Need.NONE;
    if (!course.isOnLastLeg() || (order != null && mayDoBetter(unit, order))) {
      route(unit, false);
    }
  }

  /** A limit counts from where the search starts, so a new search would creep beyond it. */
  private boolean mayDoBetter(Unit unit, Order order) {
    return !unit.place.seeksGoal
        || !((order.isLimited() && order.acceptsClosest())
            || (places.hasPlace(unit) && places.meetsOrder(unit, unit.place.target)));
  }

  private void route(Unit unit, boolean mayLead) {
    Order order = unit.goal.order();
    int end = order == null ? unit.place.target : resolve(unit, order);
    boolean searched = order != null;
    if (end == Lattice.NO_CELL) {
      return;
    }
    boolean far =
        searched ? itineraries.foundLongRoute() : !board.isWithin(LONG_TRIP, unit.cell, end);
    boolean leads = mayLead && far && convoys.hasCompany(unit, end);
    boolean direct = !leads && (unit.ground.isSmall() || end == unit.cell);
    unit.course.need = Course.Need.NONE;
    unit.course.provisional = false;
    if (!direct
        && (searched || itineraries.search(unit, end) != Lattice.NO_CELL)
        && itineraries.foundLongRoute()) {
      convoys.assign(unit, null);
      Itinerary itinerary = itineraries.start(unit);
      if (leads) {
        convoys.found(unit, itinerary);
      }
    } else {
      itineraries.skipToLastLeg(unit);
      unit.progress.changeAim();
    }
  }

  /** Searches for where an order leads, and anchors the unit there. Returns the route's end. */
  private int resolve(Unit unit, Order order) {
    Place place = unit.place;
    int site =
        order.isLimited() || order.goals().hasRange() ? Lattice.NO_CELL : order.site(board.grid);
    int approach = site == Lattice.NO_CELL ? site : unit.ground.approach(unit.cell, site);
    int end =
        approach == Lattice.NO_CELL
            ? itineraries.search(unit, order)
            : itineraries.search(unit, approach);
    int anchor = approach == Lattice.NO_CELL ? end : site;
    unit.goal.unreachable = end == Lattice.NO_CELL;
    if (end == Lattice.NO_CELL) {
      unit.course.need = Course.Need.NONE;
      if (place.seeksGoal) {
        anchor(unit, unit.cell, unit.cell, false);
      }
    } else if (!place.seeksGoal
        || (places.hasPlace(unit)
            ? places.isBetter(unit, anchor, place.anchor)
            : anchor != place.anchor)) {
      places.anchor(unit, anchor, end, true);
    }
    return end;
  }

  /**
   * Notes a move that is about to be made. There may be no way back into a wall or along a link.
   */
  void noteMove(Unit unit) {
    Terrain terrain = unit.ground.terrain;
    if (!terrain.isOpen(unit.cell)
        || (terrain.hasFarSteps(unit.cell) && terrain.linksOut().anyAt(unit.cell))) {
      unit.course.unchecked = true;
      unit.ground.unsettle();
    }
  }
}
