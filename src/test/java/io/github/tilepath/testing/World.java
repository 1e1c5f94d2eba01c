package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A grid and its board, with the tests' own record of its links. */
public final class World {
  /** The two ends of a link. */
  public record Link(Cell from, Cell to) {}

  private static final double[] LINK_COSTS = {0.01, 0.5, 1, 1, 2.75, 12, 10_000};

  public final Grid grid;
  public final Board board;
  public final Map<Link, Double> links = new LinkedHashMap<>();

  public World(Grid grid, Board board) {
    this.grid = grid;
    this.board = board;
  }

  /** Squares under a policy, with no wrapping or links. */
  public static World plain(Random random) {
    return new World(Grids.random(random), Board.of(Grids.policy(random)));
  }

  /** Any board. Many are 1 or 2 cells across, where a cell is its own neighbour over a seam. */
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

  public Movement movement() {
    return board.movement();
  }

  /** Wraps as far as the board fits across the seams. */
  public void wrap(boolean wrapX, boolean wrapY) {
    grid.setWrap(wrapX && board.canWrapX(grid.width()), wrapY && board.canWrapY(grid.height()));
  }

  public void link(Cell from, Cell to, double cost) {
    grid.link(from.x(), from.y(), to.x(), to.y(), cost);
    links.put(new Link(from, to), cost);
  }

  public void unlink(Link link) {
    grid.unlink(link.from.x(), link.from.y(), link.to.x(), link.to.y());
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
        grid.setBlocked(end.x(), end.y(), !grid.isBlocked(end.x(), end.y()));
      }
      default -> Grids.edit(random, grid);
    }
  }

  /** A grid with the same content, reached by other edits in another order. */
  public Grid rebuilt() {
    return withCellsOf(Grids.rebuilt(grid)).grid;
  }

  /** Gives a plain grid of the same size this world's board, seams and links. */
  public World withCellsOf(Grid cells) {
    World world = new World(cells, board);
    List<Link> made = new ArrayList<>(links.keySet());
    for (int i = made.size() - 1; i >= 0; i--) {
      world.link(made.get(i).from, made.get(i).to, links.get(made.get(i)));
    }
    world.wrap(grid.wrapsX(), grid.wrapsY());
    return world;
  }

  /** Equal for two moments just when the grid's content is. */
  public List<Object> content() {
    return List.of(Grids.content(grid), Map.copyOf(links));
  }

  @Override
  public String toString() {
    return String.format(
        "%s, wrap %s %s, links %s%n%s",
        board,
        grid.wrapsX(),
        grid.wrapsY(),
        links,
        grid.width() * grid.height() < 10_000 ? grid : "");
  }
}
