package io.github.tilepath.crowd;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the units that neither planning nor pushing gets anywhere, and hands them with their
 * neighbours to a search over joint moves, as LaCAM does for a whole crowd (Okumura, AAAI 2023).
 */
final class Jams {
  /** The arrangements that one step looks at, for all jams together. */
  private static final int ALLOWANCE = 6000;

  /** Under a lower cap, units would wait for their solution for thousands of steps. */
  private static final int LEAST_ALLOWANCE = 500;

  /** A jam that is part of something larger leaves more of the step to the rest of that. */
  private static final int SLOWER_IN_A_CROWD = 2;

  private static final int MOST_THINKING = 4;

  /**
   * A unit is jammed after this many moves with no progress, or the next many with no hope of any.
   */
  private static final int STALLED_FOR = 32;

  private static final int DEADLOCKED_FOR = 3;

  /** A jam with more crowd round it may yet be pushed apart, so its first search is a short one. */
  private static final int STATES_AT_FIRST = 6000;

  private static final int STALLED_FOR_LONG = 48;
  private static final int STATES_LATER = 60_000;
  private static final int PAUSE = 8;

  private final Board board;
  private final Budget budget;
  private final Reservations reservations;
  private final Places places;
  private final Retries retries;
  private final PuzzleCutter cutter;
  private final List<Jam> jams = new ArrayList<>();
  private final Pool<Jam> spare = new Pool<>(MOST_THINKING);

  Jams(
      Board board,
      Budget budget,
      Reservations reservations,
      Distances distances,
      Places places,
      Retries retries) {
    this.board = board;
    this.budget = budget;
    this.reservations = reservations;
    this.places = places;
    this.retries = retries;
    cutter = new PuzzleCutter(board, distances, places);
  }

