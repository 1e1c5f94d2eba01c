package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One solver's heuristic, in the units of {@link Costs}. It is one final class, so that the usual
 * case is inlined into the search however many kinds of heuristic a program uses.
 */
public final class Estimator {
  /** Estimates nothing, which makes the search Dijkstra's. It has no state, so all may share it. */
  public static final Estimator NONE = new Estimator();

  private static final int MOST_POSITIONS_LISTED = 1 << 12;

  private final @Nullable Parts parts;
  private final double weight;

  /** Null while the estimate is linear in the distances to the goal. */
  private @Nullable Parts general;

  private @Nullable LowerBound stored;
  private int goalX;
  private int goalY;
  private long perLongSide;
  private long perShortSide;
  private boolean admissible = true;
  private boolean consistent = true;
  private double excess = 1;

  /** What the estimate takes in. */
  private enum Form {
    WALK,
    NEAR_LINKS,
    ALL_LINKS
  }

  private static final class Parts {
    final Terrain terrain;
    final Ruler ruler;
    final Goals goals;
    final Reach reach;
    final WalkEstimate walk;
    final LinkFloor nearLinks;
    final LinkEstimate links;
    final @Nullable LowerBound stored;
    final IntArrayList positions = new IntArrayList();
    Form form = Form.WALK;

    Parts(Terrain terrain, Moves moves, Guide guide, Goals goals, Regions regions, Reach reach) {
      this.terrain = terrain;
      this.goals = goals;
      this.reach = reach;
      ruler = new Ruler(terrain, moves);
      walk = new WalkEstimate(terrain, moves, guide, goals);
      nearLinks = new LinkFloor(terrain, moves, goals, walk);
      links = new LinkEstimate(terrain, moves, regions, walk);
      stored = guide.stored == null ? null : guide.stored.newBound(terrain, moves);
    }

    boolean hasLinks() {
      return terrain.linksOut().size() > 0 && !walk.isZero();
    }

    long estimate(int x, int y) {
      if (form == Form.ALL_LINKS) {
        return links.from(x, y);
      }
      return form == Form.WALK ? walk.from(x, y) : nearLinks.from(x, y);
    }

    /** The positions that meet a goal and can be reached, or null if they are too many. */
    @Nullable IntArrayList listPositions() {
      if (!goals.haveBoxesWithin(MOST_POSITIONS_LISTED)) {
        return null;
      }
      goals.listPositions(positions);
      int kept = 0;
      for (int i = 0; i < positions.size(); i++) {
        int cell = positions.getInt(i);
        if (reach.reaches(terrain.x(cell), terrain.y(cell))) {
          positions.set(kept++, cell);
        }
      }
      positions.size(kept);
      return positions;
    }
  }

  private Estimator() {
    parts = null;
    weight = 1;
  }

  /** It estimates the way to whatever {@code goals} hold, of those that are in {@code reach}. */
  public Estimator(
      Terrain terrain, Moves moves, Guide guide, Goals goals, Regions regions, Reach reach) {
    parts = new Parts(terrain, moves, guide, goals, regions, reach);
    weight = guide.weight;
  }

  /** Does now what the next aim would. Returns false if the deadline passes first. */
  public boolean catchUp(Deadline deadline) {
    Parts all = Checks.notNull("parts", parts);
    if (all.terrain.linksOut().size() > 0) {
      all.nearLinks.refresh();
    }
    return all.stored == null || all.stored.catchUp(deadline);
  }

  /** Catches up with the goals and the grid, for a search that prices links by a unit's rules. */
  public void aim(UnitRules unit) {
    beginAiming(unit);
    finishAiming(Deadline.NONE);
  }

  /** The first part of {@link #aim}. */
  public void beginAiming(UnitRules unit) {
    Parts all = Checks.notNull("parts", parts);
    all.walk.aim();
    aim(all, all.hasLinks() ? Form.ALL_LINKS : Form.WALK, unit);
  }

  /**
   * Likewise, but a search from near the goals may get a rough estimate that is quick to set up.
   * Returns after how many expansions it should begin again with the other, if ever.
   */
  public long beginAimingFrom(int x, int y, UnitRules unit) {
    Parts all = Checks.notNull("parts", parts);
    all.walk.aim();
    Form form =
        !all.hasLinks() ? Form.WALK : all.nearLinks.aim(x, y) ? Form.NEAR_LINKS : Form.ALL_LINKS;
    aim(all, form, unit);
    return form == Form.NEAR_LINKS ? all.links.expansionsToAim() : Long.MAX_VALUE;
  }

  /** The rest of it. Returns false if the deadline passes first. */
  public boolean finishAiming(Deadline deadline) {
    Parts all = Checks.notNull("parts", parts);
    return all.form != Form.ALL_LINKS || all.links.settle(deadline);
  }

  private void aim(Parts all, Form form, UnitRules unit) {
    all.form = form;
    boolean zero = all.walk.isZero();
    boolean linear = form == Form.WALK && all.walk.isLinear();
    general = zero || linear ? null : all;
    goalX = linear ? all.goals.spec().x(0) : 0;
    goalY = linear ? all.goals.spec().y(0) : 0;
    perLongSide = linear ? all.walk.across(1, 0) : 0;
    perShortSide = linear ? all.walk.across(1, 1) - perLongSide : 0;
    IntArrayList positions =
        form == Form.ALL_LINKS || all.stored != null ? all.listPositions() : null;
    if (form == Form.ALL_LINKS) {
      all.links.aim(positions, unit);
    }
    long spread = all.ruler.longestWalk(2.0 * (all.goals.boxWidth() + all.goals.boxHeight() - 2));
    stored =
        all.stored != null && positions != null && all.stored.aim(positions, spread)
            ? all.stored
            : null;
    admissible = weight == 1 && (zero || all.walk.isConsistent());
    consistent = admissible && (stored == null || stored.isConsistent());
    excess = weight * all.walk.excess();
  }

  /** The cost from an open cell to the goal, from 0 to {@link Costs#MAX_ESTIMATE}. */
  public long estimate(int cell, int x, int y) {
    long estimate;
    Parts all = general;
    if (all == null) {
      int dx = Math.abs(x - goalX);
      int dy = Math.abs(y - goalY);
      estimate = perLongSide * Math.max(dx, dy) + perShortSide * Math.min(dx, dy);
    } else {
      estimate = all.estimate(x, y);
    }
    LowerBound bound = stored;
    if (bound != null) {
      // The greater of the two. Math.max on longs compiles to a branch, and this one is a coin
      // toss.
      long gain = bound.from(cell) - estimate;
      estimate += gain & ~(gain >> 63);
    }
    return weight == 1 ? estimate : Costs.estimate(estimate * weight);
  }

  /** Whether it is rough, for a very short way with links close by. */
  public boolean isShortWayAmongLinks() {
    return parts != null && parts.form == Form.NEAR_LINKS && parts.nearLinks.isAmongLinks();
  }

  /** Whether it is known never to overestimate. */
  public boolean isAdmissible() {
    return admissible;
  }

  /** Tells a search that has just been reset what it may assume of these estimates. */
  public void describeTo(Search search) {
    if (!consistent) {
      search.expectInconsistency(excess);
    }
  }
}
