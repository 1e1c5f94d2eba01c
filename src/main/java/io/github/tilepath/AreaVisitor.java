package io.github.tilepath;

/** Receives rectangles of cells, on the caller's thread. */
@FunctionalInterface
public interface AreaVisitor {
  /** Receives the rectangle whose lowest corner is (x, y). */
  void visit(int x, int y, int width, int height);
}
