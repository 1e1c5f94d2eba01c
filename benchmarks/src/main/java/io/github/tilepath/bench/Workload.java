package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.CellCost;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.workloads.Hazard;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A map, a variant of the problem, and trips across it. It uses only the API of 1.2.0. */
final class Workload {
  static final int RANGE = 6;

  /** The edits repeat after so many queries. */
  static final int EDIT_PERIOD = 200;

  private static final int CLOSED_AT_ONCE = 16;
  private static final int MUD_SIDE = 15;
  private static final int NEAR = 40;

  record Trip(int startX, int startY, int goalX, int goalY) {
    PathQuery into(PathQuery query) {
      return query.from(startX, startY).to(goalX, goalY);
    }
  }

  final Variant variant;
  final Grid grid;
  final Movement movement;
  final List<Trip> trips;

  /** The starts and goals, on which nothing is put. */
  final Set<Cell> ends;

  /** The variant's options; null if it has none. */
  final PathQuery options;

  /** The same problem with avoided cells and a footprint built in, for peers that have neither. */
  final Grid prebuilt;

  private final List<Cell> editedCells;
  private int edits;

  Workload(String map, Variant variant, int count) {
    this.variant = variant;
    movement = variant.movement();
    Grid ground = variant == Variant.LETTERS ? Maps.loadWithCosts(map) : Maps.load(map);
    trips = trips(map, ground, count);
    ends =
        trips.stream()
            .flatMap(it -> Stream.of(new Cell(it.startX, it.startY), new Cell(it.goalX, it.goalY)))
            .collect(Collectors.toSet());
    Random random = new Random(2);
    shape(ground, random);
    grid = variant == Variant.BIG_VIEW ? ground.view(2, 2) : ground;
    CellPredicate avoided = scatter(ground, random);
    prebuilt =
        switch (variant) {
          case AVOID, LAND_AVOID -> without(ground, avoided);
          case BIG_UNIT, BIG_VIEW, BIG_NO_PATH -> forBigUnit(ground);
          default -> grid;
        };
    options =
        switch (variant) {
          case AVOID, LAND_AVOID -> new PathQuery().avoiding(avoided);
          case BIG_UNIT, BIG_NO_PATH -> new PathQuery().unitSize(2, 2);
          case WITHIN -> new PathQuery().within(RANGE);
          case DANGER, TURNING, ARMIES -> Hazard.valueOf(variant.name()).query(ground, Set.of());
          default -> null;
        };
    editedCells =
        Maps.openCells(
            ground,
            random,
            variant == Variant.LAND_EDIT || variant == Variant.EDIT ? EDIT_PERIOD / 2 : 0,
            ends);
  }

  private List<Trip> trips(String map, Grid ground, int count) {
    return switch (variant) {
      case NEAR, LAND_NEAR -> Maps.nearTrips(ground, NEAR, count);
      case BIG_UNIT, BIG_VIEW -> tripsOn(forBigUnit(ground), true, map, ground, count);
      case BIG_NO_PATH -> tripsOn(forBigUnit(ground), false, map, ground, count);
      case ARMIES ->
          tripsOn(without(ground, Hazard.ARMIES.cells(ground, Set.of())), true, map, ground, count);
      default -> Maps.trips(map, ground, count);
    };
  }

  /** Those of the map's trips whose ends are open on a narrower grid, and joined there or not. */
  private List<Trip> tripsOn(Grid narrow, boolean joined, String map, Grid ground, int count) {
    Pathfinder finder = new AStar(narrow, movement);
    List<Trip> trips =
        Maps.trips(map, ground, 2000).stream()
            .filter(
                it ->
                    !narrow.isBlocked(it.startX, it.startY)
                        && !narrow.isBlocked(it.goalX, it.goalY)
                        && finder.isConnected(it.startX, it.startY, it.goalX, it.goalY) == joined)
            .toList();
    if (trips.isEmpty()) {
      return joined ? Maps.randomTrips(narrow, count) : trips;
    }
    return Maps.evenlySpaced(trips, count);
  }

  private void shape(Grid ground, Random random) {
    if (variant.landscape() != null) {
      variant.landscape().paint(ground);
    }
    switch (variant) {
      case WRAP -> ground.setWrap(true, true);
      case MUD -> {
        Cell center = Maps.openCells(ground, random, 1, ends).get(0);
        ground.fillCost(
            Math.max(0, Math.min(center.x() - MUD_SIDE / 2, ground.width() - MUD_SIDE)),
            Math.max(0, Math.min(center.y() - MUD_SIDE / 2, ground.height() - MUD_SIDE)),
            MUD_SIDE,
            MUD_SIDE,
            3);
      }
      case SPECKLED ->
          Maps.openCells(ground, random, ground.width() * ground.height() / 1000, ends)
              .forEach(cell -> ground.setBlocked(cell.x(), cell.y(), true));
      default -> {}
    }
  }

  /** 100 cells at random, in an array such as a game keeps of its units. */
  private CellPredicate scatter(Grid ground, Random random) {
    int width = ground.width();
    boolean[] occupied = new boolean[width * ground.height()];
    Maps.openCells(ground, random, 100, ends)
        .forEach(cell -> occupied[cell.y() * width + cell.x()] = true);
    return (x, y) -> occupied[y * width + x];
  }

  private static Grid without(Grid ground, CellPredicate avoided) {
    return ground.copy().view((x, y, cost) -> avoided.test(x, y) ? CellCost.BLOCKED : cost).copy();
  }

  private static Grid forBigUnit(Grid ground) {
    return Grid.of(
        ground.width(),
        ground.height(),
        (x, y) ->
            Maps.isOpen(ground, x, y)
                && Maps.isOpen(ground, x + 1, y)
                && Maps.isOpen(ground, x, y + 1)
                && Maps.isOpen(ground, x + 1, y + 1));
  }

  /**
   * If the variant has edits, one query in two closes a cell, and the other opens an earlier one.
   */
  void beforeQuery() {
    if (editedCells.isEmpty()) {
      return;
    }
    boolean closes = edits % 2 == 0;
    Cell cell = editedCells.get((edits / 2 + (closes ? CLOSED_AT_ONCE : 0)) % editedCells.size());
    grid.setBlocked(cell.x(), cell.y(), closes);
    edits = (edits + 1) % EDIT_PERIOD;
  }

  /** The last of the trips, which is among the longest. */
  Trip longTrip() {
    return trips.get(trips.size() - 1);
  }
}
