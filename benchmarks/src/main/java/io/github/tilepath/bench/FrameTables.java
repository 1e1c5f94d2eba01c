package io.github.tilepath.bench;

import io.github.tilepath.workloads.DynamicScenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The tables of maps that change while a game runs. */
final class FrameTables {
  private FrameTables() {}

  static void print(Run run, Report report) throws IOException {
    Timer timer = Timer.warm(run.effort());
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
