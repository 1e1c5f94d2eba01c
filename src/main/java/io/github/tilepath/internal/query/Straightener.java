package io.github.tilepath.internal.query;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.RoutePricer;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives a path the shape that its request asks for, at no more cost. A search tries only one order
 * of equal steps, so what it finds can be a staircase, or a V.
 *
 * <p>It first tries a shortest walk between the ends: along the line if the path is to be straight,
 * and otherwise with one turn. Failing that, a straight path goes to the {@link Funnel} or the
 * {@link Tightener}.
 */
public final class Straightener {
  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final Fan fan;
  private final Tightener tightener;

  /** Where a diagonal costs two straight steps, a path may have those in its place. */
  private final @Nullable Tightener withoutDiagonals;

  private final Funnel funnel;
  private final RoutePricer pricer;
  private final UnitRules unit = new UnitRules();
  private final Route candidate = new Route();

  /** Of the walk that is being tried, in the fan. */
  private int[] offsets = {};

  private @Nullable CellPredicate barred;

  public Straightener(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    ruler = new Ruler(terrain, moves);
    fan = new Fan(terrain, moves);
    tightener = new Tightener(terrain, moves, fan, this::price);
    withoutDiagonals =
        moves.longestStep() == 2 * Costs.STRAIGHT
            ? new Tightener(terrain, moves, new Fan(terrain, moves, false), this::price)
            : null;
    pricer = new RoutePricer(terrain, moves);
    funnel = new Funnel(terrain, moves);
  }

  /** From now on no new step enters these cells, though they are no walls; null for none. */
  public void keepOff(@Nullable CellPredicate cells) {
    barred = cells;
  }

  /** {@code isCheapest} says that no path to the route's end costs less. */
  public void straighten(Route route, Request request, boolean isCheapest) {
    boolean straight = request.isStraightOn(moves);
    if (route.size() < 3 || request.turnCost != 0 || (request.goals.openGround && !straight)) {
      return;
    }
    unit.set(request.unit);
    unit.setPassesWalls(request.goals.openGround);
    boolean onlyWallsMatter = straight && barred == null && funnel.suits(unit);
    // The funnel finds the line by itself, if the path is already a shortest walk beside it.
    boolean funnelWillDo =
        onlyWallsMatter && isCheapest && terrain.isUniform() && moves.isStandard();
    if (!funnelWillDo && takesShortestWalk(route, straight, isCheapest)) {
      return;
    }
    if (onlyWallsMatter) {
      funnel.tighten(route);
    } else if (straight && !takesFunnelled(route)) {
      tightener.tighten(route);
    }
    if (straight && withoutDiagonals != null) {
      withoutDiagonals.tighten(route);
    }
  }

  /** Where a path keeps to ground of one cost, all but the walls is likely to be far from it. */
  private boolean takesFunnelled(Route route) {
    if (moves.isHex() || barred != null || unit.isLarge() || unit.passesWalls()) {
      return false;
    }
    int cost = terrain.cost(terrain.cell(route.x(1), route.y(1)));
    for (int i = 2; i < route.size(); i++) {
      if (terrain.cost(terrain.cell(route.x(i), route.y(i))) != cost) {
        return false;
      }
    }
    candidate.copyCells(route);
    funnel.tighten(candidate);
    boolean holds =
        pricer.reprice(unit, 0, Directions.NONE, candidate) == candidate.size()
            && candidate.cost() <= route.cost();
    if (holds) {
      route.copyCells(candidate);
    }
    return holds;
  }

  private boolean takesShortestWalk(Route route, boolean straight, boolean isCheapest) {
    int last = route.size() - 1;
    long length = ruler.walk(route.x(0), route.y(0), route.x(last), route.y(last));
    boolean mustDetour =
        isCheapest && !unit.hasStepCosts() && route.cost() > length * terrain.highestCost();
    if (mustDetour
        || (!straight && ((long) last * Costs.STRAIGHT > length || !turnsTwice(route)))) {
      return false;
    }
    // Across a seam the end has an image on either side. Only the near ones have this length.
    for (int lapsX = terrain.wrapsX() ? -1 : 0; lapsX <= (terrain.wrapsX() ? 1 : 0); lapsX++) {
      for (int lapsY = terrain.wrapsY() ? -1 : 0; lapsY <= (terrain.wrapsY() ? 1 : 0); lapsY++) {
        int x = route.x(last) + lapsX * terrain.width();
        int y = route.y(last) + lapsY * terrain.height();
        if (straight ? takesLine(route, x, y, length) : takesOneTurn(route, x, y, length)) {
          return true;
        }
      }
    }
    return false;
  }

