package io.github.tilepath.internal.search;

/** The states that a search has reached and not yet expanded. */
public abstract class OpenList {
  /** What {@link #pop} returns when no state is left. */
  public static final int EMPTY = -1;

  OpenList() {}

  public abstract void push(long key, int state);

  /** Removes and returns the next state to expand, or {@link #EMPTY}. */
  public abstract int pop();

  /**
   * A lower bound on the key that was popped last. With a consistent heuristic, it also bounds
   * every key that is left.
   */
  public abstract long lastKey();
}
