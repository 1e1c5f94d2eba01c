package example.games;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitStatus;
import io.github.tilepath.fast.JumpPointSearch;
import java.util.stream.IntStream;

/** A player boxes in a squad and clicks on a lake beyond a gate. */
final class MoveOrder {
  private MoveOrder() {}

  static void play() {
    NeighborPolicy policy = NeighborPolicy.EIGHT_WAY;
    Grid grid = new Grid(40, 20);
    grid.fillBlocked(15, 0, 1, 18, true);
    grid.fillBlocked(30, 5, 8, 8, true);
    Crowd crowd = new Crowd(grid, policy);
    int[] squad = IntStream.range(0, 24).map(i -> crowd.add(i % 6, i / 6)).toArray();

    Pathfinder finder = new JumpPointSearch(grid, policy);
    GridPath shore = finder.findPath(new PathQuery().from(0, 0).to(31, 9).orClosest());
    for (int unit : squad) {
      crowd.setGoal(unit, shore.endX(), shore.endY());
    }
    for (int tick = 0; tick < 90; tick++) {
      crowd.step();
    }
    Main.expect(
        IntStream.of(squad).allMatch(unit -> crowd.status(unit) == UnitStatus.ARRIVED),
        "the whole squad arrives");
    Main.expect(crowd.unitAt(29, 9) != Crowd.NO_UNIT, "on the shore nearest to the click");
  }
}
