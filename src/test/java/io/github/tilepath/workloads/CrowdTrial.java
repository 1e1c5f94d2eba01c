package io.github.tilepath.workloads;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.io.MovingAi;
import io.github.tilepath.io.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Units with a start and a goal each, and a measure of how well they get there. */
public record CrowdTrial(Grid grid, NeighborPolicy policy, List<Cell> starts, List<Cell> goals) {
  public static final int MAX_STEPS = 1500;

  /** The ratio is the sum of final arrival times over the sum of shortest paths alone. */
  public record Result(int arrived, int steps, double ratio) {}

  /** The first rows of a Moving AI multi-agent scenario, with four neighbours. */
  public static CrowdTrial read(Path folder, String map, int units) throws IOException {
    List<Scenario> rows =
        MovingAi.readScenarios(folder.resolve(map + "-random-1.scen").toFile()).subList(0, units);
    return new CrowdTrial(
        MovingAi.readMap(folder.resolve(map + ".map").toFile()),
        NeighborPolicy.FOUR_WAY,
        rows.stream().map(row -> new Cell(row.startX(), row.startY())).toList(),
        rows.stream().map(row -> new Cell(row.goalX(), row.goalY())).toList());
  }

  /** Distinct starts and distinct goals, all in the area around {@code inside}. */
  public static CrowdTrial random(
      Random random, Grid grid, NeighborPolicy policy, Cell inside, int units) {
    MovementRange area = new MovementRange(grid, policy);
    area.compute(inside.x(), inside.y(), Double.POSITIVE_INFINITY);
    List<Cell> cells =
        IntStream.range(0, area.size())
            .mapToObj(i -> new Cell(area.x(i), area.y(i)))
            .collect(Collectors.toList());
    Collections.shuffle(cells, random);
    List<Cell> starts = List.copyOf(cells.subList(0, units));
    Collections.shuffle(cells, random);
    return new CrowdTrial(grid, policy, starts, List.copyOf(cells.subList(0, units)));
  }

  public Crowd newCrowd() {
    Crowd crowd = new Crowd(grid, policy);
    for (int i = 0; i < starts.size(); i++) {
      crowd.setGoal(
          crowd.add(starts.get(i).x(), starts.get(i).y()), goals.get(i).x(), goals.get(i).y());
    }
    return crowd;
  }

  public Result runCrowd() {
    return runCrowd(crowd -> {});
  }

  /** With a crowd that has first been set up further. */
  public Result runCrowd(Consumer<Crowd> setUp) {
    Crowd crowd = newCrowd();
    setUp.accept(crowd);
    return run(
        cells -> {
          crowd.step();
          return IntStream.range(0, cells.size())
              .mapToObj(i -> new Cell(crowd.x(i), crowd.y(i)))
              .toList();
        });
  }

  /** The baseline: each step, each unit in turn searches with the others as walls. */
  public Result runReplanning() {
    Pathfinder finder = new AStar(grid, policy);
    boolean[][] occupied = new boolean[grid.width()][grid.height()];
    starts.forEach(cell -> occupied[cell.x()][cell.y()] = true);
    PathQuery query = new PathQuery().avoiding((x, y) -> occupied[x][y]).orClosest();
    GridPath path = new GridPath();
    return run(
        before -> {
          List<Cell> cells = new ArrayList<>(before);
          for (int i = 0; i < cells.size(); i++) {
            Cell at = cells.get(i);
            finder.findPath(
                query.from(at.x(), at.y()).to(goals.get(i).x(), goals.get(i).y()), path);
            if (path.size() > 1) {
              occupied[at.x()][at.y()] = false;
              occupied[path.x(1)][path.y(1)] = true;
              cells.set(i, new Cell(path.x(1), path.y(1)));
            }
          }
          return cells;
        });
  }

  private Result run(Function<List<Cell>, List<Cell>> step) {
    int[] arrivals = new int[starts.size()];
    List<Cell> cells = starts;
    int steps = 0;
    while (!cells.equals(goals) && steps < MAX_STEPS) {
      List<Cell> next = step.apply(cells);
      CollisionChecker.check(grid, policy, cells, next);
      steps++;
      for (int i = 0; i < arrivals.length; i++) {
        arrivals[i] =
            cells.get(i).equals(goals.get(i)) && next.get(i).equals(goals.get(i))
                ? arrivals[i]
                : steps;
      }
      cells = next;
    }
    Pathfinder finder = new AStar(grid, policy);
    int arrived = 0;
    long alone = 0;
    for (int i = 0; i < arrivals.length; i++) {
      arrived += cells.get(i).equals(goals.get(i)) ? 1 : 0;
      alone +=
          finder
                  .findPath(
                      starts.get(i).x(), starts.get(i).y(), goals.get(i).x(), goals.get(i).y())
                  .size()
              - 1;
    }
    return new Result(arrived, steps, IntStream.of(arrivals).sum() / (double) alone);
  }
}
