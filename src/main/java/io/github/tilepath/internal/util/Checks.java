package io.github.tilepath.internal.util;

import org.jspecify.annotations.Nullable;

/** Argument checks whose messages give the value and its allowed range. */
public final class Checks {
  private Checks() {}

  /** Returns {@code value} if it is not null. */
  public static <T> T notNull(String name, @Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException(name + " must not be null");
    }
    return value;
  }

  /** Returns {@code value} if it is from {@code min} to {@code max}. */
  public static int inRange(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " is " + value + " but must be from " + min + " to " + max);
    }
    return value;
  }

  /** Returns {@code value} if it is from {@code min} to {@code max}, which NaN never is. */
  public static double inRange(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          name + " is " + value + " but must be from " + min + " to " + max);
    }
    return value;
  }

  /** Returns {@code index} if a list of {@code size} items has it. */
  public static int index(int index, int size) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException(
          "index is " + index + " but must be at least 0 and under the size, " + size);
    }
    return index;
  }
}
