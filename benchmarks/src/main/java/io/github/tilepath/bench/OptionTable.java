package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.bench.Comparisons.Pair;
import io.github.tilepath.bench.Comparisons.Side;
import io.github.tilepath.field.FlowField;
import java.util.List;
import java.util.Random;

/** What each feature costs beside the plain thing. */
final class OptionTable {
  private static final int CRATES = 40;

  private OptionTable() {}

  static void print(Run run, Report report) {
    Comparisons table =
        new Comparisons(Timer.warm(run.effort()), run.effort(), report, "What a feature costs");
    List<String> maps = run.maps();
    int trips = run.effort().trips(Variant.LAND);
    for (Engine engine : Engine.PLAIN) {
      table.row(
          "a goal 6 cells away among 800 links: " + engine.label,
          "no links",
          maps,
          map -> Links.nearGoals(engine, map, 5 * trips));
    }
    table.row(
        "20 links, and a stepCost that adds 50 to them: HierarchicalSearch",
        "no stepCost",
        Links.tolls(Engine.HIERARCHY, run.generated("city"), trips));
    for (Engine engine : Engine.PLAIN) {
      table.row(
          "three floors of rooms and 20 stairs: " + engine.label,
          "as far on one floor",
          Links.floors(engine, run.generated("rooms"), trips));
    }
    table.row("a FlowField's repair on land", "computing it", maps, OptionTable::repair);
  }

  /** Blocks random cells and opens them again, with a read after each edit. */
  private static Side editsAndReads(Workload workload, Job read) {
    List<Cell> crates = Maps.openCells(workload.grid, new Random(5), CRATES, workload.ends);
    return new Side(
        () -> {
          double sum = 0;
          for (int i = 0; i < 2 * CRATES; i++) {
            Jobs.toggle(workload.grid, crates.get(i / 2));
            sum += read.run();
          }
          return sum;
        },
        2 * CRATES);
  }

  private static Pair repair(String map) {
    Workload land = new Workload(map, Variant.LAND, 100);
    Workload.Trip trip = land.longTrip();
    FlowField field = new FlowField(land.grid, land.movement);
    field.compute(trip.goalX(), trip.goalY());
    Job read = () -> field.cost(trip.startX(), trip.startY());
    Job afresh = Jobs.field(land.grid, land.movement, trip);
    Runnable check =
        () -> {
          if (read.run() != afresh.run()) {
            throw new AssertionError("a repaired field differs from a new one on " + map);
          }
        };
    return new Pair(editsAndReads(land, read), new Side(Job.checked(afresh, check), 1));
  }
}
