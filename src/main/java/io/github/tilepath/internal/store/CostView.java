package io.github.tilepath.internal.store;

import io.github.tilepath.CellCost;
import io.github.tilepath.internal.geometry.Costs;

/** A terrain whose open cells cost what a callback says. */
final class CostView extends View {
  private final CellCost costs;

  CostView(Editor source, CellCost costs) {
    super(source);
    this.costs = costs;
  }

  @Override
  void follow(int left, int top, int right, int bottom) {
    rewrite(left, top, right, bottom);
  }

  @Override
  void followShape() {
    editor.setShape(
        source.wrapsX(), source.wrapsY(), source.footprintWidth(), source.footprintHeight());
  }

  @Override
  void derive(int left, int right, int y, int[] into, int at) {
    for (int x = left; x < right; x++) {
      int cell = source.packed(x, y);
      into[at + x - left] = Packed.isOpen(cell) ? ask(x, y, cell) : cell;
    }
  }

  private int ask(int x, int y, int cellCost) {
    double cost = costs.cost(x, y, Costs.cellCost(cellCost));
    if (cost == CellCost.BLOCKED) {
      return cellCost | Packed.BLOCKED;
    }
    if (!Costs.isCellCost(cost)) {
      throw new IllegalArgumentException(
          "the view's cost of ("
              + x
              + ", "
              + y
              + ") is "
              + cost
              + " but must be from "
              + Costs.MIN_CELL_COST
              + " to "
              + Costs.MAX_CELL_COST
              + ", or CellCost.BLOCKED");
    }
    return Costs.hundredths(cost);
  }
}
