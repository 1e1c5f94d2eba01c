package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.graph.UnitRules;

/** Every successor of every cell, for rules under which no step may be pruned. */
public final class FullExpander extends CellExpander {
  /** It works in the search of {@code partner}, which can trace what this has reached. */
  public FullExpander(CellExpander partner, UnitRules unit) {
    super(partner, unit);
  }

  @Override
  public void expand(int cell, long g, int arrival) {
    expandFully(cell, g);
  }
}
