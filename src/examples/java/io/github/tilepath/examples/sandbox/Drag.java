package io.github.tilepath.examples.sandbox;

/** The action of a pointer, from its press until its release. */
interface Drag {
  void to(Point point);

  default void release() {}

  /** Draws a preview of what is not on the board yet. */
  default void paint(Painter painter) {}
}
