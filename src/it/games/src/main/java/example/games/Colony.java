package example.games;

import static example.games.Game.expect;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathQueue;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.Rooms;
import io.github.tilepath.motion.PathFollower;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Colonists haul the nearest of 500 items to a store while a town is built. Raiders break in. */
final class Colony implements Game {
  private static final NeighborPolicy POLICY = NeighborPolicy.EIGHT_WAY;
  private static final int ITEMS = 500;
  private static final int COLONISTS = 40;
  private static final int RAIDERS = 8;
  private static final int RAID_FRAME = 2000;
  private static final int BLOWS_TO_BREAK = 120;
  private static final double CELLS_A_FRAME = 0.2;
  private static final long SEARCH_NANOS = 1_000_000;

  /** The middle of the first house. */
  private static final Cell STORE = new Cell(Town.houseX(0) + 3, Town.houseY(0) + 3);

  final Town town = new Town();
  final Cell[] items = new Cell[ITEMS];
  final List<Colonist> colonists = new ArrayList<>();
  final List<Raider> raiders = new ArrayList<>();

  private final Random random = new Random(1);
  private final PathQueue queue;
  private final PathQuery query = new PathQuery();
  private final Rooms rooms = new Rooms(town.locked, POLICY);
  private final FlowField toLoot = new FlowField(town.breakable, POLICY);
  private int framesIndoors;
  private int broken;

  Colony() {
    queue = new PathQueue(Pathfinder.of(town.grid, POLICY));
    rooms.count(); // The first read labels the whole map, so make it while loading.
    Arrays.setAll(items, item -> somewhere());
    for (int i = 0; i < COLONISTS; i++) {
      colonists.add(new Colonist(somewhere()));
    }
    for (int i = 0; i < RAIDERS; i++) {
      raiders.add(new Raider(i % 2 == 0 ? 30 + i : 90 + i, 0));
    }
  }

  private Cell somewhere() {
    return new Cell(random.nextInt(5, Town.SIDE - 5), random.nextInt(5, Town.SIDE - 5));
  }

  @Override
  public void update(int frame) {
    town.build();
    for (Colonist colonist : colonists) {
      colonist.update();
      framesIndoors += isIndoors(colonist.body.cellX(), colonist.body.cellY()) ? 1 : 0;
    }
    queue.advanceNanos(SEARCH_NANOS);
    if (frame == RAID_FRAME) {
      toLoot.compute(STORE.x(), STORE.y());
    } else if (frame > RAID_FRAME) {
      raiders.forEach(Raider::update);
    }
  }

  /** The yard within the palisade is a room too, but too large for a roof. */
  private boolean isIndoors(int x, int y) {
    return rooms.idAt(x, y) >= 0 && !rooms.touchesBorder(x, y) && rooms.sizeAt(x, y) <= 100;
  }

  private enum Activity {
    IDLE,
    WAITING_FOR_PATH,
    WALKING
  }

  final class Colonist {
    final PathFollower body = new PathFollower(town.grid, POLICY).speed(CELLS_A_FRAME);
    private final GridPath path = new GridPath();
    private Activity activity = Activity.IDLE;

    /**
     * Where the colonist is going: first to an item, and then to the store. It is null when idle.
     */
    private Cell errand;

    private int delivered;
    private Cell lastSeen;

    Colonist(Cell start) {
      body.placeAt(start.x(), start.y());
      lastSeen = start;
    }

    void update() {
      if (activity == Activity.WAITING_FOR_PATH) {
        if (path.status() != PathStatus.IN_PROGRESS) {
          startWalking();
        }
      } else if (activity == Activity.IDLE || !body.isWalkable()) {
        requestPath();
      } else {
        body.update(1);
        if (body.isDone()) {
          arrive();
        }
      }
    }

