package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * Replaces a path by one with at most one turn, where such a path costs no more. A search tries
 * only one order of equal steps; when a wall rules that out, what it finds can be a staircase.
 */
final class Straightener {
  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final Route candidate = new Route();

  // A step along each heading. On hexes, the axis that shifts is counted in half cells.
  private final int[] stepX = new int[Directions.COUNT];
  private final int[] stepY = new int[Directions.COUNT];

  Straightener(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    ruler = new Ruler(terrain, moves);
    for (int heading = 0; heading < moves.headingCount(); heading++) {
      int direction = moves.direction(0, heading);
      stepX[heading] = along(Directions.dx(direction), moves.phaseChange(direction), false);
      stepY[heading] = along(Directions.dy(direction), moves.phaseChange(direction), true);
    }
  }

  private int along(int cells, int phaseGain, boolean vertical) {
    return moves.isHex() && moves.shiftsColumns() == vertical ? 2 * cells + phaseGain : cells;
  }

  /** Gives a route the shape that its request asks for. */
  void straighten(Route route, Request request, boolean isCheapest) {
    if (request.turnCost == 0 && !request.goals.openGround) {
      straighten(route, request.unit, isCheapest);
    }
  }

  /** {@code isCheapest} says that no path to the route's end costs less. */
  void straighten(Route route, UnitRules unit, boolean isCheapest) {
    int last = route.size() - 1;
    long length = ruler.walk(route.x(0), route.y(0), route.x(last), route.y(last));
    boolean mustDetour =
        isCheapest && !unit.hasStepCosts() && route.cost() > length * terrain.highestCost();
    if (mustDetour || (long) last * Costs.STRAIGHT > length || !turnsTwice(route)) {
      return;
    }
    int phaseGain = moves.phase(route.x(last), route.y(last)) - moves.phase(route.x(0), route.y(0));
    int cellsX = route.x(last) - route.x(0);
    int cellsY = route.y(last) - route.y(0);
    // Across a seam the end has an image on either side. Only the near ones pass the next test.
    for (int lapsX = terrain.wrapsX() ? -1 : 0; lapsX <= (terrain.wrapsX() ? 1 : 0); lapsX++) {
      for (int lapsY = terrain.wrapsY() ? -1 : 0; lapsY <= (terrain.wrapsY() ? 1 : 0); lapsY++) {
        int dx = along(cellsX + lapsX * terrain.width(), phaseGain, false);
        int dy = along(cellsY + lapsY * terrain.height(), phaseGain, true);
        if (tryPairs(route, unit, dx, dy, length)) {
          return;
        }
      }
    }
  }

  /** It may count a line on hexes, or across a seam, as turning. That costs only time. */
  private static boolean turnsTwice(Route route) {
    int turns = 0;
    for (int i = 2; i < route.size() && turns < 2; i++) {
      boolean straight =
          route.x(i) + route.x(i - 2) == 2 * route.x(i - 1)
              && route.y(i) + route.y(i - 2) == 2 * route.y(i - 1);
      turns += straight ? 0 : 1;
    }
    return turns == 2;
  }

  /** Tries each two headings that add up to the way, in its shortest length. */
  private boolean tryPairs(Route route, UnitRules unit, int dx, int dy, long length) {
    for (int first = 0; first < moves.headingCount(); first++) {
      for (int second = 0; second < moves.headingCount(); second++) {
        int area = stepX[first] * stepY[second] - stepY[first] * stepX[second];
        int firstShare = dx * stepY[second] - dy * stepX[second];
        int secondShare = dy * stepX[first] - dx * stepY[first];
        if (area * firstShare <= 0
            || area * secondShare < 0
            || firstShare % area != 0
            || secondShare % area != 0) {
          continue;
        }
        int firstSteps = firstShare / area;
        int secondSteps = secondShare / area;
        if (firstSteps * moves.length(moves.direction(0, first))
                + secondSteps * moves.length(moves.direction(0, second))
            == length) {
          candidate.reset(PathStatus.FOUND, 0);
          candidate.add(route.x(0), route.y(0));
          long slack = route.cost() - length * terrain.lowestCost();
          long left = walk(unit, second, secondSteps, walk(unit, first, firstSteps, slack));
          if (left >= 0) {
            candidate.sumCosts();
            route.copyCells(candidate);
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * Appends steps along a heading. The slack is what they may cost beyond the lowest cost. Returns
   * what is left of it; if they fail, less than 0.
   */
  private long walk(UnitRules unit, int heading, int steps, long slack) {
    long left = slack;
    for (int i = 0; i < steps && left >= 0; i++) {
      int x = candidate.x(candidate.size() - 1);
      int y = candidate.y(candidate.size() - 1);
      int direction = moves.direction(moves.phase(x, y), heading);
      long price = unit.price(terrain, moves, x, y, direction);
      if (price == Costs.INFINITE) {
        return -1;
      }
      left -= price - moves.length(direction) * terrain.lowestCost();
      candidate.add(
          terrain.wrapX(x + Directions.dx(direction)), terrain.wrapY(y + Directions.dy(direction)));
      candidate.setStep(candidate.size() - 1, price, false);
    }
    return left;
  }
}
