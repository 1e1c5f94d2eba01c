package example.games;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.motion.PathFollower;

/** Creeps follow one field to the base, and no tower may seal it off. */
final class TowerDefence {
  private final Grid grid = new Grid(9, 5);
  private final Pathfinder finder = new AStar(grid, NeighborPolicy.FOUR_WAY);

  private boolean build(int x, int y) {
    grid.setBlocked(x, y, true);
    boolean stillOpen = finder.isConnected(0, 0, 8, 0);
    grid.setBlocked(x, y, stillOpen);
    return stillOpen;
  }

  static void play() {
    TowerDefence game = new TowerDefence();
    FlowField field = new FlowField(game.grid, NeighborPolicy.FOUR_WAY);
    field.compute(8, 0);
    int towers = 0;
    for (int y = 0; y < 5; y++) {
      towers += game.build(4, y) ? 1 : 0;
    }
    Main.expect(towers == 4, "the tower that would seal the base is refused");

    PathFollower creep =
        new PathFollower(game.grid, NeighborPolicy.FOUR_WAY)
            .tileSize(16, 16)
            .speed(32)
            .placeAt(0, 0);
    creep.follow(field.pathFrom(0, 0));
    int frames = 0;
    for (; !creep.isDone(); frames++) {
      creep.update(0.125);
    }
    Main.expect(frames == 64 && creep.cellX() == 8, "a creep walks round the towers in 8 seconds");
  }
}
