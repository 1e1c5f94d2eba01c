package io.github.tilepath.replay;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathQueue;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitKind;
import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.field.Rooms;
import io.github.tilepath.io.MovingAi;
import io.github.tilepath.motion.LineOfSight;
import io.github.tilepath.motion.PathFollower;
import io.github.tilepath.motion.PathSmoother;
import io.github.tilepath.turns.TurnPlanner;
import java.io.IOException;
import java.io.StringReader;
import java.util.concurrent.Callable;

/**
 * Plays seeded games with every package, and prints one digest for each kind of answer, so that a
 * change in one kind cannot hide a change in another. It also runs in the browser and without Java
 * 8's types, so it keeps to what those have.
 */
public final class Digests {
  public static final int WORLDS = 40;

  private final Digest costs = new Digest();
  private final Digest paths = new Digest();
  private final Digest nearOptimal = new Digest();
  private final Digest expansions = new Digest();
  private final Digest queues = new Digest();
  private final Digest fields = new Digest();
  private final Digest motion = new Digest();
  private final Digest crowds = new Digest();
  private final Digest saves = new Digest();

  private Digests() {}

  public static void main(String[] args) throws IOException {
    System.out.println(compute());
  }

  /** Returns the lines of {@code digests.txt}. */
  public static String compute() throws IOException {
    return play(0, SeededGame.FIRST_BOARD).lines("squares ")
        + play(SeededGame.FIRST_BOARD, SeededGame.FIRST_WITH_EDGES).lines("boards ")
        + play(SeededGame.FIRST_WITH_EDGES, WORLDS).lines("edges ")
        + ("turns " + planTurns() + "\n")
        + ("equal steps " + searchBits() + "\n")
        + ("far near-optimal " + crossClusters() + "\n")
        + "files "
        + read();
  }

  /** Returns the digests of just two games, for where all of them would take minutes. */
  public static String sample() {
    return play(SeededGame.FIRST_BOARD - 1, SeededGame.FIRST_BOARD + 1).lines("").trim();
  }

  private static Digests play(int firstSeed, int endSeed) {
    Digests digests = new Digests();
    for (int seed = firstSeed; seed < endSeed; seed++) {
      digests.search(new SeededGame(seed));
      digests.queue(new SeededGame(seed));
      digests.flood(new SeededGame(seed));
      digests.walk(new SeededGame(seed));
      // Crowds take the longest. These seeds have each policy, hexes and both kinds of view.
      if (seed % 5 == 1 || seed == 30) {
        digests.march(new SeededGame(seed));
      }
    }
    return digests;
  }

  /** Returns work for any number of threads, which share a grid and landmarks and only read. */
  public static Callable<String> readerOfOneGrid(int seed) {
    SeededGame shared = new SeededGame(seed);
    Landmarks landmarks = shared.landmarks();
    return () -> {
      SeededGame world = new SeededGame(shared);
      Digests digests = new Digests();
      for (Pathfinder finder : world.solvers(landmarks)) {
        for (int i = 0; i < 8; i++) {
          GridPath path = finder.findPath(world.query());
          digests.paths.add(path).add(path.expansions());
        }
      }
      FlowField field = new FlowField(world.grid, world.movement);
      field.compute(world.query());
      digests.addField(field);
      digests.walk(world);
      return digests.lines("");
    };
  }

  private void search(SeededGame world) {
    Pathfinder[] solvers = world.solvers(world.landmarks());
    for (int i = 0; i < solvers.length; i++) {
      for (int round = 0; round < 5; round++) {
        if (i < SeededGame.EXACT_SOLVERS) {
          search(world, solvers[i], costs, paths);
        } else {
          search(world, solvers[i], nearOptimal, nearOptimal);
        }
        world.edit();
      }
    }
  }

  private void search(SeededGame world, Pathfinder finder, Digest ofCosts, Digest ofCells) {
    PathQuery query = world.pathQuery();
    GridPath path = finder.findPath(query);
    ofCosts.add(path.status().name()).add(path.found() ? path.cost() : 0);
    ofCosts.add(finder.isConnected(world.x(), world.y(), world.x(), world.y()));
    ofCells.add(path);
    expansions.add(path.expansions());
    finder.begin(query, path);
    while (finder.advance(100) == PathStatus.IN_PROGRESS) {
      expansions.add(path.expansions());
    }
    ofCells.add(path);
  }

