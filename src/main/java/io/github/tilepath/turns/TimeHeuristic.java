package io.github.tilepath.turns;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * Converts a heuristic for cost into an admissible heuristic for elapsed time.
 *
 * <p>The conversion uses the most <em>progress</em> that a turn can make, which is how far the turn
 * can lower the cost heuristic. That is more than the turn's points if the unit may overspend. It
 * is less if whole steps cannot use up the points.
 */
final class TimeHeuristic {
  /** The longest time. Up to here, doubles divide exactly enough, and faster than longs do. */
  static final long MAX_TIME = 1L << 52;

  private final Terrain terrain;
  private final Moves moves;
  private final TurnRules rules;

  /** The most progress that one step can make. */
  private long maxStep;

  /** Whether every step also costs at least {@link #maxStep}. */
  private boolean hasEqualSteps;

  private long progressPerTurn;

  /** Whether the cost heuristic is used as it is, because no better bound is known. */
  private boolean timeEqualsCost;

  TimeHeuristic(Terrain terrain, Moves moves, TurnRules rules) {
    this.terrain = terrain;
    this.moves = moves;
    this.rules = rules;
  }

  void setUp(boolean hasExtras, boolean hasStepCosts) {
    Links links = terrain.linksOut();
    int longest = moves.hasDiagonals() ? moves.longestStep() : Costs.STRAIGHT;
    maxStep = (long) longest * terrain.lowestCost();
    hasEqualSteps = longest == Costs.STRAIGHT && links.size() == 0;
    for (int link = 0; rules.overspends && link < links.size(); link++) {
      maxStep =
          Math.max(maxStep, hasStepCosts ? MAX_TIME : (long) links.cost(link) * Costs.STRAIGHT);
    }
    timeEqualsCost =
        !rules.overspends && (hasExtras || !hasEqualSteps || rules.perTurn % maxStep == 0);
    progressPerTurn = Math.max(maxProgress(rules.perTurn), 1);
  }

  /** The most progress that some points can make within one turn. */
  private long maxProgress(long points) {
    if (!hasEqualSteps) {
      return points == 0 ? 0 : points - 1 + maxStep;
    }
    long steps = (long) ((rules.overspends ? points + maxStep - 1 : points) / (double) maxStep);
    return steps * maxStep;
  }

  /** Returns a lower bound on the time of a path, given one on its cost and this turn's points. */
  long of(long cost, long left) {
    if (timeEqualsCost) {
      return Math.min(cost, MAX_TIME);
    }
    long rest = Math.min(cost, MAX_TIME) - maxProgress(left);
    if (rest <= 0) {
      return Math.min(cost, left);
    }
    long wholeTurns = (long) ((rest - 1) / (double) progressPerTurn);
    long lastTurn = Math.min(rest - wholeTurns * progressPerTurn, rules.perTurn);
    return left + (long) Math.min((double) wholeTurns * rules.perTurn, MAX_TIME) + lastTurn;
  }
}
