package example.games;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/**
 * An endless world, held in one grid that wraps and serves as a ring buffer. The grid holds a
 * <em>window</em> of chunks round the player. A world cell is stored at its coordinates modulo the
 * grid's side, so nothing has to move when the player does. One row and one column of chunks are
 * blocked. This <em>moat</em> keeps paths from leaving the window on one side and entering on the
 * other.
 */
final class ChunkRing {
  static final int CHUNK = 32;

  /** The window has this many chunks on each side of the player's chunk. */
  private static final int RADIUS = 3;

  private static final int SLOTS = 2 * RADIUS + 2;
  static final int SIDE = SLOTS * CHUNK;

  /** Land that has not loaded yet is open but expensive, so that paths prefer known land. */
  private static final double UNKNOWN_COST = 3;

  /** Makes or reads the chunk whose first cell has these world coordinates. */
  interface Loader {
    Grid load(int worldX, int worldY);
  }

  final Grid grid = new Grid(SIDE, SIDE);
  private final Loader loader;
  private final Grid moat = Grid.of(CHUNK, CHUNK, (x, y) -> false);
  private final Grid unknown = new Grid(CHUNK, CHUNK);

  /** The first world cell of the chunk in each slot, or null for a slot in the moat. */
  private final Cell[][] slots = new Cell[SLOTS][SLOTS];

  private final Deque<Cell> toLoad = new ArrayDeque<>();

  /** The window's first world cell. */
  private int left = Integer.MAX_VALUE;

  private int top;

  ChunkRing(Loader loader) {
    this.loader = loader;
    grid.setWrap(true, true);
    grid.fillBlocked(0, 0, SIDE, SIDE, true);
    unknown.fillCost(0, 0, CHUNK, CHUNK, UNKNOWN_COST);
  }

  static int toGrid(int world) {
    return Math.floorMod(world, SIDE);
  }

  int toWorldX(int x) {
    return left + toGrid(x - left);
  }

  int toWorldY(int y) {
    return top + toGrid(y - top);
  }

  /** Moves the window, if the player has entered another chunk. */
  void centerOn(int worldX, int worldY) {
    int newLeft = (Math.floorDiv(worldX, CHUNK) - RADIUS) * CHUNK;
    int newTop = (Math.floorDiv(worldY, CHUNK) - RADIUS) * CHUNK;
    if (newLeft == left && newTop == top) {
      return;
    }
    left = newLeft;
    top = newTop;
    for (int y = top; y < top + SIDE; y += CHUNK) {
      for (int x = left; x < left + SIDE; x += CHUNK) {
        boolean inMoat = x == left + SIDE - CHUNK || y == top + SIDE - CHUNK;
        assign(toGrid(x), toGrid(y), inMoat ? null : new Cell(x, y));
      }
    }
  }

  private void assign(int x, int y, Cell chunk) {
    Cell old = slots[x / CHUNK][y / CHUNK];
    if (!Objects.equals(old, chunk)) {
      slots[x / CHUNK][y / CHUNK] = chunk;
      toLoad.remove(old);
      grid.paste(chunk == null ? moat : unknown, x, y);
      if (chunk != null) {
        toLoad.add(chunk);
      }
    }
  }

  /** Loads one chunk. Returns false if none was waiting. */
  boolean loadNext() {
    Cell chunk = toLoad.poll();
    if (chunk != null) {
      grid.paste(loader.load(chunk.x(), chunk.y()), toGrid(chunk.x()), toGrid(chunk.y()));
    }
    return chunk != null;
  }

  /**
   * Sets a query's start and goal from world cells. A goal outside the window would wrap around to
   * a near cell. Such a goal is moved into the window along the straight line, and the path only
   * has to get near it.
   */
  PathQuery setEnds(PathQuery query, int fromX, int fromY, int goalX, int goalY) {
    int distance = Math.max(Math.abs(goalX - fromX), Math.abs(goalY - fromY));
    double share = Math.min(1, (double) RADIUS * CHUNK / Math.max(1, distance));
    query
        .from(toGrid(fromX), toGrid(fromY))
        .to(
            toGrid(fromX + (int) (share * (goalX - fromX))),
            toGrid(fromY + (int) (share * (goalY - fromY))))
        .orClosest();
    return share < 1 ? query.within(CHUNK / 4.0) : query.exactly();
  }
}
