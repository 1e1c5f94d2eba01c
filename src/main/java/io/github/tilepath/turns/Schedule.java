package io.github.tilepath.turns;

import io.github.tilepath.internal.graph.Route;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** In which turn a unit enters each cell of a path, and with how many points left. */
final class Schedule {
  private final TurnRules rules;
  private int[] turns = {};
  private long[] pointsLeft = {};
  private int size;

  Schedule(TurnRules rules) {
    this.rules = rules;
  }

  void clear() {
    size = 0;
  }

  /**
   * Walks a route as early as can be. Returns the time at its end, or {@link Long#MAX_VALUE} if it
   * cannot be walked.
   */
  long walk(Route route) {
    size = route.size();
    turns = IntArrays.grow(turns, size);
    pointsLeft = LongArrays.grow(pointsLeft, size);
    pointsLeft[0] = rules.atStart;
    int lastStop = 0;
    boolean waits = false;
    for (int at = 0; at < size - 1; ) {
      boolean newTurn = waits && at == lastStop;
      int kind = rules.kindOf(route.x(at + 1), route.y(at + 1));
      long price = route.costAt(at + 1) - route.costAt(at);
      long left = rules.afterStep(newTurn ? rules.perTurn : pointsLeft[at], price, kind);
      if (left != TurnRules.CANNOT) {
        turns[at + 1] = turns[at] + (newTurn ? 1 : 0);
        pointsLeft[++at] = left;
        if ((kind & TurnRules.NO_STOP) == 0) {
          lastStop = at;
          waits = false;
        }
      } else if (waits) {
        return Long.MAX_VALUE;
      } else {
        // The turn ends on the last cell where it may.
        waits = true;
        at = lastStop;
      }
    }
    return rules.atStart + turns[size - 1] * rules.perTurn - pointsLeft[size - 1];
  }

  int size() {
    return size;
  }

  int turnAt(int index) {
    return turns[index];
  }

  long pointsLeftAt(int index) {
    return pointsLeft[index];
  }
}
