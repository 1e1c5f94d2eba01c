package io.github.tilepath.examples.sandbox;

import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import java.util.Map;

/** One search, with what it cost. */
final class PathScene extends SearchScene {

  PathScene(Setup setup) {
    super(setup);
  }

  @Override
  Runnable solve() {
    // A game would keep its solver. This one is made anew so that landmarks are never stale.
    Pathfinder finder = setup.solver.on(setup.board);
    PathQuery query = setup.query().from(setup.start.x(), setup.start.y()).orClosest();
    finder.findPath(query, path);
    return () -> finder.findPath(query, path);
  }

  @Override
  public void paint(Painter painter) {
    if (setup.unitSize > 1) {
      painter.footprints(path, setup.unitSize);
    }
    painter.path(path, path.found() ? Painter.BLUE : Painter.RED, 0.24);
  }

  @Override
  public Map<String, String> figures() {
    Map<String, String> figures = super.figures();
    figures.put("Expansions", String.valueOf(path.expansions()));
    return figures;
  }

  @Override
  public String java() {
    return ("Pathfinder finder = " + setup.solver.java + ";\n")
        + ("PathQuery query = " + setup.queryInJava() + ".orClosest();\n")
        + ("GridPath path = finder.findPath(query.from(" + Setup.arguments(setup.start) + "));");
  }
}
