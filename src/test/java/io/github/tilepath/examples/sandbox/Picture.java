package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;

/** A pen that keeps what was drawn, for tests to look at. */
final class Picture implements Pen {
  record Disc(Point center, double radius) {}

  /** What one fill or stroke drew. */
  record Shape(int color, boolean isFilled, List<Disc> discs, List<List<Point>> lines) {}

  final List<Shape> shapes = new ArrayList<>();

  private List<Disc> discs = new ArrayList<>();
  private List<List<Point>> lines = new ArrayList<>();

  List<Shape> shapes(int color, boolean isFilled) {
    return shapes.stream().filter(s -> s.color == color && s.isFilled == isFilled).toList();
  }

  private static Point checked(double x, double y) {
    assertTrue(Math.abs(x) < 1000 && Math.abs(y) < 1000, "a point is far off the picture");
    return new Point(x, y);
  }

  @Override
  public void moveTo(double x, double y) {
    lines.add(new ArrayList<>());
    lineTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    lines.get(lines.size() - 1).add(checked(x, y));
  }

  @Override
  public void circle(double x, double y, double radius) {
    discs.add(new Disc(checked(x, y), radius));
  }

  @Override
  public void fill(int color) {
    end(color, true);
  }

  @Override
  public void stroke(int color, double width) {
    end(color, false);
  }

  private void end(int color, boolean isFilled) {
    shapes.add(new Shape(color, isFilled, discs, lines));
    discs = new ArrayList<>();
    lines = new ArrayList<>();
  }
}
