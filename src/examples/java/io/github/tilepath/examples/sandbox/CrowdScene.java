package io.github.tilepath.examples.sandbox;

import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A scene with a crowd, which takes 60 steps a second however often it is drawn. */
abstract class CrowdScene implements Scene {
  static final int STEPS_PER_SECOND = 60;

  final Setup setup;
  final Crowd crowd;

  private final List<Army> armies = new ArrayList<>();
  private double stepsDue;

  CrowdScene(Setup setup) {
    this.setup = setup;
    crowd = new Crowd(setup.board.grid, setup.board.movement());
  }

  final Army addArmy(int size, int color) {
    Army army = new Army(setup.board, crowd, size, color);
    armies.add(army);
    return army;
  }

  abstract void step();

  @Override
  public final boolean update(double seconds) {
    // Without rounding, frames that last about one step would alternate between no step and two.
    for (stepsDue += seconds * STEPS_PER_SECOND; stepsDue > 0.5; stepsDue--) {
      step();
    }
    return true;
  }

  @Override
  public final void paintUnits(Pen pen) {
    List<UnitShape> shapes = armies.stream().flatMap(army -> army.shapes().stream()).toList();
    shapes.forEach(shape -> shape.paint(pen, shapes));
  }

  final int count(IntPredicate units) {
    return (int) IntStream.range(0, crowd.size()).filter(units).count();
  }

  final boolean hasArrived(int unit) {
    return crowd.status(unit) == UnitStatus.ARRIVED && crowd.progress(unit) == 1;
  }

  /** Returns the scene's statements, given those that add its armies. */
  static String java(String armies) {
    return "Crowd crowd = new Crowd(grid, moves);\n"
        + armies
        + """
        for (int frame = 0; frame < 3600; frame++) {
          crowd.step();
          // Draw each unit at smoothX(unit), smoothY(unit).
        }
        for (int unit = 0; unit < crowd.size(); unit++) {
          System.out.println(crowd.status(unit) + " "
              + crowd.x(unit) + " " + crowd.y(unit));
        }
        """;
  }
}
