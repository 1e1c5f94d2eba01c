package io.github.tilepath;

/** The pathfinder of {@link Pathfinder#approximate}. */
class ApproximatePathfinderTest extends PathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return Pathfinder.approximate(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement) {
    return Pathfinder.approximate(grid, movement);
  }

  @Override
  protected double bound() {
    return 1.25;
  }

  @Override
  protected int weight() {
    return 16;
  }
}
