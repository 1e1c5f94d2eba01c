package example.games;

import static example.games.ChunkRing.CHUNK;
import static example.games.ChunkRing.toGrid;
import static example.games.Game.expect;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.motion.PathFollower;
import java.util.List;

/** A traveller rides to far places in an endless world, whose chunks load around her. */
final class Endless implements Game {
  private static final NeighborPolicy POLICY = NeighborPolicy.EIGHT_WAY;
  private static final double CELLS_A_FRAME = 0.8;
  private static final int FRAMES_A_PLAN = 30;

  /** The places to visit. The first one wraps around to the grid cell on which she starts. */
  private static final List<Cell> PLACES =
      List.of(new Cell(-1024, -256), new Cell(-640, 320), new Cell(-160, 480));

  final ChunkRing world = new ChunkRing(Endless::generate);
  final PathFollower rider = new PathFollower(world.grid, POLICY).speed(CELLS_A_FRAME);
  final GridPath path = new GridPath();
  private final Pathfinder finder = Pathfinder.of(world.grid, POLICY);
  private final PathQuery query = new PathQuery().straight();
  private int visited;
  private int framesRidden;
  private Cell lastSeen = new Cell(0, 0);

  Endless() {
    world.centerOn(0, 0);
    for (boolean more = true; more; ) {
      more = world.loadNext();
    }
    finder.prepare();
    rider.placeAt(0, 0);
  }

  private static Grid generate(int worldX, int worldY) {
    Grid chunk = new Grid(CHUNK, CHUNK);
    for (int y = 0; y < CHUNK; y++) {
      for (int x = 0; x < CHUNK; x++) {
        double height = height(worldX + x, worldY + y);
        chunk.setBlocked(x, y, isMountain(height));
        chunk.setCost(x, y, height > 0.3 ? 2 : 1);
      }
    }
    return chunk;
  }

  private static double height(int x, int y) {
    return wave(x + y / 3, 83) * wave(y - x / 4, 61) + 0.4 * wave(x - y, 29) * wave(x + 2 * y, 47);
  }

  /** Returns a value from -1 to 1 that rises and falls much like a sine. */
  private static double wave(int at, int period) {
    double phase = 2.0 * Math.floorMod(at, period) / period - 1;
    return 4 * phase * (1 - Math.abs(phase));
  }

  private static boolean isMountain(double height) {
    return height > 0.55;
  }

  @Override
  public void update(int frame) {
    Cell here = riderInWorld();
    world.centerOn(here.x(), here.y());
    world.loadNext();
    if (visited < PLACES.size() && here.equals(PLACES.get(visited))) {
      visited++;
    }
    if (visited == PLACES.size()) {
      return;
    }
    if (frame % FRAMES_A_PLAN == 0 || rider.isDone() || !rider.isWalkable()) {
      Cell goal = PLACES.get(visited);
      int x = world.toWorldX(rider.nextCellX());
      int y = world.toWorldY(rider.nextCellY());
      rider.follow(finder.findPath(world.setEnds(query, x, y, goal.x(), goal.y()), path));
    }
    rider.update(1);
    framesRidden++;
  }

  Cell riderInWorld() {
    return new Cell(world.toWorldX(rider.cellX()), world.toWorldY(rider.cellY()));
  }

  @Override
  public void checkFrame(int frame) {
    Cell here = riderInWorld();
    expect(
        Math.abs(here.x() - lastSeen.x()) <= 1 && Math.abs(here.y() - lastSeen.y()) <= 1,
        "she never jumps, not even at a seam");
    expect(!isMountain(height(here.x(), here.y())), "she never enters a mountain");
    for (int x = here.x() - CHUNK; x <= here.x() + CHUNK; x++) {
      int y = here.y() + x - here.x();
      expect(
          world.grid.isBlocked(toGrid(x), toGrid(y)) == isMountain(height(x, y)),
          "the land in view has loaded");
    }
    lastSeen = here;
  }

  @Override
  public String checkEnd() {
    expect(visited == PLACES.size(), "she reaches every place");
    double straight = 0;
    Cell from = new Cell(0, 0);
    for (Cell place : PLACES) {
      straight += Math.hypot(place.x() - from.x(), place.y() - from.y());
      from = place;
    }
    double ridden = framesRidden * CELLS_A_FRAME;
    expect(ridden < 1.25 * straight, "her path is not much longer than the straight line");
    return String.format("%.0f cells ridden, against %.0f in a straight line", ridden, straight);
  }
}
