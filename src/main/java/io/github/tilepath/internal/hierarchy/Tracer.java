package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Writes out the steps of a way that the search over doors has found. */
final class Tracer extends QueryPart {
  /** Stands for no place to go on to. */
  static final int AT_STATE = -1;

  private final Frontier frontier;
  private final Trees trees;

  Tracer(QueryContext context, Frontier frontier, Trees trees) {
    super(context);
    this.frontier = frontier;
    this.trees = trees;
  }

  /** Fills a trail with the way to a state, and from there to a place of its tile. */
  void trace(int last, int place, IntArrayList trail) {
    Visit visit = frontier.visitOf(last);
    if (place != AT_STATE && visit.passage != Passage.BY_CELLS) {
      trees.addBackward((Tile) visit.area, Visit.slotOf(last), place, mark(visit), trail);
    }
    for (int state = last; state != Frontier.NO_ORIGIN; ) {
      state = addLastStretch(frontier.visitOf(state), Visit.slotOf(state), trail);
    }
    Trail.reverseFrom(trail, 0);
    Trail.dropSpurs(trail);
  }

  private int mark(Visit visit) {
    boolean heedsRules =
        unit.isLarge() || (unit.hasCallbacks() && visit.passage == Passage.BY_CELLS);
    return heedsRules ? Trail.PINNED : 0;
  }

  /** Appends the steps back to the state before one, and returns that state. */
  private int addLastStretch(Visit visit, int slot, IntArrayList trail) {
    int tag = visit.passage == Passage.BY_CELLS ? Frontier.FROM_OUTSIDE : frontier.tag(visit, slot);
    if (tag == Frontier.FROM_OUTSIDE) {
      return addArrival(visit, slot, trail);
    }
    if (tag == Frontier.FROM_START) {
      // This is the way from the door, walked backward.
      int first = trail.size();
      trees.addBackward((Tile) visit.area, slot, frontier.origin(visit, slot), 0, trail);
      for (int i = first; i < trail.size(); i++) {
        trail.set(i, Directions.opposite(Trail.direction(trail.getInt(i))));
      }
      Trail.reverseFrom(trail, first);
      Trail.markDoor(trail, first);
      return Frontier.NO_ORIGIN;
    }
    if (visit.area instanceof Cluster) {
      addCrossing((Cluster) visit.area, tag, slot, mark(visit), trail);
    } else {
      Tile tile = (Tile) visit.area;
      trees.addBackward(tile, tag, tile.placeOf(slot), mark(visit), trail);
    }
    return visit.state(tag);
  }

  /** A step between two cells of a tile, or a link, or nothing between two areas at one cell. */
  private int addArrival(Visit visit, int slot, IntArrayList trail) {
    int origin = frontier.origin(visit, slot);
    int step = Frontier.stepOf(origin);
    if (step >= 0) {
      trail.add(step | mark(visit) | Trail.AT_DOOR);
      return visit.state(slot - Tile.offset(step));
    }
    if (origin != Frontier.NO_ORIGIN && cellOf(origin) != cellOf(visit.state(slot))) {
      trail.add(Trail.linkTo(cellOf(visit.state(slot))));
    }
    return origin;
  }

  private int cellOf(int state) {
    Visit visit = frontier.visitOf(state);
    return terrain.cellAt(visit.x(Visit.slotOf(state)), visit.y(Visit.slotOf(state)));
  }

  private void addCrossing(Cluster cluster, int from, int to, int mark, IntArrayList trail) {
    int row = cluster.row(from);
    for (int stop = to; stop != from; ) {
      int hop = cluster.page[row + stop] & Area.HOP;
      int index = cluster.tileCrossed(stop, hop);
      Tile tile = cluster.tile(index);
      int door = hop & ~Cluster.FROM_BEYOND;
      trees.addBackward(tile, door, tile.placeOf(cluster.doorIn(index, stop)), mark, trail);
      stop = cluster.stop(index, tile.door(door));
    }
  }
}
