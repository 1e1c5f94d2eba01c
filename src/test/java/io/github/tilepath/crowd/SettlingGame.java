package io.github.tilepath.crowd;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.CollisionChecker;
import io.github.tilepath.workloads.CollisionChecker.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A seeded game on any board, with sizes, speeds, teams and every kind of order. The game stops
 * changing things after a while, and the crowd must then come to rest as its guarantees say.
 */
final class SettlingGame {
  /** No unit needs more steps than this for a move over ground of cost 1. */
  private static final int SLOWEST = 3;

  /** A stuck unit must say so within the time of this many moves. */
  private static final int FEW_DOZEN = 48;

  /** A unit, and the test's own record of its order. */
  final class Member {
    final int id;
    final int size;
    final Pathfinder finder;

    /** What the order asks for. It is null for an idle unit, and for one that marches. */
    PathQuery query;

    Member target;

    Member(int id, int size) {
      this.id = id;
      this.size = size;
      finder = finders.get(size - 1);
    }

    Cell cell() {
      return new Cell(crowd.x(id), crowd.y(id));
    }

    /** Whether the goal can be reached from a cell, with all other units or the pinned as walls. */
    boolean hasPath(Cell from, boolean aroundAll) {
      if (target != null) {
        query.clearGoals();
        footprint(target.cell(), target.size).forEach(cell -> query.orTo(cell.x(), cell.y()));
      }
      query.avoiding(
          (x, y) ->
              footprint(new Cell(x, y), size).stream()
                  .map(cell -> crowd.unitAt(cell.x(), cell.y()))
                  .anyMatch(
                      other ->
                          other != Crowd.NO_UNIT
                              && other != id
                              && (aroundAll || crowd.isPinned(other))));
      return finder.findPath(query.from(from.x(), from.y())).found();
    }
  }

  final World world;
  final Grid grid;
  final Crowd crowd;
  final List<Member> members = new ArrayList<>();

  private final long seed;
  private final Random random;
  private final List<Grid> grounds = new ArrayList<>();
  private final List<Pathfinder> finders = new ArrayList<>();
  private final List<UnitKind> kinds = new ArrayList<>();
  private final Cell rally;
  private final int teams;
  private final boolean hasSpeeds;

  SettlingGame(long seed) {
    this.seed = seed;
    random = Grids.seeded(seed);
    int width = 6 + random.nextInt(22);
    int height = 4 + random.nextInt(14);
    int room = 3 + random.nextInt(5);
    grid =
        random.nextBoolean()
            ? Grids.walled(random, width, height, 0.08 * random.nextInt(5))
            : Grid.of(
                width, height, (x, y) -> (x % room > 0 && y % room > 0) || random.nextInt(3) == 0);
    if (random.nextInt(4) == 0) {
      grid.fillCost(0, 0, width / 2, height / 2, 0.5 + random.nextInt(3));
    }
    world = World.on(random, grid);
    List.copyOf(world.links.keySet()).forEach(link -> world.link(link.from(), link.to(), 2));
    for (int i = random.nextInt(3) == 0 ? random.nextInt(40) : 0; i > 0; i--) {
      addEdge(Grids.cell(random, grid));
    }
    crowd = new Crowd(grid, world.movement());
    addKinds(random.nextInt(5) / 2 + 1);
    rally = Grids.cell(random, grid);
    teams = 1 + random.nextInt(3);
    hasSpeeds = random.nextBoolean();
    for (int i = 2 + random.nextInt(width * height / 5); i > 0; i--) {
      add(Grids.cell(random, grid), random.nextInt(4) == 0 ? 1 + random.nextInt(kinds.size()) : 1);
    }
    members.forEach(this::order);
  }

  /** A game on a given map, with one team, and a goal cell for each unit of two sizes. */
  SettlingGame(long seed, Grid map, int large, int small) {
    this.seed = seed;
    random = Grids.seeded(seed);
    grid = map;
    world = new World(map, Board.random(random));
    crowd = new Crowd(grid, world.movement());
    addKinds(2);
    rally = Grids.cell(random, grid);
    teams = 1;
    hasSpeeds = random.nextBoolean();
    while (members.size() < large + small) {
      add(Grids.cell(random, grid), members.size() < large ? 2 : 1);
    }
    for (Member member : members) {
      Cell goal = Grids.openCell(random, grounds.get(member.size - 1));
      member.query = new PathQuery().to(goal.x(), goal.y());
      crowd.setGoal(member.id, member.query);
    }
  }

  private void addKinds(int sizes) {
    for (int size = 1; size <= sizes; size++) {
      grounds.add(size == 1 ? grid : grid.view(size, size));
      finders.add(new AStar(grounds.get(size - 1), world.movement()));
      kinds.add(crowd.addKind(grounds.get(size - 1), 1 + random.nextInt(4) / 3));
    }
  }

  private void addEdge(Cell cell) {
    boolean across = random.nextBoolean();
    Cell other = new Cell(cell.x() + (across ? 1 : 0), cell.y() + (across ? 0 : 1));
    if (grid.contains(other.x(), other.y())) {
      boolean reverse = random.nextBoolean();
      Cell from = reverse ? other : cell;
      Cell to = reverse ? cell : other;
      grid.setEdge(
          from.x(), from.y(), to.x(), to.y(), random.nextInt(3) == 0 ? Edge.WALL : Edge.LEDGE);
    }
  }

