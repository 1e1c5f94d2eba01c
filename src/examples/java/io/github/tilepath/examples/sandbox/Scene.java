package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that the playground shows on its board. */
interface Scene {
  /** Updates the scene after the ground or the markers have changed. */
  void refresh();

  /** Takes the cell that the visitor points at, or null for none. */
  default void point(@Nullable Cell cell) {}

  /** Lets time pass, and returns whether the units or the figures have changed. */
  boolean update(double seconds);

  /** Draws what lies under the barriers, the links and the markers. */
  default void paint(Painter painter) {}

  /** Draws the moving units, on top of everything else. */
  default void paintUnits(Pen pen) {}

  /** Returns figures by their names, in the order to show them. */
  Map<String, String> figures();

  /** Returns a sentence or two on what the picture and the figures mean. */
  String note();

  /**
   * Returns Java statements that reproduce the scene and print its result. They may use the
   * variables {@code grid} and {@code moves}.
   */
  String java();
}
