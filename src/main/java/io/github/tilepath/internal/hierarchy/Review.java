package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.bytes.ByteArrays;

/**
 * Walks a trail under a query's rules. It writes the route with its costs, gives a band to each
 * step near one that the rules make dearer or forbid, and tells the {@link Hazards} of those.
 */
final class Review {
  /** Asking the rules about this many steps counts as one expansion. */
  private static final int STEPS_ASKED = 16;

  /** So many raised or forbidden steps in a row are a zone, which is better avoided from afar. */
  private static final int ZONE = 4;

  private static final int CLOSED_ZONE = 16;

  /** A step that costs over so many times its own is an obstacle, as a forbidden one is. */
  private static final int STEEP = 8;

  private static final int USUAL_RADIUS = 2;
  private static final int TURN_RADIUS = 2;
  private static final int MOST_RADIUS = 7;

  /** Obstacles no further apart along the way are gone round together. */
  private static final int OBSTACLE_GAP = 6;

  /** The tiles this near to an obstacle that has closed the band are gone through cell by cell. */
  private static final int OBSTACLE_MARGIN = 3;

  // For each step a byte: its band's radius, and these.
  private static final int RADIUS = 0x0F;
  private static final int DETOUR = 0x10;
  private static final int RAISED = 0x20;
  private static final int OBSTACLE = 0x40;

  private final Request request;
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;
  private final Hazards hazards;
  private final Route route;

  private byte[] notes = {};
  private Trail trail = new Trail();
  private Ground ground;
  private int heading;
  private long turnCosts;
  private int firstIllegal;
  private boolean troubled;
  private boolean learnt;

  Review(Request request, Ground ground, Hazards hazards, Route route) {
    this.request = request;
    this.ground = ground;
    this.hazards = hazards;
    this.route = route;
    terrain = ground.terrain;
    moves = ground.moves;
    unit = request.unit;
  }

  void start(Trail reviewed, Ground walked) {
    trail = reviewed;
    ground = walked;
    notes = ByteArrays.grow(notes, trail.size(), 0);
    route.reset(PathStatus.FOUND, 0);
    route.add(request.startX, request.startY);
    heading = moves.heading(moves.phase(request.startX, request.startY), request.facing);
    turnCosts = 0;
    firstIllegal = trail.size();
    troubled = false;
  }

  /** Returns whether it is done. */
  boolean advance(Meter meter) {
    if (unit.isPlain() && request.turnCost == 0) {
      walkPlainly();
    }
    while (route.size() <= trail.size()) {
      if (!meter.take()) {
        return false;
      }
      for (int i = 0; i < STEPS_ASKED && route.size() <= trail.size(); i++) {
        walk(route.size() - 1);
      }
    }
    route.sumCosts();
    return true;
  }

  private void walkPlainly() {
    int x = request.startX;
    int y = request.startY;
    for (int index = 0; index < trail.size(); index++) {
      int step = trail.get(index);
      if (Trail.isLink(step)) {
        walk(index);
        x = route.x(index + 1);
        y = route.y(index + 1);
      } else {
        int direction = Trail.direction(step);
        long price = Steps.cost(terrain, moves, terrain.cell(x, y), direction);
        x = terrain.wrapX(x + Directions.dx(direction));
        y = terrain.wrapY(y + Directions.dy(direction));
        route.add(x, y);
        route.setStep(index + 1, price, false);
      }
    }
  }

  private void walk(int index) {
    int step = trail.get(index);
    int x = route.x(index);
    int y = route.y(index);
    int from = terrain.cell(x, y);
    long price;
    long turning = 0;
    if (Trail.isLink(step)) {
      int to = Trail.linkEnd(step);
      price = unit.priceOfLink(terrain, moves, from, to);
      notes[index] = 0;
      heading = -1;
      route.add(terrain.x(to), terrain.y(to));
    } else {
      int direction = Trail.direction(step);
      price = unit.priceOfCandidate(terrain, moves, from, direction);
      notes[index] =
          (byte)
              (price == Costs.INFINITE
                  ? OBSTACLE
                  : unit.hasStepCosts() ? judge(x, y, direction, price) : 0);
      if (request.turnCost != 0) {
        int turned = moves.heading(moves.phase(x, y), direction);
        turning = heading < 0 ? 0 : request.turnCost * moves.turns(heading, turned);
        heading = turned;
      }
      route.add(
          terrain.wrapX(x + Directions.dx(direction)), terrain.wrapY(y + Directions.dy(direction)));
    }
    troubled |= notes[index] != 0 || Trail.isPinned(step);
    firstIllegal = price == Costs.INFINITE ? Math.min(firstIllegal, index) : firstIllegal;
    turnCosts += turning;
    route.setStep(index + 1, price == Costs.INFINITE ? 0 : price + turning, Trail.isLink(step));
  }

