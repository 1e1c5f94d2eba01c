package io.github.tilepath.internal;

import java.util.Arrays;

/**
 * A grid's content, in the forms that searches read. An edit updates all of them in constant time,
 * so reading never writes.
 */
public final class Terrain {
  public static final int MAX_SIDE = 65_535;
  public static final int MAX_CELLS = 1 << 28;

  private static final int UNEVEN = 1;

  private final int width;
  private final int height;
  private final int stride;

  // A multiplication and a shift divide any cell's number by the stride, exactly and much faster.
  private final long strideReciprocal;
  private final int reciprocalShift;

  private final int[] offsets = new int[Directions.NONE + 1];
  private final BitLines rows;
  private final BitLines columns;
  private final byte[] openNeighbors;
  private final CostCensus census;
  private final ChangeLog changes;

  /** For each cell, twice its cost, plus UNEVEN if a neighbour's differs. Empty while all are 1. */
  private int[] costs = {};

  /** All open, at cost 1. */
  public Terrain(int width, int height) {
    this(checkSize(width, height), height, new CostCensus(width * height));

    Arrays.fill(openNeighbors, (byte) 0xFF);
    for (int x = 0; x < width; x++) {
      closeOutwardSteps(x, 0);
      closeOutwardSteps(x, height - 1);
    }
    for (int y = 0; y < height; y++) {
      closeOutwardSteps(0, y);
      closeOutwardSteps(width - 1, y);
    }
  }

  /** A copy of the content, with an empty change log. */
  public Terrain(Terrain other) {
    this(other.width, other.height, new CostCensus(other.census));

    System.arraycopy(other.openNeighbors, 0, openNeighbors, 0, openNeighbors.length);
    costs = other.costs.clone();
    rows.copyFrom(other.rows);
    columns.copyFrom(other.columns);
  }