  /** What a queue hands over under edits depends on expansion counts, so it stands apart. */
  private void queue(SeededGame world) {
    PathQueue queue = new PathQueue(new JumpPointSearch(world.grid, world.movement));
    GridPath[] orders = {new GridPath(), new GridPath(), new GridPath()};
    for (GridPath order : orders) {
      queue.submit(world.pathQuery(), order);
    }
    while (queue.advance(150) > 0) {
      world.edit();
    }
    for (GridPath order : orders) {
      queues.add(order);
    }
  }

  private void flood(SeededGame world) {
    FlowField field = new FlowField(world.grid, world.movement);
    field.compute(world.query());
    addField(field);
    world.edit();
    addField(field);
    fields.add(field.pathFrom(world.x(), world.y()));
    MovementRange range = new MovementRange(world.grid, world.movement);
    range.compute(world.query().maxCost(9));
    for (int i = 0; i < range.size(); i++) {
      fields.add(range.pathTo(range.x(i), range.y(i)));
    }
    if (world.isBoard) {
      field.flee(world.x(), world.y());
      addField(field);
    }
  }

  private void addField(FlowField field) {
    for (int y = 0; y < SeededGame.HEIGHT; y++) {
      for (int x = 0; x < SeededGame.WIDTH; x++) {
        fields.add(field.cost(x, y)).add(3 * field.dx(x, y) + field.dy(x, y));
      }
    }
  }

  private void walk(SeededGame world) {
    Pathfinder finder = new AStar(world.grid, world.movement);
    PathSmoother smoother = new PathSmoother(world.grid, world.movement);
    LineOfSight sight = new LineOfSight(world.grid, world.movement);
    PathFollower follower = new PathFollower(world.grid, world.movement).tileSize(32, 24).speed(97);
    for (int i = 0; i < 4; i++) {
      PathQuery query = world.query();
      follower.follow(smoother.smooth(finder.findPath(query), query));
      for (int frame = 0; frame < 20; frame++) {
        follower.update(0.33);
        if (follower.isAtLink()) {
          follower.takeLink();
        }
        // heading() is left out: in a browser, atan2 differs in its last bits.
        motion
            .add(follower.x())
            .add(follower.y())
            .add(follower.headingX())
            .add(follower.headingY());
        motion.add(sight.canSee(follower.cellX(), follower.cellY(), world.x(), world.y()));
      }
    }
  }

  /** Halfway, the game is saved, and goes on in a crowd that has loaded it. */
  private void march(SeededGame world) {
    Crowd crowd = new Crowd(world.grid, world.movement);
    UnitKind tanks = crowd.addKind(world.grid.view(2, 2), 2);
    for (int y = 0; y < 32; y += 2) {
      crowd.setGoal(crowd.add(world.below(20), y), 20, world.below(12));
    }
    for (int y = 0; world.isBoard && y < 12; y += 4) {
      crowd.setGoal(crowd.add(tanks, 24, y), new PathQuery().to(8, 20).within(3).orClosest());
    }
    if (world.hasEdges) {
      giveRealTimeOrders(crowd);
    }
    step(world, crowd);
    byte[] saved = crowd.save();
    for (byte value : saved) {
      saves.add(value);
    }
    Crowd loaded = new Crowd(world.grid, world.movement);
    loaded.addKind(world.grid.view(2, 2), 2);
    loaded.load(saved);
    step(world, loaded);
  }

  private static void giveRealTimeOrders(Crowd crowd) {
    for (int unit = 0; unit < 12; unit++) {
      crowd.setSpeed(unit, 0.3 + unit % 4 * 0.2);
      crowd.setTeam(unit, unit / 8);
    }
    crowd.march(new int[] {0, 1, 2, 3, 4, 5}, 40, 18);
    for (int unit = 8; unit < 12; unit++) {
      crowd.chase(unit, unit - 8, 1.5);
    }
  }

  private void step(SeededGame world, Crowd crowd) {
    for (int step = 0; step < 12; step++) {
      crowd.step();
      world.edit();
      for (int unit = 0; unit < crowd.size(); unit++) {
        crowds.add(crowd.x(unit)).add(crowd.y(unit)).add(crowd.status(unit).name());
        if (world.hasEdges) {
          crowds.add(crowd.fromX(unit)).add(crowd.fromY(unit)).add(crowd.progress(unit));
        }
      }
    }
  }

