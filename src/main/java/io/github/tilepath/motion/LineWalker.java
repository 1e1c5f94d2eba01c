package io.github.tilepath.motion;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Line;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Sight;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.map.UnitRules;

/** Applies the movement rules to straight lines. */
final class LineWalker {
  static final double BLOCKED = Double.POSITIVE_INFINITY;

  private final Terrain terrain;
  private final Moves rule;
  private final Sight sight;
  private final Line line = new Line();

  LineWalker(Terrain terrain, Moves rule) {
    this.terrain = terrain;
    this.rule = rule;
    sight = new Sight(terrain, rule);
  }

  /** Whether no wall lies between two cells. */
  boolean sees(int fromX, int fromY, int toX, int toY) {
    return sight.sees(fromX, fromY, toX, toY);
  }

  /**
   * The length of the line within each cell times that cell's cost, or {@link #BLOCKED}. The
   * fraction {@code done} of the line is behind the unit and is not tested.
   */
  double cost(UnitRules unit, int fromX, int fromY, int toX, int toY, double done) {
    line.reset(fromX, fromY, toX, toY);
    int cellCost = startCost(unit, fromX, fromY);
    double entered = 0;
    double sum = 0;
    while (line.step()) {
      if (line.progress() < done) {
        continue;
      }
      sum += (line.progress() - entered) * cellCost;
      entered = line.progress();
      cellCost = stepCost(unit, line.x, line.y, line.dx, line.dy);
      if (cellCost == Costs.CLOSED || !(rule.cutsCorners() || bodyClears(unit))) {
        return BLOCKED;
      }
    }
    return (sum + (1 - entered) * cellCost) * line.length();
  }

  /** The start is never tested, so it has a cost even if the unit does not fit there. */
  private int startCost(UnitRules unit, int x, int y) {
    int cost = unit.positionCost(terrain, x, y);
    return cost == Costs.CLOSED ? terrain.cost(terrain.cell(x, y)) : cost;
  }

  private int stepCost(UnitRules unit, int x, int y, int dx, int dy) {
    if (dx == 0 || dy == 0) {
      return unit.stepCost(terrain, x, y, x + dx, y + dy);
    }
    if (rule.hasDiagonals()) {
      boolean allowed =
          rule.allowsDiagonal(unit.fits(terrain, x + dx, y), unit.fits(terrain, x, y + dy));
      return allowed ? unit.stepCost(terrain, x, y, x + dx, y + dy) : Costs.CLOSED;
    }
    // A four-way unit knows no diagonal step, so both ways round the corner must be open to it.
    if (stepCost(unit, x, y, dx, 0) == Costs.CLOSED
        || stepCost(unit, x, y, 0, dy) == Costs.CLOSED) {
      return Costs.CLOSED;
    }
    int one = stepCost(unit, x + dx, y, 0, dy);
    int other = stepCost(unit, x, y + dy, dx, 0);
    return one == Costs.CLOSED || other == Costs.CLOSED ? Costs.CLOSED : Math.max(one, other);
  }

  /** Whether the unit fits wherever its square is about to overlap, around the line's cell. */
  private boolean bodyClears(UnitRules unit) {
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int x = line.x + Directions.dx(direction);
      int y = line.y + Directions.dy(direction);
      if (line.sweepsAhead(x, y) && !unit.fits(terrain, x, y)) {
        return false;
      }
    }
    return true;
  }
}
