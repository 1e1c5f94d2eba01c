package io.github.tilepath.examples.sandbox;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Shows one search, with the cells that it explored and the cost of its path. */
final class PathScene extends SearchScene {
  private record Cluster(Cell first, Cell last) {}

  private final Solver solver;
  private final Pathfinder exact;
  private final BitSet explored = new BitSet();
  private final List<Cluster> clusters = new ArrayList<>();
  private final int width;
  private Pathfinder finder;
  private long builtAt;
  private double cheapest;

  PathScene(Setup setup) {
    super(setup);
    solver = setup.settings.solver();
    exact = new AStar(setup.board.grid, setup.board.movement());
    width = setup.board.grid.width();
    finder = solver.on(setup.board);
    builtAt = setup.board.grid.version();
  }

  @Override
  Runnable solve() {
    // Landmarks are the only tables that do not update themselves after an edit.
    if (solver == Solver.LANDMARKS && builtAt != setup.board.grid.version()) {
      finder = solver.on(setup.board);
      builtAt = setup.board.grid.version();
    }
    PathQuery query = query().from(setup.start.x(), setup.start.y()).orClosest();
    if (setup.settings.isStraight()) {
      query.straight();
    }
    cheapest = exact.findPath(query).cost();
    finder.findPath(query, path);
    explored.clear();
    clusters.clear();
    finder.forEachExplored(
        (left, top, columns, rows) -> {
          if (columns * rows == 1) {
            explored.set(top * width + left, !setup.board.grid.isBlocked(left, top));
          } else {
            clusters.add(
                new Cluster(new Cell(left, top), new Cell(left + columns - 1, top + rows - 1)));
          }
        });
    return () -> finder.findPath(query, path);
  }

  @Override
  public void paint(Painter painter) {
    painter.explored((x, y) -> explored.get(y * width + x));
    clusters.forEach(cluster -> painter.cluster(cluster.first(), cluster.last()));
    paintPath(painter);
  }

  @Override
  public Map<String, String> figures() {
    Map<String, String> figures = super.figures();
    // Expansions would not compare solvers fairly, since one expansion may explore many cells.
    if (clusters.isEmpty()) {
      figures.put("Cells explored", String.valueOf(explored.cardinality()));
    } else {
      figures.put("Clusters explored", String.valueOf(clusters.size()));
    }
    return figures;
  }

  @Override
  public String note() {
    String cost = Figures.twoDecimals(path.cost());
    if (!path.found()) {
      return whyNot()
          + (path.size() > 1
              ? "The red line leads to the closest cell that can be reached, and costs "
                  + cost
                  + "."
              : "The unit can get no closer.");
    }
    String least = Figures.twoDecimals(cheapest);
    String verdict =
        cost.equals(least)
            ? "This is the cheapest path."
            : ("This path is "
                    + Figures.twoDecimals(100 * (path.cost() / cheapest - 1))
                    + "% more expensive than the")
                + (" cheapest path, which costs " + least + ".");
    String legend =
        clusters.isEmpty()
            ? " The solver explored the pale blue cells."
            : " The solver crossed each framed cluster from entrance to entrance.";
    String shape =
        setup.settings.isStraight()
            ? " It zigzags to stay near a straight line, at no extra cost."
            : "";
    return aboutStart() + verdict + shape + legend;
  }

  @Override
  public String java() {
    return ("Pathfinder finder = " + solver.java + ";\n")
        + (queryInJava() + (setup.settings.isStraight() ? "\n    .straight()" : ""))
        + ("\n    .from(" + Program.at(setup.start) + ").orClosest();\n")
        + "GridPath path = finder.findPath(query);\n"
        + PRINT_RESULT;
  }
}
