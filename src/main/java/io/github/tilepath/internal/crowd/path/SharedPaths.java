package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets units that set out together for the same area share one route, and one search for it. */
public final class SharedPaths {
  /** Smaller groups, and those on shorter trips, search for a route each. */
  private static final int LEAST_SIZE = 8;

  private static final int SHORTEST_TRIP = 40;

  /** A unit looks for company so many columns and rows round it. */
  private static final int NEIGHBORHOOD = 8;

  /** Once there is a group, it takes in starts and goals that lie this many steps from its own. */
  private static final int CATCHMENT = 64;

  /** A route is not searched for again within this many steps. */
  private static final int REFRESH_INTERVAL = 8;

  /** A new route must save this share of the cost, for the members to change over. */
  private static final int LEAST_SAVING = 50;

  private static final int SPARE = 16;

  private final World world;
  private final PathSearch routes;
  private final Pool<SharedPath> spare;
  private final List<Unit> company = new ArrayList<>();

  SharedPaths(World world, PathSearch routes) {
    this.world = world;
    this.routes = routes;
    spare = new Pool<>(SPARE, () -> new SharedPath(world.arrays));
  }

  /**
   * Lists the units that should share a route with one that has just found its own. There are none,
   * or it is among them. The list is reused.
   */
  List<Unit> gather(Unit leader, boolean direct) {
    company.clear();
    int length = leader.path.size();
    int radius = Math.min(CATCHMENT, length / 3);
    if (length < (leader.march == null ? SHORTEST_TRIP : SHORTEST_TRIP / 2)
        || !world.budget.affords(Mechanism.CONVOYS)
        || !hasCompany(leader, radius, direct)) {
      return company;
    }
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit != null && (unit == leader || isAlike(leader, unit, radius))) {
        company.add(unit);
      }
    }
    world.budget.spend(world.size() / 4);
    return company;
  }

  /**
   * Beelines to goals of their own keep units apart as it is. Those to one goal would funnel them.
   */
  private boolean hasCompany(Unit leader, int radius, boolean direct) {
    if (leader.march != null) {
      return !direct;
    }
    Terrain grid = world.grid;
    int count = 1;
    for (int dy = -NEIGHBORHOOD; dy <= NEIGHBORHOOD; dy++) {
      for (int dx = -NEIGHBORHOOD; dx <= NEIGHBORHOOD; dx++) {
        int cell = grid.cellAt(grid.x(leader.cell) + dx, grid.y(leader.cell) + dy);
        Unit unit = cell == Lattice.NO_CELL ? null : world.occupant(cell);
        if (unit != null
            && unit.cell == cell
            && isAlike(leader, unit, radius)
            && (!direct || world.site(unit) == world.site(leader))) {
          count++;
        }
      }
    }
    return count >= LEAST_SIZE;
  }

  private boolean isAlike(Unit leader, Unit unit, int radius) {
    GoalQuery order = unit.goal.order();
    boolean needsRoute =
        unit.state == State.WAITING
            || (unit.state == State.SEEKING
                && (unit.path.isEmpty()
                    || (unit.trust != Trust.FRESH && unit.path.size() > SHORTEST_TRIP)));
    if (!needsRoute
        || unit.nav != leader.nav
        || unit.team != leader.team
        || unit.march != leader.march
        || unit.goal.isChase() != leader.goal.isChase()
        || !unit.isFree()
        || !unit.nav.terrain.isOpen(unit.cell)
        || unit.nav.steps(unit.cell, leader.cell) > (unit.march == null ? radius : CATCHMENT)) {
      return false;
    }
    if (order != null || leader.goal.order() != null) {
      return order != null && order.equals(leader.goal.order()) && !order.isLimited();
    }
    int site = world.site(unit);
    // On small ground a search is cheap, so a convoy only serves to keep a group wide.
    int spread = unit.nav.isSmall() ? 0 : radius;
    return (unit.march != null || unit.nav.steps(site, world.site(leader)) <= spread)
        && (unit.goal.isChase()
            || site == leader.goal.cell()
            || unit.nav.connects(unit.cell, site));
  }

  /** Of the units that were gathered, the one nearest to their middle. */
  Unit middle() {
    Terrain grid = world.grid;
    int origin = company.get(0).cell;
    long sumX = 0;
    long sumY = 0;
    for (int i = 0; i < company.size(); i++) {
      sumX += grid.shortWayX(grid.x(company.get(i).cell) - grid.x(origin));
      sumY += grid.shortWayY(grid.y(company.get(i).cell) - grid.y(origin));
    }
    int x = grid.wrapX(grid.x(origin) + (int) (sumX / company.size()));
    int y = grid.wrapY(grid.y(origin) + (int) (sumY / company.size()));
    Unit best = company.get(0);
    for (int i = 1; i < company.size(); i++) {
      Unit unit = company.get(i);
      if (unit.nav.walk(unit.cell, grid.cell(x, y)) < unit.nav.walk(best.cell, grid.cell(x, y))) {
        best = unit;
      }
    }
    return best;
  }

  /**
   * Makes a convoy of the units that were gathered, on the route just found from the middle one.
   */
  void found(Unit middle) {
    Terrain grid = world.grid;
    double radius = Math.sqrt((double) company.size() * middle.nav.area);
    SharedPath shared = open(middle.cell, (int) Math.min(radius, CATCHMENT));
    double spread = 0;
    boolean oneGoal = true;
    for (int i = 0; i < company.size(); i++) {
      Unit unit = company.get(i);
      // A march takes its shape from where it is going, so one that is scattered gathers.
      int own = unit.march == null ? unit.cell : unit.goal.cell();
      int origin = unit.march == null ? middle.cell : middle.goal.cell();
      assign(unit, shared);
      unit.lane.offsetX = narrow(grid.shortWayX(grid.x(own) - grid.x(origin)));
      unit.lane.offsetY = narrow(grid.shortWayY(grid.y(own) - grid.y(origin)));
      spread += unit.lane.offsetX * unit.lane.offsetX + unit.lane.offsetY * unit.lane.offsetY;
      oneGoal &= unit.goal.cell() == shared.route.last();
    }
    double spreadOfDisc = company.size() * radius * radius / (2 * Math.PI);
    shared.shrink =
        oneGoal
            ? (int) Math.ceil(100 * Math.sqrt(spreadOfDisc / Math.max(spread, spreadOfDisc)))
            : 0;
  }

  private static int narrow(int offset) {
    return Math.max(Math.min(offset, Lane.WIDEST), -Lane.WIDEST);
  }

  /** A convoy with no members yet. */
  public SharedPath take() {
    return spare.take(SPARE);
  }

  /** Makes a unit a member of a convoy, or with null of none. */
  public void assign(Unit unit, @Nullable SharedPath shared) {
    SharedPath old = unit.lane.shared;
    unit.lane.shared = shared;
    unit.lane.leg = Lane.UNJOINED;
    unit.lane.squeezed = false;
    unit.lane.lead = 0;
    if (shared != null) {
      shared.members++;
    }
    if (old != null && --old.members == 0) {
      old.route.clear();
      spare.give(old);
    }
  }

  /** Lists a convoy's members. The list is reused. */
  List<Unit> members(SharedPath shared) {
    company.clear();
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Unit unit = world.unit(id);
      if (unit != null && unit.lane.shared == shared) {
        company.add(unit);
      }
    }
    return company;
  }

  /** Whether a convoy still takes a member where that is going. */
  boolean suits(Unit unit, SharedPath shared) {
    GoalQuery order = unit.goal.order();
    int site = world.site(unit);
    if (site == Lattice.NO_CELL || (order != null && order.acceptsClosest())) {
      return true;
    }
    double range = order == null ? unit.goal.range() : Math.max(order.goals().range, 0);
    int left = shared.route.size() - unit.lane.leg;
    return unit.nav.steps(site, shared.route.last()) <= range + 2 * shared.margin + left / 2.0;
  }

  static void noteChange(SharedPath shared) {
    shared.stale = true;
  }

  boolean isDue(SharedPath shared) {
    return shared.stale && world.now() >= shared.searchedAt + REFRESH_INTERVAL;
  }

  /**
   * Searches again from the rearmost member on. If that finds a better route, those that have yet
   * to pass the last break in the old one change over. Returns whether there is a route at all.
   */
  boolean refresh(SharedPath shared) {
    GuidePath route = shared.route;
    Unit rear = members(shared).get(0);
    for (int i = 1; i < company.size(); i++) {
      rear = legOf(company.get(i)) < legOf(rear) ? company.get(i) : rear;
    }
    NavGrid nav = rear.nav;
    int leg = legOf(rear);
    int from = nav.connects(route.get(leg), route.last()) ? route.get(leg) : rear.cell;
    shared.stale = false;
    shared.searchedAt = world.now();
    if (routes.toPosition(nav, from, route.last()) == Lattice.NO_CELL) {
      return false;
    }
    long cost = 0;
    int lastBreak = route.size();
    for (int i = leg + 1; i < route.size(); i++) {
      long step = nav.cost(route.get(i - 1), route.get(i));
      lastBreak = step == Costs.INFINITE ? i : lastBreak;
      cost += step == Costs.INFINITE ? 0 : step;
    }
    if (lastBreak < route.size() || routes.cost() < cost - cost / LEAST_SAVING) {
      SharedPath better = open(from, shared.margin);
      better.shrink = shared.shrink;
      for (int i = 0; i < company.size(); i++) {
        Unit unit = company.get(i);
        if (legOf(unit) < lastBreak) {
          assign(unit, better);
          changeOver(unit, better);
        }
      }
    }
    return true;
  }

  /** A member keeps to its way if that still leads on along the new route. */
  private static void changeOver(Unit unit, SharedPath shared) {
    if (unit.path.size() > 1) {
      join(unit, shared);
      int gain = unit.lane.leg - Lanes.legBeside(unit.nav, shared.route, unit.cell);
      if (2 * gain < unit.path.size()) {
        unit.path.reset(unit.cell);
      }
    }
  }

  /** Finds the leg beside which a member's way ends. */
  static void join(Unit unit, SharedPath shared) {
    unit.lane.leg = Lanes.legBeside(unit.nav, shared.route, unit.path.last());
  }

  /** About where a member stands along its route. */
  private static int legOf(Unit unit) {
    return Math.max(unit.lane.leg - unit.path.size(), 0);
  }

  /** A convoy on the route that has just been found. */
  private SharedPath open(int from, int margin) {
    SharedPath shared = take();
    routes.copyTo(shared.route, from);
    shared.margin = margin;
    shared.stale = false;
    shared.searchedAt = world.now();
    return shared;
  }
}
