package io.github.tilepath.examples.chase;

import io.github.tilepath.field.FlowField;
import io.github.tilepath.motion.PathFollower;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Draws the game, in a space where a tile is 1 by 1. */
final class ChasePainter {
  private static final Color GRASS = new Color(0x3d5a40);
  private static final Color MUD = new Color(0x6b4f2e);
  private static final Color WALL = new Color(0x1c1f26);
  private static final Color BONE = new Color(0xf1ecdc);
  private static final Color TRAIL = new Color(0x99ffd166, true);
  private static final Color FLOW = new Color(0x669ad1ff, true);
  private static final Color TARGET = new Color(0xff5d5d);

  private ChasePainter() {}

  static void paint(Graphics2D g, Chase chase) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setStroke(new BasicStroke(0.08f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    for (int y = 0; y < chase.grid.height(); y++) {
      for (int x = 0; x < chase.grid.width(); x++) {
        paintTile(g, chase, x, y);
      }
    }
    chase.skeletons.forEach(skeleton -> paintTrail(g, skeleton));
    chase.skeletons.forEach(skeleton -> paintSkull(g, skeleton.body));
    g.setColor(TARGET);
    g.draw(disc(chase.pointer().x() + 0.5, chase.pointer().y() + 0.5, 0.42));
  }

  private static void paintTile(Graphics2D g, Chase chase, int x, int y) {
    g.setColor(chase.grid.isBlocked(x, y) ? WALL : chase.grid.cost(x, y) > 1 ? MUD : GRASS);
    g.fill(new Rectangle2D.Double(x, y, 0.97, 0.97));
    FlowField field = chase.field();
    if (field != null && Double.isFinite(field.cost(x, y))) {
      g.setColor(FLOW);
      g.fill(disc(x + 0.5, y + 0.5, 0.09));
      g.draw(
          new Line2D.Double(
              x + 0.5, y + 0.5, x + 0.5 + 0.35 * field.dx(x, y), y + 0.5 + 0.35 * field.dy(x, y)));
    }
  }

  private static void paintTrail(Graphics2D g, Skeleton skeleton) {
    Path2D trail = new Path2D.Double();
    trail.moveTo(skeleton.body.x(), skeleton.body.y());
    for (int i = 1; i < skeleton.path.size(); i++) {
      trail.lineTo(skeleton.path.x(i) + 0.5, skeleton.path.y(i) + 0.5);
    }
    g.setColor(TRAIL);
    g.draw(trail);
  }

  private static void paintSkull(Graphics2D g, PathFollower body) {
    g.setColor(BONE);
    g.fill(disc(body.x(), body.y() - 0.06, 0.33));
    g.fill(new Rectangle2D.Double(body.x() - 0.18, body.y() + 0.1, 0.36, 0.28));
    g.setColor(WALL);
    for (int side = -1; side <= 1; side += 2) {
      g.fill(
          disc(
              body.x() + 0.13 * side + 0.06 * body.headingX(),
              body.y() - 0.04 + 0.06 * body.headingY(),
              0.09));
      g.fill(new Rectangle2D.Double(body.x() + 0.06 * side - 0.02, body.y() + 0.24, 0.04, 0.14));
    }
  }

  private static Ellipse2D disc(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
