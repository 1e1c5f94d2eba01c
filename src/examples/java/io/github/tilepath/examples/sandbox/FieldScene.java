package io.github.tilepath.examples.sandbox;

import io.github.tilepath.PathQuery;
import io.github.tilepath.field.FlowField;

/** Shows a flow field, which gives the path to the goal from every cell at once. */
final class FieldScene extends SearchScene {
  private final FlowField field;

  FieldScene(Setup setup) {
    super(setup);
    field = new FlowField(setup.board.grid, setup.board.movement());
  }

  @Override
  Runnable solve() {
    PathQuery query = query();
    field.compute(query);
    field.pathFrom(setup.start.x(), setup.start.y(), path);
    return () -> field.compute(query);
  }

  @Override
  public void paint(Painter painter) {
    painter.field(field);
    paintPath(painter);
  }

  @Override
  public String note() {
    return (path.found() ? aboutStart() : whyNot())
        + "One search gives the cheapest path from every cell, for any number of units.";
  }

  @Override
  public String java() {
    return "FlowField field = new FlowField(grid, moves);\n"
        + (queryInJava() + ";\n")
        + "field.compute(query);\n"
        + ("GridPath path = field.pathFrom(" + Program.at(setup.start) + ");\n")
        + PRINT_RESULT;
  }
}
