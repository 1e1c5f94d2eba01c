package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.bench.Replay.Call;
import io.github.tilepath.bench.Replay.Game;
import io.github.tilepath.bench.Replay.Kind;
import io.github.tilepath.bench.Replay.Level;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded calls of the same kinds as the recorded ones, for a run with no recordings. */
final class GeneratedReplays {
  private final Random random = new Random(1);
  private final Level level;
  private final boolean[] open;
  private final ArraySearch search;

  private GeneratedReplays(Game game, Grid map) {
    level = new Level(map.width(), map.height());
    open = new boolean[map.width() * map.height()];
    for (int y = 1; y < map.height() - 1; y++) {
      for (int x = 1; x < map.width() - 1; x++) {
        open[y * map.width() + x] = !map.isBlocked(x, y);
      }
    }
    level.layers().add(open.clone());
    search = new ArraySearch(open, map.width(), game == Game.SETTLERS);
  }

  static Replay make(Game game, Effort effort) {
    Random random = new Random(2);
    Level level =
        game == Game.SETTLERS
            ? new GeneratedReplays(game, Grid.of(256, 256, (x, y) -> random.nextInt(25) > 0))
                .playSettlers(effort.share(40_000))
            : new GeneratedReplays(game, GeneratedMaps.make("rooms", 48))
                .playDungeon(effort.share(2500));
    return new Replay(game, List.of(level));
  }

  /** Half of the trips are a few steps long, and a tree grows or falls before each. */
  private Level playSettlers(int trips) {
    List<Integer> trees = IntStream.generate(this::openCell).limit(500).boxed().toList();
    for (int i = 0; i < trips; i++) {
      toggle(trees.get(random.nextInt(trees.size())));
      int start = openCell();
      int reach = 1 + (int) (-10 * Math.log(1 - random.nextDouble()) * random.nextDouble());
      int x = start % level.width() + random.nextInt(-reach, reach + 1);
      int y = start / level.width() + random.nextInt(-reach, reach + 1);
      if (x > 0
          && y > 0
          && x < level.width()
          && y < level.height()
          && open[y * level.width() + x]) {
        path(start, y * level.width() + x);
      }
    }
    return level;
  }

  /** Each monster sees other cells as blocked, so many cells change between two queries. */
  private Level playDungeon(int turns) {
    for (int i = 0; i < turns; i++) {
      List<Integer> blocked =
          IntStream.generate(this::openCell).distinct().limit(45).boxed().toList();
      blocked.forEach(this::toggle);
      path(openCell(), openCell());
      if (i % 30 == 0) {
        int cell = openCell();
        level
            .calls()
            .add(
                new Call(
                    Kind.FIELD,
                    0,
                    cell % level.width(),
                    cell / level.width(),
                    0,
                    0,
                    i % 180 == 0 ? -1 : 3));
      }
      blocked.forEach(this::toggle);
    }
    return level;
  }

  private int openCell() {
    return random.ints(0, open.length).filter(cell -> open[cell]).findFirst().orElseThrow();
  }

  private void toggle(int cell) {
    open[cell] = !open[cell];
    level
        .calls()
        .add(
            new Call(
                open[cell] ? Kind.OPEN : Kind.BLOCK,
                0,
                cell % level.width(),
                cell / level.width(),
                0,
                0,
                0));
  }

  private void path(int start, int goal) {
    int width = level.width();
    level
        .calls()
        .add(
            new Call(
                Kind.PATH,
                0,
                start % width,
                start / width,
                goal % width,
                goal / width,
                search.aStar(start, goal)));
  }
}
