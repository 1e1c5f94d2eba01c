package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.BucketOpenList;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Holds the expanders of one solver or field, and chooses among them. All but the one for turn
 * costs share one search.
 */
public final class Expanders {
  /** The most cells that a grid may have if a unit pays for turning. */
  public static final int MAX_CELLS_WITH_HEADINGS = HeadingExpander.MAX_CELLS;

  private final Terrain terrain;
  private final Moves moves;
  private final HeuristicEvaluator heuristic;
  private final UnitRules unit = new UnitRules();
  private final GridExpander plain;
  // These are made on first use, because most games need only the plain one.
  private @Nullable CellExpander withRules;
  private @Nullable CellExpander unpruned;
  private @Nullable HeadingExpander withHeadings;
  private @Nullable BucketOpenList buckets;

  public Expanders(
      Terrain terrain, Moves moves, SearchDirection travel, HeuristicEvaluator heuristic) {
    this.terrain = terrain;
    this.moves = moves;
    this.heuristic = heuristic;
    plain = new GridExpander(terrain, moves, travel, heuristic, new Search(terrain.cellSlots()));
  }

  /** The rules that these expanders follow. The owner sets them before it chooses an expander. */
  public UnitRules unit() {
    return unit;
  }

  /** Returns the expander that ignores the unit's rules. */
  public GridExpander plain() {
    return plain;
  }

  /** Returns the fastest expander for the unit's rules, without a turn cost. */
  public CellExpander fastest() {
    if (unit.passesWalls()) {
      return unpruned();
    }
    if (unit.isPlain()) {
      return plain;
    }
    if (withRules == null) {
      withRules = UnitExpander.beside(plain, unit);
    }
    return withRules;
  }

  /** Returns an expander that generates every step from each cell. */
  public CellExpander unpruned() {
    if (unpruned == null) {
      unpruned = new CellExpander(plain, unit);
    }
    return unpruned;
  }

  /**
   * Returns the expander for a forward search with a turn cost. It is allocated at the first call.
   */
  public CellExpander turning(long turnCost, int facing) {
    if (withHeadings == null) {
      withHeadings = new HeadingExpander(terrain, moves, unit, heuristic);
    }
    return withHeadings.turningAt(turnCost, facing);
  }

  /**
   * Begins a Dijkstra search with the {@link #fastest} expander, whose seeds must all cost 0. Cells
   * of nearly equal cost are expanded in any order, which is faster.
   */
  public CellExpander beginFlood() {
    CellExpander expander = fastest();
    Search search = expander.begin();
    if (buckets == null) {
      buckets = new BucketOpenList();
    }
    if (!unit.hasStepCosts()
        && !unit.passesWalls()
        && terrain.linksOut().size() == 0
        && buckets.reset(
            (long) Costs.STRAIGHT * terrain.lowestCost(),
            (long) moves.longestStep() * terrain.highestCost() * GridExpander.LONGEST_RUN
                + 2L * Costs.STRAIGHT * terrain.edges().highestToll())) {
      buckets.serve(search);
    }
    return expander;
  }
}
