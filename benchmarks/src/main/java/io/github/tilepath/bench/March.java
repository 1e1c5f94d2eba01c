package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.field.MovementRange;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An army that crosses a map, while walls go up across its way. */
final class March implements CrowdGame {
  static final int UNITS = 200;

  private static final int STEPS_BETWEEN_WALLS = 40;
  private static final int WALL_AHEAD = 30;
  private static final int WALL_HALF_LENGTH = 5;
  private static final int CAMP_RADIUS = 60;

  private final Grid grid;
  private final Workload.Trip trip;
  private final Pathfinder finder;
  private final Crowd crowd;
  private final List<Cell> goals;

  March(Grid map, NeighborPolicy policy, Workload.Trip trip, boolean formation) {
    this.trip = trip;
    grid = map.copy();
    finder = new AStar(grid, policy);
    crowd = new Crowd(grid, policy);
    nearest(policy, trip.startX(), trip.startY()).forEach(cell -> crowd.add(cell.x(), cell.y()));
    goals =
        formation
            ? nearest(policy, trip.goalX(), trip.goalY())
            : Collections.nCopies(UNITS, new Cell(trip.goalX(), trip.goalY()));
    crowd.prepare();
  }

  /** In random order. */
  private List<Cell> nearest(NeighborPolicy policy, int x, int y) {
    MovementRange area = new MovementRange(grid, policy);
    area.compute(x, y, CAMP_RADIUS);
    List<Cell> cells =
        IntStream.range(0, area.size())
            .mapToObj(i -> new Cell(area.x(i), area.y(i)))
            .sorted(Comparator.comparingDouble(cell -> area.cost(cell.x(), cell.y())))
            .limit(UNITS)
            .collect(Collectors.toList());
    Collections.shuffle(cells, new Random(x));
    return cells;
  }

  @Override
  public Crowd crowd() {
    return crowd;
  }

  @Override
  public void order(int step) {
    for (int unit = 0; step == 0 && unit < crowd.size(); unit++) {
      crowd.setGoal(unit, goals.get(unit).x(), goals.get(unit).y());
    }
  }

  /** A wall that would seal the goal off is taken down again. */
  @Override
  public void edit(int step) {
    if (step % STEPS_BETWEEN_WALLS != STEPS_BETWEEN_WALLS - 1) {
      return;
    }
    GridPath way = finder.findPath(crowd.x(0), crowd.y(0), trip.goalX(), trip.goalY());
    if (way.size() < 2 * WALL_AHEAD) {
      return;
    }
    int x = way.x(WALL_AHEAD);
    int y = way.y(WALL_AHEAD);
    boolean upright = way.x(WALL_AHEAD + 1) != x;
    List<Cell> wall =
        IntStream.rangeClosed(-WALL_HALF_LENGTH, WALL_HALF_LENGTH)
            .mapToObj(i -> upright ? new Cell(x, y + i) : new Cell(x + i, y))
            .filter(cell -> Maps.isOpen(grid, cell.x(), cell.y()))
            .toList();
    wall.forEach(cell -> grid.setBlocked(cell.x(), cell.y(), true));
    if (!finder.isConnected(trip.startX(), trip.startY(), trip.goalX(), trip.goalY())) {
      wall.forEach(cell -> grid.setBlocked(cell.x(), cell.y(), false));
    }
  }
}
