package io.github.tilepath.internal.store;

import io.github.tilepath.Opacity;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid's content, in the forms that searches read. Its editor keeps all of them up to date, so
 * reading never writes.
 */
public final class Terrain extends Lattice {
  // A cell's flags: first those of Barriers, which a cell with far steps has all of.
  private static final int UNEVEN = 1 << Barriers.FLAG_BITS;
  private static final int FAR_STEPS = UNEVEN << 1;
  private static final int FLAG_BITS = Barriers.FLAG_BITS + 2;
  private static final int FLAGS = (1 << FLAG_BITS) - 1;

  private final BitLines rows;
  private final BitLines columns;
  private final byte[] openNeighbors;
  private final CostCensus census = new CostCensus();
  private final ChangeLog changes;
  private final Marks marks = new Marks(cellSlots());
  private final Edges edges = new Edges(this);
  private final Barriers barriers;
  private final Links linksOut = new Links();
  private final Links linksIn = new Links();

  /** For each cell, its cost and below that its flags. Empty while all cost 1 and have no flag. */
  private int[] costs = {};

  /** Whether it has ever had an edge or a breach. Until then, edits need not look for them. */
  private boolean hadBarriers;

  private int footprintWidth = 1;
  private int footprintHeight = 1;
  private long fingerprint;

  /** What fills this terrain, if it is a view: held so that it lives while anything reads this. */
  @Nullable Object filler;

  /** All open, at cost 1. */
  public Terrain(int width, int height) {
    super(width, height);
    census.add(Costs.ONE, width * height);
    openNeighbors = new byte[cellSlots()];
    changes = new ChangeLog(width, height);
    rows = new BitLines(height, width);
    barriers = new Barriers(this, rows, edges, marks);
    columns = new BitLines(width, height);
    Arrays.fill(openNeighbors, (byte) 0xFF);
    rereadRim(false);
  }

  /** A copy of the content, with an empty change log and no views. */
  public Terrain(Terrain other) {
    this(other.width(), other.height());
    census.copyFrom(other.census);
    System.arraycopy(other.openNeighbors, 0, openNeighbors, 0, openNeighbors.length);
    costs = other.costs.clone();
    rows.copyFrom(other.rows);
    columns.copyFrom(other.columns);
    marks.copyFrom(other.marks);
    edges.copyFrom(other.edges);
    hadBarriers = other.hadBarriers;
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
    return Packed.isTransparent(
        (isOpen(x, y) ? 0 : Packed.BLOCKED) | marks.get(cell(x, y), Packed.MARKS));
  }

  public Opacity opacity(int cell) {
    return Packed.opacity(marks.get(cell, Packed.OPACITY));
  }

  /** Whether a cell is a wall that may be entered: open, but not for the corner rule. */
  public boolean isBreach(int cell) {
    return marks.get(cell, Packed.BREACH) != 0;
  }

  public Edges edges() {
    return edges;
  }

  /** Whether there is any edge or breach. */
  public boolean hasBarriers() {
    return !edges.isEmpty() || marks.anyCellHas(Packed.BREACH);
  }

  /**
   * How many cells along the row from here, within one word, are blocked like this one, or open and
   * sure to be joined to it both ways.
   */
  public int runLength(int x, int y) {
    long word = rows.word(y, x);
    int most =
        Math.min(Long.numberOfTrailingZeros((isOpen(x, y) ? ~word : word) >>> x), 64 - x % 64);
    int length = hasBarriers() && isOpen(x, y) ? 1 : most;
    while (length < most && isClearOfBarriers(cell(x + length, y))) {
      length++;
    }
    return length;
  }

