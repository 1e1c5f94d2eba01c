package io.github.tilepath.examples.chase;

import io.github.tilepath.examples.sandbox.Pen;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** Draws with Java 2D. */
final class WindowPen implements Pen {
  private final Graphics2D graphics;
  private final Path2D shapes = new Path2D.Double();

  WindowPen(Graphics2D graphics) {
    this.graphics = graphics;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  }

  @Override
  public void moveTo(double x, double y) {
    shapes.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    shapes.lineTo(x, y);
  }

  @Override
  public void circle(double x, double y, double radius) {
    shapes.append(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), false);
  }

  @Override
  public void fill(int color) {
    graphics.setColor(new Color(color, true));
    graphics.fill(shapes);
    shapes.reset();
  }

  @Override
  public void stroke(int color, double width) {
    graphics.setColor(new Color(color, true));
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shapes);
    shapes.reset();
  }
}
