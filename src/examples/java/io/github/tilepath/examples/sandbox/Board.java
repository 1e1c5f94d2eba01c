package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.motion.TileLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A grid with its links and barriers, and the positions of its cells in the picture. */
public final class Board {
  /** With more barriers, the generated Java method for the map could be too large to compile. */
  static final int MAX_BARRIERS = 2000;

  static final int MAX_LINKS = 100;

  public final Grid grid;
  final List<Link> links = new ArrayList<>();

  /** The keys come from {@link Side#number}. */
  final Map<Integer, Barrier> barriers = new TreeMap<>();

  private final Map<Integer, Grid> views = new HashMap<>();
  private Neighbors neighbors = Neighbors.EIGHT_WAY;
  private TileLayout layout = neighbors.layout();

  /** Takes rows in the letters of {@link Ground}. Any other letter is grass. */
  public Board(String... rows) {
    grid = new Grid(rows[0].length(), rows.length);
    for (Ground ground : Ground.values()) {
      for (int y = 0; y < grid.height(); y++) {
        for (int x = 0; x < grid.width(); x++) {
          if (ground.letter == rows[y].charAt(x)) {
            ground.paint(grid, x, y);
          }
        }
      }
    }
  }

  public Neighbors neighbors() {
    return neighbors;
  }

  public Movement movement() {
    return neighbors.movement();
  }

  public void setNeighbors(Neighbors neighbors) {
    this.neighbors = neighbors;
    layout = neighbors.layout();
  }

  /**
   * Returns a view of the grid that is blocked wherever a square unit of this size does not fit.
   */
  Grid groundFor(int size) {
    return size == 1 ? grid : views.computeIfAbsent(size, side -> grid.view(side, side));
  }

