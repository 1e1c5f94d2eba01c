package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.move.Pibt;
import io.github.tilepath.internal.crowd.world.Unit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves that solve a {@link LocalInstance}. Each move is made as early as the units' speeds and
 * the order of visits to each cell allow, so several are usually made in one step.
 */
final class JointPlan {
  /** A step looks at this many of the next moves for ones that can already be made. */
  private static final int LOOKAHEAD = 32;

  // A move is packed into an int: a unit, two positions, and whether the next move is simultaneous.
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

  /** Appends one joint move. A chain is split into single moves, head first. A cycle cannot be. */
  void append(long before, long after) {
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

  /** Returns the set of positions that a unit has yet to enter. */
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
      boolean isDue = true;
      int end = first;
      for (boolean joined = true; joined && end < moves.size(); end++) {
        int move = moves.getInt(end);
        joined = (move & JOINED) != 0;
        isDue &= !mustWait(move, first);
        movers.add(instance.units.get(unit(move)));
        destinations.add(instance.cells.getInt(to(move)));
      }
      if (isDue && pibt.force(movers, destinations)) {
        moves.removeElements(first, end);
      } else {
        first = end;
      }
    }
    movers.clear();
    return moves.size() < before;
  }

  /**
   * Whether one of the first moves is by the same unit, or needs the cells that this move enters.
   */
  private boolean mustWait(int move, int earlier) {
    for (int i = 0; i < earlier; i++) {
      int other = moves.getInt(i);
      if (unit(other) == unit(move)
          || instance.overlap(unit(move), to(move), unit(other), from(other))
          || instance.overlap(unit(move), to(move), unit(other), to(other))) {
        return true;
      }
    }
    return false;
  }

  void transfer(Archive archive) {
    for (int i = 0, count = archive.count(moves.size()); i < count; i++) {
      if (archive.isLoading()) {
        moves.add(0);
      }
      int move = archive.integer(moves.getInt(i), 0, 2 * JOINED - 1);
      boolean isInside = Math.max(from(move), to(move)) < instance.cells.size();
      archive.require(
          unit(move) < instance.size() && isInside, "a jam has a move that is not valid");
      moves.set(i, move);
    }
  }
}
