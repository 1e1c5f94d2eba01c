package io.github.tilepath.internal.crowd.world;

import java.util.ArrayList;
import java.util.List;

/**
 * Spare objects, so that a warm step allocates nothing. It keeps no more of them than are in use,
 * beyond a reserve, so the memory of a large order is given back when that is done.
 */
public final class Pool<T> {
  /** Makes the objects. */
  public interface Factory<T> {
    T make();
  }

  private final List<T> spare = new ArrayList<>();
  private final int reserve;
  private final Factory<T> factory;
  private int inUse;

  public Pool(int reserve, Factory<T> factory) {
    this.reserve = reserve;
    this.factory = factory;
  }

  /** If there is none, it makes up to so many at once, so that it need not grow again soon. */
  public T take(int batch) {
    for (int left = spare.isEmpty() ? Math.min(batch, reserve) : 0; left > 0; left--) {
      spare.add(factory.make());
    }
    inUse++;
    return spare.remove(spare.size() - 1);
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
