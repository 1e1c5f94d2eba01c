package io.github.tilepath.turns;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * Turns an estimate of cost into one of time, by the most of it that one turn can <em>cover</em>.
 * That is more than the turn's points if the unit overspends, and less if whole steps leave some.
 */
final class TimeBound {
  /** No time is longer. Doubles divide such numbers exactly enough, and faster than longs do. */
  static final long LONGEST = 1L << 52;

  private final Terrain terrain;
  private final Moves moves;
  private final TurnRules rules;

  /** The most that one step takes off an estimate. */
  private long step;

  /** Whether each takes off at most that, and also costs at least that. */
  private boolean stepsAreAlike;

  private long turnCover;

  /** Whether the estimate of cost will do as it is. */
  private boolean isCost;

  TimeBound(Terrain terrain, Moves moves, TurnRules rules) {
    this.terrain = terrain;
    this.moves = moves;
    this.rules = rules;
  }

  void aim(boolean hasExtras, boolean hasStepCosts) {
    Links links = terrain.linksOut();
    int longest = moves.hasDiagonals() ? moves.longestStep() : Costs.STRAIGHT;
    step = (long) longest * terrain.lowestCost();
    stepsAreAlike = longest == Costs.STRAIGHT && links.size() == 0;
    for (int link = 0; rules.overspends && link < links.size(); link++) {
      step = Math.max(step, hasStepCosts ? LONGEST : (long) links.cost(link) * Costs.STRAIGHT);
    }
    isCost = !rules.overspends && (hasExtras || !stepsAreAlike || rules.perTurn % step == 0);
    turnCover = Math.max(cover(rules.perTurn), 1);
  }

  private long cover(long points) {
    if (!stepsAreAlike) {
      return points == 0 ? 0 : points - 1 + step;
    }
    long steps = (long) ((rules.overspends ? points + step - 1 : points) / (double) step);
    return steps * step;
  }

  /** No way that costs at least so much takes less time, with so many points left in this turn. */
  long of(long cost, long left) {
    if (isCost) {
      return Math.min(cost, LONGEST);
    }
    long rest = Math.min(cost, LONGEST) - cover(left);
    if (rest <= 0) {
      return Math.min(cost, left);
    }
    long wholeTurns = (long) ((rest - 1) / (double) turnCover);
    long lastTurn = Math.min(rest - wholeTurns * turnCover, rules.perTurn);
    return left + (long) Math.min((double) wholeTurns * rules.perTurn, LONGEST) + lastTurn;
  }
}
