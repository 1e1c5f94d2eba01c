package io.github.tilepath.internal.util;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Argument checks whose messages give the value and its allowed range. */
public final class Checks {
  private Checks() {}

  /** Returns the exception for a bad argument. The message is the same in every locale. */
  public static IllegalArgumentException badValue(String format, Object... values) {
    return new IllegalArgumentException(String.format(Locale.ROOT, format, values));
  }

  /** Returns the exception for a coordinate or an index that is out of bounds. */
  public static IndexOutOfBoundsException outside(String format, Object... values) {
    return new IndexOutOfBoundsException(String.format(Locale.ROOT, format, values));
  }

  /** Throws an {@link IllegalStateException} unless a call is allowed now. */
  public static void state(boolean isAllowed, String message) {
    if (!isAllowed) {
      throw new IllegalStateException(message);
    }
  }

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
      throw badValue("%s is %d but must be from %d to %d", name, value, min, max);
    }
    return value;
  }

  /** Returns {@code value} if it is from {@code min} to {@code max}, which NaN never is. */
  public static double inRange(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw badValue("%s is %s but must be from %s to %s", name, value, min, max);
    }
    return value;
  }

  /** Returns {@code index} if a list of {@code size} items has it. */
  public static int index(int index, int size) {
    if (index < 0 || index >= size) {
      throw outside("index is %d but must be at least 0 and under the size, %d", index, size);
    }
    return index;
  }
}
