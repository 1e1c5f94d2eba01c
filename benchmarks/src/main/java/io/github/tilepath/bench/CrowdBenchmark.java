package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.workloads.CrowdTrial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** 1,000 units with four neighbours: a crowd's steps, beside one search for each unit. */
@State(Scope.Thread)
public class CrowdBenchmark {
  static final int EARLY_STEPS = 100;
  private static final int UNITS = 1000;

  /** A folder that holds den520d and its first random scenario; empty for a generated map. */
  @Param("")
  public String folder;

  private final GridPath path = new GridPath();
  private CrowdTrial trial;
  private Pathfinder finder;
  private int steps;

  static CrowdTrial trial(String folder) throws IOException {
    if (!folder.isEmpty()) {
      return CrowdTrial.read(Path.of(folder), "den520d", UNITS);
    }
    Workload city = new Workload("city:256", Variant.FOUR_WAY);
    Cell inside = new Cell(city.trips.get(0).startX(), city.trips.get(0).startY());
    return CrowdTrial.random(new Random(1), city.grid, city.policy, inside, UNITS);
  }

  @Setup
  public void setUp() throws IOException {
    trial = trial(folder);
    finder = new AStar(trial.grid(), trial.policy());
    steps = trial.runCrowd().steps();
  }

  @Benchmark
  public int searchForEachUnit() {
    int cells = 0;
    for (int i = 0; i < UNITS; i++) {
      Cell start = trial.starts().get(i);
      Cell goal = trial.goals().get(i);
      cells += finder.findPath(start.x(), start.y(), goal.x(), goal.y(), path).size();
    }
    return cells;
  }

  @Benchmark
  public Crowd firstStep() {
    return run(1);
  }

  @Benchmark
  public Crowd earlySteps() {
    return run(EARLY_STEPS);
  }

  @Benchmark
  public Crowd untilAllArrive() {
    return run(steps);
  }

  private Crowd run(int count) {
    Crowd crowd = trial.newCrowd();
    for (int i = 0; i < count; i++) {
      crowd.step();
    }
    return crowd;
  }
}