  /**
   * The set of directions in which the neighbour is open, across seams too, less those that {@link
   * Barriers} cuts.
   */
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
    return costs.length == 0 || (costs[cell] & (UNEVEN | Barriers.flagFor(moves))) == 0;
  }

  /**
   * Whether {@link #openNeighbors} and the costs of cells tell all about the steps out of a cell
   * and into it. Those of any other cell are asked of the graph.
   */
  public boolean isRegular(Moves moves, int cell) {
    return costs.length == 0 || (costs[cell] & Barriers.flagFor(moves)) == 0;
  }

  /** Whether a cell has no far steps, and no edge or breach near it. */
  public boolean isClearOfBarriers(int cell) {
    return costs.length == 0 || (costs[cell] & Barriers.ON_HEXES) == 0;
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

  /** Whether all open cells are level, and there are no barriers. */
  public boolean isUniform() {
    return census.lowest() == census.highest() && !hasFarSteps() && !hasBarriers();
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

  public boolean hasFootprint() {
    return footprintWidth > 1 || footprintHeight > 1;
  }

  public ChangeLog changes() {
    return changes;
  }

  public long version() {
    return changes.version();
  }

  /** A hash of the content, whatever edits led to it. */
  public long fingerprint() {
    return fingerprint ^ linksOut.fingerprint();
  }

  /** A hash of a cell's edges, opacity and breach; 0 if it has none. Saved games depend on it. */
  public int extrasHash(int x, int y) {
    return edges.hash(cell(x, y), marks.get(cell(x, y), Packed.OPACITY | Packed.BREACH));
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
        + edges.sizeInBytes()
        + 16L * changes.blockCount();
  }

  /** A cell's whole content, as a {@link Packed} number. */
  int packed(int x, int y) {
    int cell = cell(x, y);
    return cost(cell) | (isOpen(x, y) ? 0 : Packed.BLOCKED) | marks.get(cell, Packed.MARKS);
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
    marks.flip(cell, (packed ^ old) & Packed.MARKS);
    if ((packed & Packed.BREACH) != 0) {
      expectBarriers();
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
    fingerprint ^= Fingerprints.of(cell, NO_CELL, old) ^ Fingerprints.of(cell, NO_CELL, packed);
    changes.record(x, y, ((packed ^ old) & (Packed.BLOCKED | Packed.BREACH)) != 0);
  }

  /** Changes one crossing to another. {@link #reflag} must follow. */
  void storeCrossing(int x, int y, int direction, int crossing) {
    int cell = cell(x, y);
    int key = NO_CELL - 1 - direction;
    int old = edges.crossing(cell, direction);
    fingerprint ^= Fingerprints.of(cell, key, old) ^ Fingerprints.of(cell, key, crossing);
    expectBarriers();
    edges.set(cell, direction, crossing);
    // Each position whose footprint holds the cell has other steps now.
    for (int row = y - Math.min(footprintHeight, height()) + 1; row <= y; row++) {
      for (int column = x - Math.min(footprintWidth, width()) + 1; column <= x; column++) {
        if (cellAt(column, row) != NO_CELL) {
          changes.record(wrapX(column), wrapY(row), Crossing.isClosed(old ^ crossing));
        }
      }
    }
  }

  private void expectBarriers() {
    keepCosts();
    hadBarriers = true;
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
    int columnsBefore = hadBarriers ? Math.min(footprintWidth, width()) : 1;
    int rowsBefore = hadBarriers ? Math.min(footprintHeight, height()) : 1;
    for (int y = top - rowsBefore; y <= bottom; y++) {
      for (int x = left - columnsBefore; x <= right; x++) {
        if (contains(x, y) || (hadBarriers && cellAt(x, y) != NO_CELL)) {
          reflag(wrapX(x), wrapY(y));
        }
      }
    }
  }

  private void reflag(int x, int y) {
    int cell = cell(x, y);
    boolean far = isAtSeam(x, y) || linksOut.anyAt(cell) || linksIn.anyAt(cell);
    int flags = far ? FAR_STEPS | Barriers.ON_ALL_BOARDS : 0;
    if (hadBarriers) {
      int around = far ? 0 : barriers.around(x, y, footprintWidth, footprintHeight);
      openNeighbors[cell] = (byte) (openAround(x, y) & ~(around >> Barriers.FLAG_BITS));
      flags |= around & Barriers.ON_ALL_BOARDS;
    }
    costs[cell] = (costs[cell] & ~FLAGS) | flags | (far ? 0 : unevenness(cell));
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
    boolean hadFootprint = hasFootprint();
    wrapsX = wrapX;
    wrapsY = wrapY;
    footprintWidth = unitWidth;
    footprintHeight = unitHeight;
    fingerprint ^= shapeHash();
    rereadRim(true);
    if (hadBarriers && (hadFootprint || hasFootprint())) {
      reflag(0, 0, width(), height());
      for (int block = 0; block < changes.blockCount(); block++) {
        changes.record(changes.left(block), changes.top(block), true);
      }
    }
  }

  /** A hash of the wrapping and the footprint. */
  public long shapeHash() {
    return Fingerprints.of(-footprintWidth, footprintHeight, (wrapsX ? 1 : 0) + (wrapsY ? 2 : 0));
  }

  private void rereadRim(boolean isEdit) {
    for (int pass = 0; pass < (isEdit ? 2 : 1); pass++) {
      for (int y = 0; y < height(); y++) {
        int step = y == 0 || y == height() - 1 ? 1 : Math.max(width() - 1, 1);
        for (int x = 0; x < width(); x += step) {
          // Flags are derived from the neighbours' masks, so all masks come first.
          if (pass == 0) {
            openNeighbors[cell(x, y)] = (byte) openAround(x, y);
          } else {
            touch(x, y);
          }
        }
      }
    }
  }

  /** The set of directions in which the neighbour is open, across seams and edges too. */
  public int openAround(int x, int y) {
    int open = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int column = wrapX(x + Directions.dx(direction));
      int row = wrapY(y + Directions.dy(direction));
      // The bits have a closed margin.
      open |= isOpen(column, row) ? 1 << direction : 0;
    }
    return open;
  }

  private void touch(int x, int y) {
    reflag(x, y, x + 1, y + 1);
    changes.record(x, y, true);
  }
}
