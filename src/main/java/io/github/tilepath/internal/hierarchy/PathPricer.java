package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Walks a list of steps under all of the query's rules, and writes it as a route with costs. It
 * notes the steps that the callbacks forbid or make more expensive. From those notes it plans the
 * corridors of the {@link CorridorRepair}, and marks the {@link CallbackZones}.
 */
final class PathPricer extends QueryPart {
  /** Walking this many steps counts as one expansion. */
  private static final int STEPS_WALKED = 32;

  // The radius of a corridor: at most around raised steps, at least and at most with a turn cost,
  // and at most around obstacles.
  private static final int WIDEST_USUAL = 3;
  private static final int TURN_RADIUS = 3;
  static final int WIDEST_TURNING = 12;
  private static final int MOST_RADIUS = 6;

  /** Obstacles that are at most this many steps apart share one corridor. */
  private static final int OBSTACLE_GAP = 6;

  /**
   * The clusters within this many cells of an obstacle are searched cell by cell in the next round,
   * and those within the second margin of a raised step are sampled.
   */
  private static final int OBSTACLE_MARGIN = 3;

  private static final int ZONE_MARGIN = 8;

  // Each step has a byte of notes, which holds the radius of its corridor and these flags. A raised
  // step that a small sidestep would avoid is also an obstacle.
  private static final int RADIUS = 0x0F;
  private static final int DETOUR = 0x10;
  private static final int RAISED = 0x20;
  private static final int OBSTACLE = 0x40;

  private final CallbackZones zones;
  private final Route route;

  private byte[] notes = {};
  private IntArrayList path = new IntArrayList();
  private int heading;
  private long turnCosts;
  private int firstIllegal;
  private boolean pricesEveryStep;
  private boolean meetsRules;
  private boolean learnt;

  PathPricer(QueryContext context, CallbackZones zones, Route route) {
    super(context);
    this.zones = zones;
    this.route = route;
  }

  /**
   * Begins to price a path. If {@code isVetted}, the callbacks are known not to affect any step
   * that is not pinned, and are not asked about those again.
   */
  void start(IntArrayList priced, boolean isVetted) {
    path = priced;
    pricesEveryStep = !isVetted && unit.hasCallbacks();
    notes = ByteArrays.grow(notes, path.size(), 0);
    Arrays.fill(notes, 0, path.size(), (byte) 0);
    route.reset(PathStatus.FOUND, 0);
    route.add(request.startX, request.startY);
    heading = moves.heading(moves.phase(request.startX, request.startY), request.facing);
    turnCosts = 0;
    firstIllegal = path.size();
    meetsRules = false;
    learnt = false;
  }

  /** Works until the meter pauses it, and returns whether the route is complete. */
  boolean advance(Meter meter) {
    while (route.size() <= path.size()) {
      if (!meter.tryCharge()) {
        return false;
      }
      walk(route.size() - 1, Math.min(route.size() - 1 + STEPS_WALKED, path.size()));
    }
    return true;
  }

  private void walk(int from, int to) {
    int x = route.x(from);
    int y = route.y(from);
    long cost = route.costAt(from);
    for (int index = from; index < to; index++) {
      int step = path.elements()[index];
      if (StepList.isLink(step)) {
        cost += unit.priceOfLink(terrain, moves, terrain.cell(x, y), StepList.linkEnd(step));
        heading = -1;
        x = terrain.x(StepList.linkEnd(step));
        y = terrain.y(StepList.linkEnd(step));
      } else {
        int direction = StepList.direction(step);
        int toX = terrain.wrapX(x + Directions.dx(direction));
        int toY = terrain.wrapY(y + Directions.dy(direction));
        int cell = terrain.cell(toX, toY);
        long plain = terrain.cost(cell) * moves.length(direction);
        boolean ordinary =
            StepList.isFree(step)
                && terrain.isRegular(moves, cell)
                && (!pricesEveryStep || context.price(x, y, direction) == plain);
        cost += ordinary ? plain : ask(index, x, y, direction);
        cost += request.turnCost == 0 ? 0 : turn(moves.heading(moves.phase(x, y), direction));
        x = toX;
        y = toY;
      }
      route.add(x, y);
      route.setStep(index + 1, cost, StepList.isLink(step));
    }
  }

  /** Notes what the rules do to a step. Returns its price, or 0 if they forbid it. */
  private long ask(int index, int x, int y, int direction) {
    long price = context.price(x, y, direction);
    boolean forbidden = price == Costs.INFINITE;
    notes[index] =
        (byte) (forbidden ? OBSTACLE : unit.hasStepCosts() ? judge(x, y, direction, price) : 0);
    meetsRules |= notes[index] != 0 || StepList.isPinned(path.getInt(index));
    firstIllegal = forbidden ? Math.min(firstIllegal, index) : firstIllegal;
    return forbidden ? 0 : price;
  }

