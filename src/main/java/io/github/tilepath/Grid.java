package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Crossing;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * A rectangle of cells, each open or blocked, and each with a cost to enter. A grid has at most
 * 65,535 cells a side and 2<sup>28</sup> in all. Costs run from 0.01 to 10,000 and are kept to two
 * decimals.
 *
 * <pre>{@code
 * Grid grid = new Grid(40, 30);
 * grid.fillBlocked(10, 0, 1, 25, true); // a wall
 * grid.fillCost(20, 10, 5, 5, 3); // a swamp
 * grid.link(2, 2, 35, 2, 1); // a portal
 * grid.setEdge(5, 5, 6, 5, Edge.FENCE); // between two cells
 * }</pre>
 *
 * <p>An edit of one cell takes constant time, plus the time to update any views. There are two
 * exceptions, which are best made while the level loads. The first cost other than 1, link or
 * wrapped border allocates 4 bytes for every cell, and the first edge allocates 4 more.
 *
 * <p>Everything that is built on the grid sees an edit at its next use. Any number of threads may
 * read and search a grid while nobody edits it.
 */
public final class Grid {
  static {
    RootAccess.install();
  }

  final Terrain terrain;
  final Editor editor;

  /** Makes a grid whose cells are all open and cost 1. */
  public Grid(int width, int height) {
    this(new Editor(new Terrain(width, height)));
  }

  private Grid(Editor editor) {
    this.editor = editor;
    terrain = editor.terrain();
  }

