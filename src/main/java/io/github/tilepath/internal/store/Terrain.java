package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A grid's content, in the forms that searches read. Its editor keeps all of them up to date, so
 * reading never writes.
 */
public final class Terrain extends Lattice {
  private static final int UNEVEN = 1;
  private static final int FAR_STEPS = 2;
  private static final int FLAGS = UNEVEN | FAR_STEPS;
  private static final int FLAG_BITS = 2;

  private final BitLines rows;
  private final BitLines columns;
  private final byte[] openNeighbors;
  private final CostCensus census;
  private final ChangeLog changes;
  private final Links linksOut = new Links();
  private final Links linksIn = new Links();

  /** For each cell, its cost and below that its flags. Empty while all cost 1 and have no flag. */
  private int[] costs = {};

  /**
   * The blocked cells that hide nothing: in a view, those where only the footprint does not fit.
   */
  private final BitSet seeThrough = new BitSet();

  private int footprintWidth = 1;
  private int footprintHeight = 1;
  private long fingerprint;

  /** What fills this terrain, if it is a view: held so that it lives while anything reads this. */
  @Nullable Object filler;

  /** All open, at cost 1. */
  public Terrain(int width, int height) {
    super(width, height);
    census = new CostCensus(width * height);
    openNeighbors = new byte[cellSlots()];
    changes = new ChangeLog(width, height);
    rows = new BitLines(height, width);
    columns = new BitLines(width, height);
    Arrays.fill(openNeighbors, (byte) 0xFF);
    rereadEdges(false);
  }

  /** A copy of the content, with an empty change log and no views. */
  public Terrain(Terrain other) {
    this(other.width(), other.height());
    census.copyFrom(other.census);
    System.arraycopy(other.openNeighbors, 0, openNeighbors, 0, openNeighbors.length);
    costs = other.costs.clone();
    rows.copyFrom(other.rows);
    columns.copyFrom(other.columns);
    seeThrough.or(other.seeThrough);
    linksOut.copyFrom(other.linksOut);
    linksIn.copyFrom(other.linksIn);
    wrapsX = other.wrapsX;
    wrapsY = other.wrapsY;
    footprintWidth = other.footprintWidth;
    footprintHeight = other.footprintHeight;
    fingerprint = other.fingerprint;
  }

  public boolean isOpen(int x, int y) {
    return rows.get(y, x);
  }

  public boolean isOpen(int cell) {
    return isOpen(x(cell), y(cell));
  }

  /** Whether a line of sight passes through a cell. */
  public boolean isTransparent(int x, int y) {
    return isOpen(x, y) || seeThrough.get(cell(x, y));
  }

  /** How many cells along the row from here, within one word, are open or blocked like this one. */
  public int runLength(int x, int y) {
    long word = rows.word(y, x);
    return Math.min(Long.numberOfTrailingZeros((isOpen(x, y) ? ~word : word) >>> x), 64 - x % 64);
  }

  /** The set of directions in which the neighbour is open, across seams too. */
  public int openNeighbors(int cell) {
    return openNeighbors[cell] & 0xFF;
  }

  public BitLines rows() {
    return rows;
  }

  public BitLines columns() {
    return columns;
  }

  /** In hundredths. */
  public int cost(int cell) {
    return costs.length == 0 ? Costs.ONE : costs[cell] >> FLAG_BITS;
  }

  /** Whether a cell costs the same as all its open neighbours, and is regular. */
  public boolean isLevel(Moves moves, int cell) {
    return costs.length == 0 || (costs[cell] & FLAGS) == 0;
  }

  /**
   * Whether {@link #openNeighbors} and the costs of cells tell all about the steps out of a cell
   * and into it. Those of any other cell are asked of the graph.
   */
  public boolean isRegular(Moves moves, int cell) {
    return !hasFarSteps(cell);
  }

  /** Whether a cell lies at a seam or is the end of a link. No other has a far-off neighbour. */
  public boolean hasFarSteps(int cell) {
    return costs.length != 0 && (costs[cell] & FAR_STEPS) != 0;
  }

  public boolean hasFarSteps() {
    return wraps() || linksOut.size() > 0;
  }

  /** The links, by the cell that they leave. */
  public Links linksOut() {
    return linksOut;
  }

  /** The links, by the cell that they enter. */
  public Links linksIn() {
    return linksIn;
  }

  /** Of the open cells. */
  public int lowestCost() {
    return census.lowest();
  }

  /** Of the open cells. */
  public int highestCost() {
    return census.highest();
  }

  /** Whether all open cells are level. */
  public boolean isUniform() {
    return census.lowest() == census.highest() && !hasFarSteps();
  }

  /** The greatest number that divides the cost of every open cell. */
  public int commonCostDivisor() {
    return census.commonDivisor();
  }

  /**
   * How many columns of the original grid a cell stands for: more than 1 in a large unit's view.
   */
  public int footprintWidth() {
    return footprintWidth;
  }

  public int footprintHeight() {
    return footprintHeight;
  }

  public ChangeLog changes() {
    return changes;
  }

  public long version() {
    return changes.version();
  }

  /** A hash of the content, whatever edits led to it (Zobrist, 1970). */
  public long fingerprint() {
    return fingerprint;
  }