  private List<Cell> footprint(Cell at, int size) {
    return CollisionChecker.cells(grid, new Move(at, at, size, size, false), at);
  }

  private boolean hasRoom(Cell cell, int size) {
    return !grounds.get(size - 1).isBlocked(cell.x(), cell.y())
        && footprint(cell, size).stream()
            .allMatch(under -> crowd.unitAt(under.x(), under.y()) == Crowd.NO_UNIT);
  }

  private void add(Cell cell, int size) {
    if (hasRoom(cell, size)) {
      Member member = new Member(crowd.add(kinds.get(size - 1), cell.x(), cell.y()), size);
      members.add(member);
      crowd.setTeam(member.id, random.nextInt(teams));
      if (hasSpeeds) {
        crowd.setSpeed(member.id, random.nextDouble(1.0 / SLOWEST, 1));
      }
    }
  }

  private void order(Member member) {
    Cell cell = random.nextInt(3) == 0 ? rally : Grids.cell(random, grid);
    member.query = new PathQuery().to(cell.x(), cell.y());
    member.target = null;
    int kind = members.size() > 1 ? random.nextInt(14) : 8;
    switch (kind) {
      case 0 -> member.query = null;
      case 1 -> member.query.orClosest();
      case 2 -> member.query.within(1 + random.nextInt(3)).inSight(random.nextBoolean());
      case 3 -> member.query.orTo(rally.x(), rally.y());
      case 4 -> member.query.between(1, 3).orClosest(random.nextBoolean());
      case 5, 6, 7 -> member.target = members.get(1 + random.nextInt(members.size() - 1));
      default -> {}
    }
    if (member.query == null || member.target == member) {
      member.query = null;
      member.target = null;
      crowd.clearGoal(member.id);
    } else if (member.target == null) {
      crowd.setGoal(member.id, member.query);
    } else {
      member.query.within(1 + 0.5 * random.nextInt(4)).inSight(kind == 6);
      // Nobody chases unit 0. If it kept its distance from its own chaser, both would run for ever.
      if (member.id == 0 && member.size + member.target.size == 2) {
        member.query.between(1, 3);
      }
      crowd.chase(member.id, member.target.id, member.query.orClosest(random.nextInt(3) == 0));
    }
  }

  private void march() {
    List<Member> group = members.stream().filter(member -> random.nextInt(3) == 0).toList();
    for (Member member : group) {
      member.query = null;
      member.target = null;
    }
    crowd.march(group.stream().mapToInt(member -> member.id).toArray(), rally.x(), rally.y());
  }

  /** Changes one thing, as a game might between two steps. */
  private void act() {
    Member member = members.get(random.nextInt(members.size()));
    Cell cell = Grids.cell(random, grid);
    switch (random.nextInt(12)) {
      case 0 -> march();
      case 1 -> crowd.setPinned(member.id, !crowd.isPinned(member.id));
      case 2, 3, 4 -> grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
      case 5 -> crowd.setTeam(member.id, random.nextInt(teams));
      case 6 -> {
        if (hasRoom(cell, member.size)) {
          crowd.teleport(member.id, cell.x(), cell.y());
        }
      }
      default -> order(member);
    }
  }

  /** Plays the game until the crowd rests, and checks the guarantees. Returns the steps it took. */
  int play() {
    for (int step = random.nextInt(60); step > 0 && !members.isEmpty(); step--) {
      if (random.nextInt(3) == 0) {
        act();
      }
      step();
    }
    int steps = 0;
    for (int still = 0; still < 2 * FEW_DOZEN * SLOWEST; steps++) {
      assertAtMost(20_000, steps, "steps until rest with seed " + seed);
      still = step() ? 0 : still + 1;
      for (Member member : still == FEW_DOZEN * SLOWEST ? members : List.<Member>of()) {
        assertEquals(
            isEnRoute(member), crowd.isStuck(member.id), () -> describe(member, "is silent"));
      }
    }
    for (Member member : members) {
      if (member.query != null && !crowd.isPinned(member.id) && !crowd.meetsGoal(member.id)) {
        assertFalse(member.hasPath(member.cell(), true), () -> describe(member, "has a free path"));
      }
    }
    return steps - 2 * FEW_DOZEN * SLOWEST;
  }

  private boolean isEnRoute(Member member) {
    return crowd.status(member.id) == UnitStatus.EN_ROUTE && !crowd.isPinned(member.id);
  }

  private String describe(Member member, String fault) {
    return "with seed " + seed + ", unit " + member.id + " at " + member.cell() + " " + fault;
  }

  private List<UnitStatus> statuses() {
    return members.stream().map(member -> crowd.status(member.id)).toList();
  }

  /** Takes a step and checks every move. Returns whether any unit is moving or has a new status. */
  boolean step() {
    List<Cell> before = members.stream().map(Member::cell).toList();
    List<UnitStatus> statuses = statuses();
    crowd.step();
    boolean isMoving = !statuses.equals(statuses());
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Cell from = before.get(i);
      Cell to = member.cell();
      isMoving |= !from.equals(to) || crowd.progress(member.id) < 1;
      if (!from.equals(to)
          && member.query != null
          && member.target == null
          && !grounds.get(member.size - 1).isBlocked(from.x(), from.y())
          && !member.finder.isConnected(to.x(), to.y(), from.x(), from.y())) {
        assertTrue(
            member.hasPath(to, false) || !member.hasPath(from, false),
            () -> describe(member, "has cut itself off"));
      }
    }
    return isMoving;
  }
}
