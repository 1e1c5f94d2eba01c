package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * The steps between the open cells of one sector, as one word of bits for each row and direction.
 * Without barriers, they follow from the open cells, 64 at a time. With barriers, each cell is
 * tested.
 */
final class SectorSteps {
  private static final long EVEN_COLUMNS = 0x5555_5555_5555_5555L;

  private final Terrain terrain;
  private final Moves moves;

  /**
   * The cells that have a step, indexed by row and then by direction. This is used only with
   * barriers.
   */
  private long[] leaving = {};

  private boolean barriers;
  private boolean anyIrregular;
  private int left;
  private int top;
  private int height;

  SectorSteps(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /** Whether a diagonal may join cells that straight steps do not. */
  boolean needDiagonals() {
    // With barriers, each side of a cut corner may be open in just one direction.
    return terrain.hasBarriers() ? moves.cutsCorners() : moves.squeezes();
  }

  void read(int sectorLeft, int sectorTop, int width, int sectorHeight) {
    left = sectorLeft;
    top = sectorTop;
    height = sectorHeight;
    barriers = terrain.hasBarriers();
    anyIrregular = false;
    if (!barriers) {
      return;
    }
    leaving = LongArrays.grow(leaving, Long.SIZE * Directions.COUNT);
    Arrays.fill(leaving, 0);
    int wanted = needDiagonals() ? Directions.ALL : (1 << Directions.STRAIGHT_COUNT) - 1;
    for (int row = 0; row < height; row++) {
      for (long rest = open(row); rest != 0; rest &= rest - 1) {
        int column = Long.numberOfTrailingZeros(rest);
        int cell = terrain.cell(left + column, top + row);
        int inside =
            Directions.staying(column == 0, row == 0, column == width - 1, row == height - 1);
        anyIrregular |= !terrain.isRegular(moves, cell);
        for (int steps = Steps.out(terrain, moves, cell) & inside & wanted;
            steps != 0;
            steps &= steps - 1) {
          leaving[row * Directions.COUNT + Directions.first(steps)] |= 1L << column;
        }
      }
    }
  }

  private long open(int row) {
    return terrain.rows().word(top + row, left);
  }

  /** Shifts a row so that each cell's bit is that of its neighbour at {@code dx}. */
  private static long seenFromBeside(long cells, int dx) {
    return dx < 0 ? cells << 1 : cells >>> dx;
  }

  /** The cells of a row that have a step in a direction, and the step back. */
  long twoWay(int row, int direction) {
    if (barriers) {
      return leaving[row * Directions.COUNT + direction] & entering(row, direction);
    }
    long onBoard =
        !Directions.isDiagonal(direction)
            ? -1
            : (moves.heading(moves.phase(0, top + row), direction) < 0 ? 0 : EVEN_COLUMNS)
                | (moves.heading(moves.phase(1, top + row), direction) < 0 ? 0 : ~EVEN_COLUMNS);
    long beyond = open(row + Directions.dy(direction));
    return open(row) & seenFromBeside(beyond, Directions.dx(direction)) & onBoard;
  }

  /** The open cells of a row that have no two-way step to the open cell before them. */
  long runBreaks(int row) {
    return barriers ? open(row) & open(row) << 1 & ~twoWay(row, Directions.WEST) : 0;
  }

  /** Whether there may be any {@link #oneWay} step. Only a false result is certain. */
  boolean anyOneWay() {
    return anyIrregular;
  }

  /** The cells of a row that have a step in a direction, and no step back. */
  long oneWay(int row, int direction) {
    return leaving[row * Directions.COUNT + direction] & ~entering(row, direction);
  }

  private long entering(int row, int direction) {
    int other = row + Directions.dy(direction);
    int back = other * Directions.COUNT + Directions.opposite(direction);
    return other < 0 || other == height
        ? 0
        : seenFromBeside(leaving[back], Directions.dx(direction));
  }
}
