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
    Contender reference = Engine.ASTAR.on(workloads.get(entrants.get(0).variant));
    double[] cheapest = IntStream.range(0, trips).mapToDouble(reference::cost).toArray();
    return entrants.stream()
        .<Job>map(it -> new Trips(map, it, it.engine.on(workloads.get(it.variant)), cheapest))
        .toList();
  }

  private record Trips(String map, Entrant entrant, Contender contender, double[] cheapest)
      implements Job {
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
        checkCosts();
      }
    }

    @Override
    public void check() {
      if (isPeer()) {
        checkCosts();
      }
    }

    private boolean isPeer() {
      return !Engine.SOLVERS.contains(entrant.engine);
    }

    private void checkCosts() {
      // The peers add in floats. The hierarchy's extra cost has a table of its own.
      double most = entrant.engine == Engine.HIERARCHY ? 2 : 1 + 1e-4;
      for (int trip = 0; trip < cheapest.length; trip++) {
        double cost = contender.cost(trip);
        if (!(cost >= cheapest[trip] * (1 - 1e-4) && cost <= cheapest[trip] * most)) {
          throw new AssertionError(
              entrant
                  + " gave "
                  + cost
                  + " for trip "
                  + trip
                  + " on "
                  + map
                  + ", not "
                  + cheapest[trip]);
        }
      }
    }
  }
}
