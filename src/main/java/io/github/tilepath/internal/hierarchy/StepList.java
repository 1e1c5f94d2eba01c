package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * A way as its steps, with no costs. A step is a direction, or a link with the cell that it enters.
 */
final class StepList {
  /** Marks a step that must not be moved without asking the unit's rules. */
  static final int PINNED = 1 << 3;

  /** Marks the last step before a door. */
  static final int AT_ENTRANCE = 1 << 4;

  private StepList() {}

  /** A link is a negative step. */
  static int linkTo(int cell) {
    return ~cell;
  }

  static boolean isLink(int step) {
    return step < 0;
  }

  static int linkEnd(int step) {
    return ~step;
  }

  static int direction(int step) {
    return step & (PINNED - 1);
  }

  static boolean isPinned(int step) {
    return step >= 0 && (step & PINNED) != 0;
  }

  /** Whether it is neither pinned nor a link. */
  static boolean isFree(int step) {
    return (step & (Integer.MIN_VALUE | PINNED)) == 0;
  }

  static void reverseFrom(IntArrayList steps, int index) {
    IntArrays.reverse(steps.elements(), index, steps.size());
  }

  /** Marks a step, if there is one at the index and it is no link. */
  static void markEntrance(IntArrayList steps, int index) {
    if (index >= 0 && index < steps.size() && !isLink(steps.getInt(index))) {
      steps.elements()[index] |= AT_ENTRANCE;
    }
  }

  /** Takes out the steps that go somewhere and straight back, as to a door beside the way. */
  static void dropSpurs(IntArrayList list) {
    int[] steps = list.elements();
    int kept = 0;
    for (int i = 0; i < list.size(); i++) {
      int step = steps[i];
      if (kept > 0
          && (step | steps[kept - 1]) >= 0
          && direction(steps[kept - 1]) == Directions.opposite(direction(step))) {
        kept--;
        markEntrance(list, kept - 1);
      } else {
        steps[kept++] = step;
      }
    }
    list.removeElements(kept, list.size());
  }
}
