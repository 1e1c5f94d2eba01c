package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.workloads.Landscape;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A map, a variant of the problem, and trips across it. */
final class Workload {
  static final int RANGE = 6;
  private static final int MUD_SIDE = 15;
  private static final int EDITED_CELLS = 500;

  record Trip(int startX, int startY, int goalX, int goalY) {
    PathQuery into(PathQuery query) {
      return query.from(startX, startY).to(goalX, goalY);
    }
  }

  final Variant variant;
  final Grid grid;
  final NeighborPolicy policy;
  final Movement movement;
  final List<Trip> trips;

  /** The starts and goals, on which nothing is put. */
  final Set<Cell> ends;

  /** The variant's options; null if it has none. */
  final PathQuery options;

  /** The same problem with avoided cells and a footprint built in, for peers that have neither. */
  final Grid prebuilt;

  private final List<Cell> editedCells;
  private long edits;

  Workload(String map, Variant variant) {
    this(map, variant, 100);
  }

  Workload(String map, Variant variant, int count) {
    this.variant = variant;
    policy = variant.policy();
    movement = variant.movement();
    Grid ground = variant == Variant.LETTERS ? Maps.loadWithCosts(map) : Maps.load(map);
    List<Trip> rows = Maps.trips(map, ground, count);
    Random random = new Random(2);
    ends =
        rows.stream()
            .flatMap(
                row -> Stream.of(new Cell(row.startX, row.startY), new Cell(row.goalX, row.goalY)))
            .collect(Collectors.toSet());
    shape(ground, random);
    grid = variant == Variant.BIG_VIEW ? ground.view(2, 2) : ground;
    switch (variant) {
      case AVOID, LAND_AVOID -> {
        int width = grid.width();
        boolean[] occupied = new boolean[width * grid.height()];
        prebuilt = grid.copy();
        for (Cell cell : Maps.openCells(grid, random, 100, ends)) {
          occupied[cell.y() * width + cell.x()] = true;
          prebuilt.setBlocked(cell.x(), cell.y(), true);
        }
        options = new PathQuery().avoiding((x, y) -> occupied[y * width + x]);
      }
      case BIG_UNIT, BIG_VIEW -> {
        options = variant == Variant.BIG_UNIT ? new PathQuery().unitSize(2, 2) : null;
        prebuilt = Grid.of(grid.width(), grid.height(), (x, y) -> fitsTwoByTwo(ground, x, y));
      }
      default -> {
        options = variant == Variant.WITHIN ? new PathQuery().within(RANGE) : null;
        prebuilt = grid;
      }
    }
    trips = rows.stream().map(this::onOpenCells).toList();
    editedCells =
        Maps.openCells(ground, random, variant == Variant.LAND_EDIT ? EDITED_CELLS : 0, Set.of());
  }

  private void shape(Grid ground, Random random) {
    switch (variant) {
      case LAND, LAND_AVOID, LAND_EDIT, HEX_LAND -> Landscape.LAND.paint(ground);
      case ROUGH -> Landscape.ROUGH.paint(ground);
      case TERRAIN -> paintPatches(ground, random);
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

  private static boolean fitsTwoByTwo(Grid ground, int x, int y) {
    return Maps.isOpen(ground, x, y)
        && Maps.isOpen(ground, x + 1, y)
        && Maps.isOpen(ground, x, y + 1)
        && Maps.isOpen(ground, x + 1, y + 1);
  }

  private static void paintPatches(Grid ground, Random random) {
    for (int y = 0; y < ground.height(); y += 16) {
      for (int x = 0; x < ground.width(); x += 16) {
        ground.fillCost(
            x,
            y,
            Math.min(16, ground.width() - x),
            Math.min(16, ground.height() - y),
            1 + random.nextInt(4));
      }
    }
  }

  /** If the variant has edits, they make scattered cells dearer in turn, and then cheap again. */
  void beforeQuery() {
    if (editedCells.isEmpty()) {
      return;
    }
    Cell cell = editedCells.get((int) (edits % editedCells.size()));
    int change = edits++ / editedCells.size() % 2 == 0 ? 1 : -1;
    grid.setCost(cell.x(), cell.y(), grid.cost(cell.x(), cell.y()) + change);
  }

  /** A peer's graph has no node where a big unit does not fit, so such an end moves a little. */
  private Trip onOpenCells(Trip trip) {
    Cell start = nearestOpen(trip.startX, trip.startY);
    Cell goal = nearestOpen(trip.goalX, trip.goalY);
    return new Trip(start.x(), start.y(), goal.x(), goal.y());
  }

  private Cell nearestOpen(int x, int y) {
    for (int radius = 0; radius < Math.max(grid.width(), grid.height()); radius++) {
      int side = 2 * radius + 1;
      for (int i = 0; i < side * side; i++) {
        Cell cell = new Cell(x - radius + i % side, y - radius + i / side);
        if (Maps.isOpen(prebuilt, cell.x(), cell.y())) {
          return cell;
        }
      }
    }
    throw new IllegalArgumentException("the unit fits nowhere on this map");
  }
}
