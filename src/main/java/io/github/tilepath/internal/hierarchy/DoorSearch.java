package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Links;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A* over the doors of a {@link DoorGraph}. It crosses whole clusters where it can, single tiles
 * where it must, and goes from cell to cell where not even a tile's ways will do. An area has a way
 * between any two of its doors, so a way that came through one need only go on in the other.
 *
 * <p>An expansion may have to stop while an area is built. It then begins again, which is harmless,
 * as a way that is offered twice is taken once.
 */
final class DoorSearch extends QueryPart {
  /** Doors make a way dearer by far less than a half, so beyond that it is over any limit. */
  private static final double HOPELESS = 1.5;

  private final Frontier frontier;
  private final Hazards hazards;
  private final Visits visits;
  private final Trees trees;
  private final Tracer tracer;

  /** The state that is paid for and not yet expanded, or {@link Frontier#EMPTY}. */
  private int held;

  /** Likewise one that is not yet paid for. */
  private int waiting;

  private long highestKey;
  private Deadline deadline = Deadline.NONE;

  // The best way to a target so far: its last state, and the place that it goes on to.
  private long cost;
  private long lastExtra;
  private int last;
  private int lastPlace;

  // The state that is nearest to the goals, if the query may need it.
  private boolean tracksClosest;
  private int closest;
  private long closestRemoteness;

  DoorSearch(QueryContext context, Frontier frontier, Hazards hazards) {
    super(context);
    this.frontier = frontier;
    this.hazards = hazards;
    trees = new Trees(context);
    tracer = new Tracer(context, frontier, trees);
    visits = new Visits(context, frontier, hazards);
  }

  void start() {
    frontier.reserve();
    frontier.clear();
    held = Frontier.NO_ORIGIN;
    waiting = Frontier.EMPTY;
    highestKey = targets.hasExtras() ? Costs.INFINITE : (long) (request.costLimit * HOPELESS);
    cost = Costs.INFINITE;
    tracksClosest = request.orClosest && request.isLimited();
    closest = Frontier.EMPTY;
    closestRemoteness = Long.MAX_VALUE;
  }

  /** It cannot prove that there is no way, so it gives up instead. */
  Outcome advance(Meter meter) {
    deadline = meter.deadline();
    if (!context.graph.noteEdits(deadline)) {
      return Outcome.PAUSED;
    }
    while (held == Frontier.EMPTY || expand(held)) {
      held = Frontier.EMPTY;
      waiting = waiting == Frontier.EMPTY ? frontier.pop() : waiting;
      if (waiting == Frontier.FINISH) {
        return Outcome.FOUND;
      }
      if (waiting == Frontier.EMPTY || frontier.key() > highestKey || frontier.isFull()) {
        return Outcome.GAVE_UP;
      }
      if (!meter.take()) {
        break;
      }
      held = waiting;
      waiting = Frontier.EMPTY;
    }
    return Outcome.PAUSED;
  }

  // Each of the methods that return a boolean returns false if the deadline has stopped it.

  private boolean expand(int state) {
    if (state == Frontier.NO_ORIGIN) {
      return arriveAt(request.startX, request.startY, 0, state);
    }
    Visit visit = frontier.visitOf(state);
    int slot = Visit.slotOf(state);
    if (tracksClosest) {
      track(state, terrain.wrapX(visit.x(slot)), terrain.wrapY(visit.y(slot)));
    }
    if (visit.passage == Passage.BY_CELLS) {
      return expandPlace(visit, slot);
    }
    boolean comesIn = frontier.tag(visit, slot) == Frontier.FROM_OUTSIDE;
    if (comesIn) {
      cross(visit, slot);
    }
    int door = visit.area.door(slot);
    if (Door.side(door) == Door.LINK_END) {
      return followLinks(visit, slot);
    }
    return comesIn || leave(visit, slot, door);
  }

  private void track(int state, int x, int y) {
    long remoteness = context.workspace.goals.remoteness(x, y, closestRemoteness);
    if (remoteness < closestRemoteness) {
      closest = state;
      closestRemoteness = remoteness;
    }
  }

  /** Goes through a door into the area beyond. */
  private boolean leave(Visit visit, int slot, int door) {
    int side = Door.side(door);
    int index = Door.tile(door);
    int column = tiling.columnBeside(visit.area.firstColumn + index % Cluster.TILES, side);
    int row = tiling.rowBeside(visit.area.firstRow + index / Cluster.TILES, side);
    Visit next = visits.to(column, row, deadline);
    if (next == null) {
      return false;
    }
    long g = frontier.cost(visit, slot);
    if (next.passage == Passage.BY_CELLS) {
      offerAt(
          next, terrain.wrapX(visit.x(slot)), terrain.wrapY(visit.y(slot)), g, visit.state(slot));
      return true;
    }
    int back = Directions.opposite(side);
    boolean alike = visit.area.span == next.area.span;
    int twin =
        alike
            ? next.area.firstDoor(back) + slot - visit.area.firstDoor(side)
            : next.area.stop(Cluster.indexOf(column, row), back, Door.rank(door));
    if (frontier.enter(next, twin, g, visit.state(slot))) {
      cross(next, twin);
      if (alike) {
        frontier.setAsideIdle(visit, visit.area.doorSet(side), next, twin - slot);
      }
    }
    return true;
  }

