package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** One {@link DistanceTable} for each target in use, shared by the units that head for it. */
final class Distances {
  private final Floor floor;
  private final Int2ObjectOpenHashMap<DistanceTable> byTarget = new Int2ObjectOpenHashMap<>();
  private final List<DistanceTable> all = new ArrayList<>();
  private final ArrayDeque<DistanceTable> spareTables = new ArrayDeque<>();
  private final ArrayDeque<long[]> sparePages = new ArrayDeque<>();
  private long version;

  Distances(Floor floor) {
    this.floor = floor;
  }

  /** Catches up with the floor's edits. */
  void refresh() {
    if (version == floor.terrain.version()) {
      return;
    }
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).users > 0) {
        all.get(i).noteEditsSince(version);
      }
    }
    version = floor.terrain.version();
  }

  /** The table for a unit's target. */
  DistanceTable of(Unit unit) {
    DistanceTable table = unit.distances;
    if (table == null || table.target() != unit.target) {
      release(unit);
      table = byTarget.get(unit.target);
      table = table == null ? open(unit.target) : table;
      table.users++;
      unit.distances = table;
    }
    return table;
  }

  private DistanceTable open(int target) {
    if (spareTables.isEmpty()) {
      all.add(new DistanceTable(floor, sparePages));
      spareTables.push(all.get(all.size() - 1));
    }
    DistanceTable table = spareTables.pop();
    table.reset(target);
    byTarget.put(target, table);
    return table;
  }

  void release(Unit unit) {
    DistanceTable table = unit.distances;
    unit.distances = null;
    if (table != null && --table.users == 0) {
      byTarget.remove(table.target());
      table.reset(Unit.NOWHERE);
      spareTables.push(table);
    }
  }

  /** A unit's distance to its target. */
  long toTarget(Unit unit) {
    return unit.isAtTarget() ? 0 : of(unit).from(unit.cell);
  }

  /** A unit's best next cell if it were alone, or its own cell at its target. */
  int bestStep(Unit unit) {
    int best = unit.cell;
    long least = Costs.INFINITE;
    int x = floor.terrain.x(unit.cell);
    int y = floor.terrain.y(unit.cell);
    for (int moves = unit.isAtTarget() ? 0 : floor.moves(unit.cell);
        moves != 0;
        moves &= moves - 1) {
      long distance = of(unit).via(unit.cell, x, y, Directions.first(moves));
      if (distance < least) {
        least = distance;
        best = unit.cell + floor.terrain.offset(Directions.first(moves));
      }
    }
    return best;
  }
}
