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
import java.util.stream.Stream;

/** The tables of maps that change: repairing a field, a queue under edits, and whole scenarios. */
final class EditTables {
  private static final List<Engine> QUEUED = List.of(Engine.ASTAR, Engine.HIERARCHY);
  private static final int ROUNDS = 4;
  private static final int CRATES = 40;

  private EditTables() {}

  static void print(Timer timer, Report report, List<String> maps) {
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
        List.of(
            "solver",
            "expansions a frame",
            "frames, still",
            "frames, with edits",
            "paths found",
            "ms, still",
            "ms, with edits",
            "ratio"));
    for (Engine engine : QUEUED) {
      List<Figure> heat = figures.remove(0);
      Frames edited = new Frames(city, trips, engine, true);
      report.row(
          engine.label,
          edited.expansions,
          Math.round(new Frames(city, trips, engine, false).run()),
          Math.round(edited.run()),
          edited.paths.stream().filter(path -> path.status() == PathStatus.FOUND).count(),
          heat.get(0).per(1e6),
          heat.get(1).per(1e6),
          heat.get(1).over(heat.get(0)));
    }
  }

  static void scenarios(Timer timer, Report report, List<String> scenarios) {
    List<List<Figure>> figures =
        timer.race(
            scenarios.stream()
                .map(
                    file ->
                        Heats.of(
                            2,
                            () -> List.of(replay(file, Engine.ASTAR), replay(file, Engine.JUMP))))
                .toList(),
            2);
    report.table(
        "Scenarios of edits and queries",
        List.of("scenario", "AStar, s", "JumpPointSearch, s", "ratio"));
    for (String file : scenarios) {
      List<Figure> heat = figures.remove(0);
      report.row(
          Path.of(file).getFileName().toString(),
          heat.get(0).per(1e9),
          heat.get(1).per(1e9),
          heat.get(0).over(heat.get(1)));
    }
  }

  private static List<Cell> crates(Workload workload, int count) {
    return Maps.openCells(workload.grid, new Random(5), count, workload.ends);
  }

  private static void toggle(Grid grid, Cell cell) {
    grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
  }

  private static List<Job> fieldJobs(String map) {
    Workload land = new Workload(map, Variant.LAND);
    Workload.Trip trip = land.trips.get(land.trips.size() - 1);
    FlowField field = new FlowField(land.grid, land.movement);
    field.compute(trip.goalX(), trip.goalY());
    List<Cell> crates = crates(land, CRATES);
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
    /** Enough for some to fall on the paths. */
    private static final int CELLS_EDITED = 1000;

    private final Workload land;
    private final PathQueue queue;
    private final int expansions;
    private final List<GridPath> paths;
    private final List<Cell> crates;
    private final PathQuery query = new PathQuery();

    Frames(String map, int trips, Engine engine, boolean edits) {
      land = new Workload(map, Variant.LAND, trips);
      queue = new PathQueue(engine.pathfinder(land.grid, land.movement));
      // Either way a path takes a dozen frames or so.
      expansions = engine == Engine.HIERARCHY ? 40 : 2000;
      paths = Stream.generate(GridPath::new).limit(trips).toList();
      crates = edits ? crates(land, CELLS_EDITED) : List.of();
    }

    @Override
    public double run() {
      for (int i = 0; i < paths.size(); i++) {
        queue.submit(land.trips.get(i).into(query), paths.get(i));
      }
      int frames = 1;
      for (; queue.advance(expansions) > 0; frames++) {
        if (!crates.isEmpty()) {
          toggle(land.grid, crates.get(frames % crates.size()));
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
