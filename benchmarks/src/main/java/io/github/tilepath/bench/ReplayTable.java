package io.github.tilepath.bench;

import io.github.tilepath.bench.Replay.Game;
import io.github.tilepath.bench.Replay.Kind;
import io.github.tilepath.bench.Replay.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Two games' own calls, edits included, against a search that is written for their arrays. */
final class ReplayTable {
  private static final List<Engine> ENGINES = List.of(Engine.OF, Engine.ASTAR, Engine.JUMP);

  /** Each player gets so many rounds in a full run, and keeps its best. */
  private static final int ROUNDS = 25;

  private ReplayTable() {}

  static void print(Run run, Report report) throws IOException {
    MixedPlay.run(run.effort().warmUpMillis);
    List<String> columns =
        new ArrayList<>(
            List.of(
                "replay",
                "queries",
                "edits",
                "array code, microseconds a query",
                Engine.GDX_AI.label));
    ENGINES.forEach(engine -> columns.add(engine.label));
    report.table("Replays: speed in times that of hand-written array code", columns);
    for (Game game : Game.values()) {
      List<String> files = run.files("replays", game + ".txt.gz");
      Replay replay =
          files.isEmpty()
              ? GeneratedReplays.make(game, run.effort())
              : Replay.read(game, Path.of(files.get(0)));
      row(
          report,
          game + (files.isEmpty() ? ", generated" : ""),
          replay,
          run.effort().share(ROUNDS));
    }
  }

  private static void row(Report report, String name, Replay replay, int rounds) {
    Game game = replay.game();
    List<Function<Level, ReplayPlayer>> makers = new ArrayList<>();
    makers.add(level -> new ReplayPlayer.Baseline(game, level));
    makers.add(level -> new GdxAiPlayer(game, level));
    ENGINES.forEach(
        engine -> makers.add(level -> new ReplayPlayer.Library(game, level, engine::pathfinder)));
    List<Figure> times =
        race(
            makers.stream().map(maker -> replay.levels().stream().map(maker).toList()).toList(),
            rounds);
    long queries = replay.count(Kind.PATH) + replay.count(Kind.FIELD);
    List<Object> cells =
        new ArrayList<>(
            List.of(
                (double) queries,
                (double) (replay.count(Kind.OPEN) + replay.count(Kind.BLOCK)),
                times.get(0).per(1e3 * queries)));
    times.stream().skip(1).forEach(time -> cells.add(times.get(0).over(time)));
    report.row(name, cells.toArray());
  }

  /**
   * The players take turns. A replay cannot run under JMH, as each round needs an untimed reset.
   */
  private static List<Figure> race(List<List<ReplayPlayer>> players, int rounds) {
    List<List<Double>> timings =
        players.stream().<List<Double>>map(levels -> new ArrayList<>()).toList();
    Set<Long> fieldSums = new HashSet<>();
    for (int round = 0; round < rounds; round++) {
      for (int player = 0; player < players.size(); player++) {
        double nanos = 0;
        long sum = 0;
        for (ReplayPlayer level : players.get(player)) {
          level.reset();
          long start = System.nanoTime();
          sum += level.play();
          nanos += System.nanoTime() - start;
        }
        timings.get(player).add(nanos);
        fieldSums.add(sum);
      }
    }
    if (fieldSums.size() != 1) {
      throw new AssertionError("the players' fields differ: their sums are " + fieldSums);
    }
    return timings.stream().map(Figure::best).toList();
  }
}
