package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/**
 * A few adjacent headings whose steps form a shortest walk in any order. A cone has two headings,
 * or three if diagonals cost 1. A step's <em>turn</em> is the index of its heading in the cone.
 * From an origin, a cell is then identified by a number of steps and an <em>offset</em>, which is
 * the sum of their turns.
 */
final class HeadingCone {
  /** The greatest turn. */
  final int widest;

  private final Terrain terrain;
  private final Moves moves;

  /** The difference between two adjacent headings of a cone. It is 2 if there are no diagonals. */
  private final int spacing;

  // On hexes, the axis that shifts is counted in half cells. These are 1 for that axis, and
  // otherwise 0.
  private final int halvesX;
  private final int halvesY;

  private final int[] stepX = new int[Directions.COUNT];
  private final int[] stepY = new int[Directions.COUNT];

  /** For each heading, the set of cones that include it. A cone is named by its first heading. */
  private final int[] cones = new int[Directions.COUNT];

  // The heading of each turn, and the turn of each heading.
  private final int[] headings = new int[3];
  private final int[] turns = new int[Directions.COUNT];

  private int originX;
  private int originY;
  private int forwardX;
  private int forwardY;
  private int sidewaysX;
  private int sidewaysY;

  HeadingCone(Terrain terrain, Moves moves, boolean hasDiagonals) {
    this.terrain = terrain;
    this.moves = moves;
    widest = moves.isKing() ? 2 : 1;
    spacing = hasDiagonals ? 1 : 2;
    halvesY = moves.shiftsColumns() ? 1 : 0;
    halvesX = moves.isHex() ? 1 - halvesY : 0;
    for (int heading = 0; heading < moves.headingCount(); heading += spacing) {
      int direction = moves.direction(0, heading);
      stepX[heading] = placeX(Directions.dx(direction), moves.phaseChange(direction));
      stepY[heading] = placeY(Directions.dy(direction), moves.phaseChange(direction));
      boolean beginsOne = !moves.isKing() || Directions.isDiagonal(direction);
      for (int turn = 0; beginsOne && turn <= widest; turn++) {
        cones[turned(heading, turn)] |= 1 << heading;
      }
    }
  }

  private int placeX(int x, int phase) {
    return (x << halvesX) + (phase & halvesX);
  }

  private int placeY(int y, int phase) {
    return (y << halvesY) + (phase & halvesY);
  }

  private int turned(int heading, int turn) {
    return (heading + turn * spacing) % moves.headingCount();
  }

  /** Returns the cones that include a heading, as a set of their first headings. */
  int conesWith(int heading) {
    return cones[heading];
  }

  /** Selects the cone that begins with a heading, and puts its origin at a cell. */
  void select(int first, int x, int y) {
    originX = placeX(x, moves.phase(x, y));
    originY = placeY(y, moves.phase(x, y));
    for (int turn = 0; turn <= widest; turn++) {
      headings[turn] = turned(first, turn);
      turns[headings[turn]] = turn;
    }
    forwardX = stepX[first];
    forwardY = stepY[first];
    sidewaysX = stepX[headings[1]] - forwardX;
    sidewaysY = stepY[headings[1]] - forwardY;
  }

  int heading(int turn) {
    return headings[turn];
  }

  int turn(int heading) {
    return turns[heading];
  }

  int x(int steps, int offset) {
    return terrain.wrapX((originX + steps * forwardX + offset * sidewaysX) >> halvesX);
  }

  int y(int steps, int offset) {
    return terrain.wrapY((originY + steps * forwardY + offset * sidewaysY) >> halvesY);
  }

  /**
   * Fills in the offsets of the straight line between two indices whose offsets are set. An index
   * is a number of steps.
   */
  void drawLine(int[] offsets, int from, int to) {
    int steps = to - from;
    int offset = offsets[from];
    int gain = offsets[to] - offset;
    int phase = moves.phase(x(from, offset), y(from, offset));
    // Where the line runs between two hexes, it keeps to one column or row of the grid.
    boolean roundsUp = Directions.isDiagonal(moves.direction(phase, headings[0]));
    int least = gain / steps;
    int rest = 2 * (gain % steps);
    int error = roundsUp ? steps - 1 : steps;
    for (int step = from + 1; step < to; step++) {
      error -= rest;
      int carry = error >> 31;
      error += carry & (2 * steps);
      offset += least - carry;
      offsets[step] = offset;
    }
  }
}
