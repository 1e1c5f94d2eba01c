package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.graph.UnitRules;

/** Every successor of every cell, for rules under which no step may be pruned. */
public final class FullExpander extends CellExpander {
  private FullExpander(CellExpander partner, UnitRules unit) {
    super(partner, unit);
  }

  /** Returns one that works in the search of {@code partner}, which can trace what it reaches. */
  static CellExpander beside(CellExpander partner, UnitRules unit) {
    return new FullExpander(partner, unit);
  }

  @Override
  public void expand(int cell, long g, int arrival) {
    expandFully(cell, g);
  }
}
