package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.move.MoveResolver;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Unit;

/**
 * A few units that are being led past each other. They hold still while their puzzle is solved, and
 * then follow its script. Other units are fenced out meanwhile.
 */
final class Jam {
  static final int MOST_STATES = 400_000;

  final Puzzle puzzle = new Puzzle();

  private final PuzzleSolver solver = new PuzzleSolver(puzzle);
  private final Script script = new Script(puzzle);
  private boolean thinking;
  private int maxStates;

  /** The solver's work so far. After loading it does that again, and so stands where it stood. */
  private long work;

  private boolean started;
  private boolean proven;

  /** Whether the script could not go on, although all its units were ready. */
  private boolean blocked;

  /** For a puzzle that has just been cut. */
  void begin(Board board, int maxStates) {
    this.maxStates = maxStates;
    thinking = true;
    started = false;
    proven = false;
    work = 0;
    blocked = false;
    script.clear();
    setFence(board, true);
  }

  boolean isThinking() {
    return thinking;
  }

  /** Searches on for about so many arrangements, and returns how many it was. */
  long think(Board board, long allowance) {
    if (!started) {
      started = true;
      solver.start(maxStates);
    }
    long before = work;
    thinking = !solver.runUntil(work + allowance);
    work = solver.work();
    proven = !thinking && solver.isProven();
    if (proven || (!thinking && solver.helpsStalledUnit())) {
      script.set(solver.path());
      setFence(board, false);
      for (int unit = 0; unit < puzzle.size(); unit++) {
        puzzle.allowed[unit] =
            script.positionsOf(unit) | 1L << puzzle.cells.indexOf(puzzle.units.get(unit).cell);
      }
      setFence(board, true);
    }
    return Math.max(work - before, 0);
  }

  void setFence(Board board, boolean fenced) {
    for (int unit = 0; unit < puzzle.size(); unit++) {
      for (long rest = puzzle.allowed[unit]; rest != 0; rest &= rest - 1) {
        board.setFenced(
            puzzle.units.get(unit).ground,
            puzzle.cells.getInt(Long.numberOfTrailingZeros(rest)),
            fenced);
      }
    }
  }

  /** Whether a unit stands inside the fence. */
  boolean encloses(Unit other) {
    for (int unit = 0; unit < puzzle.size(); unit++) {
      for (long rest = puzzle.allowed[unit]; rest != 0; rest &= rest - 1) {
        int cell = puzzle.cells.getInt(Long.numberOfTrailingZeros(rest));
        if (Collisions.overlap(puzzle.units.get(unit).ground, cell, other.ground, other.cell)) {
          return true;
        }
      }
    }
    return false;
  }

  boolean isTouchedBy(Ground ground) {
    for (int i = 0; i < puzzle.cells.size(); i++) {
      if (ground.mirror.changes.areNear(puzzle.cells.getInt(i), 1)) {
        return true;
      }
    }
    return false;
  }

  void play(MoveResolver resolver, long now) {
    blocked = !thinking && !script.play(resolver);
    for (int unit = 0; unit < puzzle.size(); unit++) {
      blocked &= puzzle.units.get(unit).stride.isReady(now);
    }
  }

  boolean isOver() {
    return !thinking && (script.isEmpty() || blocked);
  }

  /** Whether the units that are not on their goals now can never all get there. */
  boolean provesTheRestStuck() {
    return proven && script.isEmpty();
  }

  boolean isLarge() {
    return solver.isLarge();
  }

  void write(SaveWriter out) {
    puzzle.write(out);
    script.write(out);
    out.flag(thinking);
    out.flag(proven);
    out.number(maxStates);
    out.number(work);
  }

  void read(SaveReader in, Board board) {
    puzzle.read(in, board);
    script.read(in);
    thinking = in.flag();
    proven = in.flag();
    maxStates = in.integer(1, MOST_STATES);
    work = in.integer(0, Integer.MAX_VALUE);
    blocked = false;
    setFence(board, true);
  }
}