  /** It may count a line across a seam as turning. That costs only time. */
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

  private boolean takesLine(Route route, int toX, int toY, long length) {
    if (!fan.openToward(route.x(0), route.y(0), toX, toY)) {
      return false;
    }
    int steps = fan.stepsTo(toX, toY);
    offsets = IntArrays.grow(offsets, steps + 1);
    offsets[steps] = fan.offsetTo(toX, toY);
    long veered = offsets[steps];
    if ((steps - veered) * moves.length(moves.direction(0, fan.heading(0)))
            + veered * moves.length(moves.direction(0, fan.heading(1)))
        != length) {
      return false;
    }
    fan.drawLine(offsets, 0, steps);
    long slack = begin(route, length);
    for (int step = 0; step < steps && slack >= 0; step++) {
      slack = walk(fan.heading(offsets[step + 1] - offsets[step]), 1, slack);
    }
    return takeIfAny(slack, route);
  }

  /** Tries each two headings that add up to the way, in its shortest length. Not for hexes. */
  private boolean takesOneTurn(Route route, int toX, int toY, long length) {
    int dx = toX - route.x(0);
    int dy = toY - route.y(0);
    for (int first = 0; first < moves.headingCount(); first++) {
      int one = moves.direction(0, first);
      for (int second = 0; second < moves.headingCount(); second++) {
        int other = moves.direction(0, second);
        int area = cross(Directions.dx(one), Directions.dy(one), other);
        int firstShare = cross(dx, dy, other);
        int secondShare = -cross(dx, dy, one);
        if (area * firstShare <= 0
            || area * secondShare < 0
            || firstShare % area != 0
            || secondShare % area != 0) {
          continue;
        }
        int firstSteps = firstShare / area;
        int secondSteps = secondShare / area;
        if (firstSteps * moves.length(one) + secondSteps * moves.length(other) == length
            && takeIfAny(
                walk(second, secondSteps, walk(first, firstSteps, begin(route, length))), route)) {
          return true;
        }
      }
    }
    return false;
  }

  private static int cross(int dx, int dy, int direction) {
    return dx * Directions.dy(direction) - dy * Directions.dx(direction);
  }

  /** Starts a candidate. Returns its slack: what its steps may cost beyond the lowest cost. */
  private long begin(Route route, long length) {
    candidate.reset(PathStatus.FOUND, 0);
    candidate.add(route.x(0), route.y(0));
    return route.cost() - length * terrain.lowestCost();
  }

  /**
   * Appends steps along a heading. Returns what is left of the slack; if they fail, less than 0.
   */
  private long walk(int heading, int steps, long slack) {
    long left = slack;
    for (int i = 0; i < steps && left >= 0; i++) {
      int x = candidate.x(candidate.size() - 1);
      int y = candidate.y(candidate.size() - 1);
      int direction = moves.direction(moves.phase(x, y), heading);
      long price = price(x, y, direction);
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

  private boolean takeIfAny(long slack, Route route) {
    if (slack >= 0) {
      candidate.sumCosts();
      route.copyCells(candidate);
    }
    return slack >= 0;
  }

  private long price(int x, int y, int direction) {
    long price = priceForUnit(x, y, direction);
    CellPredicate cells = barred;
    return cells == null
            || price == Costs.INFINITE
            || !cells.test(
                terrain.wrapX(x + Directions.dx(direction)),
                terrain.wrapY(y + Directions.dy(direction)))
        ? price
        : Costs.INFINITE;
  }

  private long priceForUnit(int x, int y, int direction) {
    int cell = terrain.cell(x, y);
    if (!unit.isPlain() || !terrain.isRegular(moves, cell)) {
      return unit.price(terrain, moves, x, y, direction);
    }
    return Directions.has(moves.legal(moves.phase(x, y), terrain.openNeighbors(cell)), direction)
        ? terrain.cost(cell + terrain.offset(direction)) * moves.length(direction)
        : Costs.INFINITE;
  }
}
