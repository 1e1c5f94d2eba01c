package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Unit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves that solve a {@link LocalInstance}. They are made as early as their order on each cell
 * and the units' paces allow, and so mostly several in one step.
 */
final class JointPlan {
  /** How many moves ahead one is looked for that can be made already. */
  private static final int LOOKAHEAD = 32;

  // A move is a unit, two positions, and whether the next move must be made together with it.
  private static final int FIELD_BITS = 8;
  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
  private static final int JOINED = 1 << (3 * FIELD_BITS);

  private final LocalInstance instance;
  private final IntArrayList moves = new IntArrayList(LocalInstance.MAX_POSITIONS);
  private final List<Unit> movers = new ArrayList<>(LocalInstance.MAX_UNITS);
  private final IntArrayList destinations = new IntArrayList(LocalInstance.MAX_UNITS);

  JointPlan(LocalInstance instance) {
    this.instance = instance;
  }

  private static int move(int unit, int from, int to) {
    return (to << FIELD_BITS | from) << FIELD_BITS | unit;
  }

  private static int unit(int move) {
    return move & FIELD_MASK;
  }

  private static int from(int move) {
    return move >> FIELD_BITS & FIELD_MASK;
  }

  private static int to(int move) {
    return (move >> (2 * FIELD_BITS)) & FIELD_MASK;
  }

  boolean isEmpty() {
    return moves.isEmpty();
  }

  void clear() {
    moves.clear();
  }

  void set(LongArrayList configurations) {
    moves.clear();
    for (int i = 1; i < configurations.size(); i++) {
      append(configurations.getLong(i - 1), configurations.getLong(i));
    }
  }

  /** A chain is taken apart, head first. What cannot be is a ring. */
  private void append(long before, long after) {
    long configuration = before;
    for (int pass = 0; pass < instance.size(); pass++) {
      for (int unit = 0; unit < instance.size(); unit++) {
        int from = LocalInstance.position(configuration, unit);
        int to = LocalInstance.position(after, unit);
        if (from != to && !instance.overlapsAnother(configuration, unit, to)) {
          moves.add(move(unit, from, to));
          configuration = LocalInstance.moved(configuration, unit, to);
        }
      }
    }
    for (int unit = 0; configuration != after; unit++) {
      int from = LocalInstance.position(configuration, unit);
      int to = LocalInstance.position(after, unit);
      configuration = LocalInstance.moved(configuration, unit, to);
      if (from != to) {
        moves.add(move(unit, from, to) | (configuration == after ? 0 : JOINED));
      }
    }
  }

  /** The positions that a unit has yet to enter. */
  long positionsOf(int unit) {
    long positions = 0;
    for (int i = 0; i < moves.size(); i++) {
      positions |= unit(moves.getInt(i)) == unit ? 1L << to(moves.getInt(i)) : 0;
    }
    return positions;
  }

  /** Makes the moves that can be made in this step, and returns whether there were any. */
  boolean play(Pibt pibt) {
    int before = moves.size();
    for (int first = 0; first < Math.min(moves.size(), LOOKAHEAD); ) {
      movers.clear();
      destinations.clear();
      boolean due = true;
      int end = first;
      for (boolean joined = true; joined && end < moves.size(); end++) {
        int move = moves.getInt(end);
        joined = (move & JOINED) != 0;
        due &= !mustWait(move, first) && !movers.contains(instance.units.get(unit(move)));
        movers.add(instance.units.get(unit(move)));
        destinations.add(instance.cells.getInt(to(move)));
      }
      if (due && pibt.force(movers, destinations)) {
        moves.removeElements(first, end);
      } else {
        first = end;
      }
    }
    movers.clear();
    return moves.size() < before;
  }

  /**
   * Whether one of the first moves is of the same unit, or needs the cells that this one enters.
   */
  private boolean mustWait(int move, int earlier) {
    for (int i = 0; i < earlier; i++) {
      int other = moves.getInt(i);
      if (unit(other) == unit(move)
          || enters(move, other, from(other))
          || enters(move, other, to(other))) {
        return true;
      }
    }
    return false;
  }

  private boolean enters(int move, int other, int position) {
    return Collisions.overlap(
        instance.units.get(unit(move)).nav,
        instance.cells.getInt(to(move)),
        instance.units.get(unit(other)).nav,
        instance.cells.getInt(position));
  }

  void write(SaveWriter out) {
    out.number(moves.size());
    for (int i = 0; i < moves.size(); i++) {
      int move = moves.getInt(i);
      out.number(unit(move));
      out.number(from(move));
      out.number(to(move));
      out.flag((move & JOINED) != 0);
    }
  }

  void read(SaveReader in) {
    int last = instance.cells.size() - 1;
    for (int left = in.count(); left > 0; left--) {
      moves.add(
          move(in.integer(0, instance.size() - 1), in.integer(0, last), in.integer(0, last))
              | (in.flag() ? JOINED : 0));
    }
  }
}
