package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/** Reads the ways that a tile keeps from its doors. Each is read from its far end. */
final class Trees {
  /** One step in so many stands for the others when the callbacks are asked. */
  private static final int SAMPLE_STRIDE = 3;

  private final Terrain terrain;
  private final Moves moves;
  private final int[] spare = new int[Tile.TREE_INTS];

  Trees(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * The cost between a door and a place, or {@link Costs#INFINITE}, for a unit of one cell. The
   * tile must keep its trees, and be reversible.
   */
  long cost(Tile tile, int door, int place, boolean towardDoor) {
    int tree = tile.tree(door);
    int step = Tile.lastStep(tile.page, tree, place);
    if (step == Tile.UNREACHED) {
      return Costs.INFINITE;
    }
    long cost = 0;
    int back = towardDoor ? 1 : 0;
    int x = tile.left + place % Tile.SIDE;
    int y = tile.top + place / Tile.SIDE;
    for (int at = place; step != Directions.NONE; step = Tile.lastStep(tile.page, tree, at)) {
      int entered =
          terrain.cell(
              terrain.wrapX(x - back * Directions.dx(step)),
              terrain.wrapY(y - back * Directions.dy(step)));
      cost += terrain.cost(entered) * moves.length(step);
      at -= Tile.offset(step);
      x -= Directions.dx(step);
      y -= Directions.dy(step);
    }
    return cost;
  }

  /**
   * About what the callbacks add to a way of some cost between a door and a place. It leaves out
   * what can often be stepped round: a forbidden step, or a dear one on its own.
   */
  long surcharge(Tile tile, int door, int place, boolean towardDoor, long cost, Hazards hazards) {
    int tree = tile.tree(door);
    int at = place;
    int x = tile.left + at % Tile.SIDE;
    int y = tile.top + at / Tile.SIDE;
    long sum = 0;
    int surcharge = 0;
    int raised = 0;
    int untilSample = 0;
    for (int step = Tile.lastStep(tile.page, tree, at);
        step != Directions.NONE;
        step = Tile.lastStep(tile.page, tree, at)) {
      at -= Tile.offset(step);
      x -= Directions.dx(step);
      y -= Directions.dy(step);
      if (untilSample-- == 0) {
        untilSample = SAMPLE_STRIDE - 1;
        int back = towardDoor ? 1 : 0;
        surcharge =
            Math.max(
                hazards.leastSurcharge(
                    terrain.wrapX(x + back * Directions.dx(step)),
                    terrain.wrapY(y + back * Directions.dy(step)),
                    towardDoor ? Directions.opposite(step) : step),
                0);
        raised += Integer.signum(surcharge);
      }
      sum += surcharge * moves.length(step);
    }
    return raised == 1 && sum > cost ? 0 : sum;
  }

  /** Appends the steps of the way from a door to a place, last first, each with a mark. */
  void addBackward(DoorGraph graph, Tile tile, int door, int place, int mark, Trail trail) {
    int[] ints = tile.keepsTrees() ? tile.page : spare;
    int tree = tile.keepsTrees() ? tile.tree(door) : 0;
    if (!tile.keepsTrees()) {
      graph.writeTree(tile, door, spare);
    }
    int first = trail.size();
    int at = place;
    for (int step = Tile.lastStep(ints, tree, at);
        step != Directions.NONE;
        step = Tile.lastStep(ints, tree, at)) {
      trail.add(step | mark);
      at -= Tile.offset(step);
    }
    trail.markDoor(first);
  }
}