  private long turn(int next) {
    long cost = heading < 0 ? 0 : request.turnCost * moves.turns(heading, next);
    heading = next;
    turnCosts += cost;
    return cost;
  }

  /** Returns the flags for a step that the callbacks allow at some price. */
  private int judge(int x, int y, int direction, long price) {
    long plain = context.graph.grid.price(terrain.cell(x, y), direction);
    if (price == plain) {
      return 0;
    }
    int unavoidable = zones.leastSurcharge(x, y, direction);
    boolean isAvoidable = 2L * unavoidable * moves.length(direction) < price - plain;
    return zones.surcharge(x, y, direction) == CallbackZones.OBSTACLE
        ? OBSTACLE
        : isAvoidable ? RAISED | OBSTACLE : RAISED;
  }

  /** The index of the first step that the rules forbid, or the number of steps. */
  int firstIllegal() {
    return firstIllegal;
  }

  /** The part of the route's cost that is paid for turning. */
  long turnCosts() {
    return turnCosts;
  }

  /** The cell that a step leaves. The index after the last step gives the end of the path. */
  int cell(int index) {
    return terrain.cell(route.x(index), route.y(index));
  }

  /** Gives a corridor to each step that needs repair, and returns whether there is any. */
  boolean planCorridors(int leastRadius) {
    if (!meetsRules && request.turnCost == 0) {
      return false;
    }
    int usual =
        Math.max(Math.min(leastRadius, WIDEST_USUAL), request.turnCost != 0 ? turnRadius() : 1);
    if (request.turnCost != 0) {
      widen(0, path.size(), usual, 0);
    }
    int obstacles = 0;
    int firstObstacle = 0;
    int lastObstacle = 0;
    for (int i = 0; i < path.size(); i++) {
      if ((notes[i] & RAISED) != 0 || StepList.isPinned(path.getInt(i))) {
        widen(i - usual, i + usual + 1, usual, 0);
      }
      if ((notes[i] & OBSTACLE) != 0) {
        firstObstacle = obstacles++ == 0 ? i : firstObstacle;
        lastObstacle = i;
      }
      if (obstacles > 0 && (i == lastObstacle + OBSTACLE_GAP || i == path.size() - 1)) {
        int radius = Math.max(usual, Math.min(obstacles + 1, MOST_RADIUS));
        widen(firstObstacle - radius, lastObstacle + radius + 2, radius, DETOUR);
        obstacles = 0;
      }
    }
    return true;
  }

  /**
   * The more a turn costs, the further it pays to leave a path that was found without regard to
   * turns.
   */
  private int turnRadius() {
    long turnInSteps = request.turnCost / ((long) Costs.STRAIGHT * context.lowCost());
    return (int) Math.min(TURN_RADIUS + turnInSteps / 2, WIDEST_TURNING);
  }

  private void widen(int from, int to, int radius, int mark) {
    for (int i = Math.max(from, 0); i < Math.min(to, path.size()); i++) {
      notes[i] = (byte) ((notes[i] & ~RADIUS) | Math.max(radius(i), radius) | mark);
    }
  }

  /** How far a step's corridor reaches to either side, or 0 if it has none. */
  int radius(int index) {
    return notes[index] & RADIUS;
  }

  boolean isDetour(int index) {
    return (notes[index] & DETOUR) != 0;
  }

  /** Has the clusters around the obstacles among some steps searched cell by cell. */
  void reportObstacles(int from, int to) {
    for (int i = from; i < to; i++) {
      if ((notes[i] & OBSTACLE) != 0) {
        learn(i, OBSTACLE_MARGIN, Detail.CELLS);
      }
    }
  }

  /**
   * Has the clusters around each raised step sampled. If most steps are raised, as by wind, all
   * clusters are sampled. Returns {@link #hasLearnt}.
   */
  boolean reportZones() {
    int raised = 0;
    for (int i = 0; i < path.size(); i++) {
      if ((notes[i] & RAISED) != 0) {
        learn(i, ZONE_MARGIN, Detail.SAMPLES);
        raised++;
      }
    }
    if (2 * raised > path.size()) {
      zones.sampleEverywhere();
    }
    return learnt;
  }

  private void learn(int index, int margin, Detail detail) {
    learnt |= zones.learn(route.x(index + 1), route.y(index + 1), margin, detail);
  }

  /** Whether any report about this path has added a mark to the zones. */
  boolean hasLearnt() {
    return learnt;
  }
}
