package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.workloads.MixedMarch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a march costs beside single orders, and how marching and removing grow with the crowd. */
final class CrowdOrders {
  private static final int MAPS = 8;
  private static final int ROUNDS = 6;
  private static final int SIDE = 1024;

  private CrowdOrders() {}

  static void print(Effort effort, Report report) {
    report.table(
        "A march of two sizes through rocks and a gap",
        List.of("speed", "steps by march", "steps by setGoal", "ratio"));
    int maps = effort.share(MAPS);
    for (double speed : new double[] {0, 0.2}) {
      int marching = 0;
      int alone = 0;
      for (int seed = 0; seed < maps; seed++) {
        marching += new MixedMarch(seed, speed).march().run();
        alone += new MixedMarch(seed, speed).setGoals().run();
      }
      report.row(
          speed == 0 ? "none" : String.valueOf(speed),
          marching / maps,
          alone / maps,
          marching / (double) alone);
    }
    report.table(
        "Orders to large crowds",
        List.of("units", "a march and its first step, ms", "removing one unit, ns"));
    int fewest = effort == Effort.SMOKE ? 50 : 5000;
    for (int units : new int[] {fewest, 10 * fewest}) {
      printRow(effort, report, units);
    }
  }

  /** The units stand in a square with a free cell between each two, and march 400 cells. */
  private static void printRow(Effort effort, Report report, int units) {
    int columns = (int) Math.sqrt(units);
    int[] all = IntStream.range(0, units).toArray();
    long marching = Long.MAX_VALUE;
    long removing = Long.MAX_VALUE;
    for (int round = 0; round < effort.share(ROUNDS); round++) {
      Crowd crowd = new Crowd(new Grid(SIDE, SIDE), NeighborPolicy.EIGHT_WAY);
      Arrays.stream(all).forEach(unit -> crowd.add(2 * (unit % columns), 2 * (unit / columns)));
      crowd.prepare();
      long start = System.nanoTime();
      crowd.march(all, columns + 400, columns + 400);
      crowd.step();
      long marched = System.nanoTime();
      Arrays.stream(all).forEach(crowd::remove);
      removing = Math.min(removing, System.nanoTime() - marched);
      marching = Math.min(marching, marched - start);
    }
    report.row(Report.number(units), marching / 1e6, removing / (double) units);
  }
}