    private void requestPath() {
      body.stop();
      query.reset().from(body.cellX(), body.cellY()).straight();
      if (errand != null) {
        query.to(errand.x(), errand.y());
      } else {
        for (Cell item : items) {
          query.orTo(item.x(), item.y());
        }
      }
      queue.submit(query, path);
      activity = Activity.WAITING_FOR_PATH;
    }

    private void startWalking() {
      if (errand == null && path.found()) {
        claim(path.goalIndex(), new Cell(path.endX(), path.endY()));
      }
      activity = errand != null && path.found() ? Activity.WALKING : Activity.IDLE;
      body.follow(path);
    }

    /** Takes an item, unless another colonist took it first. A new item then appears elsewhere. */
    private void claim(int item, Cell expected) {
      if (items[item].equals(expected)) {
        errand = expected;
        items[item] = somewhere();
      }
    }

    private void arrive() {
      boolean atStore = errand.equals(STORE);
      delivered += atStore ? 1 : 0;
      errand = atStore ? null : STORE;
      activity = Activity.IDLE;
    }
  }

  final class Raider {
    final PathFollower body = new PathFollower(town.breakable, POLICY).speed(CELLS_A_FRAME);
    private int blows;

    Raider(int x, int y) {
      body.placeAt(x, y);
    }

    void update() {
      if (body.isDone()) {
        int x = toLoot.nextX(body.cellX(), body.cellY());
        int y = toLoot.nextY(body.cellX(), body.cellY());
        if (!town.locked.isBlocked(x, y)) {
          body.moveTo(x, y);
        } else if (++blows % BLOWS_TO_BREAK == 0) {
          town.breakDown(x, y);
          broken++;
        }
      }
      body.update(1);
    }
  }

  private static Cell cellOf(PathFollower body) {
    return new Cell(body.cellX(), body.cellY());
  }

  @Override
  public void checkFrame(int frame) {
    for (Colonist colonist : colonists) {
      Cell from = colonist.lastSeen;
      Cell to = cellOf(colonist.body);
      // A colonist may finish a step that began before a wall was built, so skip the newest house.
      for (int house = 0; house < town.finishedHouses() - 1 && !from.equals(to); house++) {
        int doorX = Town.houseX(house) + 2;
        expect(
            isIn(house, from) == isIn(house, to)
                || (from.x() == doorX && to.x() == doorX && to.y() <= Town.houseY(house)),
            "colonists come and go by the door");
      }
      colonist.lastSeen = to;
    }
    if (frame < RAID_FRAME) {
      expect(rooms.count() == 2 + town.finishedHouses(), "a house's last wall makes a room");
    } else if (frame == RAID_FRAME) {
      expect(
          rooms.sizeAt(STORE.x(), STORE.y()) == 35 && framesIndoors > 0, "the store gives shelter");
      expect(
          !Pathfinder.of(town.locked, POLICY).isConnected(0, 0, STORE.x(), STORE.y())
              && Pathfinder.of(town.grid, POLICY).isConnected(0, 0, STORE.x(), STORE.y()),
          "doors let in colonists alone");
    }
  }

  private static boolean isIn(int house, Cell cell) {
    int x = cell.x() - Town.houseX(house);
    int y = cell.y() - Town.houseY(house);
    return x >= 0 && y >= 0 && x < Town.HOUSE_SIDE && y < Town.HOUSE_SIDE;
  }

  @Override
  public String checkEnd() {
    // The number of items depends on the machine, because the searches have a budget of time.
    expect(colonists.stream().allMatch(it -> it.delivered > 0), "every colonist brings items in");
    expect(
        raiders.stream().allMatch(it -> cellOf(it.body).equals(STORE)), "raiders reach the loot");
    expect(broken == 3, "each band breaks the palisade once, and one the store's door");
    expect(rooms.touchesBorder(STORE.x(), STORE.y()), "the store is then open to the wilds");
    return String.format(
        "%d houses built, %d items hauled, %d walls broken",
        town.finishedHouses(), colonists.stream().mapToInt(it -> it.delivered).sum(), broken);
  }
}
