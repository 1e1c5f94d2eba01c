package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One solver's heuristic, in the units of {@link Costs}. It is one final class, so that the usual
 * case is inlined into the search however many kinds of heuristic a program uses.
 *
 * <p>A query calls {@link #beginAiming} and then {@link #finishAiming}, before it asks for any
 * estimate. A heuristic that was never set up is 0 everywhere, which makes the search Dijkstra's.
 */
public final class HeuristicEvaluator {
  private static final int MOST_POSITIONS_LISTED = 1 << 12;

  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final Goals goals;
  private final Connectivity connectivity;
  private final WalkEstimate walk;
  private final @Nullable LandmarkBound landmarks;
  private final double weight;

  // These are made on first use, because most grids never need them.
  private @Nullable LinkFloor linkFloor;
  private @Nullable LinkEstimate linkEstimate;
  private @Nullable CheapCells cheapCells;
  private @Nullable IntArrayList positions;

  // The parts that the current query uses, or null for those that it does not.
  private @Nullable LinkFloor roughLinks;
  private @Nullable LinkEstimate allLinks;
  private @Nullable LandmarkBound stored;

  /** The rules that price the links, until the goals have been passed to the tables. */
  private @Nullable UnitRules waitingUnit;

  private int startX;
  private int startY;
  private int cellCost;

  // The usual heuristic is linear in the columns and rows between a cell and the one goal.
  private boolean linear = true;
  private int goalX;
  private int goalY;
  private long perLongSide;
  private long perShortSide;

  private boolean admissible = true;
  private boolean ignoresCheapCells;

  /** It estimates the cost to whatever {@code goals} hold. */
  public HeuristicEvaluator(
      Terrain terrain, Moves moves, HeuristicSpec guide, Goals goals, Connectivity connectivity) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    this.connectivity = connectivity;
    ruler = new Ruler(terrain, moves);
    walk = new WalkEstimate(terrain, moves, guide, goals);
    landmarks = guide.stored == null ? null : guide.stored.newBound(terrain, moves);
    weight = guide.weight;
  }

  /** Returns a heuristic that is never set up. */
  public static HeuristicEvaluator zero(Terrain terrain, Moves moves) {
    Goals none = new Goals(terrain, moves, new UnitRules());
    return new HeuristicEvaluator(
        terrain, moves, HeuristicSpec.DEFAULT, none, new Connectivity(terrain, moves));
  }

  /** Builds the tables that follow the grid's edits. Returns false if the deadline passes first. */
  public boolean catchUp(Deadline deadline) {
    if (terrain.linksOut().size() > 0) {
      linkFloor().refresh();
    }
    return (terrain.lowestCommonCost() == terrain.lowestCost() || cheapCells().catchUp(deadline))
        && (landmarks == null || landmarks.catchUp(deadline));
  }

  /** Sets up a heuristic that never overestimates, not even across a few cheap cells. */
  public void aim(int x, int y, UnitRules unit) {
    beginAiming(x, y, unit, terrain.lowestCost(), false);
    finishAiming(Deadline.NONE);
  }

  /**
   * Begins to set up the heuristic for a search from (x, y), which must allow for {@link
   * #mostOverestimated}. If {@code mayBeRough}, a near goal among links gets a rough heuristic.
   */
  public void beginAiming(int x, int y, UnitRules unit, boolean mayBeRough) {
    beginAiming(x, y, unit, terrain.lowestCommonCost(), mayBeRough);
  }

  private void beginAiming(int x, int y, UnitRules unit, int cost, boolean mayBeRough) {
    startX = x;
    startY = y;
    cellCost = cost;
    waitingUnit = unit;
    walk.aim(cost);
    boolean zero = walk.isZero();
    boolean hasLinks = terrain.linksOut().size() > 0 && !zero;
    roughLinks = hasLinks && mayBeRough && linkFloor().aim(x, y) ? linkFloor : null;
    allLinks = hasLinks && roughLinks == null ? linkEstimate() : null;

    boolean toOneCell = !zero && !hasLinks && walk.isLinear();
    linear = zero || toOneCell;
    goalX = toOneCell ? goals.spec().x(0) : 0;
    goalY = toOneCell ? goals.spec().y(0) : 0;
    perLongSide = toOneCell ? walk.across(1, 0) : 0;
    perShortSide = toOneCell ? walk.across(1, 1) - perLongSide : 0;
    admissible = weight == 1 && (zero || walk.isConsistent());
    ignoresCheapCells = cost > terrain.lowestCost() && !zero;
  }

  /** Does the slow part of the set-up. Returns false if the deadline passes first. */
  public boolean finishAiming(Deadline deadline) {
    UnitRules unit = waitingUnit;
    if (unit != null) {
      boolean needsComponents =
          allLinks != null || (landmarks != null && goals.areLocal() && !goals.isOneCell());
      if (!catchUp(deadline) || (needsComponents && !connectivity.regions().catchUp(deadline))) {
        return false;
      }
      waitingUnit = null;
      if (allLinks != null || landmarks != null) {
        passGoalsToTables(unit, needsComponents);
      }
    }
    return allLinks == null || allLinks.settle(deadline);
  }

  private void passGoalsToTables(UnitRules unit, boolean onlyReachable) {
    IntArrayList cells =
        goals.haveBoxesWithin(MOST_POSITIONS_LISTED) ? listPositions(onlyReachable) : null;
    if (allLinks != null) {
      allLinks.aim(terrain.cell(startX, startY), cells, unit);
    }
    long spread = ruler.longestWalk(2.0 * (goals.boxWidth() + goals.boxHeight() - 2));
    stored = landmarks != null && cells != null && landmarks.aim(cells, spread) ? landmarks : null;
  }

  /** Lists the positions that meet a goal. */
  private IntArrayList listPositions(boolean onlyReachable) {
    IntArrayList cells = positions();
    goals.listPositions(cells);
    if (onlyReachable) {
      Reachability reach = connectivity.reach();
      reach.startAt(startX, startY);
      int kept = 0;
      for (int i = 0; i < cells.size(); i++) {
        int cell = cells.getInt(i);
        if (reach.reaches(terrain.x(cell), terrain.y(cell))) {
          cells.set(kept++, cell);
        }
      }
      cells.size(kept);
    }
    return cells;
  }

  private IntArrayList positions() {
    if (positions == null) {
      positions = new IntArrayList();
    }
    return positions;
  }

  private LinkFloor linkFloor() {
    if (linkFloor == null) {
      linkFloor = new LinkFloor(terrain, moves, goals, walk);
    }
    return linkFloor;
  }

  private LinkEstimate linkEstimate() {
    if (linkEstimate == null) {
      linkEstimate = new LinkEstimate(terrain, moves, connectivity.regions(), walk);
    }
    return linkEstimate;
  }

  private CheapCells cheapCells() {
    if (cheapCells == null) {
      cheapCells = new CheapCells(terrain, moves, goals);
    }
    return cheapCells;
  }

  /** The cost from an open cell to the goal, from 0 to {@link Costs#MAX_ESTIMATE}. */
  public long estimate(int cell, int x, int y) {
    long estimate;
    if (linear) {
      int dx = Math.abs(x - goalX);
      int dy = Math.abs(y - goalY);
      estimate = perLongSide * Math.max(dx, dy) + perShortSide * Math.min(dx, dy);
    } else {
      estimate = estimateInGeneral(x, y);
    }
    LandmarkBound bound = stored;
    if (bound != null) {
      // This takes the greater of the two. Math.max on longs compiles to a branch, which the
      // processor could not predict here.
      long gain = bound.from(cell) - estimate;
      estimate += gain & ~(gain >> 63);
    }
    return weight == 1 ? estimate : Costs.estimate(estimate * weight);
  }

  private long estimateInGeneral(int x, int y) {
    if (allLinks != null) {
      return allLinks.from(x, y);
    }
    return roughLinks == null ? walk.from(x, y) : roughLinks.from(x, y);
  }

  /** Whether the heuristic ignores a few cheap cells. */
  public boolean ignoresCheapCells() {
    return ignoresCheapCells;
  }

  /** The most by which ignoring them overestimates any path from the start within a cost. */
  public long mostOverestimated(long cost) {
    return ignoresCheapCells()
        ? Costs.estimate(weight * cheapCells().mostSaved(startX, startY, cost))
        : 0;
  }

  /** Whether the heuristic is the rough one for a near goal among links. */
  public boolean isRough() {
    return roughLinks != null;
  }

  /** Setting up the full heuristic for links takes about as long as so many expansions. */
  public long expansionsToRefine() {
    long links = terrain.linksOut().size();
    return 64 + links + Math.min(links * links / 2, LinkEstimate.WORK) / 16;
  }

  /** Whether it never overestimates, apart from {@link #mostOverestimated}. */
  public boolean isAdmissible() {
    return admissible;
  }

  /**
   * Sets the heuristic up again after edits that left the links and the goals alone. Returns
   * whether it is the same as before, so that a search can keep its keys.
   */
  public boolean holdsAfterEdits(UnitRules unit) {
    long before = signature();
    beginAiming(startX, startY, unit, isRough());
    finishAiming(Deadline.NONE);
    return signature() == before;
  }

  private long signature() {
    long links =
        allLinks != null ? allLinks.signature() : roughLinks != null ? roughLinks.signature() : 0;
    long hash = HashCommon.murmurHash3(links) + cellCost;
    hash = HashCommon.murmurHash3(hash) + (ignoresCheapCells ? cheapCells().signature() : 0);
    return HashCommon.murmurHash3(hash) + (stored == null ? 0 : positions().hashCode());
  }

  /** Tells a search that has just been reset, or has survived edits, what it may assume. */
  public void describeTo(Search search) {
    if (!admissible || ignoresCheapCells() || (stored != null && !stored.isConsistent())) {
      search.expectInconsistency(weight * walk.excess());
    }
  }
}
