package io.github.tilepath.playground;

import io.github.tilepath.examples.sandbox.Pen;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws on a page's canvas. */
final class CanvasPen implements Pen {
  private final CanvasRenderingContext2D canvas;

  CanvasPen(CanvasRenderingContext2D canvas) {
    this.canvas = canvas;
    canvas.setLineCap("round");
    canvas.setLineJoin("round");
  }

  @Override
  public void moveTo(double x, double y) {
    canvas.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    canvas.lineTo(x, y);
  }

  @Override
  public void circle(double x, double y, double radius) {
    canvas.moveTo(x + radius, y);
    canvas.arc(x, y, radius, 0, 2 * Math.PI);
  }

  @Override
  public void fill(int color) {
    canvas.setFillStyle(css(color));
    canvas.fill();
    canvas.beginPath();
  }

  @Override
  public void stroke(int color, double width) {
    canvas.setStrokeStyle(css(color));
    canvas.setLineWidth(width);
    canvas.stroke();
    canvas.beginPath();
  }

  private static String css(int color) {
    String rgba = Integer.toHexString(Integer.rotateLeft(color, 8));
    return "#" + "0".repeat(8 - rgba.length()) + rgba;
  }
}
