package io.github.tilepath;

import io.github.tilepath.internal.UnitRules;
import org.jspecify.annotations.Nullable;

/** A unit's rules, answered by the user's callbacks. */
final class CallbackRules extends UnitRules {
  @Nullable CellPredicate avoided;
  @Nullable StepCost stepCost;

  @Override
  protected boolean hasAvoidedCells() {
    return avoided != null;
  }

  @Override
  protected boolean avoids(int x, int y) {
    return avoided != null && avoided.test(x, y);
  }

  @Override
  public boolean hasStepCosts() {
    return stepCost != null;
  }

  @Override
  protected double askStepCost(int fromX, int fromY, int toX, int toY, double cellCost) {
    return stepCost == null ? cellCost : stepCost.cost(fromX, fromY, toX, toY, cellCost);
  }

  @Override
  public void set(UnitRules other) {
    super.set(other);
    avoided = ((CallbackRules) other).avoided;
    stepCost = ((CallbackRules) other).stepCost;
  }
}
