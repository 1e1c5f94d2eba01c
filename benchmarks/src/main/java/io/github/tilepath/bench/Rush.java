package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.workloads.CrowdTrial;
import java.util.List;
import java.util.Random;

/** Units all over a map, each sent at once to a goal of its own anywhere on it. */
record Rush(Crowd crowd, List<Cell> goals) implements CrowdGame {
  /** With a speed of 0, the units make a move in every step. */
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
    crowd.setMaxExpansions(cap);
    crowd.prepare();
    return new Rush(crowd, trial.goals());
  }

  @Override
  public void order(int step) {
    for (int unit = 0; step == 0 && unit < goals.size(); unit++) {
      crowd.setGoal(unit, goals.get(unit).x(), goals.get(unit).y());
    }
  }
}
