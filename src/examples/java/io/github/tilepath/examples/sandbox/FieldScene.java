package io.github.tilepath.examples.sandbox;

import io.github.tilepath.PathQuery;
import io.github.tilepath.field.FlowField;

/** The way to the goal from every cell at once. */
final class FieldScene extends SearchScene {
  private final FlowField field;

  FieldScene(Setup setup) {
    super(setup);
    field = new FlowField(setup.board.grid, setup.board.movement());
  }

  @Override
  Runnable solve() {
    PathQuery query = setup.query();
    field.compute(query);
    field.pathFrom(setup.start.x(), setup.start.y(), path);
    return () -> field.compute(query);
  }

  @Override
  public void paint(Painter painter) {
    painter.field(field);
    painter.path(path, Painter.BLUE, 0.2);
  }

  @Override
  public String java() {
    return "FlowField field = new FlowField(grid, moves);\n"
        + ("field.compute(" + setup.queryInJava() + ");\n")
        + ("GridPath path = field.pathFrom(" + Setup.arguments(setup.start) + ");");
  }
}
