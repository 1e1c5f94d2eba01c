package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Comparisons.Pair;
import io.github.tilepath.bench.Comparisons.Side;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.Rooms;
import io.github.tilepath.turns.TurnPlanner;
import io.github.tilepath.workloads.Landscape;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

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
    table.row("one fence of 20 cells: JumpPointSearch", "none", maps, map -> fence(map, 2 * trips));
    table.row("straight(): JumpPointSearch", "without", maps, map -> straight(map, 2 * trips));
    table.row("TurnPlanner across 80 by 60 hexes", "AStar", previews());
    table.row("Rooms after an edit, on 256 by 256", "a FlowField", rooms());
    table.row("a FlowField's repair on land", "computing it", maps, OptionTable::repair);
  }

  /** The fence stands across the middle of a long path. */
  private static Pair fence(String map, int count) {
    Workload level = new Workload(map, Variant.UNIFORM, count);
    GridPath path =
        new AStar(level.grid, level.movement).findPath(level.longTrip().into(new PathQuery()));
    int x = Math.max(1, path.x(path.size() / 2));
    int top = Math.max(0, path.y(path.size() / 2) - 10);
    Grid fenced = level.grid.copy();
    for (int y = top; y < Math.min(top + 20, fenced.height()); y++) {
      fenced.setEdge(x, y, x - 1, y, Edge.FENCE);
    }
    // A trip that the fence seals off would cost nothing.
    Pathfinder finder = new AStar(fenced, level.movement);
    List<Workload.Trip> trips =
        level.trips.stream()
            .filter(it -> finder.isConnected(it.startX(), it.startY(), it.goalX(), it.goalY()))
            .toList();
    return new Pair(
        Jobs.trips(Engine.JUMP, fenced, trips, new PathQuery()),
        Jobs.trips(Engine.JUMP, level.grid, trips, new PathQuery()),
        Math.max(1, trips.size()));
  }

  private static Pair straight(String map, int count) {
    Workload level = new Workload(map, Variant.UNIFORM, count);
    return new Pair(
        Jobs.trips(Engine.JUMP, level.grid, level.trips, new PathQuery().straight()),
        Jobs.trips(Engine.JUMP, level.grid, level.trips, new PathQuery()),
        count);
  }

  /** From edge to edge on land, round enemies. The planner also has their zones, and allies. */
  private static Pair previews() {
    Grid grid = new Grid(80, 60);
    Landscape.LAND.paint(grid);
    Movement hexes = Variant.HEX.movement();
    PathQuery query = new PathQuery().avoiding((x, y) -> x % 16 == 8 && y % 12 == 6);
    TurnPlanner planner =
        new TurnPlanner(grid, hexes)
            .points(5, 2)
            .endingTurnAt((x, y) -> Math.abs(x % 16 - 8) <= 1 && Math.abs(y % 12 - 6) <= 1)
            .neverStoppingAt((x, y) -> x % 16 == 3 && y % 12 == 2);
    List<Workload.Trip> trips =
        IntStream.range(0, 20).mapToObj(i -> new Workload.Trip(0, 3 * i, 79, 37 * i % 60)).toList();
    GridPath path = new GridPath();
    Job previews =
        () -> trips.stream().mapToDouble(it -> planner.findPath(it.into(query), path).cost()).sum();
    return new Pair(previews, Jobs.trips(new AStar(grid, hexes), trips, query), trips.size());
  }

  /** Each edit shuts or opens a door, so it may part or join rooms. */
  private static Pair rooms() {
    Workload level = new Workload("rooms:256", Variant.UNIFORM, 1);
    Workload.Trip trip = level.longTrip();
    List<Cell> doors =
        IntStream.range(0, 256 * 15)
            .mapToObj(i -> new Cell(i / 256 * 16 + 15, i % 256))
            .filter(cell -> !level.grid.isBlocked(cell.x(), cell.y()))
            .toList();
    Rooms rooms = new Rooms(level.grid, level.movement);
    return new Pair(
        editsAndReads(level.grid, doors, () -> rooms.sizeAt(trip.startX(), trip.startY())),
        new Side(Jobs.field(level.grid.copy(), level.movement, trip), 1));
  }

  /** Blocks each cell and opens it again, with a read after each edit. */
  private static Side editsAndReads(Grid grid, List<Cell> cells, Job read) {
    return new Side(
        () -> {
          double sum = 0;
          for (int i = 0; i < 2 * cells.size(); i++) {
            Jobs.toggle(grid, cells.get(i / 2));
            sum += read.run();
          }
          return sum;
        },
        2 * cells.size());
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
    List<Cell> crates = Maps.openCells(land.grid, new Random(5), CRATES, land.ends);
    return new Pair(
        editsAndReads(land.grid, crates, read), new Side(Job.checked(afresh, check), 1));
  }
}
