package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.PathFollower;
import java.util.ArrayList;
import java.util.List;

/** A grid with what is drawn on it, and the rules for moving over it. */
public final class Board {
  public final Grid grid;
  final List<Link> links = new ArrayList<>();

  private Tiling tiling = Tiling.SQUARES;
  private NeighborPolicy policy = NeighborPolicy.EIGHT_WAY;
  private Movement movement = tiling.movement(policy);

  /** It never moves: it is kept for turning cells into points, and points into cells. */
  private PathFollower ruler;

  /** Takes rows in the letters of {@link Ground}. */
  public Board(String... rows) {
    grid = new Grid(rows[0].length(), rows.length);
    ruler = new PathFollower(grid, movement);
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        for (Ground ground : Ground.values()) {
          if (ground.letter == rows[y].charAt(x)) {
            ground.lay(grid, x, y);
          }
        }
      }
    }
  }

  public Tiling tiling() {
    return tiling;
  }

  public NeighborPolicy policy() {
    return policy;
  }

  public Movement movement() {
    return movement;
  }

  /** Hexes ignore the policy, and it is kept for when the squares return. */
  public void setRules(Tiling tiling, NeighborPolicy policy) {
    this.tiling = tiling;
    this.policy = policy;
    movement = tiling.movement(policy);
    ruler = new PathFollower(grid, movement);
  }

  void link(Cell from, Cell to) {
    Link link = new Link(from, to);
    if (!from.equals(to) && !links.contains(link)) {
      links.add(link);
      grid.link(from.x(), from.y(), to.x(), to.y(), Link.COST);
    }
  }

  /** Removes the links that start or end on a cell. */
  void unlink(Cell end) {
    for (Link link : List.copyOf(links)) {
      if (link.from().equals(end) || link.to().equals(end)) {
        links.remove(link);
        grid.unlink(link.from().x(), link.from().y(), link.to().x(), link.to().y());
      }
    }
  }

  /** Returns the cell under a point of the picture, or the one at the edge for a point past it. */
  public Cell cellAt(double x, double y) {
    return new Cell(
        Math.max(0, Math.min(ruler.toCellX(x, y), grid.width() - 1)),
        Math.max(0, Math.min(ruler.toCellY(x, y), grid.height() - 1)));
  }

  public Point center(int x, int y) {
    return new Point(ruler.toWorldX(x, y), ruler.toWorldY(x, y));
  }

  Point center(Cell cell) {
    return center(cell.x(), cell.y());
  }

  /** Returns the way from a cell to a neighbour, even one that is over the edge. */
  Point step(int x, int y, int dx, int dy) {
    int alikeX = 2 + x % 2;
    int alikeY = 2 + y % 2;
    return center(alikeX + dx, alikeY + dy).minus(center(alikeX, alikeY));
  }

  /** Returns the picture's width and height. The odd rows or columns reach the farthest. */
  public Point size() {
    Point half = center(0, 0);
    return new Point(
        center(grid.width() - 1, 1).x() + half.x(), center(1, grid.height() - 1).y() + half.y());
  }
}