  private Terrain(int width, int height, CostCensus census) {
    this.width = width;
    this.height = height;

    this.census = census;
    // Rows a power of two apart would compete for the same cache sets.
    stride = width % 128 == 0 ? width + 8 : width;
    reciprocalShift = 62 - Integer.numberOfLeadingZeros(stride);
    strideReciprocal = (1L << reciprocalShift) / stride + 1;
    openNeighbors = new byte[stride * height];
    changes = new ChangeLog(width, height);
    rows = new BitLines(height, width);
    columns = new BitLines(width, height);
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      offsets[direction] = Directions.dy(direction) * stride + Directions.dx(direction);
    }
  }

  /** Returns {@code width} if a grid may have this size. */
  private static int checkSize(int width, int height) {
    Checks.inRange("width", width, 1, MAX_SIDE);
    Checks.inRange("height", height, 1, MAX_SIDE);
    if ((long) width * height > MAX_CELLS) {
      throw new IllegalArgumentException(
          width
              + " by "
              + height
              + " is "
              + (long) width * height
              + " cells, but a grid has at most "
              + MAX_CELLS);
    }
    return width;
  }

  private void closeOutwardSteps(int x, int y) {
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      if (!contains(x + Directions.dx(direction), y + Directions.dy(direction))) {
        openNeighbors[cell(x, y)] &= (byte) ~(1 << direction);
      }
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /** Returns the number of a cell, or throws if the grid does not have it. */
  public int checkedCell(String name, int x, int y) {
    if (!contains(x, y)) {
      throw new IndexOutOfBoundsException(
          name
              + " ("
              + x
              + ", "
              + y
              + ") is outside the grid: x must be from 0 to "
              + (width - 1)
              + " and y from 0 to "
              + (height - 1));
    }
    return cell(x, y);
  }

  /** The number of a cell: its index in any array of {@link #cellSlots} items. */
  public int cell(int x, int y) {
    return y * stride + x;
  }

  public int cellSlots() {
    return openNeighbors.length;
  }

  public int x(int cell) {
    return cell - y(cell) * stride;
  }

  public int y(int cell) {
    return (int) ((cell * strideReciprocal) >>> reciprocalShift);
  }

  /** What a step adds to a cell's number. */
  public int offset(int direction) {
    return offsets[direction];
  }

  public boolean isOpen(int x, int y) {
    return rows().get(y, x);
  }

  /** How many cells along the row from here, within one word, are open or blocked like this one. */
  public int runLength(int x, int y, int dx) {
    long word = rows().word(y, x);
    long unlike = isOpen(x, y) ? ~word : word;
    return dx > 0
        ? Math.min(Long.numberOfTrailingZeros(unlike >>> x), 64 - x % 64)
        : Math.min(Long.numberOfLeadingZeros(unlike << ~x), x % 64 + 1);
  }

  /** The set of directions in which the neighbour is open. */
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
    return costs.length == 0 ? Costs.ONE : costs[cell] >> 1;
  }

  /** Whether a cell costs the same as all its neighbours. */
  public boolean isLevel(int cell) {
    return costs.length == 0 || (costs[cell] & UNEVEN) == 0;
  }

  /** Of the open cells. */
  public int lowestCost() {
    return census.lowest();
  }

  /** Of the open cells. */
  public int highestCost() {
    return census.highest();
  }

  /** The most that one step raises a key in a search with a consistent distance heuristic. */
  public long keySpan() {
    return (long) Costs.DIAGONAL * (highestCost() + lowestCost());
  }

  /** Whether all open cells cost the same. */
  public boolean isUniform() {
    return census.lowest() == census.highest();
  }

  /** The greatest number that divides the cost of every open cell. */
  public int commonCostDivisor() {
    return census.commonDivisor();
  }

  public ChangeLog changes() {
    return changes;
  }

  public long version() {
    return changes.version();
  }

  /** The size of the arrays that grow with the grid. */
  public long sizeInBytes() {
    return rows.sizeInBytes()
        + columns.sizeInBytes()
        + openNeighbors.length
        + 4L * costs.length
        + 16L * changes.blockCount();
  }

  public void setOpen(int x, int y, boolean open) {
    if (isOpen(x, y) == open) {
      return;
    }
    rows.flip(y, x);
    columns.flip(x, y);
    int cell = cell(x, y);
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      if (contains(x + Directions.dx(direction), y + Directions.dy(direction))) {
        openNeighbors[cell + offsets[direction]] ^= (byte) (1 << Directions.opposite(direction));
      }
    }
    census.add(cost(cell), open ? 1 : -1);
    changes.record(x, y);
  }

  /** Sets the cost, in hundredths, of a rectangle whose right and bottom are exclusive. */
  public void fillCost(int left, int top, int right, int bottom, int cost) {
    long before = version();
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        storeCost(x, y, cost);
      }
    }
    if (version() == before) {
      return;
    }
    for (int y = Math.max(top - 1, 0); y < Math.min(bottom + 1, height); y++) {
      for (int x = Math.max(left - 1, 0); x < Math.min(right + 1, width); x++) {
        costs[cell(x, y)] = (costs[cell(x, y)] & ~UNEVEN) | unevenness(x, y);
      }
    }
  }

  private void storeCost(int x, int y, int cost) {
    int cell = cell(x, y);
    int old = cost(cell);
    if (old == cost) {
      return;
    }
    if (costs.length == 0) {
      costs = new int[cellSlots()];
      Arrays.fill(costs, Costs.ONE << 1);
    }
    costs[cell] = cost << 1;
    if (isOpen(x, y)) {
      census.add(cost, 1);
      census.add(old, -1);
    }
    changes.record(x, y);
  }

  private int unevenness(int x, int y) {
    int cell = cell(x, y);
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      if (contains(x + Directions.dx(direction), y + Directions.dy(direction))
          && cost(cell + offsets[direction]) != cost(cell)) {
        return UNEVEN;
      }
    }
    return 0;
  }
}
