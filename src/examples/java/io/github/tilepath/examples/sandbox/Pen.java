package io.github.tilepath.examples.sandbox;

/** Draws on a page's canvas or in a window. A cell is about 1 wide, and colours are 0xAARRGGBB. */
public interface Pen {
  void moveTo(double x, double y);

  void lineTo(double x, double y);

  void circle(double x, double y, double radius);

  /** Fills the shapes since the last fill or stroke. */
  void fill(int color);

  /** Draws the lines since the last fill or stroke. */
  void stroke(int color, double width);

  default void line(double fromX, double fromY, double toX, double toY) {
    moveTo(fromX, fromY);
    lineTo(toX, toY);
  }

  default void line(Point from, Point to) {
    line(from.x(), from.y(), to.x(), to.y());
  }

  default void disc(Point center, double radius, int color) {
    circle(center.x(), center.y(), radius);
    fill(color);
  }
}
