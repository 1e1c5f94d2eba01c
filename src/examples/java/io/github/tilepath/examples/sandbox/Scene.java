package io.github.tilepath.examples.sandbox;

import java.util.Map;

/** One thing that the playground shows on its board. */
interface Scene {
  /** Takes in a change of the ground or of the markers. */
  void refresh();

  /** Lets time pass, and returns whether the picture has changed. */
  default boolean update(double seconds) {
    return false;
  }

  /** Draws what lies under the links and the markers. */
  default void paint(Painter painter) {}

  /** Draws what lies over them. */
  default void paintUnits(Painter painter) {}

  /** Returns whether a unit stands on a cell. */
  default boolean holds(int x, int y) {
    return false;
  }

  /** Returns figures by their names, in the order to show them. */
  Map<String, String> figures();

  /** Returns the Java that does the same, given {@code grid} and {@code moves}. */
  String java();
}
