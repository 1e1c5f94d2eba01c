package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitKind;
import io.github.tilepath.crowd.UnitStatus;
import io.github.tilepath.field.MovementRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Two armies that change places through the door, and turn back once they have. */
final class CrowdScene implements Scene {
  private static final int ARMY = 24;
  private static final int REST_BEATS = 8;

  private final Setup setup;
  private final Crowd crowd;
  private final List<Walker> walkers = new ArrayList<>();
  private final Beat beat = new Beat();

  /** Units below this number are blue, and have the chosen size. The rest are red and small. */
  private final int blues;

  private final @Nullable Cell firstBlue;

  private boolean returning;
  private int steps;
  private int restingFor;

  CrowdScene(Setup setup) {
    this.setup = setup;
    crowd = new Crowd(setup.board.grid, setup.board.movement());
    muster(setup.start, setup.unitSize);
    blues = walkers.size();
    firstBlue = blues == 0 ? null : new Cell(crowd.x(0), crowd.y(0));
    muster(setup.goal, 1);
  }

  /** Puts an army on the nearest free cells round a marker. */
  private void muster(Cell marker, int size) {
    Grid ground = setup.board.grid.view(size, size);
    UnitKind kind = crowd.addKind(ground, 1);
    MovementRange near = new MovementRange(ground, setup.board.movement());
    near.compute(marker.x(), marker.y(), 12);
    int wanted = walkers.size() + ARMY / (size * size);
    for (int i = 0; i < near.size() && walkers.size() < wanted; i++) {
      int x = near.x(i);
      int y = near.y(i);
      if (!ground.isBlocked(x, y) && isFree(x, y, size)) {
        crowd.add(kind, x, y);
        walkers.add(new Walker(setup.board, x, y));
      }
    }
  }

  private boolean isFree(int x, int y, int size) {
    Grid grid = setup.board.grid;
    for (int i = 0; i < size * size; i++) {
      if (holds((x + i % size) % grid.width(), (y + i / size) % grid.height())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean holds(int x, int y) {
    return crowd.unitAt(x, y) != Crowd.NO_UNIT;
  }

  @Override
  public void refresh() {
    for (int unit = 0; unit < walkers.size(); unit++) {
      Cell goal = (unit < blues) == returning ? setup.start : setup.goal;
      crowd.setGoal(unit, new PathQuery().to(goal.x(), goal.y()).orClosest());
    }
  }

  @Override
  public boolean update(double seconds) {
    beat.update(seconds, this::step, walkers);
    return true;
  }

  private void step() {
    crowd.step();
    steps++;
    restingFor++;
    for (int unit = 0; unit < walkers.size(); unit++) {
      Walker walker = walkers.get(unit);
      if (walker.cellX() != crowd.x(unit) || walker.cellY() != crowd.y(unit)) {
        walker.stepTo(crowd.x(unit), crowd.y(unit));
        restingFor = 0;
      }
    }
    if (restingFor == REST_BEATS) {
      returning = !returning;
      restingFor = 0;
      refresh();
    }
  }

  @Override
  public void paintUnits(Painter painter) {
    for (int unit = 0; unit < walkers.size(); unit++) {
      boolean blue = unit < blues;
      painter.unit(walkers.get(unit), blue ? setup.unitSize : 1, blue ? Painter.BLUE : Painter.RED);
    }
  }

  @Override
  public Map<String, String> figures() {
    int arrived = 0;
    for (int unit = 0; unit < walkers.size(); unit++) {
      arrived += crowd.status(unit) == UnitStatus.ARRIVED ? 1 : 0;
    }
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Units", String.valueOf(walkers.size()));
    figures.put("Arrived", String.valueOf(arrived));
    figures.put("Steps", String.valueOf(steps));
    return figures;
  }

  /** Shows the first blue unit where it was mustered, since it may not fit on the start itself. */
  @Override
  public String java() {
    String size = setup.unitSize + ", " + setup.unitSize;
    String lines =
        "Crowd crowd = new Crowd(grid, moves);\n"
            + ("UnitKind kind = crowd.addKind(grid.view(" + size + "), 1);\n");
    if (firstBlue != null) {
      lines += "int unit = crowd.add(kind, " + Setup.arguments(firstBlue) + "); // and so on\n";
      lines += "crowd.setGoal(unit, new PathQuery().to(" + Setup.arguments(setup.goal) + ")";
      lines += ".orClosest());\n";
    }
    return lines + "crowd.step(); // on each beat; then read crowd.x(unit) and crowd.y(unit)";
  }
}
