package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.move.MoveResolver;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Unit;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves that solve a {@link Puzzle}. They are made as early as their order on each cell and the
 * units' paces allow, and so mostly several in one step.
 */
final class Script {
  /** How many moves ahead one is looked for that can be made already. */
  private static final int LOOKAHEAD = 32;

  // A move is a unit, two positions, and whether the next move must be made together with it.
  private static final int FIELD_BITS = 8;
  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
  private static final int JOINED = 1 << (3 * FIELD_BITS);

  private final Puzzle puzzle;
  private final IntArrayList moves = new IntArrayList(Puzzle.MAX_POSITIONS);
  private final List<Unit> movers = new ArrayList<>(Puzzle.MAX_UNITS);
  private final IntArrayList destinations = new IntArrayList(Puzzle.MAX_UNITS);

  Script(Puzzle puzzle) {
    this.puzzle = puzzle;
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

  void set(LongArrayList arrangements) {
    moves.clear();
    for (int i = 1; i < arrangements.size(); i++) {
      append(arrangements.getLong(i - 1), arrangements.getLong(i));
    }
  }

  /** A chain is taken apart, head first. What cannot be is a ring. */
  private void append(long before, long after) {
    long arrangement = before;
    for (int pass = 0; pass < puzzle.size(); pass++) {
      for (int unit = 0; unit < puzzle.size(); unit++) {
        int from = Puzzle.position(arrangement, unit);
        int to = Puzzle.position(after, unit);
        if (from != to && !puzzle.overlapsAnother(arrangement, unit, to)) {
          moves.add(move(unit, from, to));
          arrangement = Puzzle.moved(arrangement, unit, to);
        }
      }
    }
    for (int unit = 0; arrangement != after; unit++) {
      int from = Puzzle.position(arrangement, unit);
      int to = Puzzle.position(after, unit);
      arrangement = Puzzle.moved(arrangement, unit, to);
      if (from != to) {
        moves.add(move(unit, from, to) | (arrangement == after ? 0 : JOINED));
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
  boolean play(MoveResolver resolver) {
    int before = moves.size();
    for (int first = 0; first < Math.min(moves.size(), LOOKAHEAD); ) {
      movers.clear();
      destinations.clear();
      boolean due = true;
      int end = first;
      for (boolean joined = true; joined && end < moves.size(); end++) {
        int move = moves.getInt(end);
        joined = (move & JOINED) != 0;
        due &= !mustWait(move, first) && !movers.contains(puzzle.units.get(unit(move)));
        movers.add(puzzle.units.get(unit(move)));
        destinations.add(puzzle.cells.getInt(to(move)));
      }
      if (due && resolver.force(movers, destinations)) {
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
        puzzle.units.get(unit(move)).ground,
        puzzle.cells.getInt(to(move)),
        puzzle.units.get(unit(other)).ground,
        puzzle.cells.getInt(position));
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
    int last = puzzle.cells.size() - 1;
    for (int left = in.count(); left > 0; left--) {
      moves.add(
          move(in.integer(0, puzzle.size() - 1), in.integer(0, last), in.integer(0, last))
              | (in.flag() ? JOINED : 0));
    }
  }
}
