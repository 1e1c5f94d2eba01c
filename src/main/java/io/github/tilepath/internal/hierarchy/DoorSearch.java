package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * A* over the doors of a {@link DoorGraph}, whose edges leave out a unit's rules. It crosses whole
 * clusters, and goes from tile to tile only in those that hold the start or a target. An area has
 * an edge between any two of its doors, so a way that came through one need only go on in the
 * other.
 */
final class DoorSearch implements Expander {
  // How a node was reached: through the area that numbers it, or through the one before that.
  private static final int THROUGH_OWNER = 0;
  private static final int THROUGH_NEIGHBOR = 1;
  private static final int BY_LINK = 2;

  /** Added to the first two where the way within that tile is from the start. */
  private static final int FROM_START = 4;

  // A parent is a node and, below it, these bits: the side that it was left by, and how.
  private static final int ACROSS_CLUSTER = 2;
  private static final int PARENT_BITS = 2;

  private final Workspace workspace;
  private final Terrain terrain;
  private final Moves moves;
  private final DoorGraph graph;
  private final Tiling tiling;
  private final TileTargets targets;
  private final Search search;

  /** The node that stands for every target. */
  private final int finish;

  /** For each node, its parent; or the cell that its way starts from. */
  private final int[] parents;

  /** The place, in the last tile, of the best target so far. */
  private int finalPlace;

  private boolean incomplete;

  DoorSearch(Workspace workspace, DoorGraph graph) {
    this.workspace = workspace;
    this.graph = graph;
    terrain = workspace.terrain;
    moves = workspace.moves;
    tiling = graph.tiling;
    targets = new TileTargets(terrain, workspace.targets, tiling);
    finish = graph.nodeLimit();
    search = new Search(finish + 1);
    parents = new int[finish + 1];
  }

  Search search() {
    return search;
  }

  void start() {
    search.reset(
        this,
        (long) Tile.SPAN * moves.longestStep() * (terrain.highestCost() + terrain.lowestCost()));
    search.stopAt(finish);
    targets.aim();
    incomplete = false;
    int start = workspace.start();
    if (terrain.isOpen(start)) {
      seedFrom(start, 0);
      return;
    }
    for (int steps = Steps.out(terrain, moves, start); steps != 0; steps &= steps - 1) {
      int next = terrain.neighbor(start, Directions.first(steps));
      seedFrom(next, terrain.cost(next) * moves.length(Directions.first(steps)));
    }
  }

