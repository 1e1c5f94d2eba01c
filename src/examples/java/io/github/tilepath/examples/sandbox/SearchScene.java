package io.github.tilepath.examples.sandbox;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import java.util.LinkedHashMap;
import java.util.Map;

/** A scene that finds one path, and times the search that gives it. */
abstract class SearchScene implements Scene {
  static final String PRINT_RESULT =
      "System.out.printf(\"%s %.2f%n\", path.status(), path.cost());\n";

  /** A browser's clock ticks in tenths of a millisecond or slower, and a search takes less. */
  private static final long SAMPLE_NANOS = 4_000_000;

  /**
   * The fastest of this many samples is shown, since a browser optimises code only after it has run
   * a while.
   */
  private static final int SAMPLES = 60;

  final Setup setup;
  final int unitSize;
  final GridPath path = new GridPath();

  private Runnable search = () -> {};
  private int samples;
  private long bestNanos;

  SearchScene(Setup setup) {
    this.setup = setup;
    unitSize = setup.settings.unitSize();
  }

  /** Fills {@code path}, and returns the work to time. */
  abstract Runnable solve();

  final PathQuery query() {
    PathQuery query = new PathQuery().to(setup.goal.x(), setup.goal.y());
    query.unitSize(unitSize, unitSize);
    return setup.settings.shoots() ? query.within(range()).inSight() : query;
  }

  /** Returns the declaration of {@link #query}, with no semicolon, so that options may follow. */
  final String queryInJava() {
    return ("PathQuery query = new PathQuery().to(" + Program.at(setup.goal) + ")")
        + (unitSize == 1 ? "" : "\n    .unitSize(" + unitSize + ", " + unitSize + ")")
        + (setup.settings.shoots() ? "\n    .within(" + range() + ").inSight()" : "");
  }

  private int range() {
    return 6 * setup.board.scale();
  }

  @Override
  public final void refresh() {
    search = solve();
    samples = 1;
    bestNanos = sample();
  }

  @Override
  public final boolean update(double seconds) {
    if (samples == SAMPLES) {
      return false;
    }
    samples++;
    bestNanos = Math.min(bestNanos, sample());
    return samples % 5 == 0;
  }

  private long sample() {
    long start = System.nanoTime();
    int runs = 0;
    do {
      search.run();
      runs++;
    } while (System.nanoTime() - start < SAMPLE_NANOS);
    return (System.nanoTime() - start) / runs;
  }

  final void paintPath(Painter painter) {
    if (unitSize > 1) {
      painter.coveredCells(path, unitSize);
      painter.footprint(setup.start, unitSize, Painter.BLUE);
      boolean stopsShort = path.found() && setup.settings.shoots();
      painter.footprint(stopsShort ? end() : setup.goal, unitSize, Painter.RED);
    }
    painter.path(path, path.found() ? Painter.BLUE : Painter.RED, 0.22);
    if (path.found() && setup.settings.shoots()) {
      painter.shot(shooter(), setup.goal);
    }
  }

  private Cell end() {
    return new Cell(path.endX(), path.endY());
  }

  /** Returns a cell of the unit, at the path's end, that has the goal in range and in sight. */
  private Cell shooter() {
    PathQuery standing = query().unitSize(1, 1).maxCost(0);
    Pathfinder finder = new AStar(setup.board.grid, setup.board.movement());
    return setup.board.footprint(end(), unitSize).stream()
        .filter(cell -> finder.findPath(standing.from(cell.x(), cell.y())).found())
        .findFirst()
        .orElse(end());
  }

  @Override
  public Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Status", path.status().name());
    boolean isToClosest = !path.found() && path.size() > 0;
    figures.put(isToClosest ? "Cost to closest" : "Cost", Figures.twoDecimals(path.cost()));
    figures.put("Search time", Figures.micros(bestNanos));
    return figures;
  }

  /** Returns a sentence if the unit cannot stand on the start, and otherwise an empty text. */
  final String aboutStart() {
    String misfit = setup.misfit(setup.start, unitSize);
    return misfit.isEmpty() || path.size() <= 1 ? misfit : misfit + "The unit steps out first. ";
  }

  /** Returns sentences on why the path was not found. */
  final String whyNot() {
    boolean shoots = setup.settings.shoots();
    String aboutGoal = shoots ? "" : setup.misfit(setup.goal, unitSize);
    boolean isStuckOnStart = path.size() <= 1 && !aboutStart().isEmpty();
    if (isStuckOnStart || !aboutGoal.isEmpty()) {
      return aboutStart() + aboutGoal;
    }
    String noPath = unitSize == 1 ? "No path" : "No path that is wide enough";
    return aboutStart() + noPath + (shoots ? " leads to a clear shot. " : " leads to the goal. ");
  }
}
