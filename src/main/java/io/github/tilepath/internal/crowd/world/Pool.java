package io.github.tilepath.internal.crowd.world;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps spare objects, so that a warm step allocates nothing. Beyond a fixed reserve it keeps no
 * more spares than there are objects in use, so the memory of a large order is released afterwards.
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

  /** Takes an object. An empty pool first makes a batch of them, so that it grows less often. */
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

  /** Notes that an object which was taken will not be given back. */
  public void drop() {
    inUse--;
    while (spare.size() > reserve + inUse) {
      spare.remove(spare.size() - 1);
    }
  }
}
