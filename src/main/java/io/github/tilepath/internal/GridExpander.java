package io.github.tilepath.internal;

/** Successors for a unit with no rules of its own, read straight from the grid's tables. */
public final class GridExpander implements Expander {
  private final Terrain terrain;
  private final MoveRule rule;
  private final Travel travel;

  public GridExpander(Terrain terrain, MoveRule rule, Travel travel) {
    this.terrain = terrain;
    this.rule = rule;
    this.travel = travel;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    boolean uniform = terrain.isUniform();
    boolean level = uniform || terrain.isLevel(cell);
    int here = uniform ? terrain.lowestCost() : terrain.cost(cell);
    int moves = rule.canonical(level ? arrival : Directions.NONE, terrain.openNeighbors(cell));
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      int next = cell + terrain.offset(direction);
      int cost = level ? here : travel.stepCost(here, terrain.cost(next));
      search.reach(
          next,
          x + Directions.dx(direction),
          y + Directions.dy(direction),
          g + cost * Directions.length(direction),
          direction);
    }
  }
}