  /** Takes on the jam of the unit that has been stalled for longest, if any is jammed. */
  void detect(List<Unit> units) {
    Unit worst = null;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (isJammed(unit)
          && (worst == null || unit.progress.stalledSteps() > worst.progress.stalledSteps())) {
        worst = unit;
      }
    }
    if (worst != null && countThinking() < MOST_THINKING) {
      open(worst);
    }
  }

  private boolean isJammed(Unit unit) {
    Progress progress = unit.progress;
    if (progress.stalledSteps() < DEADLOCKED_FOR * unit.pace
        || unit.jam != null
        || unit.isAtTarget()
        || board.now() < progress.nextJamAt()) {
      return false;
    }
    return progress.stalledSteps() >= STALLED_FOR * unit.pace
        || (unit.course.mayPlan() && progress.fruitlessSteps() >= DEADLOCKED_FOR * unit.pace);
  }

  private int countThinking() {
    int count = 0;
    for (int i = 0; i < jams.size(); i++) {
      count += jams.get(i).isThinking() ? 1 : 0;
    }
    return count;
  }

  private void open(Unit stalled) {
    Jam jam = take();
    budget.setInTurn(true);
    boolean worthSolving = cutter.cut(stalled, jam.puzzle);
    budget.setInTurn(false);
    boolean late = stalled.progress.stalledSteps() >= STALLED_FOR_LONG * stalled.pace;
    boolean throng = isThrong(jam.puzzle);
    if (!worthSolving
        || throng
        || mustMakeWay(stalled, jam.puzzle.units)
        || (!late && isFlowing(jam.puzzle.units))) {
      for (int i = 0; i < (throng ? jam.puzzle.size() : 1); i++) {
        jam.puzzle.units.get(i).progress.postponeJam(board.now() + PAUSE);
      }
      recycle(jam);
      return;
    }
    jam.begin(board, jam.puzzle.closed ? Jam.MOST_STATES : late ? STATES_LATER : STATES_AT_FIRST);
    enrol(jam);
    for (int i = 0; i < jam.puzzle.size(); i++) {
      reservations.cancel(jam.puzzle.units.get(i));
    }
  }

  /**
   * Pushing sorts a dense crowd well, on open ground and through a gap, and a fence in its midst
   * would stop that. It fails where units must come to rest in narrow places, and against a larger
   * unit that rests.
   */
  private static boolean isThrong(Puzzle puzzle) {
    for (int i = 1; i < puzzle.size(); i++) {
      Unit unit = puzzle.units.get(i);
      if (unit.isAtTarget() && unit.ground.area > puzzle.units.get(0).ground.area) {
        return false;
      }
    }
    return !puzzle.closed && puzzle.narrowTargets < 2 && puzzle.size() == Puzzle.MAX_UNITS;
  }

  /** Whether a larger unit is clearing its own way, which it should not be made to give up. */
  private static boolean mustMakeWay(Unit stalled, List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (unit.ground.area > stalled.ground.area
          && !unit.isAtTarget()
          && unit.progress.stalledSteps() < STALLED_FOR * unit.pace) {
        return true;
      }
    }
    return false;
  }

  /** Whether some of the units get ahead, so that the others are merely queueing. */
  private static boolean isFlowing(List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (!unit.isAtTarget() && unit.progress.stalledSteps() < unit.pace) {
        return true;
      }
    }
    return false;
  }

  private Jam take() {
    Jam jam = spare.take();
    return jam == null ? new Jam() : jam;
  }

  private void recycle(Jam jam) {
    jam.puzzle.clear();
    if (jam.isLarge()) {
      spare.drop();
    } else {
      spare.give(jam);
    }
  }

  private void enrol(Jam jam) {
    jams.add(jam);
    for (int i = 0; i < jam.puzzle.size(); i++) {
      jam.puzzle.units.get(i).jam = jam;
    }
  }

  /** Searches on. Under a cap, half of that is left for the other units. */
  void think() {
    int share =
        Math.min(ALLOWANCE, Math.max(budget.cap() / 2, LEAST_ALLOWANCE))
                / Math.max(countThinking(), 1)
            + 1;
    for (int i = 0; i < jams.size(); i++) {
      if (jams.get(i).isThinking()) {
        budget.spend(
            jams.get(i)
                .think(board, jams.get(i).puzzle.closed ? share : share / SLOWER_IN_A_CROWD + 1));
      }
    }
  }

  void play(MoveResolver resolver) {
    for (int i = 0; i < jams.size(); i++) {
      jams.get(i).play(resolver);
    }
  }

  /** Frees the units of the jams that are over. */
  void finish() {
    for (int i = jams.size() - 1; i >= 0; i--) {
      Jam jam = jams.get(i);
      if (jam.isOver()) {
        handOutPlaces(jam.puzzle.units);
        for (int unit = 0; jam.provesTheRestStuck() && unit < jam.puzzle.size(); unit++) {
          if (!jam.puzzle.units.get(unit).isAtTarget()
              && jam.puzzle.goals[unit] != Puzzle.NOWHERE) {
            retries.giveUp(jam.puzzle.units.get(unit), jam.puzzle.units.get(unit).place.seeksGoal);
          }
        }
        dissolve(jam);
      }
    }
  }

  /** A unit that has been left on a mate's place keeps it. */
  private void handOutPlaces(List<Unit> units) {
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      Unit mate = places.holder(unit.cell);
      if (mate != null
          && mate.place.target == unit.cell
          && units.contains(mate)
          && places.canSwap(unit, mate)) {
        places.swap(unit, mate);
      }
    }
  }

  void dissolve(@Nullable Jam jam) {
    if (jam == null) {
      return;
    }
    jam.setFence(board, false);
    for (int i = 0; i < jam.puzzle.size(); i++) {
      Unit unit = jam.puzzle.units.get(i);
      unit.jam = null;
      unit.progress.postponeJam(board.now() + (i == 0 || jam.isOver() ? PAUSE : 0));
    }
    jams.remove(jam);
    recycle(jam);
  }

  /** A bystander that is only moved out of the way can take up its new goal afterwards. */
  void noteNewGoal(Unit unit) {
    Jam jam = unit.jam;
    if (jam != null && jam.puzzle.goals[jam.puzzle.units.indexOf(unit)] != Puzzle.NOWHERE) {
      dissolve(jam);
    }
  }

  void noteNewcomer(Unit unit) {
    for (int i = jams.size() - 1; i >= 0 && board.isFenced(unit.ground, unit.cell); i--) {
      if (jams.get(i).encloses(unit)) {
        dissolve(jams.get(i));
      }
    }
  }

  void noteChanges(Ground ground) {
    for (int i = jams.size() - 1; i >= 0; i--) {
      if (jams.get(i).isTouchedBy(ground)) {
        dissolve(jams.get(i));
      }
    }
  }

  void write(SaveWriter out) {
    out.number(jams.size());
    for (int i = 0; i < jams.size(); i++) {
      jams.get(i).write(out);
    }
  }

  void read(SaveReader in) {
    for (int left = in.count(); left > 0; left--) {
      Jam jam = take();
      jam.read(in, board);
      enrol(jam);
      in.require(
          !jam.isThinking() || countThinking() <= MOST_THINKING, "too many jams are being solved");
    }
  }
}
