package io.github.tilepath.bench;

import io.github.tilepath.bench.QueryHeat.Entrant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The time of a query for each map, variant and engine. Each is measured once in a run. */
final class QueryTimes {
  private static final int ROUNDS = 2;

  private record Key(String map, Variant variant, Engine engine) {}

  private final Timer timer;
  private final Map<Key, Figure> nanos = new HashMap<>();

  /** For each of gdx-ai's problems, who is still to be timed on it. */
  private final Map<Key, Set<Entrant>> wanted = new LinkedHashMap<>();

  QueryTimes(Timer timer) {
    this.timer = timer;
  }

  /** Asks for times, gdx-ai's among them. All that were asked for are measured at the next read. */
  void want(List<String> maps, Variant variant, List<Engine> engines) {
    for (String map : maps) {
      want(map, variant.forPeers(), Engine.GDX_AI);
      engines.forEach(engine -> want(map, variant, engine));
    }
  }

  private void want(String map, Variant variant, Engine engine) {
    if (!nanos.containsKey(new Key(map, variant, engine))) {
      wanted
          .computeIfAbsent(
              new Key(map, variant.forPeers(), Engine.GDX_AI), key -> new LinkedHashSet<>())
          .add(new Entrant(variant, engine));
    }
  }

  private void measure() {
    List<QueryHeat> heats = new ArrayList<>();
    wanted.forEach(
        (key, entrants) ->
            heats.add(
                new QueryHeat(key.map, timer.effort.trips(key.variant), List.copyOf(entrants))));
    wanted.clear();
    List<List<Figure>> figures = timer.race(heats, ROUNDS);
    for (int i = 0; i < heats.size(); i++) {
      QueryHeat heat = heats.get(i);
      for (int job = 0; job < heat.size(); job++) {
        Entrant entrant = heat.entrants().get(job);
        nanos.put(
            new Key(heat.map(), entrant.variant(), entrant.engine()),
            figures.get(i).get(job).per(heat.trips()));
      }
    }
  }

  Figure nanos(String map, Variant variant, Engine engine) {
    if (!wanted.isEmpty()) {
      measure();
    }
    return nanos.get(new Key(map, engine == Engine.GDX_AI ? variant.forPeers() : variant, engine));
  }

  /** How many times as fast as gdx-ai. */
  Figure speed(String map, Variant variant, Engine engine) {
    return nanos(map, variant, Engine.GDX_AI).over(nanos(map, variant, engine));
  }

  List<Figure> speeds(List<String> maps, Variant variant, Engine engine) {
    return maps.stream().map(map -> speed(map, variant, engine)).toList();
  }
}
