package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Replay.Call;
import io.github.tilepath.bench.Replay.Game;
import io.github.tilepath.bench.Replay.Kind;
import io.github.tilepath.bench.Replay.Level;
import io.github.tilepath.field.MovementRange;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Plays one level of a replay behind some pathfinder, and checks every length. The game's own
 * arrays are edited for every player, because the game keeps them whichever pathfinder it uses.
 */
abstract class ReplayPlayer {
  final Game game;
  final Level level;
  final int width;
  final boolean[][] open;

  /** Each edit as y, then x in 13 bits, its layer in 4, and whether it opens the cell. */
  private final int[] edits;

  private final Call[] queries;

  /** For each query, how many edits come before it. */
  private final int[] editsBefore;

  ReplayPlayer(Game game, Level level) {
    this.game = game;
    this.level = level;
    width = level.width();
    open = level.layers().stream().map(boolean[]::clone).toArray(boolean[][]::new);
    queries =
        level.calls().stream()
            .filter(call -> !isEdit(call))
            .map(ReplayPlayer::copy)
            .toArray(Call[]::new);
    edits = new int[level.calls().size() - queries.length];
    editsBefore = new int[queries.length];
    int edit = 0;
    int query = 0;
    for (Call call : level.calls()) {
      if (isEdit(call)) {
        edits[edit++] =
            call.y() << 18 | call.x() << 5 | call.layer() << 1 | (call.kind() == Kind.OPEN ? 1 : 0);
      } else {
        editsBefore[query++] = edit;
      }
    }
  }

  private static boolean isEdit(Call call) {
    return call.kind() == Kind.OPEN || call.kind() == Kind.BLOCK;
  }

  /** Copies lie side by side in memory, so reading them adds little to anyone's time. */
  private static Call copy(Call call) {
    return new Call(
        call.kind(), call.layer(), call.x(), call.y(), call.goalX(), call.goalY(), call.steps());
  }

  /** Puts the level back as it began. This is not timed. */
  void reset() {
    for (int layer = 0; layer < open.length; layer++) {
      System.arraycopy(level.layers().get(layer), 0, open[layer], 0, open[layer].length);
    }
  }

  /** Plays all calls, and returns the sum of the distances that the fields gave. */
  final long play() {
    long distances = 0;
    boolean reportsEdits = game == Game.SETTLERS;
    for (int query = 0, next = 0; query < queries.length; query++) {
      for (; next < editsBefore[query]; next++) {
        int edit = edits[next];
        int x = edit >> 5 & 0x1FFF;
        int y = edit >> 18;
        open[edit >> 1 & 15][y * width + x] = (edit & 1) != 0;
        if (reportsEdits) {
          edited(edit >> 1 & 15, x, y, (edit & 1) != 0);
        }
      }
      Call call = queries[query];
      if (!reportsEdits) {
        refilled(call.layer());
      }
      if (call.kind() == Kind.FIELD) {
        distances += sumField(call);
      } else if (steps(call) != call.steps()) {
        throw new AssertionError(
            getClass().getSimpleName() + " gave " + steps(call) + " steps for " + call);
      }
    }
    return distances;
  }

  /** Reads the distances along the row of the field's centre, which checks them at little cost. */
  private long sumField(Call call) {
    computeField(call);
    long sum = 0;
    for (int x = 0; x < width; x++) {
      sum += distance(call.layer(), x, call.y());
    }
    return sum;
  }

  /** The game has changed one cell. */
  void edited(int layer, int x, int y, boolean isOpen) {}

  /** The game has filled an array again, and does not say what has changed. */
  void refilled(int layer) {}

  /** Finds a path and writes out its cells. Returns its steps, or -1 if there is none. */
  abstract int steps(Call call);

  abstract void computeField(Call call);

  /** The steps to a cell in the last field, or -1 if the field does not hold the cell. */
  abstract int distance(int layer, int x, int y);

  /** The hand-written search, which reads the game's arrays. */
  static class Baseline extends ReplayPlayer {
    private final ArraySearch[] searches;

    Baseline(Game game, Level level) {
      super(game, level);
      searches =
          Stream.of(open)
              .map(cells -> new ArraySearch(cells, width, game == Game.SETTLERS))
              .toArray(ArraySearch[]::new);
    }

    /** Each game gets the faster of the two searches. */
    @Override
    int steps(Call call) {
      int start = call.y() * width + call.x();
      int goal = call.goalY() * width + call.goalX();
      ArraySearch search = searches[call.layer()];
      return game == Game.SETTLERS || start == goal
          ? search.aStar(start, goal)
          : search.breadthFirst(start, goal, Integer.MAX_VALUE);
    }

    @Override
    void computeField(Call call) {
      searches[call.layer()].breadthFirst(
          call.y() * width + call.x(), -1, call.steps() < 0 ? Integer.MAX_VALUE : call.steps());
    }

    @Override
    int distance(int layer, int x, int y) {
      return searches[layer].distance(y * width + x);
    }
  }

  /** One grid and one pathfinder for each layer. */
  static final class Library extends ReplayPlayer {
    private final Grid[] grids;
    private final Pathfinder[] finders;
    private final MovementRange[] ranges;
    private final GridPath path = new GridPath();

    Library(Game game, Level level, BiFunction<Grid, Movement, Pathfinder> maker) {
      super(game, level);
      Movement movement = game.movement();
      grids =
          Stream.generate(() -> new Grid(width, level.height()))
              .limit(open.length)
              .toArray(Grid[]::new);
      finders =
          Stream.of(grids).map(grid -> maker.apply(grid, movement)).toArray(Pathfinder[]::new);
      ranges =
          Stream.of(grids)
              .map(grid -> new MovementRange(grid, movement))
              .toArray(MovementRange[]::new);
    }

    @Override
    void reset() {
      super.reset();
      for (int layer = 0; layer < open.length; layer++) {
        refilled(layer);
      }
    }

    @Override
    void edited(int layer, int x, int y, boolean isOpen) {
      grids[layer].setBlocked(x, y, !isOpen);
    }

    @Override
    void refilled(int layer) {
      grids[layer].setOpenCells(open[layer]);
    }

    @Override
    int steps(Call call) {
      return finders[call.layer()]
              .findPath(call.x(), call.y(), call.goalX(), call.goalY(), path)
              .size()
          - 1;
    }

    @Override
    void computeField(Call call) {
      ranges[call.layer()].compute(
          call.x(), call.y(), call.steps() < 0 ? Double.POSITIVE_INFINITY : call.steps());
    }

    @Override
    int distance(int layer, int x, int y) {
      return ranges[layer].contains(x, y) ? (int) ranges[layer].cost(x, y) : -1;
    }
  }
}
