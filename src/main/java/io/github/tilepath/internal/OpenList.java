package io.github.tilepath.internal;

/** The cells that a search has reached and not yet expanded. */
public abstract class OpenList {
  /** What {@link #pop} returns when no cell is left. */
  public static final int EMPTY = -1;

  OpenList() {}

  public abstract void push(long key, int cell);

  /** Removes and returns the next cell to expand, or {@link #EMPTY}. */
  public abstract int pop();

  /** No cell that is left, nor the one popped last, has a lower key, unless keys have fallen. */
  public abstract long floor();
}
