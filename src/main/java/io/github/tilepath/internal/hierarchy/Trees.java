package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Reads the ways that a tile keeps from its doors. Each is read from its far end. */
final class Trees extends QueryPart {
  /** One step in so many stands for the others when the callbacks are asked. */
  private static final int SAMPLE_STRIDE = 3;

  private final int[] spare = new int[Tile.TREE_INTS];

  Trees(QueryContext context) {
    super(context);
  }

  /**
   * The cost between a door and a place, or {@link Costs#INFINITE}, for a unit of one cell. The
   * tile must keep its trees, and be reversible.
   */
  long cost(Tile tile, int door, int place, boolean towardDoor) {
    int tree = tile.tree(door);
    if (Tile.lastStep(tile.page, tree, place) == Tile.UNREACHED) {
      return Costs.INFINITE;
    }
    long cost = 0;
    for (int at = place, root = tile.placeOf(door); at != root; ) {
      int step = Tile.lastStep(tile.page, tree, at);
      int entered = towardDoor ? at - Tile.offset(step) : at;
      int cell = terrain.cell(tiling.x(tile, entered), tiling.y(tile, entered));
      cost += terrain.cost(cell) * moves.length(step);
      at -= Tile.offset(step);
    }
    return cost;
  }

  /**
   * About what the callbacks add to a way of some cost between a door and a place. It leaves out
   * what can often be stepped round: a forbidden step, or a dear one on its own.
   */
  long surcharge(Tile tile, int from, int to, Hazards hazards) {
    int tree = tile.tree(from);
    long sum = 0;
    int surcharge = 0;
    for (int at = tile.placeOf(to), count = 0; at != tile.placeOf(from); count++) {
      int step = Tile.lastStep(tile.page, tree, at);
      at -= Tile.offset(step);
      if (count % SAMPLE_STRIDE == 0) {
        int least = hazards.leastSurcharge(tiling.x(tile, at), tiling.y(tile, at), step);
        surcharge = least < Hazards.OBSTACLE ? least : 0;
      }
      sum += surcharge * moves.length(step);
    }
    return sum;
  }

  /** Appends the steps of the way from a door to a place, last first, each with a mark. */
  void addBackward(Tile tile, int door, int place, int mark, IntArrayList trail) {
    int[] ints = tile.keepsTrees() ? tile.page : spare;
    int tree = tile.keepsTrees() ? tile.tree(door) : 0;
    if (!tile.keepsTrees()) {
      context.graph.writeTree(tile, door, spare);
    }
    int first = trail.size();
    for (int at = place, root = tile.placeOf(door); at != root; ) {
      int step = Tile.lastStep(ints, tree, at);
      trail.add(step | mark);
      at -= Tile.offset(step);
    }
    Trail.markDoor(trail, first);
  }
}
