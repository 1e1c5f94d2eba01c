package io.github.tilepath.internal;

/** Successors for a unit with no rules of its own, read straight from the grid's tables. */
public final class GridExpander implements Expander {
  private final Terrain terrain;
  private final MoveRule rule;
  private final Travel travel;

  /** The cost of all open cells, or 0 if they differ. */
  private int uniformCost;

  public GridExpander(Terrain terrain, MoveRule rule, Travel travel) {
    this.terrain = terrain;
    this.rule = rule;
    this.travel = travel;
  }

  @Override
  public void prepare() {
    uniformCost = terrain.isUniform() ? terrain.lowestCost() : 0;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    boolean uniform = uniformCost != 0;
    boolean level = uniform || terrain.isLevel(cell);
    int here = uniform ? uniformCost : terrain.cost(cell);
    int moves = rule.canonical(level ? arrival : Directions.NONE, terrain.openNeighbors(cell));
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      int next = cell + terrain.offset(direction);
      long nextG =
          g
              + (level ? here : travel.stepCost(here, terrain.cost(next)))
                  * Directions.length(direction);
      if (uniform
          && rule.canonical(direction, terrain.openNeighbors(next)) == 0
          && search.mayPass(next)) {
        // A dead end needs no estimate and no turn in the queue.
        search.pass(next, nextG, direction);
      } else {
        search.reach(
            next, x + Directions.dx(direction), y + Directions.dy(direction), nextG, direction);
      }
    }
  }
}
