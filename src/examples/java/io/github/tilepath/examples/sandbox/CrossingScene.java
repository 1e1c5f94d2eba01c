package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.crowd.UnitStatus;
import java.util.LinkedHashMap;
import java.util.Map;

/** Two armies that change places, and turn back once all their units have arrived. */
final class CrossingScene extends CrowdScene {
  private static final int REST_STEPS = 2 * STEPS_PER_SECOND;

  private final Army blue;
  private final Army red;
  private boolean returning;
  private int restingFor;

  CrossingScene(Setup setup) {
    super(setup);
    blue = addArmy(setup.settings.unitSize(), Painter.BLUE);
    red = addArmy(1, Painter.RED);
  }

  private Cell goalOf(Army army) {
    return army.equals(blue) == returning ? setup.start : setup.goal;
  }

  @Override
  public void refresh() {
    blue.deployAt(setup.start);
    red.deployAt(setup.goal);
    send(blue);
    send(red);
  }

  private void send(Army army) {
    army.units.forEach(unit -> crowd.setGoal(unit, goalOf(army).x(), goalOf(army).y()));
  }

  @Override
  void step() {
    crowd.step();
    restingFor = count(this::hasArrived) == crowd.size() ? restingFor + 1 : 0;
    if (restingFor == REST_STEPS) {
      returning = !returning;
      restingFor = 0;
      refresh();
    }
  }

  private boolean isBlocked(int unit) {
    return crowd.status(unit) == UnitStatus.UNREACHABLE || crowd.isStuck(unit);
  }

  @Override
  public Map<String, String> figures() {
    int arrived = count(this::hasArrived);
    int blocked = count(this::isBlocked);
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Units", String.valueOf(crowd.size()));
    figures.put("Walking", String.valueOf(crowd.size() - arrived - blocked));
    figures.put("Arrived", String.valueOf(arrived));
    figures.put("Blocked", String.valueOf(blocked));
    return figures;
  }

  @Override
  public String note() {
    String misfits = setup.misfit(goalOf(blue), blue.size) + setup.misfit(goalOf(red), 1);
    if (blue.units.isEmpty()) {
      misfits = setup.misfit(setup.start, blue.size) + misfits;
    }
    return misfits
        + (count(this::isBlocked) > 0
            ? "Blocked units wait, and go on once a path opens."
            : "Two armies change places. Try shutting a door on them.");
  }

  @Override
  public String java() {
    return java(
        blue.java("blue", "crowd.setGoal(unit, " + Program.at(setup.goal) + ")")
            + red.java("red", "crowd.setGoal(unit, " + Program.at(setup.start) + ")"));
  }
}
