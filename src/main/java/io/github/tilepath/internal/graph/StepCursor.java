package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/**
 * Iterates over the steps and links by which one unit can leave a cell. The steps come first, in
 * order of direction. The cursor allocates nothing, and is meant for code outside the hot loops.
 *
 * <pre>
 * for (cursor.outOf(cell); cursor.next(); ) {
 *   relax(cursor.cell(), g + cursor.cost());
 * }
 * </pre>
 */
public final class StepCursor {
  /** The {@link #direction} of a link. */
  public static final int LINK = Directions.NONE + 1;

  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;

  private int origin;
  private int steps;
  private int link;

  private int cell;
  private int direction;
  private long cost;

  /** Makes a cursor. Later changes to the unit's rules apply to it too. */
  public StepCursor(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
  }

  /** Begins to iterate over the moves out of a cell, which may itself be blocked. */
  public void outOf(int from) {
    origin = from;
    steps = unit.candidateSteps(terrain, moves, terrain.x(from), terrain.y(from));
    link = terrain.hasLinkOrSeam(from) ? terrain.linksOut().first(from) : terrain.linksOut().size();
  }

  /** Goes to the next step or link that the unit may take. Returns false if there is none. */
  public boolean next() {
    while (nextCandidate()) {
      cost = price();
      if (cost != Costs.INFINITE) {
        return true;
      }
    }
    return false;
  }

  /**
   * Goes to the next step or link, even one that the unit's rules forbid, and returns false if
   * there is none. It leaves {@link #cost} as it was, so the caller must use {@link #price}.
   */
  public boolean nextCandidate() {
    if (steps != 0) {
      direction = Directions.first(steps);
      steps &= steps - 1;
      cell = terrain.neighbor(origin, direction);
      return true;
    }
    direction = LINK;
    boolean hasLink = terrain.linksOut().isAt(link, origin);
    cell = hasLink ? terrain.linksOut().otherEnd(link++) : cell;
    return hasLink;
  }

  /** Returns the cost of the current candidate, or {@link Costs#INFINITE} if it is forbidden. */
  public long price() {
    return direction == LINK
        ? unit.priceOfLink(terrain, moves, origin, cell)
        : unit.priceOfCandidate(terrain, moves, origin, direction);
  }

  /** The cell at the other end. */
  public int cell() {
    return cell;
  }

  /** In which direction that cell lies, or {@link #LINK}. */
  public int direction() {
    return direction;
  }

  /** The full cost of the step or link. */
  public long cost() {
    return cost;
  }
}
