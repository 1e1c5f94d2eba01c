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
 * A rectangle of cells, each open or blocked, and each with a cost to enter. It has at most 65,535
 * cells a side and 2<sup>28</sup> in all. Costs run from 0.01 to 10,000 and are kept to two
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
 * <p>An edit of one cell takes constant time, plus that of updating any views. The exception is the
 * first edit that sets a cost other than 1, a link or a seam: it allocates 4 bytes for every cell,
 * and the first edge 4 more, so make one while the level loads. Everything built on the grid sees
 * an edit at its next use. Any number of threads may read and search a grid while nobody edits it.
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
   * Returns an independent grid with the same content. Its versions start afresh. The copy of a
   * view may be edited, and keeps the view's footprint.
   */
  public Grid copy() {
    return new Grid(new Editor(new Terrain(terrain)));
  }

  /**
   * Takes the content of a grid of the same size, as {@link #copy} would, and allocates nothing
   * once warm. Only what differs counts as edited. Copying the same grid again takes time for the
   * edits since, not for the whole grid.
   */
  public void copyFrom(Grid other) {
    terrain.checkSameSize(Access.terrain(other), "the one to copy it to is");
    editor().copyFrom(steady(other));
  }

  /**
   * Copies a grid's cells, their opacity and the edges between them to the rectangle whose lowest
   * corner is (x, y), as one edit. All of it must be on this grid. Links, and the edges round the
   * rectangle, stay as they are. It takes time for the chunk alone. On hexes, paste at even
   * coordinates, or the other lines will be the shifted ones.
   */
  public void paste(Grid chunk, int x, int y) {
    checkRectangle(x, y, Checks.notNull("chunk", chunk).width(), chunk.height());
    editor().paste(steady(chunk), x, y);
  }

  /** A view of this grid would change while it is read. */
  private Terrain steady(Grid other) {
    return other.editor.derivesFrom(terrain) ? new Terrain(other.terrain) : other.terrain;
  }

  /**
   * Returns this grid as a unit with a larger footprint meets it. Each side is from 1 to 65,535. A
   * query on the view has the status and cost of the same query with {@link PathQuery#unitSize}
   * here, and runs as fast as a small unit's.
   *
   * <p>A view is a read-only grid that follows this one: its setters throw {@link
   * UnsupportedOperationException}. Views may be stacked. Each takes the memory of a grid and adds
   * to the time of edits, until it is {@link #detach detached} or collected. For the thread rule,
   * making one is an edit of this grid.
   */
  public Grid view(int width, int height) {
    Checks.inRange("width", width, 1, Terrain.MAX_SIDE);
    Checks.inRange("height", height, 1, Terrain.MAX_SIDE);
    return new Grid(editor.view(width, height));
  }

  /**
   * Returns a {@link #view(int, int) view} whose open cells cost what a callback says: for boats,
   * swimmers and the like. It is asked about every open cell now, and again about those that are
   * edited. If it then throws anything or gives a bad cost, the whole edit is taken back.
   */
  public Grid view(CellCost costs) {
    return new Grid(editor.view(Checks.notNull("costs", costs)));
  }

  /**
   * Returns a {@link #view(int, int) view} for units that break through walls. The callback is
   * asked about blocked cells only, as that of {@link #view(CellCost)} is about open ones, and
   * gives the cost of breaking in. Such a cell is not blocked in the view, but stays a wall for the
   * corner rule and for sight, so nobody slips between two of them. Edges stay as they are. For a
   * big unit, make its {@link #view(int, int) view} of this one, so that the callback is asked
   * about cells and not positions.
   */
  public Grid viewThroughWalls(CellCost costs) {
    return new Grid(editor.viewThroughWalls(Checks.notNull("costs", costs)));
  }

  /**
   * Ends a view's following at once. It keeps its last content and stays read-only, and its
   * callback is never called again. Call this when a game is done with a view that has a callback:
   * one that is merely dropped is still asked, and may refuse edits, until the garbage collector
   * has run.
   *
   * <p>It does nothing to a grid that follows none. For the thread rule it is an edit of the
   * source.
   */
  public void detach() {
    editor.detach();
  }

  /**
   * Tells a view that its callback's answers have changed in a rectangle, or those of a view that
   * it is stacked on. All of the rectangle must be on the grid. It counts as an edit, and does
   * nothing to a grid that is no view.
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

  /** Returns the cost of entering a cell, for each unit of the step's length. */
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

  /** Returns whether a cell hides what is behind it while it is blocked, never, or always. */
  public Opacity opacity(int x, int y) {
    return terrain.opacity(terrain.checkedCell("cell", x, y));
  }

  /** Parts sight from walking in a cell. Views keep it, even where they block the cell. */
  public void setOpacity(int x, int y, Opacity opacity) {
    terrain.checkedCell("cell", x, y);
    editor().setOpacity(x, y, Checks.notNull("opacity", opacity));
  }

  /**
   * Puts a wall, fence, ledge or toll between two cells, in place of what was there. A grid does
   * not know its board, so they may be any two of the eight neighbours, across a seam too; an edge
   * between two that share no side on the board is unused.
   *
   * <p>A diagonal step on squares has two ways round, of two edges each. The corner rule counts a
   * way if its cell is open and both its edges can be crossed; {@code EIGHT_WAY_SQUEEZE} needs just
   * the edges of one way. The step pays for the dearer of the ways that the edges allow.
   *
   * <p>A big unit cannot stand astride an edge that is closed both ways. Each of its cells must be
   * allowed a step, and it pays the most that any of them does.
   */
  public void setEdge(int x, int y, int toX, int toY, Edge edge) {
    int directions = directionsAcrossEdge(x, y, toX, toY);
    Checks.notNull("edge", edge);
    editor().setEdge(terrain.cell(x, y), terrain.cell(toX, toY), directions, edge.there, edge.back);
  }

  /**
   * Returns what the edge adds to the step from a cell to its neighbour: 0 if there is none, and
   * infinity if it is closed that way. It is added as it is, not multiplied by the step's length.
   */
  public double edgeCost(int x, int y, int toX, int toY) {
    return Crossing.cost(crossing(x, y, toX, toY));
  }

  /** Returns whether the edge between two neighbours hides what is behind it. */
  public boolean isEdgeOpaque(int x, int y, int toX, int toY) {
    return Crossing.isOpaque(crossing(x, y, toX, toY));
  }

  private int crossing(int x, int y, int toX, int toY) {
    int directions = directionsAcrossEdge(x, y, toX, toY);
    // Round a narrow seam several steps join two cells. The one that crosses no seam speaks for
    // all.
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
   * Joins or parts the left and right borders, and the top and bottom. Steps, footprints, ranges,
   * nearness and sight then go across the seam. Coordinates stay inside the grid. It takes time for
   * the length of the borders.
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
   * Adds a one-way step between any two different cells: stairs, a portal, a rail. It costs exactly
   * {@code cost}, from 0.01 to 10,000, and can be taken while its target is open and not avoided.
   * Linking a pair again replaces the cost. Every query takes some time for each link, so keep them
   * to a few thousand.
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
   * {@code version}, however long ago. They cover some unedited cells too. The time taken grows
   * with their number, not with the grid. The visitor must not edit this grid.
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
      if (version() != current) {
        throw new IllegalStateException("the grid was edited while its changes were being visited");
      }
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
   * Returns {@link #toString()} with a path drawn in: {@code S}, then {@code *}, and {@code G}
   * last. If the path was found on hexes, they are drawn as by {@link #toString(GridPath,
   * Movement)}.
   */
  public String toString(GridPath path) {
    return GridText.draw(terrain, Access.route(path), Access.route(path).moves());
  }

  /**
   * Returns {@link #toString(GridPath)} for a board. Hexes are staggered: their letters stand a
   * space apart, and shifted columns take two lines for each row.
   */
  public String toString(GridPath path, Movement movement) {
    return GridText.draw(terrain, Access.route(path), Access.moves(movement));
  }
}
