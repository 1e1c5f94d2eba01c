package io.github.tilepath.crowd;

import io.github.tilepath.Cell;
import io.github.tilepath.CellCost;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A seeded game that mixes every board, kind, order and edit. Equal seeds give equal games. */
final class Skirmish {
  final WatchedCrowd watched;

  private final Random random;
  private final Grid grid;
  private final Crowd crowd;
  private final Cell rally;
  private final List<List<Cell>> links = new ArrayList<>();

  /** On a large map, groups march far enough to need waypoints. */
  Skirmish(long seed, boolean large) {
    random = Grids.seeded(seed);
    grid =
        large
            ? Grids.walled(random, 220, 90, 0.08)
            : Grids.random(random, 3 + random.nextInt(20), 3 + random.nextInt(12));
    Board board = Board.random(random);
    grid.setWrap(
        random.nextInt(4) == 0 && board.canWrapX(grid.width()),
        random.nextInt(4) == 0 && board.canWrapY(grid.height()));
    watched = new WatchedCrowd(grid, board);
    crowd = watched.crowd;
    rally = Grids.cell(random, grid);
    if (random.nextBoolean()) {
      watched.addKind(2, 1 + random.nextInt(3), 1 + random.nextInt(3));
      watched.addKind(
          grid.view((x, y, cost) -> (x + 2 * y) % 7 == 0 ? CellCost.BLOCKED : cost), 1, 1, 2);
    }
    if (random.nextInt(3) == 0) {
      crowd.setMaxExpansions(1 + random.nextInt(large ? 3000 : 200));
    }
    if (large) {
      raiseArmy();
    }
  }

  private void raiseArmy() {
    Kind kind = watched.kinds.get(random.nextInt(watched.kinds.size()));
    PathQuery order = query(new Cell(110, 50));
    int style = random.nextInt(3);
    for (int i = 0; i < 20; i++) {
      int unit =
          watched.send(
              kind,
              2 * (i % 5),
              3 * (i / 5),
              105 + (style == 0 ? 0 : 2 * (i % 5)),
              45 + (style == 0 ? 0 : 3 * (i / 5)));
      if (style == 2) {
        crowd.setGoal(unit, order);
      }
    }
  }

  /** Does a few things that a game might between two steps. */
  void act() {
    while (random.nextInt(3) > 0) {
      Cell cell = Grids.cell(random, grid);
      int action = watched.units.isEmpty() ? 0 : random.nextInt(grid.width() > 100 ? 70 : 30);
      int unit = action == 0 ? 0 : watched.units.get(random.nextInt(watched.units.size()));
      switch (action) {
        case 0, 1, 2 -> add(cell);
        case 3 -> watched.remove(unit);
        case 4, 5 -> crowd.setGoal(unit, cell.x(), cell.y());
        case 6 -> crowd.setGoal(unit, rally.x(), rally.y());
        case 7 -> crowd.setGoal(unit, query(random.nextBoolean() ? rally : cell));
        case 8 -> crowd.setPinned(unit, random.nextInt(3) == 0);
        case 9, 10 -> Grids.edit(random, grid);
        case 11 -> crowd.clearGoal(unit);
        case 12 -> changeLink(cell);
        case 13 -> watched.withSpeed(unit, 0.2 + 0.2 * random.nextInt(5));
        case 14 -> crowd.setTeam(unit, random.nextInt(2));
        case 15 -> chase(unit);
        case 16 -> march(cell);
        default -> crowd.status(unit);
      }
    }
  }

  private void add(Cell cell) {
    Kind kind = watched.kinds.get(random.nextInt(watched.kinds.size()));
    if (watched.hasRoom(kind, cell)) {
      watched.add(kind, cell.x(), cell.y());
    }
  }

  private void chase(int unit) {
    int target = watched.units.get(random.nextInt(watched.units.size()));
    if (target != unit) {
      crowd.chase(unit, target, 0.5 * random.nextInt(8));
    }
  }

  private void march(Cell goal) {
    int[] units = Arrays.stream(watched.unitArray()).filter(unit -> random.nextBoolean()).toArray();
    crowd.march(units, goal.x(), goal.y());
  }

  private PathQuery query(Cell goal) {
    PathQuery query = new PathQuery().to(goal.x(), goal.y());
    Cell other = Grids.cell(random, grid);
    return switch (random.nextInt(9)) {
      case 0 -> query.orClosest();
      case 1 -> query.within(3);
      case 2 -> query.within(4).inSight();
      case 3 -> query.orTo(other.x(), other.y(), random.nextInt(3));
      case 4 -> query.beyond(5).orClosest(random.nextBoolean());
      case 5 -> query.toOpenGround();
      case 6 -> query.maxCost(9).orClosest(random.nextBoolean());
      case 7 -> query.between(1, 3);
      default -> query.maxExpansions(20).orClosest();
    };
  }

  private void changeLink(Cell from) {
    Cell to = Grids.cell(random, grid);
    if (links.size() > 2) {
      List<Cell> link = links.remove(0);
      watched.unlink(link.get(0), link.get(1));
    } else if (!from.equals(to)) {
      watched.link(from, to, 0.5 + random.nextInt(4));
      links.add(List.of(from, to));
    }
  }

  /** Every unit's position and status. */
  List<String> report() {
    return watched.units.stream()
        .map(
            unit ->
                watched.cell(unit)
                    + " "
                    + crowd.status(unit)
                    + " "
                    + crowd.isStuck(unit)
                    + " "
                    + crowd.progress(unit))
        .toList();
  }
}