  /** Throws if the grid has been edited since a search began on this version of it. */
  public void checkUnedited(long version) {
    if (version() != version) {
      throw new IllegalStateException("the grid was edited while a search was running");
    }
  }

  /** The size of the arrays that grow with the grid. */
  public long sizeInBytes() {
    return rows.sizeInBytes()
        + columns.sizeInBytes()
        + openNeighbors.length
        + 4L * costs.length
        + 16L * changes.blockCount();
  }

  /** A cell's whole content, as a {@link Packed} number. */
  int packed(int x, int y) {
    int cell = cell(x, y);
    return cost(cell)
        | (isOpen(x, y)
            ? 0
            : seeThrough.get(cell) ? Packed.BLOCKED | Packed.SEE_THROUGH : Packed.BLOCKED);
  }

  /** Changes one cell. {@link #reflag} must follow. */
  void store(int x, int y, int packed) {
    int old = packed(x, y);
    if (packed == old) {
      return;
    }
    int cell = cell(x, y);
    int cost = packed & Packed.COST;
    int oldCost = old & Packed.COST;
    boolean open = Packed.isOpen(packed);
    boolean wasOpen = Packed.isOpen(old);
    if (((packed ^ old) & Packed.SEE_THROUGH) != 0) {
      seeThrough.flip(cell);
    }
    if (cost != oldCost) {
      keepCosts();
      costs[cell] = cost << FLAG_BITS;
    }
    if (open != wasOpen) {
      flip(x, y);
    }
    if (open) {
      census.add(cost, 1);
    }
    if (wasOpen) {
      census.add(oldCost, -1);
    }
    fingerprint ^= hash(cell, NO_CELL, old) ^ hash(cell, NO_CELL, packed);
    changes.record(x, y, open != wasOpen);
  }

  private void keepCosts() {
    if (costs.length == 0) {
      costs = new int[cellSlots()];
      Arrays.fill(costs, Costs.ONE << FLAG_BITS);
    }
  }

  private void flip(int x, int y) {
    rows.flip(y, x);
    columns.flip(x, y);
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int neighbor = cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (neighbor != NO_CELL) {
        openNeighbors[neighbor] ^= (byte) (1 << Directions.opposite(direction));
      }
    }
  }

  /** Brings the flags in and around a rectangle up to date. Its right and bottom are exclusive. */
  void reflag(int left, int top, int right, int bottom) {
    if (costs.length == 0) {
      return;
    }
    for (int y = Math.max(top - 1, 0); y < Math.min(bottom + 1, height()); y++) {
      for (int x = Math.max(left - 1, 0); x < Math.min(right + 1, width()); x++) {
        int cell = cell(x, y);
        boolean far = isAtSeam(x, y) || linksOut.anyAt(cell) || linksIn.anyAt(cell);
        costs[cell] = (costs[cell] & ~FLAGS) | (far ? FAR_STEPS : unevenness(cell));
      }
    }
  }

  private int unevenness(int cell) {
    for (int rest = openNeighbors(cell); rest != 0; rest &= rest - 1) {
      if (cost(cell + offset(Directions.first(rest))) != cost(cell)) {
        return UNEVEN;
      }
    }
    return 0;
  }

  /** Sets a link to a cost that it does not have; {@link Costs#CLOSED} removes it. */
  void storeLink(int from, int to, int cost) {
    keepCosts();
    fingerprint ^= hash(from, to, linksOut.cost(from, to)) ^ hash(from, to, cost);
    linksOut.set(from, to, cost);
    linksIn.set(to, from, cost);
    touch(x(from), y(from));
    touch(x(to), y(to));
  }

  /** Sets a wrapping or a footprint that differs from the present one. */
  void storeShape(boolean wrapX, boolean wrapY, int unitWidth, int unitHeight) {
    if (wrapX || wrapY) {
      keepCosts();
    }
    fingerprint ^= shapeHash();
    wrapsX = wrapX;
    wrapsY = wrapY;
    footprintWidth = unitWidth;
    footprintHeight = unitHeight;
    fingerprint ^= shapeHash();
    rereadEdges(true);
  }

  /** A hash of the wrapping and the footprint. */
  public long shapeHash() {
    return hash(-footprintWidth, footprintHeight, (wrapsX ? 1 : 0) + (wrapsY ? 2 : 0));
  }

  private static long hash(int one, int other, int value) {
    return HashCommon.murmurHash3(HashCommon.murmurHash3(((long) one << 32) + other) + value);
  }

  private void rereadEdges(boolean isEdit) {
    for (int pass = 0; pass < (isEdit ? 2 : 1); pass++) {
      for (int y = 0; y < height(); y++) {
        int step = y == 0 || y == height() - 1 ? 1 : Math.max(width() - 1, 1);
        for (int x = 0; x < width(); x += step) {
          // Flags are derived from the neighbours' masks, so all masks come first.
          if (pass == 0) {
            rereadNeighbors(x, y);
          } else {
            touch(x, y);
          }
        }
      }
    }
  }

  private void rereadNeighbors(int x, int y) {
    int open = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int neighbor = cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      open |= neighbor != NO_CELL && isOpen(neighbor) ? 1 << direction : 0;
    }
    openNeighbors[cell(x, y)] = (byte) open;
  }

  private void touch(int x, int y) {
    reflag(x, y, x + 1, y + 1);
    changes.record(x, y, true);
  }
}
