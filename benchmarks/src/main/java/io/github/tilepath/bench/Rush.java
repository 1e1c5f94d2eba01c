package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitStatus;
import io.github.tilepath.workloads.CrowdTrial;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Units all over a map, each sent at once to a goal of its own anywhere on it. */
record Rush(Crowd crowd, List<Cell> goals) implements CrowdGame {
  /** With a speed of 0, the units make a move in every step. A cap of 0 keeps the default. */
  static Rush on(String map, int units, double speed, int cap) {
    Grid grid = Maps.load(map);
    Workload.Trip trip = Maps.longestTrip(map, grid);
    CrowdTrial trial =
        CrowdTrial.random(
            new Random(1),
            grid,
            NeighborPolicy.EIGHT_WAY,
            new Cell(trip.startX(), trip.startY()),
            units);
    Crowd crowd = new Crowd(grid, trial.policy());
    trial.starts().forEach(cell -> crowd.add(cell.x(), cell.y()));
    for (int unit = 0; speed > 0 && unit < units; unit++) {
      crowd.setSpeed(unit, speed);
    }
    if (cap > 0) {
      crowd.setMaxExpansions(cap);
    }
    crowd.prepare();
    return new Rush(crowd, trial.goals());
  }

  int stepsUntilAllSetOut() {
    order(0);
    int steps = 0;
    for (; IntStream.range(0, goals.size()).anyMatch(this::isWaiting); steps++) {
      crowd.step();
    }
    return steps;
  }

  private boolean isWaiting(int unit) {
    return crowd.status(unit) == UnitStatus.EN_ROUTE
        && crowd.fromX(unit) == crowd.x(unit)
        && crowd.fromY(unit) == crowd.y(unit);
  }

  @Override
  public void order(int step) {
    for (int unit = 0; step == 0 && unit < goals.size(); unit++) {
      crowd.setGoal(unit, goals.get(unit).x(), goals.get(unit).y());
    }
  }
}
