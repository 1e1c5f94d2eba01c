package example.games;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.motion.LineOfSight;
import java.util.Set;

/** An archer shows where it can go, walks into range of an enemy, and takes aim. */
final class TacticsTurn {
  private TacticsTurn() {}

  static void play() {
    NeighborPolicy policy = NeighborPolicy.FOUR_WAY;
    Grid grid = Grid.fromRows("..#....", ".3#....", ".......");
    Set<Cell> enemies = Set.of(new Cell(6, 2), new Cell(3, 1));
    PathQuery archer =
        new PathQuery().from(0, 0).maxCost(5).avoiding((x, y) -> enemies.contains(new Cell(x, y)));

    MovementRange range = new MovementRange(grid, policy);
    range.compute(archer);
    Main.expect(range.size() == 8 && range.cost(3, 2) == 5, "eight cells light up");

    GridPath path = new AStar(grid, policy).findPath(archer.to(6, 2).within(3));
    Main.expect(
        path.found() && path.endX() == 3 && path.endY() == 2,
        "the archer stops three cells from the enemy");
    Main.expect(
        new LineOfSight(grid, policy).canSee(path.endX(), path.endY(), 6, 2), "and sees it");
  }
}
