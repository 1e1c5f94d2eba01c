package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import java.util.function.DoubleSupplier;

/**
 * Trips by one solver, written against the API of 1.0.0 alone. It is loaded once beside each
 * release, so all that goes in and out is of the JDK's own types.
 */
public final class PlainTrips implements DoubleSupplier {
  private static final NeighborPolicy POLICY = NeighborPolicy.EIGHT_WAY;

  private final Pathfinder finder;
  private final int[][] trips;
  private final PathQuery[] options;
  private final GridPath path = new GridPath();

  /** With {@code mixed}, each trip is also searched with each of several options. */
  public PlainTrips(String[] rows, int[][] trips, boolean jump, boolean landmarks, boolean mixed) {
    Grid grid = Grid.fromRows(rows);
    Heuristic heuristic = landmarks ? Landmarks.build(grid, POLICY, 8) : Heuristic.OCTILE;
    finder =
        jump ? new JumpPointSearch(grid, POLICY, heuristic) : new AStar(grid, POLICY, heuristic);
    this.trips = trips;
    PathQuery[] all = {
      new PathQuery().avoiding((x, y) -> (x * 7 + y * 13) % 97 == 0),
      new PathQuery().within(6),
      new PathQuery().unitSize(2, 2).orClosest().maxCost(40)
    };
    options = mixed ? all : new PathQuery[0];
  }

  /** Returns the sum of the paths' costs. */
  @Override
  public double getAsDouble() {
    double sum = 0;
    for (int[] trip : trips) {
      sum += finder.findPath(trip[0], trip[1], trip[2], trip[3], path).cost();
      for (PathQuery query : options) {
        finder.findPath(query.from(trip[0], trip[1]).to(trip[2], trip[3]), path);
      }
    }
    return sum;
  }
}
