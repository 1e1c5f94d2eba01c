package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Operations on a path that is stored as a list of ints. Each step is either a direction with
 * flags, or a link with the cell that it leads to.
 */
final class StepList {
  /** Flags a step that must not be moved without consulting the unit's rules. */
  static final int PINNED = 1 << 3;

  /** Flags a step that ends on an entrance. */
  static final int AT_ENTRANCE = 1 << 4;

  private StepList() {}

  /** Encodes a link, as a negative step. */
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

  /** Whether a step may be moved, which means that it is neither pinned nor a link. */
  static boolean isFree(int step) {
    return (step & (Integer.MIN_VALUE | PINNED)) == 0;
  }

  static void reverseFrom(IntArrayList steps, int index) {
    IntArrays.reverse(steps.elements(), index, steps.size());
  }

  /** Flags the step at an index, unless there is none or it is a link. */
  static void markEntrance(IntArrayList steps, int index) {
    if (index >= 0 && index < steps.size() && !isLink(steps.getInt(index))) {
      steps.elements()[index] |= AT_ENTRANCE;
    }
  }

  /** Removes each step that is undone by the next one, as on a detour to an entrance and back. */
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
