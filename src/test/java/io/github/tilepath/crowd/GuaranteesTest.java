package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The guarantees of docs/crowds.md that are about arriving, on seeded games. */
class GuaranteesTest {
  /** {@code -Dgames=N} plays more. */
  @Test
  void unitsComeToRestForATrueReasonAndNeverCutThemselvesOff() {
    int stuck = 0;
    for (int seed = 0; seed < Seeds.count("games", 300); seed++) {
      SettlingGame game = new SettlingGame(seed);
      game.play();
      stuck += game.members.stream().filter(member -> game.crowd.isStuck(member.id)).count();
    }
    assertTrue(stuck > 20, "the games are hard enough to leave " + stuck + " units stuck");
  }

  /** {@code -Ddoors=N} tries more. */
  @Test
  void smallGroupsPassADoorWhateverTheirTeamsSizesAndSpeeds() {
    for (int seed = 0; seed < Seeds.count("doors", 100); seed++) {
      Random random = Grids.seeded(seed);
      int size = 1 + random.nextInt(3);
      int room = 5 * size + 2;
      int width = 2 * room + 1 + random.nextInt(2) * random.nextInt(8);
      int door = random.nextInt(5 * size + 2);
      Grid grid =
          Grid.of(
              width,
              6 * size + 1,
              (x, y) -> x < room || x >= width - room || (y >= door && y < door + size));
      WatchedCrowd watched = new WatchedCrowd(grid, Board.random(random));
      watched.addKind(size, size, 1 + random.nextInt(2));
      boolean hasSpeeds = random.nextBoolean();
      for (int side = 0; side < 2; side++) {
        List<Cell> starts = posts(random, size, side == 0 ? 0 : width - 3 * size);
        List<Cell> goals = posts(random, size, side == 1 ? 0 : width - 3 * size);
        for (int i = random.nextInt(4); i >= 0; i--) {
          Kind kind = watched.kinds.get(random.nextInt(2));
          Cell goal = goals.get(i);
          int unit = watched.send(kind, starts.get(i).x(), starts.get(i).y(), goal.x(), goal.y());
          watched.crowd.setTeam(unit, random.nextInt(3));
          if (hasSpeeds) {
            watched.withSpeed(unit, random.nextDouble(0.3, 0.8));
          }
        }
      }
      watched.arrive(3000);
    }
  }

  /** Returns places in random order that leave a large unit room to pass between them. */
  private static List<Cell> posts(Random random, int size, int left) {
    List<Cell> posts = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      posts.add(new Cell(left + i % 2 * 2 * size, i / 2 * 2 * size + i % 2 * size));
    }
    Collections.shuffle(posts, random);
    return posts;
  }

  @Test
  void unitsThatChaseEachOtherInACycleComeToRest() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(30, 30), FOUR_WAY);
    List.of(watched.add(0, 0), watched.add(29, 2), watched.add(13, 29))
        .forEach(unit -> watched.crowd.chase(unit, (unit + 1) % 3, 2));
    watched.rest(100);
    for (int unit : watched.units) {
      assertTrue(watched.crowd.meetsGoal(unit) || watched.crowd.isStuck(unit));
    }
  }

  @Test
  void aStuckUnitGoesOnWhenAFoeFarAwayWalksOffByItself() {
    Grid grid = Grid.of(100, 80, (x, y) -> x != 50 || y == 0 || y == 79);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    List.of(0, 79).forEach(y -> watched.crowd.setTeam(watched.add(50, y), 1));
    IntStream.range(0, 12).forEach(i -> watched.send(40 + i % 3, i / 3, 60, 2));
    watched.rest(40);
    assertEquals(12, watched.units.stream().filter(watched.crowd::isStuck).count());
    watched.crowd.setGoal(1, 90, 70);
    watched.arrive(260);
  }
}
