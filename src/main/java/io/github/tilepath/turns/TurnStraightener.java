package io.github.tilepath.turns;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Straightener;
import io.github.tilepath.internal.store.Terrain;

/**
 * Straightens a path of several turns where that loses no time. The same steps in another order may
 * waste more points, so it tries the whole path, and then each turn's part by itself.
 */
final class TurnStraightener {

  private final Schedule schedule;
  private final Straightener straightener;
  private final Route found = new Route();
  private final Route part = new Route();

  // The end of what is being straightened.
  private int endX;
  private int endY;

  TurnStraightener(Terrain terrain, Moves moves, TurnRules rules, Schedule schedule) {

    this.schedule = schedule;
    straightener = new Straightener(terrain, moves);
    straightener.keepOff((x, y) -> (x != endX || y != endY) && rules.kindOf(x, y) != 0);
  }

  /** Takes the time at the route's end. It leaves the schedule as that of the new route. */
  void straighten(Route route, Request request, long time) {
    found.copyCells(route);
    straightenAll(route, request);
    if (schedule.walk(route) <= time) {
      return;
    }
    schedule.walk(found);
    straightenEachTurn(route, request);
    if (schedule.walk(route) > time) {
      route.copyCells(found);
      schedule.walk(route);
    }
  }

  private void straightenAll(Route route, Request request) {
    endX = route.x(route.size() - 1);
    endY = route.y(route.size() - 1);
    straightener.straighten(route, request, false);
  }

  private void straightenEachTurn(Route route, Request request) {
    route.truncate(1);
    for (int first = 0, last = 1; last < found.size(); last++) {
      if (last == found.size() - 1 || schedule.turnAt(last + 1) != schedule.turnAt(last)) {
        part.reset(PathStatus.FOUND, 0);
        part.add(found.x(first), found.y(first));
        append(found, first, last, part);
        part.sumCosts();
        straightenAll(part, request);
        append(part, 0, part.size() - 1, route);
        first = last;
      }
    }
    route.sumCosts();
  }

  /** Appends the steps between two indices, each with its own cost. */
  private static void append(Route source, int first, int last, Route route) {
    for (int i = first + 1; i <= last; i++) {
      route.add(source.x(i), source.y(i));
      route.setStep(route.size() - 1, source.costAt(i) - source.costAt(i - 1), source.isLink(i));
    }
  }
}
