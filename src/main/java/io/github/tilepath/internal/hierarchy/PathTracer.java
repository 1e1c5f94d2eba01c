package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Expands a path of the {@link AbstractSearch} into single steps, by reading the clusters' trees.
 */
final class PathTracer extends QueryPart {
  /** In place of a local cell, this means that the path ends at its last state. */
  static final int AT_STATE = -1;

  private final Frontier frontier;
  private final PathTrees trees;

  PathTracer(QueryContext context, Frontier frontier, PathTrees trees) {
    super(context);
    this.frontier = frontier;
    this.trees = trees;
  }

  /**
   * Fills an empty list with the path to a state, and on from there to a local cell of its cluster.
   */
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

  /** The flags for steps in a cluster. Steps that were found under the rules are pinned. */
  private int mark(Visit visit) {
    boolean followsRules = unit.isLarge() || (unit.hasCallbacks() && visit.detail == Detail.CELLS);
    return followsRules ? StepList.PINNED : 0;
  }

  /**
   * Appends, last first, the steps from the previous state to this one. Returns the previous state.
   */
  private int addLastStretch(Visit visit, int slot, IntArrayList path) {
    int tag = visit.detail == Detail.CELLS ? Frontier.FROM_OUTSIDE : frontier.tag(visit, slot);
    if (tag == Frontier.FROM_OUTSIDE) {
      return addArrival(visit, slot, path);
    }
    if (tag == Frontier.FROM_START) {
      // The tree holds the path from the entrance to the start, so each step is turned around.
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

  /**
   * Appends a step within a cluster or a link. Moving to another cluster on the same cell takes no
   * step.
   */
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
