package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things that units share, numbered as they first appear. Each is written out only then. */
final class SharedObjects<T> {
  private static final int NONE = -1;

  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> items = new ArrayList<>();
  private int lastRead;

  /** Writes an item's number, and returns the item if it must follow. */
  @Nullable T write(SaveWriter out, @Nullable T item) {
    Integer number = item == null ? Integer.valueOf(NONE) : numbers.get(item);
    out.number(number == null ? numbers.size() : number);
    if (item == null || number != null) {
      return null;
    }
    numbers.put(item, numbers.size());
    return item;
  }

  /** Reads a number, and returns whether its item follows, to be given to {@link #add}. */
  boolean readIsNew(SaveReader in) {
    lastRead = in.integer(NONE, items.size());
    return lastRead == items.size();
  }

  T add(T item) {
    items.add(item);
    return item;
  }

  /** The item of the last number that was read. */
  @Nullable T known() {
    return lastRead == NONE ? null : items.get(lastRead);
  }
}
