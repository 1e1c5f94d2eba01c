package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.motion.PathFollower;
import io.github.tilepath.motion.PathSmoother;
import io.github.tilepath.testing.ChildJvm;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Lockstep games need the same answers on every JVM and every thread. */
public class DeterminismTest {
  /** If a change of the library alters this, it alters the replays of every game that uses it. */
  private static final String RECORDED =
      "e0ff2b4ae2d54c26c17df21e647e93013a325fe3ef441c2a79ed94a70cb56b70";

  public static void main(String[] args) throws NoSuchAlgorithmException {
    System.out.println(digest());
  }

  private static String digest() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (int seed = 0; seed < 24; seed++) {
      Random random = Grids.seeded(seed);
      Grid grid = Grids.random(random, 70, 24);
      NeighborPolicy policy = NeighborPolicy.values()[seed % 4];
      digest.update(
          (answers(grid, policy, seed) + crowdMoves(grid, policy, random))
              .getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Doubles go in as bits, because their decimal form differs between Java versions. */
  private static String answers(Grid grid, NeighborPolicy policy, long seed) {
    Random random = Grids.seeded(seed);
    StringBuilder log = new StringBuilder();
    List<Pathfinder> finders =
        new ArrayList<>(Stream.of(Solvers.values()).map(kind -> kind.on(grid, policy)).toList());
    finders.add(new AStar(grid, policy, Heuristic.weighted(Heuristic.EUCLIDEAN, 1.2)));
    for (Pathfinder finder : finders) {
      for (Problem problem :
          List.of(Problem.plain(random, grid, policy), Problem.withOptions(random, grid, policy))) {
        GridPath path = finder.findPath(problem.query());
        path.forEach(log::append);
        log.append(path.status())
            .append(Double.doubleToLongBits(path.cost()))
            .append(path.expansions());
        PathFollower follower = new PathFollower(grid, policy).tileSize(32, 24).speed(97);
        follower.follow(new PathSmoother(grid, policy).smooth(path, problem.query()));
        follower.update(3.3);
        log.append(Double.doubleToLongBits(follower.x() + follower.y() + follower.heading()));
      }
    }
    FlowField field = new FlowField(grid, policy);
    field.compute(
        new PathQuery().to(random.nextInt(grid.width()), random.nextInt(grid.height())).within(2));
    for (Cell cell : Grids.cells(grid)) {
      log.append(Double.doubleToLongBits(field.cost(cell.x(), cell.y())))
          .append(field.dx(cell.x(), cell.y()))
          .append(field.dy(cell.x(), cell.y()));
    }
    return log.toString();
  }

  private static String crowdMoves(Grid grid, NeighborPolicy policy, Random random) {
    StringBuilder log = new StringBuilder();
    Crowd crowd = new Crowd(grid, policy);
    for (int y = 0; y < 24; y++) {
      crowd.setGoal(crowd.add(random.nextInt(20), y), 20, random.nextInt(12));
    }
    for (int step = 0; step < 50; step++) {
      crowd.step();
      grid.setBlocked(random.nextInt(30), random.nextInt(24), random.nextBoolean());
      IntStream.range(0, 24).forEach(unit -> log.append(new Cell(crowd.x(unit), crowd.y(unit))));
    }
    return log.toString();
  }

  @Test
  void thisJvmGivesTheRecordedDigest() throws NoSuchAlgorithmException {
    assertEquals(RECORDED, digest());
  }

  @Test
  void soDoesTheInterpreterAlone() throws Exception {
    assertEquals(RECORDED, ChildJvm.run(DeterminismTest.class, "-Xint"));
  }

  @Test
  void manyThreadsOnOneGridGiveTheSingleThreadedAnswers() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      for (NeighborPolicy policy : NeighborPolicy.values()) {
        Grid grid = Grids.random(Grids.seeded(policy.ordinal()), 130, 90);
        Grid untouched = grid.copy();
        Landmarks shared = Landmarks.build(untouched, policy, 8);
        Function<Grid, String> work =
            on ->
                answers(on, policy, 1)
                    + IntStream.range(0, 90)
                        .mapToObj(
                            y ->
                                new JumpPointSearch(on, policy, shared)
                                    .findPath(0, y, 129, 89 - y)
                                    .toString())
                        .toList();
        List<Future<String>> results =
            threads.invokeAll(Collections.<Callable<String>>nCopies(16, () -> work.apply(grid)));
        String expected = work.apply(untouched);
        for (Future<String> result : results) {
          assertEquals(expected, result.get());
        }
      }
    } finally {
      threads.shutdown();
    }
  }
}
