package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * The distances from each cell to the landmarks of its connected component, and a copy of the grid
 * on which they were measured.
 */
public final class LandmarkTable {
  final Terrain snapshot;
  private final Moves moves;
  private final Ruler ruler;
  private final int count;

  /** For each cell, its distances to all landmarks, in multiples of {@link #resolution}. */
  private final int[] distances;

  private final long resolution;
  private final boolean rounded;

  public LandmarkTable(
      Terrain snapshot, Moves moves, int count, int[] distances, long resolution, boolean rounded) {
    this.snapshot = snapshot;
    this.moves = moves;
    ruler = new Ruler(snapshot, moves);
    this.count = count;
    this.distances = distances;
    this.resolution = resolution;
    this.rounded = rounded;
  }

  /** A lower bound on the cost between two connected cells, by the triangle inequality. */
  long bound(int cell, int otherCell) {
    int one = cell * count;
    int other = otherCell * count;
    int widest = 0;
    for (int i = 0; i < count; i++) {
      widest = Math.max(widest, Math.abs(distances[one + i] - distances[other + i]));
    }
    return inUnits(widest);
  }

  /**
   * The number of ints in a span, which holds the lowest and the highest distance to each landmark.
   */
  int spanLength() {
    return 2 * count;
  }

  /**
   * Widens a span to include a cell. If {@code alone} is true, the span includes only that cell.
   */
  void widen(int[] spans, int cell, boolean alone) {
    for (int i = 0; i < count; i++) {
      int distance = distances[cell * count + i];
      spans[2 * i] = alone ? distance : Math.min(spans[2 * i], distance);
      spans[2 * i + 1] = alone ? distance : Math.max(spans[2 * i + 1], distance);
    }
  }

  /** A lower bound on the cost between a cell and any cell that a span includes. */
  long bound(int cell, int[] spans) {
    int widest = 0;
    for (int i = 0; i < count; i++) {
      int distance = distances[cell * count + i];
      int outside = Math.max(spans[2 * i] - distance, distance - spans[2 * i + 1]);
      widest = Math.max(widest, outside);
    }
    return inUnits(widest);
  }

  private long inUnits(int multiples) {
    return Math.min((rounded ? multiples - 2 : multiples) * resolution, Costs.MAX_HEURISTIC);
  }

  /**
   * Whether the distances were rounded, which leaves the heuristic admissible but not consistent.
   */
  boolean isRounded() {
    return rounded;
  }

  public boolean isStale(Terrain terrain) {
    return newHeuristic(terrain, moves).isStale();
  }

  LandmarkHeuristic newHeuristic(Terrain terrain, Moves solverMoves) {
    if (!solverMoves.equals(moves)) {
      throw Checks.badValue(
          "the policy is %s but the landmarks were built for %s", solverMoves, moves);
    }
    snapshot.checkSameSize(terrain, "the landmarks were built for");
    return new LandmarkHeuristic(this, terrain);
  }

  /**
   * Returns the bound in the scale of a public heuristic, which is a length as if every cell had
   * the lowest cost.
   */
  public double estimate(int x, int y, int goalX, int goalY) {
    int cell = snapshot.checkedCell("cell", x, y);
    int goal = snapshot.checkedCell("goal", goalX, goalY);
    long bound = snapshot.isOpen(x, y) && snapshot.isOpen(goalX, goalY) ? bound(cell, goal) : 0;
    long walk = snapshot.linksOut().size() == 0 ? ruler.walk(x, y, goalX, goalY) : 0;
    return Math.max(bound / (double) snapshot.lowestCost(), (double) walk) / Costs.STRAIGHT;
  }

  public long sizeInBytes() {
    return 4L * distances.length + snapshot.sizeInBytes();
  }

  @Override
  public String toString() {
    return count + " landmarks";
  }
}