  /**
   * Returns the cells of a square unit, except those beyond the border of a map that does not wrap.
   */
  List<Cell> footprint(Cell position, int size) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      int x = position.x() + i % size;
      int y = position.y() + i / size;
      if (grid.wrapsX() || grid.contains(x, y)) {
        cells.add(new Cell(x % grid.width(), y % grid.height()));
      }
    }
    return cells;
  }

  void link(Link link) {
    if (!link.from().equals(link.to()) && !links.contains(link) && links.size() < MAX_LINKS) {
      links.add(link);
      grid.link(link.from().x(), link.from().y(), link.to().x(), link.to().y(), Link.COST);
    }
  }

  void unlink(Link link) {
    links.remove(link);
    grid.unlink(link.from().x(), link.from().y(), link.to().x(), link.to().y());
  }

  /** Joins or parts the opposite borders. Barriers on the seam exist only while they are joined. */
  void setWrap(boolean wraps) {
    if (wraps == grid.wrapsX()) {
      return;
    }
    // The grid accepts an edge on the seam only while it wraps.
    grid.setWrap(true, true);
    barriers.forEach(
        (number, barrier) -> {
          Side side = Side.numbered(number, grid.width());
          if (isOnSeam(side)) {
            setEdge(side, wraps ? barrier : Barrier.OPEN);
          }
        });
    grid.setWrap(wraps, wraps);
  }

  /** Sets a barrier for the visitor, and ignores a side that is not in the picture. */
  void drawBarrier(Side side, Barrier barrier) {
    boolean touchesMap = contains(side.first()) || contains(side.second());
    if (grid.wrapsX() ? touchesMap : !isOnSeam(side)) {
      setBarrier(side, barrier);
    }
  }

  /** A side with a cell off the grid stands for a side on the seam. */
  void setBarrier(Side side, Barrier barrier) {
    int number = numberOf(side);
    if (barrier == Barrier.OPEN) {
      barriers.remove(number);
    } else if (barriers.size() < MAX_BARRIERS || barriers.containsKey(number)) {
      barriers.put(number, barrier);
    } else {
      return;
    }
    if (grid.wrapsX() || !isOnSeam(Side.numbered(number, grid.width()))) {
      setEdge(side, barrier);
    }
  }

  Barrier barrierAt(Side side) {
    return barriers.getOrDefault(numberOf(side), Barrier.OPEN);
  }

  private int numberOf(Side side) {
    Cell first = wrappedCell(side.first());
    Cell second =
        new Cell(
            first.x() + side.second().x() - side.first().x(),
            first.y() + side.second().y() - side.first().y());
    return new Side(first, second).number(grid.width());
  }

  private void setEdge(Side side, Barrier barrier) {
    Cell first = wrappedCell(side.first());
    Cell second = wrappedCell(side.second());
    grid.setEdge(first.x(), first.y(), second.x(), second.y(), barrier.edge());
  }

  private boolean isOnSeam(Side side) {
    return !contains(side.first()) || !contains(side.second());
  }

  /**
   * Visits the barriers that exist for the present shape and wrapping. The second cell of a side on
   * the seam is off the grid.
   */
  void forEachBarrier(BiConsumer<Side, Barrier> visitor) {
    barriers.forEach(
        (number, barrier) -> {
          Side side = Side.numbered(number, grid.width());
          if (neighbors.has(side) && (grid.wrapsX() || !isOnSeam(side))) {
            visitor.accept(side, barrier);
          }
        });
  }

  /** Returns the links whose ring or dot is drawn under a point, or that end in its cell. */
  List<Link> linksAt(Point point) {
    return links.stream()
        .filter(link -> isLinkEndAt(link.from(), point) || isLinkEndAt(link.to(), point))
        .toList();
  }

  private boolean isLinkEndAt(Cell end, Point point) {
    return end.equals(unboundedCellAt(point))
        || center(end).distanceTo(point) < Painter.LINK_RADIUS * scale();
  }

  /** Takes away the barriers around a cell. */
  void removeBarriers(Cell cell) {
    for (int y = cell.y() - 1; y <= cell.y() + 1; y++) {
      for (int x = cell.x() - 1; x <= cell.x() + 1; x++) {
        if (x != cell.x() || y != cell.y()) {
          setBarrier(Side.between(cell, new Cell(x, y)), Barrier.OPEN);
        }
      }
    }
  }

  boolean contains(Cell cell) {
    return grid.contains(cell.x(), cell.y());
  }

  /** Returns the cell of the grid that a place beyond the seam stands for. */
  Cell wrappedCell(Cell cell) {
    return new Cell(Math.floorMod(cell.x(), grid.width()), Math.floorMod(cell.y(), grid.height()));
  }

  /** Returns the neighbours of a cell, in all eight directions, that are on the grid. */
  List<Cell> around(Cell cell) {
    List<Cell> cells = new ArrayList<>();
    for (int y = cell.y() - 1; y <= cell.y() + 1; y++) {
      for (int x = cell.x() - 1; x <= cell.x() + 1; x++) {
        if (grid.contains(x, y) && (x != cell.x() || y != cell.y())) {
          cells.add(new Cell(x, y));
        }
      }
    }
    return cells;
  }

  /** Takes away every wall, cost, barrier and link. */
  void clear() {
    grid.fillBlocked(0, 0, grid.width(), grid.height(), false);
    grid.fillCost(0, 0, grid.width(), grid.height(), 1);
    List.copyOf(links).forEach(this::unlink);
    for (int number : List.copyOf(barriers.keySet())) {
      setBarrier(Side.numbered(number, grid.width()), Barrier.OPEN);
    }
  }

  /**
   * Returns the cell under a point of the picture, or the nearest cell if the point is off the map.
   */
  public Cell cellAt(Point point) {
    return clamp(unboundedCellAt(point));
  }

  Cell unboundedCellAt(Point point) {
    return new Cell(layout.toCellX(point.x(), point.y()), layout.toCellY(point.x(), point.y()));
  }

  Cell clamp(Cell cell) {
    return new Cell(
        Math.max(0, Math.min(cell.x(), grid.width() - 1)),
        Math.max(0, Math.min(cell.y(), grid.height() - 1)));
  }

  public Point center(double x, double y) {
    return new Point(layout.toWorldX(x, y), layout.toWorldY(x, y));
  }

  Point center(Cell cell) {
    return center(cell.x(), cell.y());
  }

  /**
   * Returns a cell's neighbour. A neighbour across the seam is returned as a place just off the
   * grid.
   */
  Cell beside(Cell cell, Cell neighbor) {
    return new Cell(
        cell.x() + wrappedStep(neighbor.x() - cell.x()),
        cell.y() + wrappedStep(neighbor.y() - cell.y()));
  }

  /** Moves a point that lies beyond the seam back onto the map. */
  Point wrapped(Point point) {
    Cell cell = unboundedCellAt(point);
    if (!grid.wrapsX() || grid.contains(cell.x(), cell.y())) {
      return point;
    }
    return point.minus(center(cell)).plus(center(wrappedCell(cell)));
  }

  private static int wrappedStep(int change) {
    return Math.abs(change) > 1 ? -Integer.signum(change) : change;
  }

  /** Returns the distance between columns as x, and the distance between rows as y. */
  Point pitch() {
    return center(2, 2).minus(center(0, 0)).times(0.5);
  }

  /** Returns the picture's width and height. The odd rows or columns reach the farthest. */
  public Point size() {
    Point half = center(0, 0);
    return new Point(
        center(grid.width() - 1, 1).x() + half.x(), center(1, grid.height() - 1).y() + half.y());
  }

  /** Returns how many cells wide a marker must be to be seen. This is 1, except on a large map. */
  int scale() {
    return Math.max(1, grid.width() / 50);
  }
}
