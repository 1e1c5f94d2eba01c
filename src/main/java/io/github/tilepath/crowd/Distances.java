package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.util.IntTable;
import java.util.ArrayList;
import java.util.List;

/**
 * One {@link DistanceTable} for each position that units steer by, shared among them. A distance is
 * {@link Costs#INFINITE} if there is no way, and also if the step's budget cannot pay to find it.
 */
final class Distances {
  private static final int SPARE_PAGES = 4096;
  private static final int SPARE_TABLES = 256;

  /** A table that has grown beyond this many pages has large lists too, and is not kept. */
  private static final int MOST_PAGES_KEPT = 256;

  private final Budget budget;
  private final List<DistanceTable> tables = new ArrayList<>();

  /** For each ground, where the table of each target is in the list. */
  private final List<IntTable> indexes = new ArrayList<>();

  private final Pool<long[]> sparePages = new Pool<>(SPARE_PAGES);
  private final Pool<DistanceTable> spareTables = new Pool<>(SPARE_TABLES);
  private final Steps exits = new Steps();
  private final Steps choices = new Steps();

  Distances(Budget budget) {
    this.budget = budget;
  }

  /** Forgets what a ground's latest changes may have made untrue. */
  void forgetOutdated(Ground ground) {
    for (int i = 0; i < tables.size(); i++) {
      DistanceTable table = tables.get(i);
      if (table.ground() == ground && table.isOutdated()) {
        table.reset(ground, table.target());
      }
    }
  }

  /** The table of a target. It must be given back to {@link #release}. */
  DistanceTable acquire(Ground ground, int target) {
    while (indexes.size() <= ground.index) {
      indexes.add(new IntTable());
    }
    int index = indexes.get(ground.index).get(target, tables.size());
    if (index == tables.size()) {
      DistanceTable spare = spareTables.take();
      tables.add(spare == null ? new DistanceTable(ground, sparePages) : spare);
      tables.get(index).reset(ground, target);
      indexes.get(ground.index).put(target, index);
    }
    tables.get(index).users++;
    return tables.get(index);
  }

  void release(DistanceTable table) {
    if (--table.users > 0) {
      return;
    }
    int index = indexes.get(table.ground().index).get(table.target(), -1);
    DistanceTable last = tables.get(tables.size() - 1);
    tables.set(index, last);
    tables.remove(tables.size() - 1);
    indexes.get(last.ground().index).put(last.target(), index);
    indexes.get(table.ground().index).remove(table.target());
    boolean keep = table.pageCount() <= MOST_PAGES_KEPT;
    table.reset(table.ground(), table.target());
    if (keep) {
      spareTables.give(table);
    } else {
      spareTables.drop();
    }
  }

  /** Lets go of a unit's table until it next needs one. */
  void release(Unit unit) {
    DistanceTable table = unit.course.table;
    unit.course.table = null;
    if (table != null) {
      release(table);
    }
  }

  /** The distance from an open position, or {@link Costs#INFINITE} if it is over a limit. */
  long from(DistanceTable table, int cell, long limit) {
    long distance = table.known(cell);
    if (distance == Costs.INFINITE && budget.allowsSearch()) {
      int before = table.expansions();
      distance = table.search(cell, limit);
      budget.spend(table.expansions() - before);
    }
    return distance <= limit ? distance : Costs.INFINITE;
  }

  /** The distance from an open position to where a unit steers. */
  long from(Unit unit, int cell) {
    return from(unit, cell, Costs.INFINITE);
  }

  private long from(Unit unit, int cell, long limit) {
    int aim = unit.course.aim(unit.place);
    if (aim == Lattice.NO_CELL) {
      return Costs.INFINITE;
    }
    DistanceTable table = use(unit, aim);
    long distance = table.known(cell);
    if (distance == Costs.INFINITE && unit.course.maySearch()) {
      distance = search(table, unit, cell, limit);
    }
    return distance <= limit ? distance : Costs.INFINITE;
  }

  /**
   * The distance from a unit on an open position, which its group pays for whatever it has left.
   */
  long from(DistanceTable table, Unit unit, long limit) {
    return search(table, unit, unit.cell, limit);
  }

  private long search(DistanceTable table, Unit payer, int cell, long limit) {
    long before = budget.spent();
    long distance = from(table, cell, limit);
    payer.course.chargeSearch(budget.spent() - before);
    return distance;
  }

  /** Makes the table of a position the one that a unit holds. */
  DistanceTable use(Unit unit, int aim) {
    DistanceTable table = unit.course.table;
    if (table == null || table.target() != aim) {
      release(unit);
      table = acquire(unit.ground, aim);
      unit.course.table = table;
    }
    return table;
  }

  /**
   * The distance that is left after one of the moves from a position, which is {@code here} away.
   */
  long after(Unit unit, int position, long here, Steps steps, int step) {
    int to = steps.target(step);
    // A link, or a step out of a wall, may lead where the search would look for it in vain.
    if (steps.isLink(step) || (position == unit.cell && !unit.ground.terrain.isOpen(position))) {
      int aim = unit.course.aim(unit.place);
      return aim != Lattice.NO_CELL && unit.ground.connects(to, aim)
          ? from(unit, to, steps.isLink(step) ? here : Costs.INFINITE)
          : Costs.INFINITE;
    }
    return from(unit, to);
  }

  /** A unit's distance to where it steers. */
  long of(Unit unit) {
    return of(unit, Costs.INFINITE);
  }

  /** As {@link #of(Unit)}, but {@link Costs#INFINITE} if that is over a limit. */
  long of(Unit unit, long limit) {
    if (unit.cell == unit.course.aim(unit.place)) {
      return 0;
    }
    if (unit.ground.terrain.isOpen(unit.cell)) {
      return from(unit, unit.cell, limit);
    }
    int step = best(unit, unit.cell, Costs.INFINITE, exits);
    return step < 0 ? Costs.INFINITE : exits.cost(step) + from(unit, exits.target(step));
  }

  /** The best next position for a unit that is alone, or the same one if none is known. */
  int bestStep(Unit unit, int position) {
    if (position == unit.course.aim(unit.place)) {
      return position;
    }
    long here = position == unit.cell ? of(unit) : from(unit, position);
    int step = here == Costs.INFINITE ? -1 : best(unit, position, here, choices);
    return step < 0 ? position : choices.target(step);
  }

  private int best(Unit unit, int position, long here, Steps steps) {
    steps.from(unit.ground, position);
    int best = -1;
    long least = Costs.INFINITE;
    for (int step = 0; step < steps.size(); step++) {
      long rest = after(unit, position, here, steps, step);
      if (rest != Costs.INFINITE && rest + steps.cost(step) < least) {
        least = rest + steps.cost(step);
        best = step;
      }
    }
    return best;
  }

  /** A shared table is written with each of its units. */
  void write(SaveWriter out, Unit unit) {
    DistanceTable table = unit.course.table;
    out.cell(table == null ? Lattice.NO_CELL : table.target());
    if (table != null) {
      table.write(out);
    }
  }

  void read(SaveReader in, Unit unit) {
    int target = in.cellOrNone();
    if (target != Lattice.NO_CELL) {
      DistanceTable table = acquire(unit.ground, target);
      unit.course.table = table;
      table.read(in);
    }
  }
}
