package io.github.tilepath.internal.query;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Gives a path the shape that its request asks for, without raising its cost. A search tries only
 * one order of equally cheap steps, so its path can be a staircase or a V.
 *
 * <p>This class first tries a {@link DirectWalk} between the path's ends. If that fails and the
 * path is to be straight, the {@link Funnel} or the {@link GridStringPuller} pulls it tight.
 */
public final class Straightener {
  private final Terrain terrain;
  private final Moves moves;
  final DirectWalk walk;

  // These are made for the first path that needs them.
  private @Nullable GridStringPuller puller;
  private @Nullable Funnel funnel;

  /**
   * If a diagonal costs as much as two straight steps, a path may use those instead, and needs a
   * second pass.
   */
  private @Nullable GridStringPuller withoutDiagonals;

  public Straightener(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    walk = new DirectWalk(terrain, moves);
  }

  /**
   * From now on, no new step enters these cells, although they do not count as walls. Pass null for
   * none.
   */
  public void exclude(@Nullable CellPredicate cells) {
    walk.exclude(cells);
  }

  /** Reshapes a route. {@code isCheapest} says that no path to the route's end costs less. */
  public void straighten(Route route, Request request, boolean isCheapest) {
    boolean straight = request.isStraightOn(moves);
    if (route.size() < 3 || request.turnCost != 0 || (request.goals.openGround && !straight)) {
      return;
    }
    walk.unit.set(request.unit);
    walk.unit.setPassesWalls(request.goals.openGround);
    if (findsDirectWalk(route, straight, isCheapest)) {
      route.copyCells(walk.path);
    } else if (straight) {
      tighten(route);
    }
  }

  private boolean findsDirectWalk(Route route, boolean straight, boolean isCheapest) {
    int last = route.size() - 1;
    long length = walk.length(route.x(0), route.y(0), route.x(last), route.y(last));
    boolean mustDetour =
        isCheapest
            && !walk.unit.hasStepCosts()
            && !terrain.hasBarriers()
            && route.cost() > length * terrain.highestCost();
    if (mustDetour
        || (!straight && ((long) last * Costs.STRAIGHT > length || !turnsTwice(route)))) {
      return false;
    }
    long extra = route.cost() - length * terrain.lowestCommonCost();
    return extra >= 0
        && walk.find(route.x(0), route.y(0), route.x(last), route.y(last), straight, extra);
  }

  /**
   * Whether a route turns at least twice. Crossing a seam may count as a turn, which only wastes
   * some time.
   */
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

  /** Pulls a path toward the lines between its bends, under the rules of the {@link #walk}. */
  void tighten(Route route) {
    if (puller == null || funnel == null) {
      puller = new GridStringPuller(terrain, moves, moves.hasDiagonals(), walk);
      funnel = new Funnel(terrain, moves);
      boolean needsBoth = moves.longestStep() == 2 * Costs.STRAIGHT;
      withoutDiagonals = needsBoth ? new GridStringPuller(terrain, moves, false, walk) : null;
    }
    if (walk.excludesCells() || !funnel.tightens(route, walk.unit)) {
      puller.tighten(route);
    }
    if (withoutDiagonals != null) {
      withoutDiagonals.tighten(route);
    }
  }
}
