package io.github.tilepath.turns;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Straightener;
import io.github.tilepath.internal.store.Terrain;

/**
 * Straightens a path of several turns, provided that the unit arrives no later.
 *
 * <p>The same steps in another order may waste more points. If straightening the whole path does
 * that, each turn's part is straightened by itself. If that loses time too, the path stays as it
 * was found.
 */
final class TurnStraightener {
  private final TurnSchedule schedule;
  private final Straightener straightener;
  private final Route found = new Route();
  private final Route part = new Route();

  // The last cell of the part that is being straightened.
  private int endX;
  private int endY;

  TurnStraightener(Terrain terrain, Moves moves, TurnRules rules, TurnSchedule schedule) {
    this.schedule = schedule;
    straightener = new Straightener(terrain, moves);
    straightener.exclude((x, y) -> (x != endX || y != endY) && rules.flagsAt(x, y) != 0);
  }

  /** Straightens a path that takes this much time, and leaves the schedule set for the result. */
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
