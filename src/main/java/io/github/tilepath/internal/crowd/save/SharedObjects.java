package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.bytes.Archive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the objects that units share, so that each is written out only where it first appears.
 */
final class SharedObjects<T> {
  private static final int NONE = -1;

  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> items = new ArrayList<>();
  private int lastRead;

  /** Writes an object's number, and returns the object if its content must follow. */
  @Nullable T write(Archive out, @Nullable T item) {
    Integer number = item == null ? Integer.valueOf(NONE) : numbers.get(item);
    out.anyInteger(number == null ? numbers.size() : number);
    if (item == null || number != null) {
      return null;
    }
    numbers.put(item, numbers.size());
    return item;
  }

  /**
   * Reads a number, and returns whether a new object follows. The caller must then {@link #add} it.
   */
  boolean readIsNew(Archive in) {
    lastRead = in.integer(0, NONE, items.size());
    return lastRead == items.size();
  }

  T add(T item) {
    items.add(item);
    return item;
  }

  /** Returns the object whose number was read last. */
  @Nullable T last() {
    return lastRead == NONE ? null : items.get(lastRead);
  }
}
