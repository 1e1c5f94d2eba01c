package io.github.tilepath.internal.geometry;

import io.github.tilepath.HexLayout;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.util.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rules of movement on one kind of <em>board</em>, which is squares or hexes: the steps from a
 * cell, their lengths, and the <em>corner rule</em>, which says when a diagonal step may pass a
 * wall. The tables are immutable.
 *
 * <p>A hex uses six of the eight {@link Directions}. Which six depends on its <em>phase</em>, which
 * is 1 in a shifted row or column and otherwise 0. On squares the phase is always 0. A
 * <em>heading</em> numbers the steps in order around a cell, and means the same angle in both
 * phases.
 *
 * <p>On ground of one cost, many paths tie. The <em>canonical</em> path takes its steps in order of
 * falling {@link #rank}, as JPS takes diagonals first, and a search can prune all the others
 * (Sturtevant and Rabin, "Canonical Orderings on Grids", IJCAI 2016).
 */
public final class Moves {
  private static final int NO_DIAGONALS = 3;
  private static final int NO_HEADING = -1;

  /** The direction of each heading on squares, 45 degrees apart. */
  private static final int[] COMPASS = {0, 4, 2, 7, 1, 5, 3, 6};

  /** The tables of each policy. They are built on first use, because that takes milliseconds. */
  private static final @Nullable Moves[] STANDARD = new Moves[NeighborPolicy.values().length];

  private final NeighborPolicy policy;
  private final @Nullable HexLayout layout;
  private final int openSidesNeeded;
  private final int cornerKind;
  private final int diagonal;

  /** A number that differs between any two boards. */
  private final int id;

  // The phase is the parity of x or of y, and may be inverted. These masks say which.
  private final int byColumn;
  private final int byRow;
  private final int inverted;

  private final int[] headings = new int[32];
  private final int[] directions = new int[16];
  private final byte[] canonical;

  /** For hexes, the set of steps of the higher rank, in one byte for each phase. */
  private final int hexTrunks;

  private Moves(NeighborPolicy policy, int diagonal, @Nullable HexLayout layout) {
    this.policy = policy;
    this.diagonal = diagonal;
    this.layout = layout;
    openSidesNeeded = NO_DIAGONALS - indexOf(policy);
    cornerKind = isHex() ? 2 : cutsCorners() ? 1 : 0;
    byColumn =
        isHex() && (layout == HexLayout.ODD_COLUMNS || layout == HexLayout.EVEN_COLUMNS) ? 1 : 0;
    byRow = isHex() ? 1 - byColumn : 0;
    inverted =
        isHex() && (layout == HexLayout.EVEN_ROWS || layout == HexLayout.EVEN_COLUMNS) ? 1 : 0;
    id = diagonal << 5 | openSidesNeeded << 3 | byColumn << 2 | byRow << 1 | inverted;
    Arrays.fill(headings, NO_HEADING);
    for (int phase = 0; phase < 2; phase++) {
      listHeadings(phase);
    }
    int trunks = 0;
    for (int heading = 1; isHex() && heading < headingCount(); heading += 2) {
      trunks |= 1 << direction(0, heading) | 1 << (8 + direction(1, heading));
    }
    hexTrunks = trunks;
    canonical = CanonicalTable.of(this);
  }

  /**
   * The policies are declared from the strictest to the loosest, and none may be added. An enum's
   * {@code compareTo} would not do, because under TeaVM it returns only the sign of the difference.
   */
  @SuppressWarnings("EnumOrdinal")
  private static int indexOf(NeighborPolicy policy) {
    return policy.ordinal();
  }

  /**
   * Numbers the headings by going around the compass and skipping the directions that a hex lacks.
   */
  private void listHeadings(int phase) {
    int lean = phase == 1 ? 1 : -1;
    int heading = 0;
    // Heading 0 must be the same in both phases, so it runs along the shifted rows or columns.
    int first = byColumn == 1 ? 2 : 0;
    for (int i = 0; i < COMPASS.length; i++) {
      int direction = COMPASS[(first + i) % COMPASS.length];
      int along = byColumn == 1 ? Directions.dy(direction) : Directions.dx(direction);
      if (!isHex() || !Directions.isDiagonal(direction) || along == lean) {
        headings[phase << 4 | direction] = heading;
        directions[phase << 3 | heading++] = direction;
      }
    }
  }

  public static synchronized Moves of(NeighborPolicy policy) {
    int index = indexOf(Checks.notNull("policy", policy));
    Moves moves = STANDARD[index];
    if (moves == null) {
      moves = new Moves(policy, Costs.DIAGONAL, null);
      STANDARD[index] = moves;
    }
    return moves;
  }

  /** Hexes have no corners to cut, so every step to an open neighbour is allowed. */
  public static Moves hex(HexLayout layout) {
    return new Moves(NeighborPolicy.EIGHT_WAY_SQUEEZE, Costs.STRAIGHT, layout);
  }

  /**
   * Returns the same squares with another length for diagonal steps, in the scale of {@link Costs}.
   */
  public Moves withDiagonal(int length) {
    return length == Costs.DIAGONAL ? of(policy) : new Moves(policy, length, null);
  }

  public boolean isHex() {
    return layout != null;
  }

  /** Whether these are hexes whose columns are shifted, and not their rows. */
  public boolean shiftsColumns() {
    return byColumn == 1;
  }

  /** Whether these are squares whose diagonals, if any, have their true length. */
  public boolean isStandard() {
    return diagonal == Costs.DIAGONAL;
  }

  /** Throws if these are hexes that do not fit across one of the grid's seams. */
  public void checkFits(Lattice grid) {
    if ((grid.wrapsX() && (grid.width() & byColumn) != 0)
        || (grid.wrapsY() && (grid.height() & byRow) != 0)) {
      throw Checks.badValue(
          "%s do not fit across the seam: the %s but must be even to wrap",
          this, byColumn == 1 ? "width is " + grid.width() : "height is " + grid.height());
    }
  }

  public int phase(int x, int y) {
    return ((x & byColumn) | (y & byRow)) ^ inverted;
  }

  /** 1 if a step changes the phase, and otherwise 0. */
  public int phaseChange(int direction) {
    return (Directions.dx(direction) & byColumn) | (Directions.dy(direction) & byRow);
  }

  /** The corner rule: whether a diagonal step may pass between two cells. */
  public boolean allowsDiagonal(boolean oneSideOpen, boolean otherSideOpen) {
    return (oneSideOpen ? 1 : 0) + (otherSideOpen ? 1 : 0) >= openSidesNeeded;
  }

  /** The corner rule for 64 diagonals at once, on a board that has diagonals and no squeezes. */
  public long allowsDiagonals(long oneSideOpen, long otherSideOpen) {
    return cutsCorners() ? oneSideOpen | otherSideOpen : oneSideOpen & otherSideOpen;
  }

  /** Returns 0 for squares whose corners are never cut, 1 for other squares, and 2 for hexes. */
  public int cornerKind() {
    return cornerKind;
  }

  /** Whether any step changes both x and y, as some on hexes do. */
  public boolean hasDiagonals() {
    return allowsDiagonal(true, true);
  }

  /** Whether a diagonal step may pass the corner of one wall. */
  public boolean cutsCorners() {
    return allowsDiagonal(true, false);
  }

  /** Whether a diagonal step may pass between two walls. */
  public boolean squeezes() {
    return allowsDiagonal(false, false);
  }

  /** The length of a step, in the scale of {@link Costs}. */
  public long length(int direction) {
    return Costs.STRAIGHT + (direction >> 2) * (long) (diagonal - Costs.STRAIGHT);
  }

  public int longestStep() {
    return diagonal;
  }

  /** The steps allowed from a cell, given the set of its open neighbours. */
  public int legal(int phase, int open) {
    return canonical(phase, Directions.NONE, open);
  }

  /**
   * Returns the legal steps that continue a canonical path, which lead to the natural and forced
   * neighbours of JPS. All open neighbours must cost the same as the cell.
   */
  public int canonical(int phase, int arrival, int open) {
    return canonical[CanonicalTable.index(phase, arrival, open)] & 0xFF;
  }

  /**
   * Returns the steps of the higher rank on hexes, which a canonical path takes first. On squares
   * the set is empty.
   */
  public int hexTrunks(int phase) {
    return hexTrunks >> (phase << 3) & 0xFF;
  }

  /**
   * Whether these are squares whose diagonal steps are as long as their straight ones, as for a
   * chess king.
   */
  public boolean isKing() {
    return diagonal == Costs.STRAIGHT && layout == null;
  }

  /**
   * Returns the rank of a step. Of two paths that tie, the canonical one ends with the step of
   * lower rank.
   */
  public int rank(int phase, int direction) {
    if (isHex()) {
      return heading(phase, direction) & 1;
    }
    return Directions.isDiagonal(direction) ? 2 : Math.abs(Directions.dy(direction));
  }

  /**
   * Whether a canonical path on squares takes this step first, before it branches off. That means
   * diagonal steps, or vertical ones if there are no diagonals.
   */
  public boolean isTrunk(int direction) {
    return rank(0, direction) == (hasDiagonals() ? 2 : 1);
  }

  /** Returns the direction that keeps the same heading after a step from a cell of this phase. */
  public int ahead(int phase, int direction) {
    return isHex()
        ? direction(phase ^ phaseChange(direction), heading(phase, direction))
        : direction;
  }

  /** Returns 6 on hexes, and 8 on squares even without diagonals. */
  public int headingCount() {
    return isHex() ? 6 : 8;
  }

  /**
   * Returns the heading of a step from a cell of this phase, or a negative number if a hex has no
   * such step.
   */
  public int heading(int phase, int direction) {
    return headings[phase << 4 | direction];
  }

  /** The step from a cell of this phase along a heading. */
  public int direction(int phase, int heading) {
    return directions[phase << 3 | heading];
  }

  /**
   * Returns the angle between two headings, in multiples of 45 degrees, or of 60 degrees on hexes.
   */
  public int turns(int heading, int otherHeading) {
    int turns = Math.abs(heading - otherHeading);
    return Math.min(turns, headingCount() - turns);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Moves && ((Moves) other).id == id;
  }

  /** The hash differs between any two boards, and is the same in every run and release. */
  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    if (layout != null) {
      return "hexes in " + layout;
    }
    return isStandard()
        ? policy.name()
        : policy + " with diagonals of " + Math.round(100.0 * diagonal / Costs.STRAIGHT) / 100.0;
  }
}
