package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.StepCursor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A local MAPF instance: a few units, the positions that they may use, and the goals of some of
 * them. Positions are numbered from 0 to 63 within the instance. A set of positions therefore fits
 * in a long, and so does a configuration, which takes six bits for each unit.
 */
final class LocalInstance {
  static final int MAX_POSITIONS = Long.SIZE;
  static final int MAX_UNITS = 10;

  /** The goal of a unit that may end up anywhere. */
  static final int NO_GOAL = -1;

  private static final int BITS = 6;

  /** The unit that stalled comes first. */
  final List<Unit> units = new ArrayList<>();

  /** For each position, its cell on the grid. */
  final IntArrayList cells = new IntArrayList();

  /** For each unit, the set of positions that it may use. */
  final long[] allowed = new long[MAX_UNITS];

  /** For each unit, the position that it must reach, or {@link #NO_GOAL}. */
  final int[] goals = new int[MAX_UNITS];

  /** For each unit, the first of the units that may take each other's goals. */
  final int[] groups = new int[MAX_UNITS];

  /** Whether the instance holds every position that its units can reach. */
  boolean isComplete;

  // For each unit and position, a set of positions.
  private final long[] successors = new long[MAX_UNITS * MAX_POSITIONS];
  private final long[] predecessors = new long[MAX_UNITS * MAX_POSITIONS];
  private final long[] covered = new long[MAX_UNITS * MAX_POSITIONS];

  static int position(long configuration, int unit) {
    return (int) (configuration >>> (BITS * unit)) & (MAX_POSITIONS - 1);
  }

  /** Returns a configuration with one unit moved to another position. */
  static long moved(long configuration, int unit, int position) {
    return configuration ^ ((long) (position(configuration, unit) ^ position) << (BITS * unit));
  }

  int size() {
    return units.size();
  }

  NavGrid nav(int unit) {
    return units.get(unit).nav;
  }

  void clear() {
    units.clear();
    cells.clear();
  }

  boolean allows(int unit, int position) {
    return position >= 0 && (allowed[unit] >>> position & 1) != 0;
  }

  /** Returns the configuration in which the units now stand. */
  long configuration() {
    long configuration = 0;
    for (int unit = 0; unit < size(); unit++) {
      configuration = moved(configuration, unit, cells.indexOf(units.get(unit).cell));
    }
    return configuration;
  }

  /** Reads the units' moves from their grids. Moves that cannot be undone are left out. */
  void connect() {
    Arrays.fill(successors, 0);
    Arrays.fill(predecessors, 0);
    for (int unit = 0; unit < size(); unit++) {
      for (long rest = allowed[unit]; rest != 0; rest &= rest - 1) {
        connect(unit, Long.numberOfTrailingZeros(rest));
      }
    }
  }

  private void connect(int unit, int from) {
    NavGrid nav = nav(unit);
    int row = unit * MAX_POSITIONS;
    int cell = cells.getInt(from);
    for (StepCursor move = nav.successors(cell); move.next(); ) {
      int to = cells.indexOf(move.cell());
      if (allows(unit, to) && nav.isReversible(cell, move.cell())) {
        successors[row + from] |= 1L << to;
        predecessors[row + to] |= 1L << from;
      }
    }
    covered[row + from] = 0;
    for (int i = 0; i < nav.area; i++) {
      int under = cells.indexOf(nav.covered(cell, i));
      covered[row + from] |= under < 0 ? 0 : 1L << under;
    }
  }

  long successors(int unit, int position) {
    return successors[unit * MAX_POSITIONS + position];
  }

  /** Returns the set of positions whose cells lie under a unit at a position. */
  long covered(int unit, int position) {
    return covered[unit * MAX_POSITIONS + position];
  }

  boolean isLarge(int unit) {
    return nav(unit).area > 1;
  }

  boolean overlap(int unit, int position, int other, int otherPosition) {
    return Collisions.overlap(
        nav(unit), cells.getInt(position), nav(other), cells.getInt(otherPosition));
  }

  /** Whether a unit at a position would overlap another unit of a configuration. */
  boolean overlapsAnother(long configuration, int unit, int position) {
    for (int other = 0; other < size(); other++) {
      if (other != unit && overlap(unit, position, other, position(configuration, other))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Fills an array with the number of moves that a unit alone needs from each position to a set.
   */
  void measure(int unit, long targets, int[] distances) {
    Arrays.fill(distances, MAX_POSITIONS);
    long seen = targets;
    int distance = 0;
    for (long frontier = targets; frontier != 0; distance++) {
      long next = 0;
      for (; frontier != 0; frontier &= frontier - 1) {
        distances[Long.numberOfTrailingZeros(frontier)] = distance;
        next |= predecessors[unit * MAX_POSITIONS + Long.numberOfTrailingZeros(frontier)];
      }
      frontier = next & ~seen;
      seen |= next;
    }
  }

  void transfer(Archive archive, World world) {
    isComplete = archive.flag(isComplete);
    archive.path(Lattice.NO_CELL, cells);
    archive.require(cells.size() <= MAX_POSITIONS, "a jam holds too many cells");
    for (int i = 0; i < cells.size(); i++) {
      archive.require(cells.indexOf(cells.getInt(i)) == i, "a jam holds a cell twice");
    }
    for (int unit = 0, count = archive.integer(size(), 1, MAX_UNITS); unit < count; unit++) {
      Unit member = world.unit(archive.anyInteger(archive.isLoading() ? 0 : units.get(unit).id));
      if (archive.isLoading()) {
        if (member == null
            || !member.isFree()
            || units.contains(member)
            || !cells.contains(member.cell)) {
          throw Archive.refusal("a jam holds a unit that cannot be in it");
        }
        units.add(member);
      }
      allowed[unit] = archive.anyNumber(allowed[unit]) & -1L >>> (MAX_POSITIONS - cells.size());
      goals[unit] = archive.integer(goals[unit], NO_GOAL, cells.size() - 1);
      groups[unit] = archive.integer(groups[unit], 0, unit);
    }
  }
}