  private void cross(Visit visit, int from) {
    if (visit.area instanceof Cluster) {
      context.graph.buildRow((Cluster) visit.area, from);
    }
    if (visit.passage == Passage.BY_SAMPLES) {
      crossBySamples(visit, (Tile) visit.area, from);
    } else {
      frontier.cross(visit, from);
    }
    if (visit.mayHoldTargets) {
      finishIn(visit, (Tile) visit.area, from);
    }
  }

  private void crossBySamples(Visit visit, Tile tile, int from) {
    int row = tile.row(from);
    for (long rest = tile.exits(row) & ~visit.closed; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      long g = frontier.cost(visit, from) + tile.cost(row, to);
      if (g < frontier.cost(visit, to)) {
        frontier.offerDoor(visit, to, g + trees.surcharge(tile, from, to, hazards), from, 0);
      }
    }
  }

  private void finishIn(Visit visit, Tile tile, int door) {
    GoalSpec goal = targets.spec();
    int place = tiling.placeIn(tile, goal.x(0), goal.y(0));
    long rest = trees.cost(tile, door, place, false);
    if (rest != Costs.INFINITE) {
      finish(frontier.cost(visit, door) + rest, 0, visit.state(door), place);
    }
  }

  private void finish(long g, long extra, int state, int place) {
    if (g + extra < cost) {
      cost = g + extra;
      lastExtra = extra;
      last = state;
      lastPlace = place;
      frontier.offerFinish(cost);
    }
  }

  private boolean expandPlace(Visit visit, int place) {
    int column = place % Tile.SIDE;
    int row = place / Tile.SIDE;
    int x = terrain.wrapX(visit.area.left + column);
    int y = terrain.wrapY(visit.area.top + row);
    int cell = terrain.cell(x, y);
    long g = frontier.cost(visit, place);
    boolean atRight = column == tiling.width(visit.area);
    int inside =
        Directions.staying(column == 0, row == 0, atRight, row == tiling.height(visit.area));
    for (int rest = Steps.out(terrain, moves, cell) & inside; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int next = place + Tile.offset(direction);
      long least = terrain.cost(terrain.neighbor(cell, direction)) * moves.length(direction);
      long price =
          g + least < frontier.cost(visit, next) ? context.price(x, y, direction) : Costs.INFINITE;
      if (price != Costs.INFINITE) {
        frontier.offerPlace(visit, next, g + price, Frontier.byStep(direction));
      }
    }
    long extra = visit.mayHoldTargets ? targets.extraAt(x, y) : Costs.INFINITE;
    if (extra != Costs.INFINITE) {
      finish(g, extra, visit.state(place), place);
    }
    return (inside == 0xFF || arriveAt(x, y, g, visit.state(place)))
        && (!terrain.hasFarSteps(cell) || followLinks(visit, place));
  }

  private boolean followLinks(Visit visit, int slot) {
    int cell = terrain.cellAt(visit.x(slot), visit.y(slot));
    long g = frontier.cost(visit, slot);
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int end = links.otherEnd(link);
      long price = unit.priceOfLink(terrain, moves, cell, end);
      if (price != Costs.INFINITE
          && !arriveAt(terrain.x(end), terrain.y(end), g + price, visit.state(slot))) {
        return false;
      }
    }
    return true;
  }

  /** Offers a way to a cell to each area that holds it: up to four, at a corner. */
  private boolean arriveAt(int x, int y, long g, int origin) {
    for (int corner = 0; corner < 4; corner++) {
      int column = tiling.columnAt(x - corner % 2);
      int row = tiling.rowAt(y - corner / 2);
      boolean isNew =
          (corner % 2 == 0 || column != tiling.columnAt(x))
              && (corner < 2 || row != tiling.rowAt(y));
      if (isNew) {
        Visit visit = visits.to(column, row, deadline);
        if (visit == null) {
          return false;
        }
        offerAt(visit, x, y, g, origin);
      }
    }
    return true;
  }

  /** A cell at a seam may lie at both ends of one area. */
  private void offerAt(Visit visit, int x, int y, long g, int origin) {
    int width = tiling.width(visit.area);
    int height = tiling.height(visit.area);
    for (int column = x - visit.area.left; column <= width; column += terrain.width()) {
      for (int row = y - visit.area.top; row <= height; row += terrain.height()) {
        if (column >= 0 && row >= 0) {
          offerWithin(visit, column, row, g, origin);
        }
      }
    }
  }

  private void offerWithin(Visit visit, int column, int row, long g, int origin) {
    int place = Tile.place(column, row);
    if (visit.passage == Passage.BY_CELLS) {
      frontier.offerPlace(visit, place, g, origin);
      return;
    }
    for (int i = 0; i < visit.area.doorCount; i++) {
      int door = visit.area.door(i);
      if (origin == Frontier.NO_ORIGIN) {
        long walk = trees.cost((Tile) visit.area, i, place, true);
        if (walk != Costs.INFINITE) {
          frontier.offerDoor(visit, i, walk, Frontier.FROM_START, place);
        }
      } else if (Door.column(door) == column && Door.row(door) == row) {
        frontier.offerDoor(visit, i, g, Frontier.FROM_OUTSIDE, origin);
      }
    }
  }

  /** About that of the way that was found, with the target's extra cost. */
  long cost() {
    return cost - lastExtra;
  }

  /** Writes the path that was found, or if the search is unfinished, the path that came closest. */
  void trace(IntArrayList trail) {
    trail.clear();
    if (waiting == Frontier.FINISH) {
      tracer.trace(last, lastPlace, trail);
    } else if (closest != Frontier.EMPTY) {
      tracer.trace(closest, Tracer.AT_STATE, trail);
    }
  }
}