  /** Returns a grid whose cells cost 1, and are open where {@code open} says so. */
  public static Grid of(int width, int height, CellPredicate open) {
    Checks.notNull("open", open);
    Grid grid = new Grid(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        grid.editor.setOpen(x, y, open.test(x, y));
      }
    }
    return grid;
  }

  /**
   * Returns a grid drawn as rows of equal length, the first being y = 0. A {@code .} costs 1, a
   * digit from {@code 1} to {@code 9} costs that much, and {@code #} is blocked.
   */
  public static Grid fromRows(String... rows) {
    return new Grid(GridText.parse(rows));
  }

  /**
   * Returns an independent grid with the same content, whose {@link #version} starts afresh. The
   * copy of a view may be edited, and is still a grid for units of the view's size.
   */
  public Grid copy() {
    return new Grid(new Editor(new Terrain(terrain)));
  }

  /**
   * Replaces this grid's content with that of another grid of the same size. Only the cells that
   * differ count as edited, and repeated calls allocate nothing. Copying the same grid again takes
   * time only for the edits since the last copy.
   */
  public void copyFrom(Grid other) {
    terrain.checkSameSize(Access.terrain(other), "the one to copy it to is");
    editor().copyFrom(steady(other));
  }

  /**
   * Copies a smaller grid onto this one, with its lowest corner at (x, y), as one edit. This copies
   * the cells, their opacity and the edges between them. Links, and the edges around the rectangle,
   * stay as they are. The whole chunk must fit on this grid, and the time taken depends only on the
   * chunk's size. On hexes, paste at even coordinates, or the wrong rows or columns will be
   * shifted.
   */
  public void paste(Grid chunk, int x, int y) {
    checkRectangle(x, y, Checks.notNull("chunk", chunk).width(), chunk.height());
    editor().paste(steady(chunk), x, y);
  }

  /**
   * Copies the other grid if it is a view of this one, because a view would change while it is
   * read.
   */
  private Terrain steady(Grid other) {
    return other.editor.derivesFrom(terrain) ? new Terrain(other.terrain) : other.terrain;
  }

  /**
   * Returns this grid as a larger unit sees it: a cell of the view is open if the whole unit fits
   * with its lowest corner there. Each side is from 1 to 65,535. A query on the view has the same
   * status and cost as a query with {@link PathQuery#unitSize} on this grid, and runs as fast as a
   * small unit's.
   *
   * <p>A view is a read-only grid that follows this grid's edits. Its setters throw {@link
   * UnsupportedOperationException}. You may make a view of a view. Each view takes the memory of a
   * grid and adds to the time of edits, until it is {@link #detach detached} or garbage collected.
   * Making a view counts as an edit of this grid, so no other thread may use the grid meanwhile.
   */
  public Grid view(int width, int height) {
    Checks.inRange("width", width, 1, Terrain.MAX_SIDE);
    Checks.inRange("height", height, 1, Terrain.MAX_SIDE);
    return new Grid(editor.view(width, height));
  }

  /**
   * Returns a {@link #view(int, int) view} whose open cells cost what a callback says, for boats,
   * swimmers and the like. The callback is asked about every open cell now, and later about each
   * cell that is edited. If the callback then throws or returns a bad cost, the whole edit is
   * undone.
   *
   * <p>The view stores the callback's answers. If the callback reads the game's own state, such as
   * which doors are locked, the view cannot notice when that state changes. The game must report
   * each change by calling {@link #refresh} on the view, or paths will follow the old answers.
   */
  public Grid view(CellCost costs) {
    return new Grid(editor.view(Checks.notNull("costs", costs)));
  }

  /**
   * Returns a {@link #view(int, int) view} for units that break through walls. The callback returns
   * the cost of breaking into a cell. It works like that of {@link #view(CellCost)}, but is asked
   * only about blocked cells. A breakable cell is open in the view. It still blocks sight and
   * diagonal steps past its corners, so nobody slips between two such cells. Edges stay as they
   * are.
   *
   * <p>For a big unit, call this method first and {@link #view(int, int)} on its result. The
   * callback is then asked about single cells, and not about positions of the whole unit.
   */
  public Grid viewThroughWalls(CellCost costs) {
    return new Grid(editor.viewThroughWalls(Checks.notNull("costs", costs)));
  }

  /**
   * Makes a view stop following its source. The view keeps its last content and stays read-only,
   * and its callback is never called again. Call this when the game is done with a view that has a
   * callback. Otherwise the callback is still called, and can still make edits fail, until the
   * garbage collector frees the view.
   *
   * <p>This does nothing to a grid that is not a view. It counts as an edit of the source, so no
   * other thread may use the source meanwhile.
   */
  public void detach() {
    editor.detach();
  }

  /**
   * Tells a view that its callback now gives other answers in a rectangle. If this is a view of a
   * view, the callbacks of both are asked again. The whole rectangle must be on the grid. The call
   * counts as an edit, and does nothing to a grid that is not a view.
   */
  public void refresh(int x, int y, int width, int height) {
    checkRectangle(x, y, width, height);
    editor.refresh(x, y, x + width, y + height);
  }

  private Editor editor() {
    if (editor.isView()) {
      throw new UnsupportedOperationException("a view is read-only: edit its source, or a copy");
    }
    return editor;
  }

  /** Returns the number of columns. */
  public int width() {
    return terrain.width();
  }

  /** Returns the number of rows. */
  public int height() {
    return terrain.height();
  }

  /** Returns whether (x, y) is a cell of this grid. */
  public boolean contains(int x, int y) {
    return terrain.contains(x, y);
  }

  /** Returns whether a cell is blocked. */
  public boolean isBlocked(int x, int y) {
    terrain.checkedCell("cell", x, y);
    return !terrain.isOpen(x, y);
  }

  /** Blocks or opens a cell. It keeps its cost. */
  public void setBlocked(int x, int y, boolean blocked) {
    terrain.checkedCell("cell", x, y);
    editor().setOpen(x, y, !blocked);
  }

  /**
   * Opens or blocks every cell as one edit, for a game that keeps its own array of passable cells.
   * The cell (x, y) is open if {@code open[y * width() + x]} is true. Costs and edges stay as they
   * are, and only the cells that differ count as changed. The grid does not keep the array.
   *
   * <p>This reads the whole array, so on a large map {@link #setBlocked} is faster for a few cells.
   *
   * @throws IllegalArgumentException if the array does not have exactly one item for each cell
   */
  public void setOpenCells(boolean[] open) {
    if (Checks.notNull("open", open).length != width() * height()) {
      throw Checks.badValue(
          "open has %d items but must have %d, one for each cell of %d by %d",
          open.length, width() * height(), width(), height());
    }
    editor().setOpenCells(open);
  }

  /** Returns a cell's cost. A step into the cell costs this much times the step's length. */
  public double cost(int x, int y) {
    return Costs.cellCost(terrain.cost(terrain.checkedCell("cell", x, y)));
  }

  /** Sets a cell's cost, from 0.01 to 10,000. A blocked cell stays blocked. */
  public void setCost(int x, int y, double cost) {
    fillCost(x, y, 1, 1, cost);
  }

  /** Blocks or opens the rectangle whose lowest corner is (x, y). All of it must be on the grid. */
  public void fillBlocked(int x, int y, int width, int height, boolean blocked) {
    checkRectangle(x, y, width, height);
    editor().fillOpen(x, y, x + width, y + height, !blocked);
  }

  /**
   * Sets the cost of the rectangle whose lowest corner is (x, y). All of it must be on the grid.
   */
  public void fillCost(int x, int y, int width, int height, double cost) {
    checkRectangle(x, y, width, height);
    editor().fillCost(x, y, x + width, y + height, Costs.checkedHundredths(cost));
  }

  /** Returns whether a cell blocks sight: only while it is blocked, never, or always. */
  public Opacity opacity(int x, int y) {
    return terrain.opacity(terrain.checkedCell("cell", x, y));
  }

  /**
   * Sets whether a cell blocks sight, independently of whether units can enter it. A view keeps
   * this opacity, even where the view blocks the cell.
   */
  public void setOpacity(int x, int y, Opacity opacity) {
    terrain.checkedCell("cell", x, y);
    editor().setOpacity(x, y, Checks.notNull("opacity", opacity));
  }

  /**
   * Sets the edge between two neighbouring cells, such as a wall, a fence, a ledge or a ford. A
   * grid does not know whether it is used as squares or as hexes, so the second cell may be any of
   * the eight neighbours, even across a wrapped border. A solver ignores an edge between two cells
   * that share no side under its {@link Movement}.
   *
   * <p>A diagonal step on squares can pass its corner on two sides, and each side crosses two
   * edges. For the {@link NeighborPolicy}, a side counts as open if its cell is open and both its
   * edges can be crossed. {@code EIGHT_WAY_SQUEEZE} needs only the edges of one side. The step pays
   * the edge costs of the more expensive side among those that can be crossed.
   *
   * <p>A big unit cannot stand across an edge that is closed in both directions. The unit can take
   * a step only if each of its cells can, and it pays the highest edge cost that any of them would.
   */
  public void setEdge(int x, int y, int toX, int toY, Edge edge) {
    int directions = directionsAcrossEdge(x, y, toX, toY);
    Checks.notNull("edge", edge);
    editor().setEdge(terrain.cell(x, y), terrain.cell(toX, toY), directions, edge.there, edge.back);
  }

  /**
   * Returns what the edge adds to the cost of the step from a cell to its neighbour. The result is
   * 0 if there is no edge, and infinity if the edge is closed in that direction. An edge's cost is
   * not multiplied by the step's length.
   */
  public double edgeCost(int x, int y, int toX, int toY) {
    return Crossing.cost(crossing(x, y, toX, toY));
  }

  /** Returns whether the edge between two neighbours blocks sight. */
  public boolean isEdgeOpaque(int x, int y, int toX, int toY) {
    return Crossing.isOpaque(crossing(x, y, toX, toY));
  }

  private int crossing(int x, int y, int toX, int toY) {
    int directions = directionsAcrossEdge(x, y, toX, toY);
    // On a narrow grid that wraps, several steps can join two cells. They all have the same edge,
    // so this reads the step that crosses no seam.
    boolean adjacent = Math.abs(toX - x) <= 1 && Math.abs(toY - y) <= 1;
    int direction = adjacent ? Directions.of(toX - x, toY - y) : Directions.first(directions);
    return terrain.edges().crossing(x, y, direction);
  }

  private int directionsAcrossEdge(int x, int y, int toX, int toY) {
    int from = terrain.checkedCell("the edge's first cell", x, y);
    int to = terrain.checkedCell("the edge's second cell", toX, toY);
    int directions = from == to ? 0 : terrain.directionsBetween(from, to);
    if (directions == 0) {
      throw Checks.badValue(
          "an edge lies between two neighbours, but (%d, %d) and (%d, %d) are not neighbours",
          x, y, toX, toY);
    }
    return directions;
  }

  /**
   * Sets whether the left and right borders are joined, and whether the top and bottom are. A
   * joined border is called a <em>seam</em>. Steps, large units, ranges, distances and sight all
   * continue across a seam, and coordinates stay inside the grid. The time taken grows with the
   * length of the borders.
   */
  public void setWrap(boolean wrapX, boolean wrapY) {
    editor().setWrap(wrapX, wrapY);
  }

  /** Returns whether the left and right borders are joined. */
  public boolean wrapsX() {
    return terrain.wrapsX();
  }

  /** Returns whether the top and bottom borders are joined. */
  public boolean wrapsY() {
    return terrain.wrapsY();
  }

  /**
   * Adds a one-way step between any two different cells, such as stairs, a portal or a rail. The
   * link costs exactly {@code cost}, from 0.01 to 10,000, and can be taken while its target is open
   * and not avoided. Linking the same pair again replaces the cost. Links add to the time of
   * queries, so keep them to a few thousand.
   */
  public void link(int fromX, int fromY, int toX, int toY, double cost) {
    int from = terrain.checkedCell("the link's start", fromX, fromY);
    int to = terrain.checkedCell("the link's end", toX, toY);
    if (from == to) {
      throw Checks.badValue(
          "a link must join two different cells, but both ends are (%d, %d)", toX, toY);
    }
    editor().setLink(from, to, Costs.checkedHundredths(cost));
  }

  /** Removes the link from one cell to another, if there is one. */
  public void unlink(int fromX, int fromY, int toX, int toY) {
    int from = terrain.checkedCell("the link's start", fromX, fromY);
    editor().setLink(from, terrain.checkedCell("the link's end", toX, toY), Costs.CLOSED);
  }

  private void checkRectangle(int x, int y, int width, int height) {
    terrain.checkedCell("cell", x, y);
    Checks.inRange("width", width, 0, Integer.MAX_VALUE);
    Checks.inRange("height", height, 0, Integer.MAX_VALUE);
    if (width > width() - x || height > height() - y) {
      throw Checks.outside(
          "a rectangle of %d by %d at (%d, %d) leaves the grid, which has room for %d by %d there",
          width, height, x, y, width() - x, height() - y);
    }
  }

  /** Returns a number that rises with each edit. A call that changes no cell is not an edit. */
  public long version() {
    return terrain.version();
  }

  /**
   * Visits small, disjoint rectangles that cover every cell edited since {@link #version} returned
   * {@code version}, however long ago that was. The rectangles also cover some unedited cells. The
   * time taken grows with the number of rectangles, and not with the size of the grid. The visitor
   * must not edit this grid.
   */
  public void forEachChangeSince(long version, AreaVisitor visitor) {
    Checks.notNull("visitor", visitor);
    if (version < 0 || version > version()) {
      throw Checks.badValue("version is %d but must be from 0 to %d", version, version());
    }
    long current = version();
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      visitor.visit(log.left(block), log.top(block), log.width(block), log.height(block));
      Checks.state(
          version() == current, "the grid was edited while its changes were being visited");
    }
  }

  /**
   * Returns the rows in the letters of {@link #fromRows}, joined by {@code \n}. A cost that has no
   * digit shows as {@code ~}, and edges do not show.
   */
  @Override
  public String toString() {
    return toString(new GridPath());
  }

  /**
   * Returns {@link #toString()} with a path drawn in: {@code S} for its start, {@code G} for its
   * end, and {@code *} in between. If the path was found on hexes, the cells are drawn as by {@link
   * #toString(GridPath, Movement)}.
   */
  public String toString(GridPath path) {
    return GridText.draw(terrain, Access.route(path), Access.route(path).moves());
  }

  /**
   * Works like {@link #toString(GridPath)}, for a movement's squares or hexes. Hexes are staggered:
   * their letters stand a space apart, and shifted columns take two lines for each row.
   */
  public String toString(GridPath path, Movement movement) {
    return GridText.draw(terrain, Access.route(path), Access.moves(movement));
  }
}
