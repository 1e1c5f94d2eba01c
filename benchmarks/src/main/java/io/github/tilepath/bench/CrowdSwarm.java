package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import java.util.ArrayList;
import java.util.List;

/** Units that are sent, in every step, to a cell that tours the map at half their speed. */
final class CrowdSwarm implements CrowdGame {
  static final int UNITS = 120;

  private static final int[][] TOUR = {{60, 50}, {110, 10}, {110, 90}, {10, 90}, {60, 10}};

  private final Crowd crowd;
  private final List<Cell> tour = new ArrayList<>();

  CrowdSwarm(Grid grid) {
    crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);
    for (int i = 0; crowd.size() < UNITS; i++) {
      if (!grid.isBlocked(i % 12, i / 12)) {
        crowd.add(i % 12, i / 12);
      }
    }
    Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    for (int leg = 1; leg < TOUR.length; leg++) {
      GridPath path =
          finder.findPath(TOUR[leg - 1][0], TOUR[leg - 1][1], TOUR[leg][0], TOUR[leg][1]);
      for (int i = 1; i < path.size(); i++) {
        tour.add(new Cell(path.x(i), path.y(i)));
      }
    }
    crowd.prepare();
  }

  /** If it is built up, it has houses of 7 by 6 cells, with streets of 3 and 4 between them. */
  static Grid map(boolean builtUp) {
    return Grid.of(124, 100, (x, y) -> !builtUp || (x + 1) % 10 < 3 || (y + 1) % 10 < 4);
  }

  @Override
  public Crowd crowd() {
    return crowd;
  }

  @Override
  public void order(int step) {
    Cell goal = tour.get(step / 2);
    for (int unit = 0; unit < UNITS; unit++) {
      crowd.setGoal(unit, goal.x(), goal.y());
    }
  }

  @Override
  public boolean isOver(int step, int walking) {
    return step == 2 * tour.size();
  }
}
