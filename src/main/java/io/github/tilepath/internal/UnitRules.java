package io.github.tilepath.internal;

/** What sets one unit's movement apart: its size, the cells it avoids, and its step costs. */
public abstract class UnitRules {
  private int width = 1;
  private int height = 1;

  protected UnitRules() {}

  protected abstract boolean hasAvoidedCells();

  protected abstract boolean avoids(int x, int y);

  public abstract boolean hasStepCosts();

  protected abstract double askStepCost(int fromX, int fromY, int toX, int toY, double cellCost);

  /** Takes the rules of another unit. */
  public void set(UnitRules other) {
    setSize(other.width, other.height);
  }

  public final void setSize(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public final int width() {
    return width;
  }

  public final int height() {
    return height;
  }

  /** Whether the unit moves just as the grid says. */
  public final boolean isPlain() {
    return width == 1 && height == 1 && !hasAvoidedCells() && !hasStepCosts();
  }

  /** The cost of the footprint's dearest cell, or {@link Costs#CLOSED} if it does not fit here. */
  public final int positionCost(Terrain terrain, int x, int y) {
    if (x < 0 || y < 0 || x > terrain.width() - width || y > terrain.height() - height) {
      return Costs.CLOSED;
    }
    int dearest = 0;
    for (int cellY = y; cellY < y + height; cellY++) {
      for (int cellX = x; cellX < x + width; cellX++) {
        if (!terrain.isOpen(cellX, cellY) || avoids(cellX, cellY)) {
          return Costs.CLOSED;
        }
        dearest = Math.max(dearest, terrain.cost(terrain.cell(cellX, cellY)));
      }
    }
    return dearest;
  }

  public final boolean fits(Terrain terrain, int x, int y) {
    return positionCost(terrain, x, y) != Costs.CLOSED;
  }

  /** The cell cost that a step pays to enter a position, or {@link Costs#CLOSED} if forbidden. */
  public final int stepCost(int fromX, int fromY, int toX, int toY, int positionCost) {
    if (!hasStepCosts()) {
      return positionCost;
    }
    double cellCost = Costs.cellCost(positionCost);
    double cost = askStepCost(fromX, fromY, toX, toY, cellCost);
    if (cost == Double.POSITIVE_INFINITY) {
      return Costs.CLOSED;
    }
    // Rounded first, so that floating-point noise just under the cell's cost is no error.
    if (!(cost <= Costs.MAX_CELL_COST) || Costs.hundredths(cost) < positionCost) {
      throw new IllegalArgumentException(
          "the step cost from ("
              + fromX
              + ", "
              + fromY
              + ") to ("
              + toX
              + ", "
              + toY
              + ") is "
              + cost
              + " but must be from the cell's cost, "
              + cellCost
              + ", to "
              + Costs.MAX_CELL_COST
              + ", or StepCost.FORBIDDEN");
    }
    return Costs.hundredths(cost);
  }

  /** As {@link #stepCost(int, int, int, int, int)}, and also closed if the unit does not fit. */
  public final int stepCost(Terrain terrain, int fromX, int fromY, int toX, int toY) {
    int cost = positionCost(terrain, toX, toY);
    return cost == Costs.CLOSED ? cost : stepCost(fromX, fromY, toX, toY, cost);
  }
}
