package io.github.tilepath.internal.store;

import io.github.tilepath.CellCost;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.Checks;

/**
 * The rule of a view in which a callback gives the cost of either the open or the blocked cells.
 */
final class CostRule implements ViewRule {
  /** Which cells the callback is asked about. */
  enum Asked {
    OPEN_CELLS,
    WALLS
  }

  private final Terrain source;
  private final CellCost costs;
  private final Asked asked;

  /** Returning the interface keeps the JVM from loading it until a game makes a view. */
  static ViewRule of(Terrain source, CellCost costs, Asked asked) {
    return new CostRule(source, costs, asked);
  }

  private CostRule(Terrain source, CellCost costs, Asked asked) {
    this.source = source;
    this.costs = costs;
    this.asked = asked;
  }

  @Override
  public void derive(int left, int right, int y, int[] into) {
    for (int x = left; x < right; x++) {
      int cell = source.packed(x, y);
      if (asked == Asked.OPEN_CELLS) {
        into[x - left] = PackedCell.isOpen(cell) ? ask(x, y, cell, cell) : cell;
      } else {
        boolean isWall = !PackedCell.isOpen(cell) && hasRoom(x, y);
        into[x - left] =
            isWall ? ask(x, y, cell, (cell ^ PackedCell.BLOCKED) | PackedCell.BREAKABLE) : cell;
      }
    }
  }

  /**
   * Whether a unit could stand here if there were no walls. No unit breaks through a fence or the
   * grid's border.
   */
  private boolean hasRoom(int x, int y) {
    return source.footprintWidth() <= source.width() - (source.wrapsX() ? 0 : x)
        && source.footprintHeight() <= source.height() - (source.wrapsY() ? 0 : y)
        && !source.edges().hasFenceIn(x, y, source.footprintWidth(), source.footprintHeight());
  }

  private int ask(int x, int y, int cell, int ifOpen) {
    double cost = costs.cost(x, y, Costs.cellCost(cell & PackedCell.COST));
    if (cost == CellCost.BLOCKED) {
      return (cell & ~PackedCell.BREAKABLE) | PackedCell.BLOCKED;
    }
    if (!Costs.isCellCost(cost)) {
      throw Checks.badValue(
          "the view's cost of (%d, %d) is %s but must be from %s to %s, or CellCost.BLOCKED",
          x, y, cost, Costs.MIN_CELL_COST, Costs.MAX_CELL_COST);
    }
    return (ifOpen & ~PackedCell.COST) | Costs.hundredths(cost);
  }
}
