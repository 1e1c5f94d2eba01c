package io.github.tilepath.bench;

import example.games.Game;
import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathQueue;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.workloads.DynamicScenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The tables of maps that change while a game runs. */
final class FrameTables {
  private static final int PLAYS = 5;
  private static final int BURST = 600;

  private FrameTables() {}

  static void print(Run run, Report report) throws IOException {
    Timer timer = Timer.warm(run.effort());
    report.table("A frame of each game", List.of("game", "mean, ms", "99th percentile", "worst"));
    for (Supplier<Game> level : Game.ALL) {
      report.row(
          level.get().name(),
          frameTimes(run.effort(), () -> play(level.get(), run.effort())).toArray());
    }
    report.table(
        "advanceNanos of 1 ms, with an edit in every frame and once 600",
        List.of(
            Maps.name(run.city()),
            "mean call, ms",
            "99th percentile",
            "longest",
            "paths served in all"));
    for (Engine engine : Engine.PLAIN) {
      budgetRow(run, report, engine);
    }
    if (run.effort() == Effort.FULL && run.has("dynamic")) {
      report.table(
          "Scenarios of edits and queries", List.of("scenario", "AStar, s", "JumpPointSearch, s"));
      for (String file : run.files("dynamic", ".scen")) {
        DynamicScenario scenario = DynamicScenario.read(Path.of(file));
        List<Figure> times =
            timer.race(2, List.of(replay(scenario, Engine.ASTAR), replay(scenario, Engine.JUMP)));
        report.row(
            Path.of(file).getFileName().toString(), times.get(0).per(1e9), times.get(1).per(1e9));
      }
    }
  }

  /** Returns the time of each frame. Their checks are left to the games' own project. */
  private static double[] play(Game game, Effort effort) {
    double[] millis = new double[effort == Effort.SMOKE ? effort.share(Game.FRAMES) : Game.FRAMES];
    for (int frame = 0; frame < millis.length; frame++) {
      long start = System.nanoTime();
      game.update(frame);
      millis[frame] = (System.nanoTime() - start) / 1e6;
    }
    return millis;
  }

  private static void budgetRow(Run run, Report report, Engine engine) {
    Variant variant = engine == Engine.JUMP ? Variant.UNIFORM : Variant.LAND;
    Workload workload = new Workload(run.city(), variant, run.effort().trips(variant));
    Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
    finder.prepare();
    PathQueue queue = new PathQueue(finder);
    int frames = run.effort().share(600);
    List<Cell> cells = Maps.openCells(workload.grid, new Random(5), frames + BURST, workload.ends);
    List<GridPath> paths = Stream.generate(GridPath::new).limit(workload.trips.size()).toList();
    PathQuery query = new PathQuery();
    int[] submitted = {0};
    Supplier<double[]> play =
        () -> {
          double[] millis = new double[frames];
          for (int frame = 0; frame < frames; frame++) {
            Jobs.toggle(workload.grid, cells.get(frame));
            if (frame == frames / 2) {
              cells.stream().skip(frames).forEach(cell -> Jobs.toggle(workload.grid, cell));
            }
            // The queue is kept full, and serves in order, so the oldest path is free again.
            for (; queue.size() < paths.size(); submitted[0]++) {
              int trip = submitted[0] % paths.size();
              queue.submit(workload.trips.get(trip).into(query), paths.get(trip));
            }
            long start = System.nanoTime();
            queue.advanceNanos(1_000_000);
            millis[frame] = (System.nanoTime() - start) / 1e6;
          }
          return millis;
        };
    List<Object> row = new ArrayList<>(frameTimes(run.effort(), play));
    row.add(Report.number(submitted[0] - queue.size()));
    report.row(variant.label + ": " + engine.label, row.toArray());
  }

  /**
   * The mean, 99th percentile and longest frame, each the median over some plays: a stall of the
   * machine's is in one play, and one of the library's in all. Two plays before them warm up.
   */
  private static List<Figure> frameTimes(Effort effort, Supplier<double[]> play) {
    List<double[]> plays =
        Stream.generate(play).limit(effort == Effort.SMOKE ? 1 : PLAYS + 2).toList();
    List<double[]> warm = plays.subList(Math.max(0, plays.size() - PLAYS), plays.size());
    return Stream.<ToDoubleFunction<double[]>>of(
            Samples::mean, it -> Samples.percentile(it, 0.99), it -> Samples.percentile(it, 1))
        .map(figure -> Samples.percentile(warm.stream().mapToDouble(figure).toArray(), 0.5))
        .map(Figure::of)
        .toList();
  }

  /** The making of the grid and the solver is included. */
  private static Job replay(DynamicScenario scenario, Engine engine) {
    return new Job() {
      @Override
      public double run() {
        return scenario.replay(grid -> engine.pathfinder(grid, Variant.UNIFORM.movement()));
      }

      /** Each run starts from nothing, so there is nothing to warm. */
      @Override
      public void warmUp() {}
    };
  }
}
