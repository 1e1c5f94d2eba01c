package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.CellCost;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A grid and its board, with the tests' own record of its links and edges. */
public final class World {
  /** The two ends of a link. */
  public record Link(Cell from, Cell to) {}

  private static final double[] LINK_COSTS = {0.01, 0.5, 1, 1, 2.75, 12, 10_000};

  public final Grid grid;
  public final Board board;
  public final Map<Link, Double> links = new LinkedHashMap<>();

  public final Fences fences;

  /** The grid that is edited: this world's own, or the source of its view through walls. */
  private final Grid source;

  public World(Grid grid, Board board) {
    this(grid, grid, board, new Fences(grid));
  }

  private World(Grid grid, Grid source, Board board, Fences fences) {
    this.grid = grid;
    this.source = source;
    this.board = board;
    this.fences = fences;
  }

  /** Any board, with edges and opacity, and a quarter of the time with walls that can be broken. */
  public static World fenced(Random random) {
    World world = random(random).addFences(random);
    return random.nextInt(4) == 0 ? world.throughWalls() : world;
  }

  /** Adds edges and opacity, and from now on edits them too. */
  public World addFences(Random random) {
    return addFences(
        random, 1 + random.nextInt(1 + grid.width() * grid.height() / (2 << random.nextInt(5))));
  }

  /** Adds edges and opacity in this many edits, and from now on edits them too. */
  public World addFences(Random random, int edits) {
    fences.scatter(random, edits);
    return this;
  }

  /**
   * Returns this world for a unit that can break two walls in three. Use it in this one's place.
   */
  public World throughWalls() {
    Grid view =
        grid.viewThroughWalls(
            (x, y, cost) ->
                (x + 2 * y) % 3 == 0 ? CellCost.BLOCKED : Math.min(cost + x % 2, 10_000));
    World world = new World(view, grid, board, fences);
    world.links.putAll(links);
    return world;
  }

  /** Whether a cell is a wall that can be entered. */
  public boolean isBreach(Cell cell) {
    return source.isBlocked(cell.x(), cell.y()) && !grid.isBlocked(cell.x(), cell.y());
  }

  /** Squares under a policy, with no wrapping or links. */
  public static World plain(Random random) {
    return new World(Grids.random(random), Board.of(Grids.policy(random)));
  }

  /**
   * Returns any board. Many are 1 or 2 cells across, where a seam makes a cell its own neighbour.
   */
  public static World random(Random random) {
    int thin = 1 + random.nextInt(2);
    int other = 1 + random.nextInt(8);
    return on(
        random,
        switch (random.nextInt(10)) {
          case 0 -> Grids.random(random, thin, other);
          case 1 -> Grids.random(random, other, thin);
          default -> Grids.random(random);
        });
  }

  /** Any board on this grid. A third of them get seams, and a third links. */
  public static World on(Random random, Grid grid) {
    World world = new World(grid, Board.random(random));
    if (random.nextInt(3) == 0) {
      world.wrap(random.nextInt(3) > 0, random.nextInt(3) > 0);
    }
    if (random.nextInt(3) == 0) {
      for (int i = random.nextInt(8) == 0 ? 70 : 1 + random.nextInt(5); i > 0; i--) {
        world.addLink(random);
      }
    }
    return world;
  }

  /** What edges add to one cell's step, given which cells beside a diagonal are open. */
  double toll(int x, int y, Board.Step step, boolean rowIsOpen, boolean columnIsOpen) {
    int dx = step.dx();
    int dy = step.dy();
    if (board.isHex() || dx == 0 || dy == 0) {
      return fences.isEmpty() || !sharesSide(x, y, dx, dy) ? 0 : fences.cost(x, y, dx, dy);
    }
    double byRow = fences.cost(x, y, dx, 0) + fences.cost(x + dx, y, 0, dy);
    double byColumn = fences.cost(x, y, 0, dy) + fences.cost(x, y + dy, dx, 0);
    boolean rowCounts = rowIsOpen && Double.isFinite(byRow);
    boolean columnCounts = columnIsOpen && Double.isFinite(byColumn);
    boolean allowed =
        switch (board.policy) {
          case FOUR_WAY -> false;
          case EIGHT_WAY -> rowCounts && columnCounts;
          case EIGHT_WAY_CUT_CORNERS -> rowCounts || columnCounts;
          case EIGHT_WAY_SQUEEZE -> true;
        };
    if (!allowed) {
      return Double.POSITIVE_INFINITY;
    }
    return Double.isFinite(byRow + byColumn)
        ? Math.max(byRow, byColumn)
        : Math.min(byRow, byColumn);
  }

