package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.BucketOpenList;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/** The expanders of one solver or field, and the choice among them. Most share one search. */
public final class Expanders {
  /** The most cells of a grid on which a unit may pay for turning. */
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

  /** The rules that these expanders follow. The owner sets them before it chooses one. */
  public UnitRules unit() {
    return unit;
  }

  /** The one that ignores the unit's rules. */
  public GridExpander plain() {
    return plain;
  }

  /** The fastest one for the unit's rules, which never turns at a cost. */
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

  /** One that finds every step from each cell that it expands. */
  public CellExpander unpruned() {
    if (unpruned == null) {
      unpruned = new CellExpander(plain, unit);
    }
    return unpruned;
  }

  /** One for outward travel with a cost for turning. Its memory is taken at the first call. */
  public CellExpander turning(long turnCost, int facing) {
    if (withHeadings == null) {
      withHeadings = new HeadingExpander(terrain, moves, unit, heuristic);
    }
    return withHeadings.turningAt(turnCost, facing);
  }

  /**
   * Begins a search by {@link #fastest} with no estimate, whose seeds all cost 0. Cells of nearly
   * equal cost come in any order, which is faster.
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
