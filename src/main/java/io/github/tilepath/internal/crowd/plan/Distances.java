package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.SparseSearch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lends each unit that plans a table of the distances to a point well ahead on its way. */
final class Distances {
  /** A table aims this many moves ahead, and serves until the unit is within the next many. */
  private static final int AHEAD = 56;

  private static final int LEAST_AHEAD = 24;

  /** What one position of a table counts against the budget. */
  private static final int WEIGHT = 2;

  private static final int SPARE = 32;

  private final World world;
  private final SparseSearch search = new SparseSearch();
  private final Successors exits = new Successors();
  private final IntArrayList descent = new IntArrayList();
  private final Pool<DistanceTable> spare = new Pool<>(SPARE, DistanceTable::new);
  private final List<@Nullable DistanceTable> tables = new ArrayList<>();
  private final BitSet borrowers = new BitSet();
  private boolean loaded;

  Distances(World world) {
    this.world = world;
  }

  /** A unit's table, which may no longer serve it. */
  @Nullable DistanceTable of(Unit unit) {
    return borrowers.get(unit.id) ? tables.get(unit.id) : null;
  }

  /** A table that serves a unit which has a way; or null if it would be too large. */
  @Nullable DistanceTable provide(Unit unit) {
    GuidePath path = unit.path;
    DistanceTable table = of(unit);
    int index = table == null ? -1 : path.indexOf(table.aim, 2 * AHEAD);
    if (table == null
        || index < Math.min(LEAST_AHEAD, path.size() - 1)
        || table.from(unit.cell) == Costs.INFINITE) {
      table = lend(unit, path.get(Math.min(AHEAD, path.size() - 1)), unit.cell);
      table.fill(unit.nav, search, exits);
      world.budget.spend((long) WEIGHT * search.expansions());
    }
    table.usedAt = world.now();
    return table.from(unit.cell) == Costs.INFINITE ? null : table;
  }

  private DistanceTable lend(Unit unit, int aim, int origin) {
    release(unit);
    DistanceTable table = spare.take(world.size());
    while (tables.size() < world.idLimit()) {
      tables.add(null);
    }
    tables.set(unit.id, table);
    borrowers.set(unit.id);
    table.aim = aim;
    table.origin = origin;
    return table;
  }

  void release(Unit unit) {
    DistanceTable table = of(unit);
    if (table != null) {
      spare.give(table);
      tables.set(unit.id, null);
      borrowers.clear(unit.id);
    }
  }

  /** Takes back the tables that have not been used for a while, and fills any that were loaded. */
  void beginStep() {
    for (int id = borrowers.nextSetBit(0); id >= 0; id = borrowers.nextSetBit(id + 1)) {
      Unit unit = world.unit(id);
      DistanceTable table = tables.get(id);
      if (unit != null && table != null && world.now() > table.usedAt + Plan.WINDOW) {
        release(unit);
      } else if (unit != null && table != null && loaded) {
        table.fill(unit.nav, search, exits);
      }
    }
    loaded = false;
  }

  /** The position after one on a best way to the aim, or that one if there is none. */
  int bestStep(NavGrid nav, DistanceTable table, int position) {
    long here = table.from(position);
    long least = Costs.INFINITE;
    int best = position;
    exits.outOf(nav, position);
    for (int i = 0; i < exits.size(); i++) {
      long left = table.from(exits.end(i));
      if (left < here && left + exits.cost(i) < least) {
        least = left + exits.cost(i);
        best = exits.end(i);
      }
    }
    return best;
  }

  /** Makes a unit's way lead from a position down its table, and returns whether it could. */
  boolean follow(Unit unit, int position) {
    DistanceTable table = of(unit);
    int index = table == null ? -1 : unit.path.indexOf(table.aim, 2 * AHEAD);
    if (table == null || index < 0 || table.from(position) == Costs.INFINITE) {
      return false;
    }
    descent.clear();
    for (int at = position; at != table.aim; descent.add(at)) {
      int next = bestStep(unit.nav, table, at);
      if (next == at) {
        return false;
      }
      at = next;
    }
    unit.path.replaceStart(position, descent, index);
    return true;
  }

  void write(SaveWriter out, Unit unit) {
    DistanceTable table = of(unit);
    out.flag(table != null);
    if (table != null) {
      out.cellAfter(unit.cell, table.aim);
      out.cellAfter(unit.cell, table.origin);
      out.number(world.now() - table.usedAt);
    }
  }

  /** The ground may yet be edited, so the table is filled in the next step. */
  void read(SaveReader in, Unit unit) {
    if (in.flag()) {
      DistanceTable table = lend(unit, in.cellAfter(unit.cell), in.cellAfter(unit.cell));
      table.usedAt = world.now() - in.time();
      loaded = true;
    }
  }
}
