package example.shrinkers;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.replay.Digests;
import java.io.IOException;

/** A small game to shrink. It checks what a shrinker could break, and then prints the digests. */
public final class Game {
  private Game() {}

  public static void main(String[] args) throws IOException {
    Grid grid = new Grid(20, 20);
    // Only the pathfinder holds these views.
    Pathfinder tanks =
        Pathfinder.of(grid.view((x, y, cost) -> cost).view(2, 2), NeighborPolicy.EIGHT_WAY);
    System.gc();
    grid.fillBlocked(10, 0, 1, 20, true);
    if (tanks.findPath(0, 0, 18, 0).found()) {
      throw new AssertionError(
          "a path leads through a wall: the view has stopped following its grid");
    }
    System.out.println(Digests.compute());
  }
}
