package io.github.tilepath.examples.chase;

import io.github.tilepath.examples.sandbox.Painter;
import io.github.tilepath.examples.sandbox.Pen;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.motion.PathFollower;

/** Draws the game. */
final class ChasePainter {
  private ChasePainter() {}

  static void paint(Pen pen, Chase chase) {
    Painter painter = new Painter(pen, chase.board);
    painter.ground();
    FlowField field = chase.field();
    if (field != null) {
      painter.field(field);
    }
    chase.paths.forEach(path -> painter.path(path, Painter.withAlpha(Painter.BLUE, 0x80), 0.1));
    painter.marker(chase.pointer(), Painter.RED);
    chase.skeletons.forEach(skeleton -> paintSkull(pen, skeleton.body));
  }

  private static void paintSkull(Pen pen, PathFollower body) {
    paintHead(pen, body, 0.06, Painter.INK);
    paintHead(pen, body, 0, Painter.WHITE);
    for (int side = -1; side <= 1; side += 2) {
      pen.circle(
          body.x() + 0.13 * side + 0.06 * body.headingX(),
          body.y() - 0.04 + 0.06 * body.headingY(),
          0.09);
    }
    pen.fill(Painter.INK);
    for (int side = -1; side <= 1; side += 2) {
      pen.line(body.x() + 0.06 * side, body.y() + 0.26, body.x() + 0.06 * side, body.y() + 0.38);
    }
    pen.stroke(Painter.INK, 0.04);
  }

  private static void paintHead(Pen pen, PathFollower body, double margin, int color) {
    pen.circle(body.x(), body.y() - 0.06, 0.33 + margin);
    pen.circle(body.x(), body.y() + 0.2, 0.2 + margin);
    pen.fill(color);
  }
}
