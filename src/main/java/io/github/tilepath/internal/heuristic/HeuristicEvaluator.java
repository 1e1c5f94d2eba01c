package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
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
 * Computes one solver's heuristic, in the units of {@link Costs}. It combines the distance on open
 * ground with any links, landmarks and weight. This is one final class, so that the JIT inlines the
 * usual case into the search however many kinds of heuristic a program uses.
 *
 * <p>A query calls {@link #beginSetUp} and then {@link #finishSetUp} before it asks for any {@link
 * #hCost}. A heuristic that was never set up is 0 everywhere, which turns A* into Dijkstra's
 * algorithm.
 */
public final class HeuristicEvaluator {
  private static final int MOST_POSITIONS_LISTED = 1 << 12;

  private final Terrain terrain;
  private final Moves moves;

  private final Goals goals;
  private final Connectivity connectivity;
  private final WalkHeuristic walk;
  private final @Nullable LandmarkHeuristic landmarks;
  private final double weight;

  // These are made on first use, because most grids never need them.
  private @Nullable NearLinkHeuristic nearLinkHeuristic;
  private @Nullable LinkHeuristic linkHeuristic;
  private @Nullable CheapCells cheapCells;
  private @Nullable IntArrayList positions;

  // The parts that the current query uses, or null for those that it does not.
  private @Nullable NearLinkHeuristic roughLinks;
  private @Nullable LinkHeuristic allLinks;
  private @Nullable LandmarkHeuristic activeLandmarks;

  /**
   * The unit whose rules price the links. This is null once the goals have been passed to the
   * tables.
   */
  private @Nullable UnitRules waitingUnit;

  private int startX;
  private int startY;
  private int cellCost;

  // Whether the heuristic is the usual one, which is linear in the columns and rows between a cell
  // and a single goal.
  private boolean linear = true;
  private int goalX;
  private int goalY;
  private long perLongSide;
  private long perShortSide;

  private boolean admissible = true;
  private boolean ignoresCheapCells;

  /** Makes a heuristic for whatever {@code goals} holds at each set-up. */
  public HeuristicEvaluator(
      Terrain terrain, Moves moves, HeuristicSpec spec, Goals goals, Connectivity connectivity) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    this.connectivity = connectivity;

    walk = new WalkHeuristic(terrain, moves, spec, goals);
    landmarks = spec.landmarks == null ? null : spec.landmarks.newHeuristic(terrain, moves);
    weight = spec.weight;
  }

  /** Returns a heuristic that is 0 everywhere, as long as nobody sets it up. */
  public static HeuristicEvaluator zero(Terrain terrain, Moves moves) {
    Goals none = new Goals(terrain, moves, new UnitRules());
    return new HeuristicEvaluator(
        terrain, moves, HeuristicSpec.DEFAULT, none, new Connectivity(terrain, moves));
  }

  /**
   * Brings the tables up to date with the grid's edits. Returns false if the deadline passes first.
   */
  public boolean catchUp(Deadline deadline) {
    if (terrain.linksOut().size() > 0) {
      nearLinkHeuristic().refresh();
    }
    return (terrain.lowestCommonCost() == terrain.lowestCost() || cheapCells().catchUp(deadline))
        && (landmarks == null || landmarks.catchUp(deadline));
  }

  /** Sets up a heuristic that never overestimates, not even across a few cheap cells. */
  public void setUp(int x, int y, UnitRules unit) {
    beginSetUp(x, y, unit, terrain.lowestCost(), false);
    finishSetUp(Deadline.NONE);
  }

  /**
   * Begins to set up the heuristic for a search from (x, y). The search must allow for {@link
   * #maxOverestimate}. If {@code mayBeRough} is true, a near goal on a grid with links gets the
   * {@link NearLinkHeuristic}, which is weaker but much faster to set up.
   */
  public void beginSetUp(int x, int y, UnitRules unit, boolean mayBeRough) {
    beginSetUp(x, y, unit, terrain.lowestCommonCost(), mayBeRough);
  }

  private void beginSetUp(int x, int y, UnitRules unit, int cost, boolean mayBeRough) {
    startX = x;
    startY = y;
    cellCost = cost;
    waitingUnit = unit;
    walk.setUp(cost);
    boolean zero = walk.isZero();
    boolean hasLinks = terrain.linksOut().size() > 0 && !zero;
    roughLinks =
        hasLinks && mayBeRough && nearLinkHeuristic().setUp(x, y) ? nearLinkHeuristic : null;
    allLinks = hasLinks && roughLinks == null ? linkHeuristic() : null;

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
  public boolean finishSetUp(Deadline deadline) {
    UnitRules unit = waitingUnit;
    if (unit != null) {
      boolean needsComponents =
          allLinks != null || (landmarks != null && goals.areLocal() && !goals.isOneCell());
      if (!catchUp(deadline) || (needsComponents && !connectivity.components().catchUp(deadline))) {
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
      allLinks.setUp(terrain.cell(startX, startY), cells, unit);
    }

    activeLandmarks =
        landmarks != null && cells != null && landmarks.setUp(cells) ? landmarks : null;
  }

  /** Lists the positions that meet a goal. */
  private IntArrayList listPositions(boolean onlyReachable) {
    IntArrayList cells = positions();
    goals.listPositions(cells);
    if (onlyReachable) {
      Reachability reach = connectivity.reachability();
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

  private NearLinkHeuristic nearLinkHeuristic() {
    if (nearLinkHeuristic == null) {
      nearLinkHeuristic = new NearLinkHeuristic(terrain, moves, goals, walk);
    }
    return nearLinkHeuristic;
  }

  private LinkHeuristic linkHeuristic() {
    if (linkHeuristic == null) {
      linkHeuristic = new LinkHeuristic(terrain, moves, connectivity.components(), walk);
    }
    return linkHeuristic;
  }

  private CheapCells cheapCells() {
    if (cheapCells == null) {
      cheapCells = new CheapCells(terrain, moves, goals);
    }
    return cheapCells;
  }

  /** Returns the heuristic of an open cell, from 0 to {@link Costs#MAX_HEURISTIC}. */
  public long hCost(int cell, int x, int y) {
    long estimate;
    if (linear) {
      int dx = Math.abs(x - goalX);
      int dy = Math.abs(y - goalY);
      estimate = perLongSide * Math.max(dx, dy) + perShortSide * Math.min(dx, dy);
    } else {
      estimate = generalHCost(x, y);
    }
    LandmarkHeuristic bound = activeLandmarks;
    if (bound != null) {
      // This takes the greater of the two. Math.max on longs compiles to a branch, which the
      // processor could not predict here.
      long gain = bound.from(cell) - estimate;
      estimate += gain & ~(gain >> 63);
    }
    return weight == 1 ? estimate : Costs.toHeuristic(estimate * weight);
  }

  private long generalHCost(int x, int y) {
    if (allLinks != null) {
      return allLinks.from(x, y);
    }
    return roughLinks == null ? walk.from(x, y) : roughLinks.from(x, y);
  }

  /** Whether the heuristic ignores a few cheap cells. */
  public boolean ignoresCheapCells() {
    return ignoresCheapCells;
  }

  /**
   * Returns the most by which ignoring cheap cells can overestimate any path from the start within
   * a cost.
   */
  public long maxOverestimate(long cost) {
    return ignoresCheapCells()
        ? Costs.toHeuristic(weight * cheapCells().mostSaved(startX, startY, cost))
        : 0;
  }

  /** Whether the {@link NearLinkHeuristic} is in use. */
  public boolean isRough() {
    return roughLinks != null;
  }

  /**
   * Returns about how many expansions take as long as setting up the full {@link LinkHeuristic}.
   */
  public long expansionsToRefine() {
    long links = terrain.linksOut().size();
    return 64 + links + Math.min(links * links / 2, LinkHeuristic.WORK) / 16;
  }

  /** Whether the heuristic never overestimates by more than {@link #maxOverestimate}. */
  public boolean isAdmissible() {
    return admissible;
  }

  /**
   * Sets the heuristic up again after edits that changed no link or goal. Returns whether it is the
   * same as before, in which case a paused search can keep its f-costs.
   */
  public boolean holdsAfterEdits(UnitRules unit) {
    long before = signature();
    beginSetUp(startX, startY, unit, isRough());
    finishSetUp(Deadline.NONE);
    return signature() == before;
  }

  private long signature() {
    long links =
        allLinks != null ? allLinks.signature() : roughLinks != null ? roughLinks.signature() : 0;
    long hash = HashCommon.murmurHash3(links) + cellCost;
    hash = HashCommon.murmurHash3(hash) + (ignoresCheapCells ? cheapCells().signature() : 0);
    return HashCommon.murmurHash3(hash) + (activeLandmarks == null ? 0 : positions().hashCode());
  }

  /**
   * Tells a search whether this heuristic is consistent. Call this after the search is reset, and
   * when it resumes after edits.
   */
  public void describeTo(Search search) {
    if (!admissible
        || ignoresCheapCells()
        || (activeLandmarks != null && !activeLandmarks.isConsistent())) {
      search.expectInconsistency(weight * walk.overestimateFactor());
    }
  }
}
