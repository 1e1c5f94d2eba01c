package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.PathQuery;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An army that runs after the pointer, or to the goal while nothing points at the map. */
final class ChaseScene extends CrowdScene {
  private final Army army;
  private final PathQuery query = new PathQuery().orClosest();
  private @Nullable Cell pointer;
  private int steps;
  private long nanos;
  private long meanNanos;

  ChaseScene(Setup setup) {
    super(setup);
    army = addArmy(setup.settings.unitSize(), Painter.BLUE);
  }

  @Override
  public void refresh() {
    army.deployAt(setup.start);
  }

  @Override
  public void point(@Nullable Cell cell) {
    pointer = cell;
  }

  @Override
  void step() {
    Cell target = pointer == null ? setup.goal : pointer;
    long start = System.nanoTime();
    query.to(target.x(), target.y());
    army.units.forEach(unit -> crowd.setGoal(unit, query));
    crowd.step();
    nanos += System.nanoTime() - start;
    if (++steps == STEPS_PER_SECOND) {
      meanNanos = nanos / steps;
      nanos = 0;
      steps = 0;
    }
  }

  @Override
  public Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Units", String.valueOf(crowd.size()));
    figures.put(
        "Cells a second", String.valueOf(Math.round(STEPS_PER_SECOND * Army.speed(setup.board))));
    figures.put("Time for a step", meanNanos == 0 ? "…" : Figures.micros(meanNanos));
    return figures;
  }

  @Override
  public String note() {
    return (army.units.isEmpty() ? setup.misfit(setup.start, army.size) : "")
        + "The units chase the pointer, or the goal while the pointer is off the map."
        + " Roads double their speed, and mud cuts it to a quarter.";
  }

  @Override
  public String java() {
    return ("PathQuery pointer = new PathQuery()\n    .to(" + Program.at(setup.goal) + ")")
        + ".orClosest();\n"
        + java(army.java("blue", "crowd.setGoal(unit, pointer)"));
  }
}
