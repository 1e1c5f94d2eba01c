package io.github.tilepath.internal;

/** An expander that skips cells. It needs uniform costs, a plain unit and one goal cell. */
public interface Jumper extends Expander {
  /** Prepares for a search. */
  void aim(int goalX, int goalY);
}
