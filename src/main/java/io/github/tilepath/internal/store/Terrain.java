package io.github.tilepath.internal.store;

import io.github.tilepath.Opacity;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.util.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid's content, in the forms that searches read. Only its {@link TerrainWriter} changes it, and
 * keeps all the forms up to date, so reading never writes and threads can share a terrain.
 *
 * <p>Searches have fast paths for two kinds of cell. A <em>regular</em> cell has no link, seam or
 * barrier that its set of open neighbours fails to describe. A <em>level</em> cell is regular, and
 * also costs the same as all its open neighbours, so the pruning rules of JPS apply there.
 */
public final class Terrain extends Lattice {
  // A cell's flags. The lowest bits are those of {@link Barriers}, and these two follow.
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

  /**
   * For each cell, its cost in the high bits and its flags in the low bits. The array is empty
   * while every cell costs 1 and has no flag.
   */
  int[] costs = {};

  /**
   * Whether the grid has ever had an edge or a breakable wall. Until then, edits need not look for
   * them.
   */
  boolean hadBarriers;

  int footprintWidth = 1;
  int footprintHeight = 1;
  long fingerprint;

  /** If this terrain is a view, the {@link ViewTree} node that passes its source's edits to it. */
  @Nullable Object follower;

  /** Makes a terrain whose cells are all open and cost 1. */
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

  /** Copies the content of another terrain. The copy has an empty change log and no views. */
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

  /**
   * Whether a cell is a breakable wall. Such a cell is open, but counts as a wall for the corner
   * rule.
   */
  public boolean isBreakable(int cell) {
    return attributes.get(cell, PackedCell.BREAKABLE) != 0;
  }

  public Edges edges() {
    return edges;
  }

  /** Whether there is any edge or breakable wall. */
  public boolean hasBarriers() {
    return !edges.isEmpty() || attributes.anyCellHas(PackedCell.BREAKABLE);
  }

  /**
   * Returns the length of the run of cells that starts here and goes along the row, within one
   * word. The cells of a run are either all blocked, or all open and certainly connected in both
   * directions.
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
   * Returns the set of directions in which the neighbour is open, even across a seam. Neighbours
   * that {@link Barriers} cuts off are left out.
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

  /** Returns a cell's cost in hundredths. */
  public int cost(int cell) {
    return costs.length == 0 ? Costs.ONE : costs[cell] >> FLAG_BITS;
  }

  /** Whether a cell costs the same as all its open neighbours, and is regular. */
  public boolean isLevel(Moves moves, int cell) {
    return costs.length == 0 || (costs[cell] & (UNEVEN | irregularFlag(moves))) == 0;
  }

  /**
   * Whether {@link #openNeighbors} and the cell costs fully describe the steps out of and into a
   * cell. For any other cell, use the {@code graph} package.
   */
  public boolean isRegular(Moves moves, int cell) {
    return costs.length == 0 || (costs[cell] & irregularFlag(moves)) == 0;
  }

  /** The flag of {@link Barriers} that makes a cell irregular on a board. */
  private static int irregularFlag(Moves moves) {
    return 1 << moves.cornerKind();
  }

  /** Whether a cell has no link or seam, and no edge or breakable wall near it. */
  public boolean isClearOfBarriers(int cell) {
    return costs.length == 0 || (costs[cell] & Barriers.ON_HEXES) == 0;
  }

  /**
   * Whether a cell lies at a seam or is an end of a link. Only such a cell has a neighbour that is
   * not adjacent.
   */
  public boolean hasLinkOrSeam(int cell) {
    return costs.length != 0 && (costs[cell] & LINK_OR_SEAM) != 0;
  }

  public boolean hasLinkOrSeam() {
    return wraps() || linksOut.size() > 0;
  }

  /** The links, sorted by the cell that they leave. */
  public Links linksOut() {
    return linksOut;
  }

  /** The links, sorted by the cell that they enter. */
  public Links linksIn() {
    return linksIn;
  }

  /** The lowest cost of any open cell. */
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

  /** The highest cost of any open cell. */
  public int highestCost() {
    return histogram.highest();
  }

  /** Whether all open cells cost the same, and there are no links, seams or barriers. */
  public boolean isUniform() {
    return histogram.lowest() == histogram.highest() && !hasLinkOrSeam() && !hasBarriers();
  }

  /** The greatest common divisor of the costs of all open cells. */
  public int commonCostDivisor() {
    return histogram.commonDivisor();
  }

  /**
   * How many columns of the original grid one cell covers. This is more than 1 only in a large
   * unit's view.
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

  /** A hash of the content, which does not depend on the order of edits. */
  public long fingerprint() {
    return fingerprint ^ linksOut.fingerprint();
  }

  /**
   * A hash of a cell's edges, its opacity and whether it is breakable, or 0 if it has none of
   * those. Saved games depend on this hash.
   */
  public int extrasHash(int x, int y) {
    return edges.hash(
        cell(x, y), attributes.get(cell(x, y), PackedCell.OPACITY | PackedCell.BREAKABLE));
  }

  /** Throws if the grid has been edited since a search began on this version of it. */
  public void checkUnedited(long version) {
    Checks.state(version() == version, "the grid was edited while a search was running");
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

  /** Returns a cell's whole content as a {@link PackedCell}. */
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

  /**
   * Returns the set of directions in which the neighbour is open, even across a seam, and
   * regardless of edges.
   */
  public int openAround(int x, int y) {
    int open = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int column = wrapX(x + Directions.dx(direction));
      int row = wrapY(y + Directions.dy(direction));
      // A cell just off the grid reads as closed, because the bits have a margin.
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

  /** The distance from one border cell of a row to the next. */
  int stepAlongBorder(int y) {
    return y == 0 || y == height() - 1 ? 1 : Math.max(width() - 1, 1);
  }
}
