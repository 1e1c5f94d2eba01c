package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Writes out the steps of a way that the search over doors has found. */
final class PathTracer extends QueryPart {
  /** Stands for no place to go on to. */
  static final int AT_STATE = -1;

  private final Frontier frontier;
  private final PathTrees trees;

  PathTracer(QueryContext context, Frontier frontier, PathTrees trees) {
    super(context);
    this.frontier = frontier;
    this.trees = trees;
  }

  /** Fills a trail with the way to a state, and from there to a place of its tile. */
  void trace(int last, int local, IntArrayList path) {
    Visit visit = frontier.visitOf(last);
    if (local != AT_STATE && visit.detail != Detail.CELLS) {
      trees.addBackward(
          (Level1Cluster) visit.cluster, Visit.slotOf(last), local, mark(visit), path);
    }
    for (int state = last; state != Frontier.NO_ORIGIN; ) {
      state = addLastStretch(frontier.visitOf(state), Visit.slotOf(state), path);
    }
    StepList.reverseFrom(path, 0);
    StepList.dropSpurs(path);
  }

  private int mark(Visit visit) {
    boolean followsRules = unit.isLarge() || (unit.hasCallbacks() && visit.detail == Detail.CELLS);
    return followsRules ? StepList.PINNED : 0;
  }

  /** Appends the steps back to the state before one, and returns that state. */
  private int addLastStretch(Visit visit, int slot, IntArrayList path) {
    int tag = visit.detail == Detail.CELLS ? Frontier.FROM_OUTSIDE : frontier.tag(visit, slot);
    if (tag == Frontier.FROM_OUTSIDE) {
      return addArrival(visit, slot, path);
    }
    if (tag == Frontier.FROM_START) {
      // This is the way from the door, walked backward.
      int first = path.size();
      trees.addBackward((Level1Cluster) visit.cluster, slot, frontier.origin(visit, slot), 0, path);
      for (int i = first; i < path.size(); i++) {
        path.set(i, Directions.opposite(StepList.direction(path.getInt(i))));
      }
      StepList.reverseFrom(path, first);
      StepList.markEntrance(path, first);
      return Frontier.NO_ORIGIN;
    }
    if (visit.cluster instanceof Level2Cluster) {
      addCrossing((Level2Cluster) visit.cluster, tag, slot, mark(visit), path);
    } else {
      Level1Cluster cluster = (Level1Cluster) visit.cluster;
      trees.addBackward(cluster, tag, cluster.localOf(slot), mark(visit), path);
    }
    return visit.state(tag);
  }

  /** A step between two cells of a tile, or a link, or nothing between two areas at one cell. */
  private int addArrival(Visit visit, int slot, IntArrayList path) {
    int origin = frontier.origin(visit, slot);
    int step = Frontier.stepOf(origin);
    if (step >= 0) {
      path.add(step | mark(visit) | StepList.AT_ENTRANCE);
      return visit.state(slot - Level1Cluster.offset(step));
    }
    if (origin != Frontier.NO_ORIGIN && cellOf(origin) != cellOf(visit.state(slot))) {
      path.add(StepList.linkTo(cellOf(visit.state(slot))));
    }
    return origin;
  }

  private int cellOf(int state) {
    Visit visit = frontier.visitOf(state);
    return terrain.cellAt(visit.x(Visit.slotOf(state)), visit.y(Visit.slotOf(state)));
  }

  private void addCrossing(Level2Cluster parent, int from, int to, int mark, IntArrayList path) {
    int row = parent.row(from);
    for (int node = to; node != from; ) {
      int edge = parent.page[row + node] & Cluster.LAST_EDGE;
      int index = parent.childCrossed(node, edge);
      Level1Cluster cluster = parent.child(index);
      int entrance = edge & ~Level2Cluster.FROM_BEYOND;
      trees.addBackward(
          cluster, entrance, cluster.localOf(parent.entranceIn(index, node)), mark, path);
      node = parent.node(index, cluster.entrance(entrance));
    }
  }
}
