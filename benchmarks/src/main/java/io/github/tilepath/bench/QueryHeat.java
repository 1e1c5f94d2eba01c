package io.github.tilepath.bench;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Libraries on one problem. A job is all its trips, and is refused if its costs are wrong. */
record QueryHeat(String map, int trips, List<QueryHeat.Entrant> entrants) implements Heat {
  /** The variants of one heat are all the same problem to a peer. */
  record Entrant(Variant variant, Engine engine) implements Serializable {}

  @Override
  public int size() {
    return entrants.size();
  }

  @Override
  public List<Job> setUp() {
    Map<Variant, Workload> workloads = new EnumMap<>(Variant.class);
    entrants.forEach(
        it -> workloads.computeIfAbsent(it.variant, variant -> new Workload(map, variant, trips)));
    double[] cheapest = cheapestCosts(workloads.get(entrants.get(0).variant));
    return entrants.stream()
        .<Job>map(it -> new Trips(map, it, workloads.get(it.variant), cheapest))
        .toList();
  }

  private static double[] cheapestCosts(Workload workload) {
    return IntStream.range(0, workload.trips.size())
        .mapToDouble(Engine.ASTAR.on(workload)::cost)
        .toArray();
  }

  private record Trips(
      String map, Entrant entrant, Workload workload, Contender contender, double[] cheapest)
      implements Job {
    Trips(String map, Entrant entrant, Workload workload, double[] cheapest) {
      this(map, entrant, workload, entrant.engine.on(workload), cheapest);
    }

    @Override
    public double run() {
      return contender.findAll(cheapest.length);
    }

    /** A peer is too slow to run once more for nothing. Its longest trips make its node records. */
    @Override
    public void warmUp() {
      if (isPeer()) {
        contender.find(cheapest.length - 1);
        contender.find(cheapest.length - 2);
      } else {
        checkCosts(cheapest);
      }
    }

    @Override
    public void check() {
      if (isPeer()) {
        checkCosts(cheapest);
      } else if (entrant.variant == Variant.LAND_EDIT) {
        checkCosts(cheapestCosts(workload));
      }
    }

    private boolean isPeer() {
      return !Engine.SOLVERS.contains(entrant.engine);
    }

    private void checkCosts(double[] expected) {
      for (int trip = 0; trip < expected.length; trip++) {
        entrant.engine.checkCost(
            contender.cost(trip), expected[trip], entrant.variant + " trip " + trip + " on " + map);
      }
    }
  }
}
