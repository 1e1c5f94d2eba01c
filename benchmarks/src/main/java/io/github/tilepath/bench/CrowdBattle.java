package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitStatus;
import java.util.Arrays;
import java.util.Random;

/** Two armies whose units are all told at once, every 30 steps, to chase their nearest enemies. */
final class CrowdBattle implements CrowdGame {
  static final int SIDE = 300;

  private static final int ORDER_INTERVAL = 30;
  private static final int STEPS = 1800;

  /** A unit falls once enemies have been in range of it for so many steps in all. */
  private static final int HEALTH = 300;

  private final Crowd crowd;
  private final int[] targets = new int[2 * SIDE];
  private final int[] wounds = new int[2 * SIDE];

  CrowdBattle(Grid grid) {
    crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);
    Random random = new Random(1);
    while (crowd.size() < 2 * SIDE) {
      int team = crowd.size() / SIDE;
      int x = 80 + 310 * team + random.nextInt(40);
      int y = 196 + random.nextInt(120);
      if (!grid.isBlocked(x, y) && crowd.unitAt(x, y) == Crowd.NO_UNIT) {
        int unit = crowd.add(x, y);
        crowd.setTeam(unit, team);
        crowd.setSpeed(unit, 0.15 + 0.3 * random.nextDouble());
      }
    }
    Arrays.fill(targets, Crowd.NO_UNIT);
    crowd.prepare();
  }

  static Grid map(boolean builtUp) {
    return builtUp ? GeneratedMaps.make("city", 512) : new Grid(512, 512);
  }

  @Override
  public Crowd crowd() {
    return crowd;
  }

  @Override
  public void edit(int step) {
    for (int unit = 0; unit < targets.length; unit++) {
      if (crowd.contains(unit)
          && crowd.status(unit) == UnitStatus.ARRIVED
          && ++wounds[targets[unit]] == HEALTH) {
        crowd.remove(targets[unit]);
      }
    }
    for (int unit = 0; step % ORDER_INTERVAL == 0 && unit < targets.length; unit++) {
      targets[unit] = crowd.contains(unit) ? nearestEnemy(unit) : Crowd.NO_UNIT;
    }
  }

  private int nearestEnemy(int unit) {
    int nearest = Crowd.NO_UNIT;
    double least = Double.POSITIVE_INFINITY;
    for (int enemy = unit < SIDE ? SIDE : 0, left = SIDE; left > 0; left--, enemy++) {
      if (crowd.contains(enemy)) {
        int dx = crowd.x(enemy) - crowd.x(unit);
        int dy = crowd.y(enemy) - crowd.y(unit);
        nearest = dx * dx + dy * dy < least ? enemy : nearest;
        least = Math.min(least, dx * dx + dy * dy);
      }
    }
    return nearest;
  }

  @Override
  public void order(int step) {
    for (int unit = 0; step % ORDER_INTERVAL == 0 && unit < targets.length; unit++) {
      if (targets[unit] != Crowd.NO_UNIT) {
        crowd.chase(unit, targets[unit], unit % 3 == 0 ? 6 : 1.5);
      }
    }
  }

  @Override
  public boolean isOver(int step, int walking) {
    return step == STEPS;
  }
}
