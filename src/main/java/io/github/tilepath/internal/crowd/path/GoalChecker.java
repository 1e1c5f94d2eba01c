package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Sight;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells, without a search, which positions meet a unit's order and which keep it in reach. */
public final class GoalChecker {
  /** The shortfall of a position that meets the order. */
  static final long MET = Long.MIN_VALUE;

  /** The tools for one navigation grid, and the query that they were last set up for. */
  private static final class Tools {
    final Goals goals;
    final Sight sight;
    @Nullable GoalQuery query;
    long version;

    Tools(NavGrid nav) {
      goals = new Goals(nav.terrain, nav.moves, new UnitRules());
      sight = new Sight(nav.terrain, nav.moves);
    }
  }

  private final World world;
  private final List<Tools> tools = new ArrayList<>();

  public GoalChecker(World world) {
    this.world = world;
  }

  private Tools tools(NavGrid nav) {
    while (tools.size() <= nav.index) {
      tools.add(new Tools(world.navGrids.get(tools.size())));
    }
    return tools.get(nav.index);
  }

  /** Whether a unit at a position would stand exactly where its order asks. */
  public boolean meets(Unit unit, int position) {
    GoalQuery query = unit.goal.query();
    if (query == null) {
      return position == unit.goal.cell();
    }
    return unit.goal.isChase()
        ? meetsChase(unit, position, query.goals(), 0)
        : shortfall(unit, position) == MET;
  }

  /**
   * Whether a chaser may stop at a position. If its range is under 1, touching the target will do.
   */
  public boolean isNearEnough(Unit chaser, int position) {
    GoalQuery query = chaser.goal.query();
    return query != null && meetsChase(chaser, position, query.goals(), 1);
  }

  private boolean meetsChase(Unit chaser, int position, GoalSpec spec, double leastRange) {
    if (spec.beyond) {
      return !isInRange(chaser, position, spec.range, spec.inSight);
    }
    return isInRange(chaser, position, Math.max(spec.range, leastRange), spec.inSight)
        && !(spec.hasInnerRange() && isInRange(chaser, position, spec.innerRange, false));
  }

  /** Whether a chaser at a position would be within its range, plus some slack, sight aside. */
  public boolean isAlmostInRange(Unit chaser, int position, double slack) {
    GoalQuery query = chaser.goal.query();
    return query != null && isInRange(chaser, position, query.goals().range + slack, false);
  }

  private boolean isInRange(Unit chaser, int position, double range, boolean needsSight) {
    Unit target = world.chaseTarget(chaser);
    Sight sight = tools(chaser.nav).sight;
    Terrain grid = world.grid;
    long most = Ruler.keyOfRange(range);
    for (int i = 0; target != null && i < target.nav.area * chaser.nav.area; i++) {
      int from = chaser.nav.covered(position, i % chaser.nav.area);
      int to = target.nav.covered(target.cell, i / chaser.nav.area);
      boolean isNear = distanceKey(chaser.nav, from, to) <= most;
      if (isNear
          && (!needsSight || sight.sees(grid.x(from), grid.y(from), grid.x(to), grid.y(to)))) {
        return true;
      }
    }
    return false;
  }

  private static long distanceKey(NavGrid nav, int from, int to) {
    int x = nav.terrain.x(from);
    int y = nav.terrain.y(from);
    int toX = nav.terrain.x(to);
    int toY = nav.terrain.y(to);
    return nav.ruler.distanceKey(x, y, x, y, toX, toY, toX, toY);
  }

  /**
   * Returns how far a position is from meeting an order. Only comparisons of results mean anything.
   */
  long shortfall(Unit unit, int position) {
    GoalQuery query = unit.goal.query();
    if (query == null || unit.goal.isChase()) {
      long distanceKey = distanceKey(unit.nav, position, world.goalCenter(unit));
      return meets(unit, position)
          ? MET
          : query != null && query.goals().beyond ? -distanceKey : distanceKey;
    }
    Terrain terrain = unit.nav.terrain;
    Tools set = tools(unit.nav);
    if (!query.equals(set.query) || set.version != terrain.version()) {
      set.query = query;
      set.version = terrain.version();
      set.goals.load(query.goals());
    }
    int x = terrain.x(position);
    int y = terrain.y(position);
    if (set.goals.extraAt(x, y) != Costs.INFINITE) {
      return MET;
    }
    return query.goals().openGround ? 0 : set.goals.distanceKey(x, y, Long.MAX_VALUE);
  }

  /**
   * Whether a unit may make a legal move. A move that cannot be undone, such as a drop from a
   * ledge, must be the next one on a path that is known to lead all the way to the goal.
   */
  public boolean isSafeMove(Unit unit, int to) {
    if (unit.nav.isReversible(unit.cell, to) || unit.state == State.ESCAPING) {
      return true;
    }
    int end = unit.path.last();
    return !unit.isResting()
        && to == unit.path.get(1)
        && end == unit.target
        && (unit.state == State.SEEKING || unit.state.keepsToHome())
        && unit.nav.connects(to, end)
        && (Places.wantsPlace(unit) || isNearEnough(unit, end));
  }

  /**
   * Returns where a unit must head for to reach a cell: the cell itself, or a position beside a
   * pinned unit that stands on it. Returns {@link Lattice#NO_CELL} if it can reach neither.
   */
  public int approach(NavGrid nav, int from, int goal) {
    if (nav.connects(from, goal)) {
      return goal;
    }
    Terrain terrain = nav.terrain;
    Unit pinned = world.pinnedUnit(nav, goal);
    int best = Lattice.NO_CELL;
    if (pinned == null || !nav.source.isOpen(goal)) {
      return best;
    }
    for (int dy = 1 - nav.height; dy < pinned.nav.height; dy++) {
      for (int dx = 1 - nav.width; dx < pinned.nav.width; dx++) {
        int under = terrain.cellAt(terrain.x(pinned.cell) + dx, terrain.y(pinned.cell) + dy);
        int steps = under != Lattice.NO_CELL && nav.source.isOpen(under) ? nav.legal(under) : 0;
        for (; steps != 0; steps &= steps - 1) {
          int beside = terrain.neighbor(under, Directions.first(steps));
          if ((best == Lattice.NO_CELL || nav.distance(from, beside) < nav.distance(from, best))
              && nav.connects(from, beside)) {
            best = beside;
          }
        }
      }
    }
    return best;
  }
}
