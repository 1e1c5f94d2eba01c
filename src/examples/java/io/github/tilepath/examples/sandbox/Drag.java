package io.github.tilepath.examples.sandbox;

/** What a press does until it is let go. */
interface Drag {
  void to(Point point);

  default void release() {}

  /** Draws what is not on the board yet. */
  default void paint(Painter painter) {}
}
