package io.github.tilepath.internal;

/**
 * Successors for a unit with no rules of its own, read straight from the grid's tables.
 *
 * <p>On level ground most cells have one canonical successor, straight ahead. A run of them is
 * labelled without a turn in the queue, as in the bounded jumps of Sturtevant and Rabin (IJCAI
 * 2016).
 */
public final class GridExpander implements Expander {
  /** The most steps to a successor. Longer runs measured no faster. */
  static final int LONGEST_RUN = 16;

  /** A run may be this much longer for each step by which the way exceeds its first estimate. */
  private static final int RUN_PER_DETOUR = 8;

  private final Terrain terrain;
  private final MoveRule rule;
  private final Travel travel;

  /** The cost of all open cells, or 0 if they differ. */
  private int uniformCost;

  /** Turns the cost of a detour into the length of a run. */
  private int runShift;

  public GridExpander(Terrain terrain, MoveRule rule, Travel travel) {
    this.terrain = terrain;
    this.rule = rule;
    this.travel = travel;
  }

  @Override
  public void prepare() {
    uniformCost = terrain.isUniform() ? terrain.lowestCost() : 0;
    long cheapestStep = (long) Costs.STRAIGHT * terrain.lowestCost();
    runShift = 63 - Long.numberOfLeadingZeros(cheapestStep / RUN_PER_DETOUR);
  }

  @Override
  public int typicalSteps() {
    return uniformCost != 0 ? LONGEST_RUN / 2 : 1;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    boolean level = isLevel(cell);
    int here = cost(cell);
    // A search that heads straight for its goal would never need the cells of a run.
    int longest = (int) Math.min(search.detour() >> runShift, LONGEST_RUN);
    int moves = rule.canonical(level ? arrival : Directions.NONE, terrain.openNeighbors(cell));
    for (; moves != 0; moves &= moves - 1) {
      int direction = Directions.first(moves);
      int next = cell + terrain.offset(direction);
      long cost = level ? here : travel.stepCost(here, terrain.cost(next));
      run(search, next, x, y, g + cost * Directions.length(direction), direction, longest);
    }
  }

  /** Goes on from a neighbour of (x, y) while the only step worth taking is straight ahead. */
  private void run(
      Search search, int first, int x, int y, long firstG, int direction, int longest) {
    int cell = first;
    long g = firstG;
    int steps = 1;
    for (; isLevel(cell) && search.mayPass(cell); steps++) {
      int onward = rule.canonical(direction, terrain.openNeighbors(cell));
      if ((onward & ~(1 << direction)) != 0 || (steps >= longest && onward != 0)) {
        break;
      }
      if (!search.pass(cell, g, direction) || onward == 0) {
        return;
      }
      g += cost(cell) * Directions.length(direction);
      cell += terrain.offset(direction);
    }
    search.reach(
        cell,
        x + steps * Directions.dx(direction),
        y + steps * Directions.dy(direction),
        g,
        direction);
  }

  private boolean isLevel(int cell) {
    return uniformCost != 0 || terrain.isLevel(cell);
  }

  private int cost(int cell) {
    return uniformCost != 0 ? uniformCost : terrain.cost(cell);
  }
}
