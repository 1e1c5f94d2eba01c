package io.github.tilepath.internal.crowd.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spare objects, so that a warm step allocates nothing. It keeps no more of them than are in use,
 * beyond a reserve, so the memory of a large order is given back when that is done.
 */
public final class Pool<T> {
  private final List<T> spare = new ArrayList<>();
  private final int reserve;
  private int inUse;

  public Pool(int reserve) {
    this.reserve = reserve;
  }

  /** Returns a spare one, or null if the caller must make it. */
  public @Nullable T take() {
    inUse++;
    return spare.isEmpty() ? null : spare.remove(spare.size() - 1);
  }

  public void give(T item) {
    spare.add(item);
    drop();
  }

  /** For one that was taken and is not worth keeping. */
  public void drop() {
    inUse--;
    while (spare.size() > reserve + inUse) {
      spare.remove(spare.size() - 1);
    }
  }
}