  private int judge(int x, int y, int direction, long price) {
    long plain = ground.price(terrain.cell(x, y), direction);
    if (price == plain) {
      return 0;
    }
    long unavoidable = hazards.leastSurcharge(x, y, direction) * moves.length(direction);
    return 2 * unavoidable < price - plain
        ? OBSTACLE
        : price > STEEP * plain ? RAISED | OBSTACLE : RAISED;
  }

  /** The index of the first step that the rules forbid, or the number of steps. */
  int firstIllegal() {
    return firstIllegal;
  }

  /** The part of the route's cost that is for turning. */
  long turnCosts() {
    return turnCosts;
  }

  /** The cell that a step leaves, or the last. */
  int cell(int index) {
    return terrain.cell(route.x(index), route.y(index));
  }

  /** Tells the hazards of any zones that the way crosses. Returns whether they are news. */
  boolean reportZones() {
    learnt = false;
    for (int first = 0; troubled && first < trail.size(); first++) {
      int end = first;
      int raised = 0;
      for (; end < trail.size() && Trail.isFree(trail.get(end)) && notes[end] != 0; end++) {
        raised += (notes[end] & RAISED) == 0 ? 0 : 1;
      }
      if (raised >= ZONE || end - first >= CLOSED_ZONE) {
        hazards.expectZones();
        for (int i = first; i < end; i++) {
          learn(i, 1, raised >= ZONE ? Passage.BY_SAMPLES : Passage.BY_CELLS);
        }
      }
      first = end;
    }
    return learnt;
  }

  /** Gives the steps their bands, none narrower than a radius. Returns whether any has one. */
  boolean layBands(int leastRadius) {
    if (!troubled && request.turnCost == 0) {
      return false;
    }
    int usual = Math.max(leastRadius, request.turnCost != 0 ? TURN_RADIUS : USUAL_RADIUS);
    if (request.turnCost != 0) {
      widen(0, trail.size(), usual, 0);
    }
    int obstacles = 0;
    int firstObstacle = 0;
    int lastObstacle = 0;
    for (int i = 0; i < trail.size(); i++) {
      if ((notes[i] & RAISED) != 0 || Trail.isPinned(trail.get(i))) {
        widen(i - usual, i + usual + 1, usual, 0);
      }
      if ((notes[i] & OBSTACLE) != 0) {
        firstObstacle = obstacles++ == 0 ? i : firstObstacle;
        lastObstacle = i;
      }
      if (obstacles > 0 && (i == lastObstacle + OBSTACLE_GAP || i == trail.size() - 1)) {
        int radius = Math.max(usual, Math.min(obstacles + 1, MOST_RADIUS));
        widen(firstObstacle - radius, lastObstacle + radius + 2, radius, DETOUR);
        obstacles = 0;
      }
    }
    return true;
  }

  private void widen(int from, int to, int radius, int mark) {
    for (int i = Math.max(from, 0); i < Math.min(to, trail.size()); i++) {
      notes[i] = (byte) ((notes[i] & ~RADIUS) | Math.max(radius(i), radius) | mark);
    }
  }

  /** How far a step's band reaches to either side, or 0 if it has none. */
  int radius(int index) {
    return notes[index] & RADIUS;
  }

  boolean isDetour(int index) {
    return (notes[index] & DETOUR) != 0;
  }

  /** Tells the hazards of all that the rules do to some of the steps. */
  void blame(int from, int to) {
    for (int i = from; i < to; i++) {
      if ((notes[i] & OBSTACLE) != 0) {
        learn(i, OBSTACLE_MARGIN, Passage.BY_CELLS);
      }
      if ((notes[i] & RAISED) != 0) {
        hazards.expectZones();
        learn(i, 1, Passage.BY_SAMPLES);
      }
    }
  }

  private void learn(int index, int margin, Passage passage) {
    learnt |= hazards.learn(route.x(index + 1), route.y(index + 1), margin, passage);
  }

  /** Whether anything since {@link #reportZones} has been news to the hazards. */
  boolean hasLearnt() {
    return learnt;
  }
}
