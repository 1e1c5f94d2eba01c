package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.search.SparseSearch;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Searches for a short stretch of a unit's way, and gives up after so many expansions. */
final class LocalSearch {
  /** What a search is for. */
  private enum Aim {
    /** A position, round walls. */
    POSITION,
    /** A position, round walls and other units. */
    PAST_UNITS,
    /** Any position in range of the unit's quarry where no other rests. */
    QUARRY,
    /** Any position that is out of another unit's way. */
    ROOM,
    /** Any position with a legal step, through walls. */
    OPEN_GROUND
  }

  // The detour, in steps, that a unit makes rather than enter the position of one that has just
  // come to rest, has rested for long, or is slow or hostile and no more than so many steps off.
  private static final int COURTESY = 3;
  private static final int COURTESY_TO_THE_CALM = 8;
  private static final int CAUTION = 4;
  private static final int IN_SIGHT = 4;

  /** A unit that makes room keeps out of so many positions of the other's way. */
  private static final int PASSERS_MOVES = 12;

  /** Raising the estimate by this share breaks its many ties toward the goal. */
  private static final int TIE_SHIFT = 6;

  /** What one of its expansions counts against the budget, as they are looked up by hash. */
  private static final int WEIGHT = 2;

  /** The positions that were found, without the start. */
  final IntArrayList cells = new IntArrayList();

  private final World world;
  private final SparseSearch search = new SparseSearch();
  private final Successors exits = new Successors();
  private final StraightWalk straight = new StraightWalk();

  private Aim aim = Aim.POSITION;
  private @Nullable Unit passer;
  private int goal;
  private long slack;
  private int scale;

  LocalSearch(World world) {
    this.world = world;
  }

  /** Tries the beeline first, and with a limit of 0 nothing else. */
  boolean connect(Unit unit, int from, int to, int limit) {
    boolean direct = straight.walkLevel(unit.nav, from, to);
    world.budget.spend(straight.expansions());
    if (direct) {
      cells.size(straight.cells.size());
      straight.cells.getElements(0, cells.elements(), 0, cells.size());
    }
    return direct
        || (limit > 0 && unit.nav.terrain.isOpen(to) && run(Aim.POSITION, unit, from, to, limit));
  }

  boolean passUnits(Unit unit, int to, int limit) {
    return run(Aim.PAST_UNITS, unit, unit.cell, to, limit);
  }

  boolean closeIn(Unit unit, Unit chaseTarget, int limit) {
    return run(Aim.QUARRY, unit, unit.cell, chaseTarget.cell, limit);
  }

  boolean makeRoom(Unit unit, Unit passer, int limit) {
    this.passer = passer;
    boolean found = run(Aim.ROOM, unit, unit.cell, unit.cell, limit);
    this.passer = null;
    return found;
  }

  boolean escape(Unit unit, int toward, int limit) {
    return run(Aim.OPEN_GROUND, unit, unit.cell, toward, limit);
  }

  private boolean run(Aim aim, Unit unit, int from, int to, int limit) {
    NavGrid nav = unit.nav;
    this.aim = aim;
    goal = to;
    slack =
        aim == Aim.QUARRY
            ? nav.ruler.longestWalk(unit.goal.range())
            : aim == Aim.ROOM ? Long.MAX_VALUE : 0;
    scale = aim == Aim.OPEN_GROUND ? 1 : Math.min(nav.cellCost(from), nav.cellCost(to));
    search.start(from);
    int node = search.next();
    while (node != SparseSearch.NONE && !isEnd(unit, search.state(node))) {
      if (aim == Aim.OPEN_GROUND) {
        expandThroughWalls(unit, node);
      } else {
        expand(unit, node);
      }
      node = search.expansions() < limit ? search.next() : SparseSearch.NONE;
    }
    world.budget.spend((long) WEIGHT * search.expansions());
    if (node != SparseSearch.NONE) {
      search.trace(node, cells);
    }
    return node != SparseSearch.NONE;
  }

  private boolean isEnd(Unit unit, int position) {
    switch (aim) {
      case QUARRY:
        return world.isNearEnough(unit, position) && !world.hasRestingUnit(unit, position);
      case ROOM:
        return passer != null && !isInTheWay(unit, position, passer);
      case OPEN_GROUND:
        return exits.outOf(unit.nav, position).size() > 0;
      default:
        return position == goal;
    }
  }

  private static boolean isInTheWay(Unit unit, int position, Unit passer) {
    for (int i = 0; i < Math.min(passer.path.size(), PASSERS_MOVES); i++) {
      if (Collisions.overlap(unit.nav, position, passer.nav, passer.path.get(i))) {
        return true;
      }
    }
    return false;
  }

  private void expand(Unit unit, int node) {
    exits.outOf(unit.nav, search.state(node));
    for (int i = 0; i < exits.size(); i++) {
      int steps = aim == Aim.POSITION ? 0 : toll(unit, exits.end(i));
      if (steps >= 0) {
        offer(unit, node, exits.end(i), exits.cost(i) + (long) steps * Costs.STRAIGHT * scale);
      }
    }
  }

  private void offer(Unit unit, int node, int position, long cost) {
    long heuristic = Math.max(unit.nav.walk(position, goal) - slack, 0) * scale;
    search.offer(position, node, search.cost(node) + cost, heuristic + (heuristic >> TIE_SHIFT));
  }

  /** What the units at a position add to it, in steps; or -1 if one of them will not make way. */
  private int toll(Unit unit, int position) {
    int most = 0;
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = world.occupant(unit.nav.covered(position, i));
      if (other == null || other == unit) {
        continue;
      }
      if (other == passer) {
        return -1;
      } else if (!other.isResting()) {
        boolean near = unit.nav.steps(unit.cell, position) <= IN_SIGHT;
        most = Math.max(most, near && other.hinders(unit) ? CAUTION : 0);
      } else if (other.team != unit.team || other.id == unit.goal.chaseTarget()) {
        return -1;
      } else if (!unit.isPushing() || other.nav.area > 1) {
        most = Math.max(most, other.progress.isCalm(world.now()) ? COURTESY_TO_THE_CALM : COURTESY);
      }
    }
    return most;
  }

  private void expandThroughWalls(Unit unit, int node) {
    Terrain terrain = unit.nav.terrain;
    int x = terrain.x(search.state(node));
    int y = terrain.y(search.state(node));
    for (int rest = world.moves.legal(world.moves.phase(x, y), 0xFF); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int next = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (next != Lattice.NO_CELL && !terrain.isOpen(next) && canPass(unit, next)) {
        offer(unit, node, next, world.moves.length(direction));
      }
    }
  }

  /** Pinned units never move, and nor do those that rest in the wall too. */
  private boolean canPass(Unit unit, int position) {
    if (!unit.nav.fitsOnGrid(position)) {
      return false;
    }
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = world.occupant(unit.nav.covered(position, i));
      if (other != null
          && other != unit
          && (other.pinned || (!other.state.isActive() && other.nav.legal(other.cell) == 0))) {
        return false;
      }
    }
    return true;
  }
}
