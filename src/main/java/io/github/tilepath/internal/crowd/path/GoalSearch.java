package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;

/** Finds a whole path for a unit's order, whichever kind of order that is. */
final class GoalSearch {
  /** A march's slot is used only if a search of this length reaches it from the march's middle. */
  private static final int SLOT_EXPANSIONS = 150;

  private final World world;
  private final GoalChecker goals;
  private final LocalSearch local;
  private final PathSearch search;
  private final StraightWalk straight = new StraightWalk();

  /** The position around which the unit of the last search is to rest. */
  int anchor;

  /** Whether the last search found the goal out of reach, and went to the closest position. */
  boolean settlesForClosest;

  GoalSearch(World world, GoalChecker goals, LocalSearch local, PathSearch search) {
    this.world = world;
    this.goals = goals;
    this.local = local;
    this.search = search;
  }

  /**
   * Returns where the path ends, or {@link Lattice#NO_CELL}. The {@link PathSearch} has its cells.
   */
  int find(Unit unit) {
    NavGrid nav = unit.nav;
    GoalQuery query = unit.goal.query();
    int center = world.goalCenter(unit);
    settlesForClosest = false;
    if (unit.goal.isMarch()) {
      anchor = fitSlot(unit);
      return anchor == Lattice.NO_CELL ? anchor : search.toPosition(nav, unit.cell, anchor, false);
    }
    boolean wantsOneCell =
        query == null
            || (center != Lattice.NO_CELL && !query.isLimited() && !query.goals().hasRange());
    int end = wantsOneCell ? goals.approach(nav, unit.cell, center) : Lattice.NO_CELL;
    if (end != Lattice.NO_CELL || query == null) {
      anchor = center;
      return end == Lattice.NO_CELL ? end : search.toPosition(nav, unit.cell, end, false);
    }
    if (unit.goal.isChase()
        && query.isSimpleRange()
        && !query.isLimited()
        && search.walkStraight(nav, unit.cell, center)) {
      anchor = center;
    } else {
      anchor = search.byQuery(nav, unit, query, true);
      settlesForClosest = !search.meetsGoal();
    }
    return anchor;
  }

  /**
   * Returns the position that a marching unit can stand on. That is its slot, unless the slot is in
   * a wall or behind one. Then it is as far toward the slot as the unit can walk from the middle.
   */
  private int fitSlot(Unit unit) {
    NavGrid nav = unit.nav;
    int center = unit.goal.marchCenter();
    int origin =
        nav.clamp(world.grid.x(center) - nav.width / 2, world.grid.y(center) - nav.height / 2);
    settlesForClosest = !nav.terrain.isOpen(origin) || !nav.connects(unit.cell, origin);
    if (settlesForClosest) {
      origin = search.toPosition(nav, unit.cell, origin, true);
    }
    int slot = unit.goal.cell();
    if (origin == Lattice.NO_CELL) {
      return origin;
    }
    boolean isStraight = straight.walk(nav, origin, slot, StraightWalk.ANY_COST);
    world.budget.spend(straight.expansions());
    if (nav.connects(slot, origin)
        && (isStraight || local.connect(unit, origin, slot, SLOT_EXPANSIONS))) {
      return slot;
    }
    int fitted = origin;
    for (int i = 0;
        i < straight.cells.size() && nav.connects(straight.cells.getInt(i), origin);
        i++) {
      fitted = straight.cells.getInt(i);
    }
    return fitted;
  }
}
