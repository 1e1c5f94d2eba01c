package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A jam cut out of its crowd: a few units, the positions that they may use, and where some of them
 * must get to. Positions are numbered within the puzzle, so a set of them is a long, and so is an
 * arrangement of all the units.
 */
final class LocalInstance {
  static final int MAX_POSITIONS = Long.SIZE;
  static final int MAX_UNITS = 10;
  static final int NOWHERE = -1;

  private static final int BITS = 6;

  final List<Unit> units = new ArrayList<>();
  final IntArrayList cells = new IntArrayList();

  /** For each unit, the positions that it may use. */
  final long[] allowed = new long[MAX_UNITS];

  /** For each unit, where it must get to, or {@link #NOWHERE}. */
  final int[] goals = new int[MAX_UNITS];

  /** For each unit, the first of those that may take each other's goals. */
  final int[] groups = new int[MAX_UNITS];

  /** Whether nothing was cut off: no unit has a step to a position that it may not use. */
  boolean closed;

  /** How many of the units have their targets in it, where no two can pass. It is not saved. */
  int narrowTargets;

  private final long[] successors = new long[MAX_UNITS * MAX_POSITIONS];
  private final long[] predecessors = new long[MAX_UNITS * MAX_POSITIONS];
  private final long[] covered = new long[MAX_UNITS * MAX_POSITIONS];
  private final Successors steps = new Successors();

  static int position(long configuration, int unit) {
    return (int) (configuration >>> (BITS * unit)) & (MAX_POSITIONS - 1);
  }

  static long moved(long configuration, int unit, int position) {
    return configuration ^ ((long) (position(configuration, unit) ^ position) << (BITS * unit));
  }

  int size() {
    return units.size();
  }

  void clear() {
    units.clear();
    cells.clear();
  }

  /** The arrangement in which the units now stand. */
  long configuration() {
    long configuration = 0;
    for (int unit = 0; unit < size(); unit++) {
      configuration = moved(configuration, unit, cells.indexOf(units.get(unit).cell));
    }
    return configuration;
  }

  /** Reads the units' moves from their grounds. */
  void connect() {
    Arrays.fill(successors, 0);
    Arrays.fill(predecessors, 0);
    for (int unit = 0; unit < size(); unit++) {
      int row = unit * MAX_POSITIONS;
      for (long rest = allowed[unit]; rest != 0; rest &= rest - 1) {
        connect(unit, row, Long.numberOfTrailingZeros(rest));
      }
    }
  }

  private void connect(int unit, int row, int from) {
    NavGrid nav = units.get(unit).nav;
    int cell = cells.getInt(from);
    steps.outOf(nav, cell);
    for (int step = 0; step < steps.size(); step++) {
      int to = cells.indexOf(steps.end(step));
      if (to >= 0 && (allowed[unit] >>> to & 1) != 0 && isSafe(nav, cell, steps.end(step))) {
        successors[row + from] |= 1L << to;
        predecessors[row + to] |= 1L << from;
      }
    }
    covered[row + from] = 1L << from;
    for (int i = 1; i < nav.area; i++) {
      int under = cells.indexOf(nav.covered(cell, i));
      covered[row + from] |= under < 0 ? 0 : 1L << under;
    }
  }

  /** No unit is sent along a link or over a ledge from which there is no way back. */
  static boolean isSafe(NavGrid nav, int from, int to) {
    return nav.allows(to, from) || !nav.terrain.isOpen(from) || nav.connects(to, from);
  }

  long successors(int unit, int position) {
    return successors[unit * MAX_POSITIONS + position];
  }

  long predecessors(int unit, int position) {
    return predecessors[unit * MAX_POSITIONS + position];
  }

  /** The positions whose cells lie under a unit. */
  long covered(int unit, int position) {
    return covered[unit * MAX_POSITIONS + position];
  }

  boolean isLarge(int unit) {
    return units.get(unit).nav.area > 1;
  }

  /** Whether a unit at a position would overlap another of an arrangement. */
  boolean overlapsAnother(long configuration, int unit, int position) {
    for (int other = 0; other < size(); other++) {
      if (other != unit
          && Collisions.overlap(
              units.get(unit).nav,
              cells.getInt(position),
              units.get(other).nav,
              cells.getInt(position(configuration, other)))) {
        return true;
      }
    }
    return false;
  }

  boolean collide(int unit, int from, int to, int other, int otherFrom, int otherTo) {
    return Collisions.collide(
        units.get(unit).nav,
        cells.getInt(from),
        cells.getInt(to),
        units.get(other).nav,
        cells.getInt(otherFrom),
        cells.getInt(otherTo));
  }

  /** Fills a row with the number of steps that a unit alone needs from each position to a set. */
  void measure(int unit, long targets, int[] row) {
    Arrays.fill(row, MAX_POSITIONS);
    long seen = targets;
    for (long ring = targets, distance = 0; ring != 0; distance++) {
      long next = 0;
      for (; ring != 0; ring &= ring - 1) {
        row[Long.numberOfTrailingZeros(ring)] = (int) distance;
        next |= predecessors(unit, Long.numberOfTrailingZeros(ring));
      }
      ring = next & ~seen;
      seen |= next;
    }
  }

  void write(SaveWriter out) {
    out.flag(closed);
    out.number(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      out.cell(cells.getInt(i));
    }
    out.number(size());
    for (int unit = 0; unit < size(); unit++) {
      out.number(units.get(unit).id);
      out.number(allowed[unit]);
      out.number(goals[unit]);
      out.number(groups[unit]);
    }
  }

  void read(SaveReader in, World world) {
    closed = in.flag();
    for (int left = in.integer(1, MAX_POSITIONS); left > 0; left--) {
      int cell = in.cell();
      in.require(!cells.contains(cell), "a jam holds a cell twice");
      cells.add(cell);
    }
    for (int unit = 0, count = in.integer(1, MAX_UNITS); unit < count; unit++) {
      Unit member = world.unit(in.integer(0, Integer.MAX_VALUE));
      if (member == null
          || !member.isFree()
          || units.contains(member)
          || !cells.contains(member.cell)) {
        throw in.refusal("a jam holds a unit that cannot be in it");
      }
      units.add(member);
      allowed[unit] = in.anyNumber() & -1L >>> (MAX_POSITIONS - cells.size());
      goals[unit] = in.integer(NOWHERE, cells.size() - 1);
      groups[unit] = in.integer(0, unit);
    }
  }
}
