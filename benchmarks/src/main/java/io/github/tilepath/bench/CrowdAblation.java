package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.Switches;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.workloads.CrowdTrial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What each of a crowd's mechanisms earns: the same games, with one switched off at a time. */
final class CrowdAblation {
  private static final int ROUNDS = 3;

  private CrowdAblation() {}

  /** Without maps, there are no trials. */
  static void print(Effort effort, Report report, List<CrowdTrial> trials, String marchMap) {
    report.table(
        "Crowds without each mechanism",
        List.of(
            "without",
            "mean ratio",
            "the same at a speed of 1",
            "steps without speeds, ms",
            "a full loop: steps",
            "a line of foes: ratio",
            "a march: worst step, ms"));
    Grid grid = Maps.load(marchMap);
    Workload.Trip trip = Maps.longestTrip(marchMap, grid);
    List<Mechanism> dropped = new ArrayList<>(List.of(Mechanism.values()));
    dropped.add(0, null);
    for (Mechanism mechanism : effort == Effort.SMOKE ? dropped.subList(0, 2) : dropped) {
      Consumer<Crowd> drop = mechanism == null ? crowd -> {} : c -> Switches.drop(c, mechanism);
      report.row(
          mechanism == null
              ? "nothing"
              : mechanism.name().toLowerCase(Locale.ROOT).replace('_', ' '),
          meanRatio(trials, drop),
          meanRatio(trials, drop.andThen(CrowdAblation::giveSpeeds)),
          trials.isEmpty()
              ? ""
              : trials.stream().mapToDouble(trial -> millis(effort, trial, drop)).sum(),
          loop().runCrowd(drop).steps(),
          lineOfFoes(drop),
          CrowdGame.time(
                      () -> {
                        March march = new March(grid, NeighborPolicy.EIGHT_WAY, trip, true);
                        drop.accept(march.crowd());
                        return march;
                      },
                      effort.share(ROUNDS))
                  .worst()
              / 1e6);
    }
  }

  /** The time of all steps until every unit has arrived. */
  private static double millis(Effort effort, CrowdTrial trial, Consumer<Crowd> setUp) {
    int steps = trial.runCrowd(setUp).steps();
    long best = Long.MAX_VALUE;
    for (int round = 0; round < effort.share(ROUNDS); round++) {
      Crowd crowd = trial.newCrowd();
      setUp.accept(crowd);
      crowd.prepare();
      long start = System.nanoTime();
      for (int step = 0; step < steps; step++) {
        crowd.step();
      }
      best = Math.min(best, System.nanoTime() - start);
    }
    return best / 1e6;
  }

  private static void giveSpeeds(Crowd crowd) {
    IntStream.range(0, crowd.size()).forEach(unit -> crowd.setSpeed(unit, 1));
  }

  private static Object meanRatio(List<CrowdTrial> trials, Consumer<Crowd> setUp) {
    return trials.isEmpty()
        ? ""
        : trials.stream()
            .mapToDouble(trial -> trial.runCrowd(setUp).ratio())
            .average()
            .orElseThrow();
  }

  /** Two of the eight units on a loop must change places, by way of one spare cell. */
  private static CrowdTrial loop() {
    Grid grid = Grid.fromRows("...", ".#.", "...", "#.#");
    List<Cell> starts =
        IntStream.range(0, 9).filter(i -> i != 4).mapToObj(i -> new Cell(i % 3, i / 3)).toList();
    List<Cell> goals = new ArrayList<>(starts);
    Collections.swap(goals, 0, 1);
    return new CrowdTrial(grid, NeighborPolicy.FOUR_WAY, starts, goals);
  }

  /** Ten units must get around twenty of another team. */
  private static double lineOfFoes(Consumer<Crowd> setUp) {
    return new CrowdTrial(
            new Grid(60, 40),
            NeighborPolicy.FOUR_WAY,
            IntStream.range(15, 25).mapToObj(y -> new Cell(0, y)).toList(),
            IntStream.range(15, 25).mapToObj(y -> new Cell(59, y)).toList())
        .runCrowd(
            setUp.andThen(
                crowd -> IntStream.range(10, 30).forEach(y -> crowd.setTeam(crowd.add(30, y), 1))))
        .ratio();
  }
}
