package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Workload.Trip;
import io.github.tilepath.field.FlowField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The jobs that several tables time. */
final class Jobs {
  private Jobs() {}

  /** Returns the sum of the costs. */
  static Job trips(Pathfinder finder, List<Trip> trips, PathQuery query) {
    GridPath path = new GridPath();
    return () -> {
      double sum = 0;
      for (Trip trip : trips) {
        sum += finder.findPath(trip.into(query), path).cost();
      }
      return sum;
    };
  }

  /** Likewise, and the sum is checked against {@code AStar}'s. */
  static Job trips(Engine engine, Grid grid, List<Trip> trips, PathQuery query) {
    Movement movement = Variant.UNIFORM.movement();
    Job job = trips(engine.pathfinder(grid, movement), trips, query);
    return Job.checked(
        job,
        () ->
            engine.checkCost(
                job.run(), trips(new AStar(grid, movement), trips, query).run(), "" + trips));
  }

  /** All of a workload's trips. Each cost is checked against {@code AStar}'s. */
  static Job trips(Engine engine, Workload workload, Supplier<double[]> cheapest) {
    Contender contender = engine.on(workload);
    int trips = workload.trips.size();
    return new Job() {
      @Override
      public double run() {
        return contender.findAll(trips);
      }

      /** A peer is too slow to run once more for nothing. Its longest trips make its records. */
      @Override
      public void warmUp() {
        for (int trip = engine.isPeer() ? Math.max(0, trips - 2) : 0; trip < trips; trip++) {
          contender.find(trip);
        }
      }

      @Override
      public void check() {
        double[] costs = cheapest.get();
        for (int trip = 0; trip < trips; trip++) {
          engine.checkCost(
              contender.cost(trip), costs[trip], workload.variant + " " + workload.trips.get(trip));
        }
      }
    };
  }

  /** {@code AStar}'s costs, found when they are first asked for, and so after any edits. */
  static Supplier<double[]> cheapest(Workload workload) {
    Map<Long, double[]> byVersion = new HashMap<>();
    return () ->
        byVersion.computeIfAbsent(
            workload.grid.version(),
            version ->
                IntStream.range(0, workload.trips.size())
                    .mapToDouble(Engine.ASTAR.on(workload)::cost)
                    .toArray());
  }

  /** A whole field to the trip's goal. Returns the cost from its start. */
  static Job field(Grid grid, Movement movement, Trip trip) {
    FlowField field = new FlowField(grid, movement);
    return () -> {
      field.compute(trip.goalX(), trip.goalY());
      return field.cost(trip.startX(), trip.startY());
    };
  }

  static void toggle(Grid grid, Cell cell) {
    grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
  }
}