  private static Digest planTurns() {
    Digest turns = new Digest();
    for (int seed = SeededGame.FIRST_WITH_EDGES; seed < WORLDS; seed++) {
      SeededGame world = new SeededGame(seed);
      TurnPlanner planner =
          new TurnPlanner(world.grid, world.movement).points(9, 4).allowOverspend(seed % 2 == 0);
      planner
          .endingTurnAt((x, y) -> (x + 3 * y) % 29 == 0)
          .neverStoppingAt((x, y) -> (3 * x + y) % 31 == 0);
      Rooms rooms = new Rooms(world.grid, world.movement);
      for (int round = 0; round < 3; round++) {
        GridPath path =
            planner.findPath(new PathQuery().from(world.x(), world.y()).to(world.x(), world.y()));
        turns.add(path);
        for (int i = 0; i < path.size(); i++) {
          turns.add(planner.turnAt(i)).add(planner.pointsLeftAt(i));
        }
        world.edit();
        turns
            .add(rooms.count())
            .add(rooms.idAt(world.x(), world.y()))
            .add(rooms.sizeAt(world.x(), world.y()));
      }
    }
    return turns;
  }

  /** A world is too small for the hierarchy's clusters and its narrow band. */
  private static Digest crossClusters() {
    SeededGame dice = new SeededGame(0);
    Grid grid = new Grid(280, 70);
    for (int i = 0; i < 90; i++) {
      grid.fillCost(dice.below(250), dice.below(50), 30, 20, dice.cost());
      grid.fillBlocked(10 + dice.below(250), dice.below(60), 1 + dice.below(9), 9, true);
    }
    Pathfinder finder = new HierarchicalSearch(grid, NeighborPolicy.EIGHT_WAY);
    Digest far = new Digest();
    for (int i = 0; i < 8; i++) {
      GridPath path = finder.findPath(0, dice.below(70), 279, dice.below(70));
      far.add(path).add(path.expansions());
      grid.setCost(path.x(path.size() / 2), path.y(path.size() / 2), 9);
    }
    return far;
  }

  /** The worlds have costs, so none of them takes the searches of 64 cells at a time. */
  private static Digest searchBits() {
    SeededGame dice = new SeededGame(0);
    Digest paths = new Digest();
    Grid grid = new Grid(70, 30);
    boolean[] open = new boolean[70 * 30];
    Movement king = Movement.of(NeighborPolicy.EIGHT_WAY_SQUEEZE).withDiagonalCost(1);
    for (Movement movement :
        new Movement[] {
          king, Movement.of(NeighborPolicy.FOUR_WAY), Movement.hex(HexLayout.ODD_ROWS)
        }) {
      Pathfinder finder = Pathfinder.of(grid, movement);
      for (int round = 0; round < 8; round++) {
        for (int cell = 0; cell < open.length; cell++) {
          open[cell] = dice.below(10) > 2;
        }
        grid.setOpenCells(open);
        GridPath path =
            finder.findPath(dice.below(70), dice.below(30), dice.below(70), dice.below(30));
        paths.add(path).add(path.expansions());
      }
    }
    return paths;
  }

  private static Digest read() throws IOException {
    Digest files = new Digest();
    String map = "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n";
    String scenarios = "version 1\n0\ta.map\t3\t2\t2\t0\t1\t1\t2.41421356\n";
    files.add(MovingAi.readMap(new StringReader(map)).toString());
    return files.add(MovingAi.readScenarios(new StringReader(scenarios)).get(0).length());
  }

  private String lines(String prefix) {
    return (prefix + "costs " + costs + "\n")
        + (prefix + "paths " + paths + "\n")
        + (prefix + "near-optimal " + nearOptimal + "\n")
        + (prefix + "expansions " + expansions + "\n")
        + (prefix + "queues " + queues + "\n")
        + (prefix + "fields " + fields + "\n")
        + (prefix + "motion " + motion + "\n")
        + (prefix + "crowds " + crowds + "\n")
        + (prefix + "saves " + saves + "\n");
  }
}
