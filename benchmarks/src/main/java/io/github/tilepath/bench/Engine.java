package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;

/** Everything that is timed on whole queries. */
public enum Engine {
  GDX_AI("gdx-ai"),
  GAND("gand"),
  ASTAR("AStar"),
  ASTAR_LANDMARKS("AStar + landmarks"),
  JUMP("JumpPointSearch"),
  JUMP_LANDMARKS("JumpPointSearch + landmarks");

  final String label;

  Engine(String label) {
    this.label = label;
  }

  Contender on(Workload workload) {
    return switch (this) {
      case GDX_AI -> new GdxAiContender(workload);
      case GAND -> new GandContender(workload);
      default -> new TilepathContender(workload, pathfinder(workload.grid, workload.policy));
    };
  }

  Pathfinder pathfinder(Grid grid, NeighborPolicy policy) {
    return switch (this) {
      case ASTAR -> new AStar(grid, policy);
      case ASTAR_LANDMARKS -> new AStar(grid, policy, Landmarks.build(grid, policy, 8));
      case JUMP -> new JumpPointSearch(grid, policy);
      case JUMP_LANDMARKS -> new JumpPointSearch(grid, policy, Landmarks.build(grid, policy, 8));
      default -> throw new IllegalArgumentException(label + " is no Pathfinder");
    };
  }
}
