package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathQueue;
import io.github.tilepath.PathStatus;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.workloads.DynamicScenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The tables of maps that change: repairing a field, a queue under edits, and whole scenarios. */
final class EditTables {
  private static final List<Engine> QUEUED = List.of(Engine.ASTAR, Engine.HIERARCHY);
  private static final int ROUNDS = 2;
  private static final int CRATES = 40;

  private EditTables() {}

  static void print(Timer timer, Report report, List<String> maps, List<String> scenarios) {
    String city = "city:" + timer.effort.side(512);
    int trips = timer.effort.trips(Variant.LAND);
    List<Heat> heats = new ArrayList<>();
    maps.forEach(map -> heats.add(Heats.of(2, () -> fieldJobs(map))));
    for (Engine engine : QUEUED) {
      heats.add(
          Heats.of(
              2,
              () ->
                  List.of(
                      new Frames(city, trips, engine, false),
                      new Frames(city, trips, engine, true))));
    }
    scenarios.forEach(
        file ->
            heats.add(
                Heats.of(2, () -> List.of(replay(file, Engine.ASTAR), replay(file, Engine.JUMP)))));
    List<List<Figure>> figures = timer.race(heats, ROUNDS);

    report.table(
        "A FlowField on land, after a random cell is blocked or opened",
        List.of("map", "computing, ms", "a repair, mean ms", "times as fast"));
    for (String map : maps) {
      List<Figure> heat = figures.remove(0);
      Figure repair = heat.get(1).per(2 * CRATES);
      report.row(Maps.name(map), heat.get(0).per(1e6), repair.per(1e6), heat.get(0).over(repair));
    }
    report.table(
        "A PathQueue with an edit in every frame, against a still map: "
            + trips
            + " paths on "
            + Maps.name(city),
        List.of("solver", "frames, still", "frames, with edits", "paths found", "times as long"));
    for (Engine engine : QUEUED) {
      List<Figure> heat = figures.remove(0);
      Frames edited = new Frames(city, trips, engine, true);
      report.row(
          engine.label,
          Math.round(new Frames(city, trips, engine, false).run()),
          Math.round(edited.run()),
          edited.paths.stream().filter(path -> path.status() == PathStatus.FOUND).count(),
          heat.get(1).over(heat.get(0)));
    }
    if (!scenarios.isEmpty()) {
      report.table(
          "Scenarios of edits and queries",
          List.of("scenario", "AStar, s", "JumpPointSearch, s", "ratio"));
    }
    for (String file : scenarios) {
      List<Figure> heat = figures.remove(0);
      report.row(
          Path.of(file).getFileName().toString(),
          heat.get(0).per(1e9),
          heat.get(1).per(1e9),
          heat.get(0).over(heat.get(1)));
    }
  }

  private static List<Cell> crates(Workload workload) {
    return Maps.openCells(workload.grid, new Random(5), CRATES, Set.of());
  }

  private static void toggle(Grid grid, Cell cell) {
    grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
  }

  private static List<Job> fieldJobs(String map) {
    Workload land = new Workload(map, Variant.LAND);
    Workload.Trip trip = land.trips.get(land.trips.size() - 1);
    FlowField field = new FlowField(land.grid, land.movement);
    field.compute(trip.goalX(), trip.goalY());
    List<Cell> crates = crates(land);
    Job repairs =
        () -> {
          double sum = 0;
          for (int i = 0; i < 2 * CRATES; i++) {
            toggle(land.grid, crates.get(i / 2));
            sum += field.cost(trip.startX(), trip.startY());
          }
          return sum;
        };
    Job afresh = SetUpTables.field(land);
    return List.of(
        afresh,
        Job.checked(
            repairs,
            () -> {
              if (field.cost(trip.startX(), trip.startY()) != afresh.run()) {
                throw new AssertionError("a repaired field differs from a new one on " + map);
              }
            }));
  }

  /** Serves all trips through a queue, and returns the number of frames. */
  private static final class Frames implements Job {
    private static final int EXPANSIONS = 2000;

    private final Workload land;
    private final PathQueue queue;
    private final List<GridPath> paths;
    private final List<Cell> crates;
    private final PathQuery query = new PathQuery();

    Frames(String map, int trips, Engine engine, boolean edits) {
      land = new Workload(map, Variant.LAND, trips);
      queue = new PathQueue(engine.pathfinder(land.grid, land.movement));
      paths = Stream.generate(GridPath::new).limit(trips).toList();
      crates = edits ? crates(land) : List.of();
    }

    @Override
    public double run() {
      for (int i = 0; i < paths.size(); i++) {
        queue.submit(land.trips.get(i).into(query), paths.get(i));
      }
      int frames = 1;
      for (; queue.advance(EXPANSIONS) > 0; frames++) {
        if (!crates.isEmpty()) {
          toggle(land.grid, crates.get(frames % CRATES));
        }
      }
      return frames;
    }
  }

  /** The making of the grid and the solver is included. */
  private static Job replay(String file, Engine engine) {
    try {
      DynamicScenario scenario = DynamicScenario.read(Path.of(file));
      return new Job() {
        @Override
        public double run() {
          return scenario.replay(grid -> engine.pathfinder(grid, Variant.UNIFORM.movement()));
        }

        /** Each run starts from nothing, so there is nothing to warm. */
        @Override
        public void warmUp() {}
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
