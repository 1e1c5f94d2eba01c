package io.github.tilepath.workloads;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitKind;
import io.github.tilepath.crowd.UnitStatus;
import java.util.Random;
import java.util.stream.IntStream;

/** 100 units, 20 of them 2 by 2, that cross a field of rocks and a wall with a gap 6 cells wide. */
public final class MixedMarch {
  private static final int UNITS = 100;
  private static final int DISTANCE = 120;
  private static final int MAX_STEPS = 20_000;

  public final Grid grid = new Grid(160, 70);
  public final Crowd crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);

  /** The seed places the rocks and the gap. With a speed of 0, units move in every step. */
  public MixedMarch(int seed, double speed) {
    Random random = new Random(seed);
    for (int i = 0; i < 24; i++) {
      int x = 36 + random.nextInt(28) + i % 2 * 50;
      grid.fillBlocked(x, random.nextInt(64), 2 + random.nextInt(5), 2 + random.nextInt(5), true);
    }
    grid.fillBlocked(78, 0, 3, 70, true);
    grid.fillBlocked(78, 12 + random.nextInt(40), 3, 6, false);
    UnitKind tanks = crowd.addKind(grid.view(2, 2), 1);
    IntStream.range(0, 80).forEach(i -> crowd.add(15 + 2 * (i % 8), 25 + 2 * (i / 8)));
    IntStream.range(0, 20).forEach(i -> crowd.add(tanks, 6 + 3 * (i % 3), 25 + 3 * (i / 3)));
    for (int unit = 0; speed > 0 && unit < UNITS; unit++) {
      crowd.setSpeed(unit, speed);
    }
  }

  /** Orders one march. The group's middle is at (19, 34). */
  public MixedMarch march() {
    crowd.march(IntStream.range(0, UNITS).toArray(), 19 + DISTANCE, 34);
    return this;
  }

  /** Sends each unit by itself to the cell that the march would give it. */
  public MixedMarch setGoals() {
    for (int unit = 0; unit < UNITS; unit++) {
      crowd.setGoal(unit, crowd.x(unit) + DISTANCE, crowd.y(unit));
    }
    return this;
  }

  /** Steps until all units have arrived, and returns the number of steps. */
  public int run() {
    int steps = 0;
    while (steps < MAX_STEPS
        && !IntStream.range(0, UNITS).allMatch(unit -> crowd.status(unit) == UnitStatus.ARRIVED)) {
      crowd.step();
      steps++;
    }
    return steps;
  }
}