  /** The way to each door is that from the door, walked backward. */
  private void seedFrom(int cell, long g) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    Tile tile = current(tiling.tileAt(x, y));
    for (int door = 0; door < tile.doorCount; door++) {
      graph.readTree(tile, door);
      long cost = graph.costAlongTree(tile, Tile.place(x - tile.left, y - tile.top), true);
      if (cost != Costs.INFINITE && search.improves(tile.node(door), g + cost)) {
        open(tile, door, g + cost, FROM_START + side(tile, door), cell);
      }
    }
  }

  private Tile current(Tile tile) {
    incomplete |= graph.current(tile).overcrowded;
    return tile;
  }

  private static int side(Area area, int door) {
    return door < area.firstSouth ? THROUGH_OWNER : THROUGH_NEIGHBOR;
  }

  private void open(Area area, int door, long g, int arrival, int parent) {
    int x = terrain.wrapX(area.left + area.column(door));
    int y = terrain.wrapY(area.top + area.row(door));
    search.open(
        area.node(door), g, workspace.estimator.estimate(terrain.cell(x, y), x, y), arrival);
    parents[area.node(door)] = parent;
  }

  @Override
  public void expand(int node, long g, int arrival) {
    if (arrival != THROUGH_OWNER) {
      leave(node, g, THROUGH_OWNER);
    }
    if (Nodes.isLinkEnd(node)) {
      followLinks(node, g);
    } else if (arrival != THROUGH_NEIGHBOR) {
      leave(node, g, THROUGH_NEIGHBOR);
    }
  }

  private void leave(int node, long g, int side) {
    boolean own = side == THROUGH_OWNER;
    int column = tiling.columnBeside(node, own);
    int row = tiling.rowBeside(node, own);
    int parent = node << PARENT_BITS | side;
    Cluster cluster = tiling.clusterOf(column, row);
    if (!cluster.hasAvoided
        && !holdsStart(cluster)
        && !targets.mayLieIn(cluster)
        && graph.current(cluster).hasEdges) {
      cross(cluster, cluster.door(node, own), g, parent | ACROSS_CLUSTER);
      return;
    }
    Tile tile = current(tiling.tile(column, row));
    cross(tile, tile.door(node, own), g, parent);
    if (targets.mayLieIn(tile)) {
      finishIn(tile, tile.door(node, own), g, parent);
    }
  }

  /** Or a neighbour of it, as a blocked start needs. */
  private boolean holdsStart(Cluster cluster) {
    int x = workspace.request.startX - cluster.left;
    int y = workspace.request.startY - cluster.top;
    return ((x + 1) | (y + 1) | (Cluster.SPAN + 1 - x) | (Cluster.SPAN + 1 - y)) >= 0;
  }

  private void cross(Area area, int from, long g, int parent) {
    int first = area.firstEdge(from);
    // As on uneven cells, all are compared first, with no branch to mispredict.
    long better = 0;
    for (int edge = first, end = area.firstEdge(from + 1); edge < end; edge++) {
      better |=
          (g + area.cost(edge) - search.label(area.node(area.target(edge))))
              >>> 63
              << (edge - first);
    }
    for (; better != 0; better &= better - 1) {
      int edge = first + Long.numberOfTrailingZeros(better);
      int door = area.target(edge);
      // An area that wraps round the whole grid has some nodes twice.
      if (search.improves(area.node(door), g + area.cost(edge))) {
        open(area, door, g + area.cost(edge), side(area, door), parent);
      }
    }
  }

  private void finishIn(Tile tile, int door, long g, int parent) {
    graph.readTree(tile, door);
    for (int i = targets.list(tile) - 1; i >= 0; i--) {
      long cost = graph.costAlongTree(tile, targets.place(i), false);
      if (cost != Costs.INFINITE && search.improves(finish, g + cost + targets.extra(i))) {
        search.open(finish, g + cost + targets.extra(i), 0, THROUGH_OWNER);
        parents[finish] = parent;
        finalPlace = targets.place(i);
      }
    }
  }

  private Tile tileBeside(int node, boolean own) {
    return tiling.tile(tiling.columnBeside(node, own), tiling.rowBeside(node, own));
  }

  private void followLinks(int node, long g) {
    Tile tile = tileBeside(node, true);
    int end = tile.door(node, true);
    int cell = terrain.cell(tile.left + tile.column(end), tile.top + tile.row(end));
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int x = terrain.x(links.otherEnd(link));
      int y = terrain.y(links.otherEnd(link));
      Tile target = current(tiling.tileAt(x, y));
      long nextG = g + (long) links.cost(link) * Costs.STRAIGHT;
      for (int door = target.firstLinkEnd; door < target.firstSouth; door++) {
        if (target.placeOf(door) == Tile.place(x - target.left, y - target.top)
            && search.improves(target.node(door), nextG)) {
          open(target, door, nextG, BY_LINK, node << PARENT_BITS);
        }
      }
    }
  }

  /** Whether the search has found a way, and met no links that the graph lacks. */
  boolean hasWay() {
    return search.end() == finish && !incomplete;
  }

  /** The cost of that way, with the target's extra cost. */
  long cost() {
    return search.cost(finish);
  }

  /** Fills a route with the cells of that way, from the start. It gives them no costs. */
  void trace(Route route) {
    route.reset(PathStatus.FOUND, 0);
    int node = finish;
    for (; search.arrival(node) < FROM_START; node = parents[node] >> PARENT_BITS) {
      addStretchTo(node, route);
    }
    addFirstStretch(node, route);
    route.reverse();
  }

  /** Appends the cells back from a node to its parent. */
  private void addStretchTo(int node, Route route) {
    int parent = parents[node] >> PARENT_BITS;
    boolean ownsParent = (parents[node] & THROUGH_NEIGHBOR) == 0;
    boolean ownsNode = search.arrival(node) == THROUGH_OWNER;
    if ((parents[node] & ACROSS_CLUSTER) != 0) {
      Cluster cluster =
          tiling.clusterOf(
              tiling.columnBeside(parent, ownsParent), tiling.rowBeside(parent, ownsParent));
      graph.addWayToDoor(cluster, node, ownsNode, parent, ownsParent, route);
      return;
    }
    Tile tile = tileBeside(parent, ownsParent);
    int door = tile.door(parent, ownsParent);
    if (node == finish) {
      route.add(
          terrain.wrapX(tile.left + finalPlace % Tile.SIDE),
          terrain.wrapY(tile.top + finalPlace / Tile.SIDE));
      graph.addWayToDoor(tile, finalPlace, door, route);
    } else if (search.arrival(node) == BY_LINK) {
      route.setStep(route.size() - 1, 0, true);
      route.add(tile.left + tile.column(door), tile.top + tile.row(door));
    } else {
      graph.addWayToDoor(tile, tile.placeOf(tile.door(node, ownsNode)), door, route);
    }
  }

  private void addFirstStretch(int node, Route route) {
    int x = terrain.x(parents[node]);
    int y = terrain.y(parents[node]);
    Tile tile = tiling.tileAt(x, y);
    // This stretch comes out in the order of walking, and ends on the door once more.
    int first = route.size();
    route.add(x, y);
    graph.addWayToDoor(
        tile,
        Tile.place(x - tile.left, y - tile.top),
        tile.door(node, search.arrival(node) == FROM_START + THROUGH_OWNER),
        route);
    route.truncate(route.size() - 1);
    route.reverseFrom(first);
    if (parents[node] != workspace.start()) {
      route.add(workspace.request.startX, workspace.request.startY);
    }
  }
}
