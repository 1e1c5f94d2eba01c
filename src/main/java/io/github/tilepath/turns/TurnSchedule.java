package io.github.tilepath.turns;

import io.github.tilepath.internal.graph.Route;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Holds the turn in which a unit enters each cell of a path, and the points that it has left. */
final class TurnSchedule {
  private final TurnRules rules;
  private int[] turns = {};
  private long[] pointsLeft = {};
  private int size;

  TurnSchedule(TurnRules rules) {
    this.rules = rules;
  }

  void clear() {
    size = 0;
  }

  /**
   * Schedules each step of a path as early as possible. Returns the elapsed time at the path's end,
   * or {@link Long#MAX_VALUE} if the unit cannot walk the path.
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
      int flags = rules.flagsAt(route.x(at + 1), route.y(at + 1));
      long price = route.costAt(at + 1) - route.costAt(at);
      long left = rules.afterStep(newTurn ? rules.perTurn : pointsLeft[at], price, flags);
      if (left != TurnRules.UNAFFORDABLE) {
        turns[at + 1] = turns[at] + (newTurn ? 1 : 0);
        pointsLeft[++at] = left;
        if ((flags & TurnRules.NO_STOP) == 0) {
          lastStop = at;
          waits = false;
        }
      } else if (waits) {
        return Long.MAX_VALUE;
      } else {
        // The step is unaffordable, so go back and end the turn on the last cell that allows it.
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