  private boolean sharesSide(int x, int y, int dx, int dy) {
    return dx == 0
        || dy == 0
        || (board.isHex()
            && board.steps(x, y).stream().anyMatch(step -> step.dx() == dx && step.dy() == dy));
  }

  /** Whether a fence runs between two cells of a rectangle. */
  boolean isAstride(int left, int top, int width, int height) {
    for (int i = 0; i < width * height && !fences.isEmpty(); i++) {
      for (int j = 0; j < i; j++) {
        int x = left + i % width;
        int y = top + i / width;
        int dx = j % width - i % width;
        int dy = j / width - i / width;
        if (Math.abs(dx) <= 1
            && Math.abs(dy) <= 1
            && sharesSide(x, y, dx, dy)
            && Double.isInfinite(
                Math.min(fences.cost(x, y, dx, dy), fences.cost(x + dx, y + dy, -dx, -dy)))) {
          return true;
        }
      }
    }
    return false;
  }

  public Movement movement() {
    return board.movement();
  }

  /** Wraps each axis that is asked for, unless the hexes would not line up across the seam. */
  public void wrap(boolean wrapX, boolean wrapY) {
    source.setWrap(wrapX && board.canWrapX(grid.width()), wrapY && board.canWrapY(grid.height()));
  }

  public void link(Cell from, Cell to, double cost) {
    source.link(from.x(), from.y(), to.x(), to.y(), cost);
    links.put(new Link(from, to), cost);
  }

  public void unlink(Link link) {
    source.unlink(link.from.x(), link.from.y(), link.to.x(), link.to.y());
    links.remove(link);
  }

  /** Some links share an end with another, and some run beside an ordinary step. */
  public void addLink(Random random) {
    Cell from = linkEnd(random);
    Cell to =
        random.nextInt(6) == 0
            ? new Cell((from.x() + 1) % grid.width(), from.y())
            : linkEnd(random);
    if (!from.equals(to)) {
      link(from, to, LINK_COSTS[random.nextInt(LINK_COSTS.length)]);
    }
  }

  private Cell linkEnd(Random random) {
    if (links.isEmpty() || random.nextInt(4) > 0) {
      return Grids.cell(random, grid);
    }
    return random.nextBoolean() ? anyLink(random).from : anyLink(random).to;
  }

  private Link anyLink(Random random) {
    return new ArrayList<>(links.keySet()).get(random.nextInt(links.size()));
  }

  /** An edit of any kind: cells, seams, links, or the cell at a link's end. */
  public void edit(Random random) {
    if (fences.isInUse() && random.nextBoolean()) {
      fences.edit(random);
      return;
    }
    int kind = random.nextInt(links.isEmpty() ? 16 : 22);
    switch (kind) {
      case 0 -> wrap(random.nextBoolean(), random.nextBoolean());
      case 1 -> addLink(random);
      case 16, 17 -> unlink(anyLink(random));
      case 18 -> {
        Link link = anyLink(random);
        link(link.from, link.to, LINK_COSTS[random.nextInt(LINK_COSTS.length)]);
      }
      case 19, 20, 21 -> {
        Cell end = random.nextBoolean() ? anyLink(random).from : anyLink(random).to;
        source.setBlocked(end.x(), end.y(), !source.isBlocked(end.x(), end.y()));
      }
      default -> Grids.edit(random, source);
    }
  }

  /** A grid with the same content, reached by other edits in another order. */
  public Grid rebuilt() {
    World rebuilt = withCellsOf(Grids.rebuilt(source));
    return (grid == source ? rebuilt : rebuilt.throughWalls()).grid;
  }

  /** Gives a plain grid of the same size this world's board, seams, links and edges. */
  public World withCellsOf(Grid cells) {
    World world = new World(cells, board);
    List<Link> made = new ArrayList<>(links.keySet());
    for (int i = made.size() - 1; i >= 0; i--) {
      world.link(made.get(i).from, made.get(i).to, links.get(made.get(i)));
    }
    world.fences.copyFrom(fences);
    world.wrap(grid.wrapsX(), grid.wrapsY());
    return world;
  }

  /** Returns a value that is equal at two moments exactly if the grid's content is. */
  public List<Object> content() {
    return List.of(
        Grids.content(grid),
        Map.copyOf(links),
        fences.content(),
        Grids.cells(grid).stream().filter(this::isBreach).toList());
  }

  @Override
  public String toString() {
    return String.format(
        "%s, wrap %s %s, links %s, edges %s, through walls %s%n%s",
        board,
        grid.wrapsX(),
        grid.wrapsY(),
        links,
        grid.width() * grid.height() < 400 ? fences : "",
        grid == source ? "no" : source,
        grid.width() * grid.height() < 10_000 ? grid : "");
  }
}
