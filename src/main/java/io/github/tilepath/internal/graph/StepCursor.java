package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Links;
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
  private boolean inward;
  private int untested;
  private int steps;
  private Links links;
  private int link;

  private int cell;
  private int direction;
  private long cost;

  /** Makes a cursor. Later changes to the unit's rules apply to it too. */
  public StepCursor(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
    links = terrain.linksOut();
  }

  /** Begins to iterate over the moves out of a cell, which may itself be blocked. */
  public void outOf(int from) {
    begin(from, false, unit.candidateSteps(terrain, moves, terrain.x(from), terrain.y(from)));
  }

  /** Begins on the ways into a cell where the unit fits, from others where it does. */
  public void into(int to) {
    into(to, Lattice.NO_CELL);
  }

  /** As {@link #into(int)}, and from one cell even if the unit does not fit there: a start. */
  public void into(int to, int start) {
    untested = start;
    int candidates = unit.candidateStepsIn(terrain, moves, terrain.x(to), terrain.y(to));
    begin(to, true, start == Lattice.NO_CELL ? candidates : Directions.ALL);
  }

  private void begin(int at, boolean entering, int candidates) {
    origin = at;
    inward = entering;
    steps = candidates;
    links = inward ? terrain.linksIn() : terrain.linksOut();
    link = terrain.hasLinkOrSeam(at) ? links.first(at) : links.size();
  }

  /** Goes to the next step or link that the unit may take. Returns false if there is none. */
  public boolean next() {
    while (steps != 0) {
      direction = Directions.first(steps);
      steps &= steps - 1;
      cost = inward ? priceStepIn() : priceStepOut();
      if (cost != Costs.INFINITE) {
        return true;
      }
    }
    direction = LINK;
    while (links.isAt(link, origin)) {
      cell = links.otherEnd(link++);
      cost = inward ? priceLinkIn() : unit.priceOfLink(terrain, moves, origin, cell);
      if (cost != Costs.INFINITE) {
        return true;
      }
    }
    return false;
  }

  private long priceStepOut() {
    cell = terrain.neighbor(origin, direction);
    return unit.priceOfCandidate(terrain, moves, origin, direction);
  }

  private long priceStepIn() {
    cell = terrain.adjacent(origin, direction);
    int back = Directions.opposite(direction);
    return cell != Lattice.NO_CELL && mayLeave(cell)
        ? unit.price(terrain, moves, terrain.x(cell), terrain.y(cell), back)
        : Costs.INFINITE;
  }

  private long priceLinkIn() {
    return mayLeave(cell) ? unit.priceOfLink(terrain, moves, cell, origin) : Costs.INFINITE;
  }

  private boolean mayLeave(int from) {
    return from == untested || unit.fits(terrain, moves, terrain.x(from), terrain.y(from));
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
