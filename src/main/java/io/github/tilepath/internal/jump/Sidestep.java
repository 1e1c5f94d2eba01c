package io.github.tilepath.internal.jump;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Leads a path round a step that a unit's rules spoil, at no extra cost. A stretch of level ground
 * that is walked in just two directions costs the same in any order of its steps. So it looks,
 * depth first and close to the path, for an order that the rules leave alone. It works in slices.
 */
final class Sidestep {
  /** How far it has got. */
  enum State {
    LOOKING,
    MENDED,
    FAILED
  }

  /** It gives up after so many tries for each step of the stretch. */
  private static final int TRIES_PER_STEP = 4;

  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final Route path;
  private final IntTable tried = new IntTable();

  /** For each cell of the stretch, how many of the steps up to it go {@link #aside}. */
  private final IntArrayList asidesOfPath = new IntArrayList();

  /** The same for the new way, as far as it has come. */
  private final IntArrayList asidesOfWay = new IntArrayList();

  private int spoiled;
  private int cellCost;

  // The direction of the spoiled step, and the other one of the stretch.
  private int along;
  private int aside;

  /** On which side of the spoiled step that other direction was found: -1 before it, 1 after. */
  private int side;

  /** The index of the stretch's first cell. */
  private int first;

  private int triesLeft;

  Sidestep(Terrain terrain, Moves moves, UnitRules unit, Route path) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
    this.path = path;
  }

  /** Begins on the step into an index. All those before it must hold. */
  State start(int index) {
    spoiled = index;
    cellCost = terrain.cost(terrain.cell(path.x(index), path.y(index)));
    along = levelStep(index);
    side = -1;
    return along == Directions.NONE ? State.FAILED : startOnSide();
  }

  /** The direction of the step into an index, if it is one over level ground; else none. */
  private int levelStep(int index) {
    if (index < 1 || index >= path.size() || path.isLink(index)) {
      return Directions.NONE;
    }
    int dx = path.x(index) - path.x(index - 1);
    int dy = path.y(index) - path.y(index - 1);
    int step = Math.abs(dx) > 1 || Math.abs(dy) > 1 ? Directions.NONE : Directions.of(dx, dy);
    return path.costAt(index) - path.costAt(index - 1) == cellCost * moves.length(step)
        ? step
        : Directions.NONE;
  }

  private State startOnSide() {
    int turn = spoiled;
    while (levelStep(turn) == along) {
      turn += side;
    }
    aside = levelStep(turn);
    if (aside == Directions.NONE) {
      return tryOtherSide();
    }
    first = spoiled - 1;
    while (isOfStretch(first)) {
      first--;
    }
    asidesOfPath.clear();
    asidesOfPath.add(0);
    for (int index = first + 1; isOfStretch(index); index++) {
      asidesOfPath.add(asidesOfPath.topInt() + (levelStep(index) == aside ? 1 : 0));
    }
    asidesOfWay.clear();
    asidesOfWay.addElements(0, asidesOfPath.elements(), 0, spoiled - first);
    tried.clear();
    triesLeft = TRIES_PER_STEP * asidesOfPath.size();
    return State.LOOKING;
  }

  private boolean isOfStretch(int index) {
    int step = levelStep(index);
    return step == along || step == aside;
  }

  private State tryOtherSide() {
    side += 2;
    return side == 1 ? startOnSide() : State.FAILED;
  }

  /** Prices at most two steps. */
  State advance() {
    int steps = asidesOfWay.size() - 1;
    if (steps < 0 || triesLeft-- == 0) {
      return tryOtherSide();
    }
    int asides = asidesOfWay.topInt();
    if (first + steps >= spoiled && asides == asidesOfPath.getInt(steps)) {
      rewritePath();
      return State.MENDED;
    }
    int towardPath = asides < asidesOfPath.getInt(steps + 1) ? 1 : 0;
    if (!goesOn(steps, asides, towardPath) && !goesOn(steps, asides, 1 - towardPath)) {
      asidesOfWay.popInt();
      tried.put(cellAfter(steps, asides), 0);
    }
    return State.LOOKING;
  }

  /** Takes one more step, aside if {@code turning} is 1, if that is still of use and allowed. */
  private boolean goesOn(int steps, int asides, int turning) {
    int allAsides = asidesOfPath.topInt();
    int next = asides + turning;
    if (next > allAsides || steps + 1 - next > asidesOfPath.size() - 1 - allAsides) {
      return false;
    }
    int x = xAfter(steps, asides);
    int y = yAfter(steps, asides);
    int step = turning == 1 ? aside : along;
    int toX = x + Directions.dx(step);
    int toY = y + Directions.dy(step);
    int cell = terrain.cell(x, y);
    if (!terrain.contains(toX, toY)
        || tried.contains(terrain.cell(toX, toY))
        || !Steps.allows(terrain, moves, cell, step)) {
      return false;
    }
    long price =
        unit.mayAlter(terrain, x, y, toX, toY)
            ? unit.priceOfCandidate(terrain, moves, cell, step)
            : Steps.cost(terrain, moves, cell, step);
    if (price != cellCost * moves.length(step)) {
      return false;
    }
    asidesOfWay.add(next);
    return true;
  }

  private int xAfter(int steps, int asides) {
    return path.x(first) + asides * Directions.dx(aside) + (steps - asides) * Directions.dx(along);
  }

  private int yAfter(int steps, int asides) {
    return path.y(first) + asides * Directions.dy(aside) + (steps - asides) * Directions.dy(along);
  }

  private int cellAfter(int steps, int asides) {
    return terrain.cell(xAfter(steps, asides), yAfter(steps, asides));
  }

  private void rewritePath() {
    for (int steps = 1; steps < asidesOfWay.size() - 1; steps++) {
      int asides = asidesOfWay.getInt(steps);
      int step = asides > asidesOfWay.getInt(steps - 1) ? aside : along;
      int index = first + steps;
      path.setCell(index, xAfter(steps, asides), yAfter(steps, asides));
      // The costs of a whole route are sums.
      path.setStep(index, path.costAt(index - 1) + cellCost * moves.length(step), false);
    }
  }

  /** Once it has mended the path, the index up to which that holds. */
  int mendedTo() {
    return first + asidesOfWay.size() - 1;
  }
}
