package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import java.util.List;

/** Everything that is timed on whole queries. */
public enum Engine {
  GDX_AI("gdx-ai"),
  GAND("gand"),
  ASTAR("AStar"),
  ASTAR_LANDMARKS("AStar + landmarks"),
  JUMP("JumpPointSearch"),
  JUMP_LANDMARKS("JumpPointSearch + landmarks"),
  HIERARCHY("HierarchicalSearch"),
  OF("Pathfinder.of"),
  APPROXIMATE("Pathfinder.approximate");

  static final List<Engine> SOLVERS =
      List.of(ASTAR, ASTAR_LANDMARKS, JUMP, JUMP_LANDMARKS, HIERARCHY);

  /** The solvers that choose their own method. Releases before 1.3.0 lack them. */
  static final List<Engine> AUTOMATIC = List.of(OF, APPROXIMATE);

  static final List<Engine> PLAIN = List.of(ASTAR, JUMP, HIERARCHY);

  final String label;

  Engine(String label) {
    this.label = label;
  }

  boolean isPeer() {
    return this == GDX_AI || this == GAND;
  }

  Contender on(Workload workload) {
    return switch (this) {
      case GDX_AI -> new GdxAiContender(workload);
      case GAND -> new GandContender(workload);
      default ->
          new TilepathContender(
              workload, pathfinder(workload.grid, workload.movement), workload.options);
    };
  }

  /** The peers add in floats, and the hierarchy's extra cost has a table of its own. */
  void checkCost(double cost, double cheapest, String query) {
    double most = this == HIERARCHY || this == APPROXIMATE ? 1.5 : 1 + 1e-4;
    if (!(cost >= cheapest * (1 - 1e-4) && cost <= cheapest * most)) {
      throw new AssertionError(label + " gave " + cost + ", not " + cheapest + ", for " + query);
    }
  }

  Pathfinder pathfinder(Grid grid, Movement movement) {
    return switch (this) {
      case ASTAR -> new AStar(grid, movement);
      case ASTAR_LANDMARKS -> new AStar(grid, movement, Landmarks.build(grid, movement, 8));
      case JUMP -> new JumpPointSearch(grid, movement);
      case JUMP_LANDMARKS ->
          new JumpPointSearch(grid, movement, Landmarks.build(grid, movement, 8));
      case HIERARCHY -> new HierarchicalSearch(grid, movement);
      case OF -> Pathfinder.of(grid, movement);
      case APPROXIMATE -> Pathfinder.approximate(grid, movement);
      default -> throw new IllegalArgumentException(label + " is no Pathfinder");
    };
  }
}
