package io.github.tilepath.internal.jump;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;

/** Bitboards that let a JPS scan in one straight direction treat fences like walls. */
final class FenceLines {
  /** A set bit for each cell that no edge keeps the scan from entering. */
  final BitLines unbarred;

  /** A set bit for each cell to which no edge gives a forced neighbour. */
  final BitLines straightOn;

  private final Terrain terrain;
  private final Moves moves;
  private final int direction;

  FenceLines(Terrain terrain, Moves moves, int direction, int lines, int length) {
    this.terrain = terrain;
    this.moves = moves;
    this.direction = direction;
    unbarred = new BitLines(lines, length);
    straightOn = new BitLines(lines, length);
  }

  /**
   * Updates the bits of one cell. An irregular cell is a forced stop, so its bits do not matter.
   */
  void update(int x, int y, int line, int position) {
    int cell = terrain.cell(x, y);
    boolean barred = false;
    boolean turns = false;
    if (!terrain.isClearOfBarriers(cell)) {
      int before =
          terrain.edges().closed(x - Directions.dx(direction), y - Directions.dy(direction));
      barred = Directions.has(before, direction);
      turns = (moves.canonical(0, direction, terrain.openNeighbors(cell)) & ~(1 << direction)) != 0;
    }
    unbarred.set(line, position, !barred);
    straightOn.set(line, position, !turns);
  }
}
