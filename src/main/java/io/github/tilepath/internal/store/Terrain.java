package io.github.tilepath.internal.store;

import io.github.tilepath.Opacity;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid's content, in the forms that searches read. Its {@link TerrainWriter} alone changes them,
 * and keeps them up to date, so reading never writes.
 */
public final class Terrain extends Lattice {
  // A cell's flags: first those of Barriers.
  static final int UNEVEN = 1 << Barriers.FLAG_BITS;
  static final int LINK_OR_SEAM = UNEVEN << 1;
  static final int FLAG_BITS = Barriers.FLAG_BITS + 2;

  private static final int MOST_CHEAP_CELLS = 32;

  final BitLines rows;
  final BitLines columns;
  final byte[] openNeighbors;
  final CostHistogram histogram = new CostHistogram();
  final ChangeLog changes;
  final CellAttributes attributes = new CellAttributes(cellSlots());
  final Edges edges = new Edges(this);
  final Links linksOut = new Links();
  final Links linksIn = new Links();

  /** For each cell, its cost and below that its flags. Empty while all cost 1 and have no flag. */
  int[] costs = {};

  /** Whether it has ever had an edge or a breach. Until then, edits need not look for them. */
  boolean hadBarriers;

  int footprintWidth = 1;
  int footprintHeight = 1;
  long fingerprint;

  /** If this terrain is a view, the {@link ViewTree} node that passes its source's edits to it. */
  @Nullable Object follower;

  /** All open, at cost 1. */
  public Terrain(int width, int height) {
    super(width, height);
    histogram.add(Costs.ONE, width * height);
    openNeighbors = new byte[cellSlots()];
    changes = new ChangeLog(width, height);
    rows = new BitLines(height, width);
    columns = new BitLines(width, height);
    Arrays.fill(openNeighbors, (byte) 0xFF);
    rereadBorder();
  }

  /** A copy of the content, with an empty change log and no views. */
  public Terrain(Terrain other) {
    this(other.width(), other.height());
    histogram.add(Costs.ONE, -histogram.total());
    histogram.addAll(other.histogram);
    System.arraycopy(other.openNeighbors, 0, openNeighbors, 0, openNeighbors.length);
    costs = other.costs.clone();
    rows.copyFrom(other.rows);
    columns.copyFrom(other.columns);
    attributes.copyFrom(other.attributes);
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
    return PackedCell.isTransparent(
        (isOpen(x, y) ? 0 : PackedCell.BLOCKED)
            | attributes.get(cell(x, y), PackedCell.ATTRIBUTES));
  }

  public Opacity opacity(int cell) {
    return PackedCell.opacity(attributes.get(cell, PackedCell.OPACITY));
  }

  /** Whether a cell is a wall that may be entered: open, but not for the corner rule. */
  public boolean isBreakable(int cell) {
    return attributes.get(cell, PackedCell.BREAKABLE) != 0;
  }

  public Edges edges() {
    return edges;
  }

  /** Whether there is any edge or breach. */
  public boolean hasBarriers() {
    return !edges.isEmpty() || attributes.anyCellHas(PackedCell.BREAKABLE);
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
    return costs.length == 0 || (costs[cell] & (UNEVEN | irregularFlag(moves))) == 0;
  }

  /**
   * Whether {@link #openNeighbors} and the costs of cells tell all about the steps out of a cell
   * and into it. Those of any other cell are asked of the graph.
   */
  public boolean isRegular(Moves moves, int cell) {
    return costs.length == 0 || (costs[cell] & irregularFlag(moves)) == 0;
  }

  /** The flag of {@link Barriers} that makes a cell irregular on a board. */
  private static int irregularFlag(Moves moves) {
    return 1 << moves.cornerKind();
  }

  /** Whether a cell has no far steps, and no edge or breach near it. */
  public boolean isClearOfBarriers(int cell) {
    return costs.length == 0 || (costs[cell] & Barriers.ON_HEXES) == 0;
  }

  /** Whether a cell lies at a seam or is the end of a link. No other has a far-off neighbour. */
  public boolean hasLinkOrSeam(int cell) {
    return costs.length != 0 && (costs[cell] & LINK_OR_SEAM) != 0;
  }

  public boolean hasLinkOrSeam() {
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
    return histogram.lowest();
  }

  /**
   * The lowest cost of the open cells, apart from a few that are cheaper still. Heuristics are
   * scaled by this cost, so that a few very cheap cells do not weaken them on the whole map.
   */
  public int lowestCommonCost() {
    return histogram.lowestBeyond(Math.min(cellSlots() >> 8, MOST_CHEAP_CELLS));
  }

  public int openCellCount() {
    return histogram.total();
  }

  /** How many open cells cost less than the {@link #lowestCommonCost}. */
  public int cheapCellCount() {
    return histogram.countBelow(lowestCommonCost());
  }

  /** Of the open cells. */
  public int highestCost() {
    return histogram.highest();
  }

  /** Whether all open cells are level, and there are no barriers. */
  public boolean isUniform() {
    return histogram.lowest() == histogram.highest() && !hasLinkOrSeam() && !hasBarriers();
  }

  /** The greatest number that divides the cost of every open cell. */
  public int commonCostDivisor() {
    return histogram.commonDivisor();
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
    return edges.hash(
        cell(x, y), attributes.get(cell(x, y), PackedCell.OPACITY | PackedCell.BREAKABLE));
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

  /** A cell's whole content, as a {@link PackedCell} number. */
  int packed(int x, int y) {
    int cell = cell(x, y);
    return cost(cell)
        | (isOpen(x, y) ? 0 : PackedCell.BLOCKED)
        | attributes.get(cell, PackedCell.ATTRIBUTES);
  }

  /** A hash of the wrapping and the footprint. */
  public long shapeHash() {
    return Fingerprints.of(-footprintWidth, footprintHeight, (wrapsX ? 1 : 0) + (wrapsY ? 2 : 0));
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

  void setWraps(boolean wrapX, boolean wrapY) {
    wrapsX = wrapX;
    wrapsY = wrapY;
  }

  /** Works out the open neighbours of the cells along the borders. */
  void rereadBorder() {
    for (int y = 0; y < height(); y++) {
      for (int x = 0; x < width(); x += stepAlongBorder(y)) {
        openNeighbors[cell(x, y)] = (byte) openAround(x, y);
      }
    }
  }

  /** From one cell of a row that lies on a border to the next. */
  int stepAlongBorder(int y) {
    return y == 0 || y == height() - 1 ? 1 : Math.max(width() - 1, 1);
  }
}
