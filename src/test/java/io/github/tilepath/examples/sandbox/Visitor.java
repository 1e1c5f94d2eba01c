package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;
import java.util.Random;

/** Uses a sandbox with a mouse, and looks at it. */
final class Visitor {
  final Sandbox sandbox;

  Visitor(Level level) {
    sandbox = new Sandbox(level);
  }

  /** Takes pairs such as {@code "size 2"}. */
  Visitor choose(String... settings) {
    for (String setting : settings) {
      sandbox.set(setting.split(" ")[0], setting.split(" ")[1]);
    }
    return this;
  }

  void drag(Point from, Point to) {
    sandbox.press(from, false);
    sandbox.moveTo(to);
    sandbox.release();
  }

  void drag(int fromX, int fromY, int toX, int toY) {
    drag(sandbox.board().center(fromX, fromY), sandbox.board().center(toX, toY));
  }

  void moveStart(int x, int y) {
    drag(sandbox.setup().start.x(), sandbox.setup().start.y(), x, y);
  }

  void moveGoal(int x, int y) {
    drag(sandbox.setup().goal.x(), sandbox.setup().goal.y(), x, y);
  }

  /** Changes a setting, moves a marker or not, and draws a line with some tool. */
  void scribble(Random random) {
    for (String name : List.of(pick(random, List.copyOf(Settings.CHOICES.keySet())), "tool")) {
      sandbox.set(name, pick(random, Settings.CHOICES.get(name)));
    }
    if (random.nextInt(4) == 0) {
      Cell marker = random.nextBoolean() ? sandbox.setup().start : sandbox.setup().goal;
      drag(sandbox.board().center(marker), anywhere(random));
    }
    Point from = anywhere(random);
    drag(from, from.plus(anywhere(random).minus(from).times(0.4)));
  }

  private static String pick(Random random, List<String> values) {
    return values.get(random.nextInt(values.size()));
  }

  private Point anywhere(Random random) {
    Point size = sandbox.board().size();
    return new Point(random.nextDouble(-2, size.x() + 2), random.nextDouble(-2, size.y() + 2));
  }

  void watch(int frames) {
    for (int i = 0; i < frames; i++) {
      sandbox.update(1.0 / CrowdScene.STEPS_PER_SECOND);
    }
  }

  String figure(String name) {
    return sandbox.figures().get(name);
  }

  String row(int y) {
    return sandbox.board().grid.toString().lines().toList().get(y);
  }

  Picture map() {
    Picture picture = new Picture();
    sandbox.paintMap(picture);
    return picture;
  }

  /** Returns a shape for each unit, in the order of their numbers. */
  List<Picture.Shape> units() {
    Picture picture = new Picture();
    sandbox.paintUnits(picture);
    return picture.shapes.stream().filter(Picture.Shape::isFilled).toList();
  }

  /** Returns the cells under the outlines that one fill or stroke of the map drew. */
  List<Cell> cellsUnder(Picture.Shape shape) {
    return shape.lines().stream()
        .filter(corners -> corners.size() > 2)
        .map(corners -> corners.get(0).plus(corners.get(corners.size() / 2)).times(0.5))
        .map(sandbox.board()::unboundedCellAt)
        .toList();
  }
}
