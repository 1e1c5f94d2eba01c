package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Links;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Route;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * A* over the doors of a {@link DoorGraph}, for a unit with no rules of its own. A tile has an edge
 * between any two of its doors, so a way that came through one tile need only go on in the other.
 */
final class DoorSearch implements Expander {
  // How a node was reached: through the tile that numbers it, or through the one before that.
  private static final int THROUGH_OWNER = 0;
  private static final int THROUGH_NEIGHBOR = 1;
  private static final int BY_LINK = 2;

  /** Added to the first two where the way within that tile is from the start. */
  private static final int FROM_START = 4;

  private static final int OWN_NODE = (1 << DoorGraph.NODE_BITS) - 1;

  private final Workspace workspace;
  private final Terrain terrain;
  private final Moves moves;
  private final DoorGraph graph;
  private final Search search;

  /** The node that stands for every target. */
  private final int finish;

  /**
   * For each node, the one before it, and below that the side that it was left by; or the cell that
   * its way starts from.
   */
  private final int[] parents;

  /** The targets in the tile that was looked at last: each a place, with its extra cost. */
  private final IntArrayList targetPlaces = new IntArrayList();

  private final LongArrayList targetExtras = new LongArrayList();
  private int targetTile;

  // The last stretch of the best way so far.
  private int finalTile;
  private int finalPlace;

  private boolean incomplete;

  DoorSearch(Workspace workspace, DoorGraph graph) {
    this.workspace = workspace;
    this.graph = graph;
    terrain = workspace.terrain;
    moves = workspace.moves;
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
    targetTile = -1;
    incomplete = false;
    int start = workspace.start();
    if (terrain.isOpen(start)) {
      seedFrom(start, 0);
      return;
    }
    for (int steps = moves.legal(terrain, start); steps != 0; steps &= steps - 1) {
      int next = terrain.neighbor(start, Directions.first(steps));
      seedFrom(next, terrain.cost(next) * moves.length(Directions.first(steps)));
    }
  }

  /** The way to each door is that from the door, walked backward. */
  private void seedFrom(int cell, long g) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    Tile tile = tile(graph.indexAt(x, y));
    for (int door = 0; door < tile.doorCount; door++) {
      graph.readTree(tile, door);
      long cost = costAlongTree(tile, Tile.place(x - tile.left, y - tile.top), true);
      if (cost != Costs.INFINITE && search.improves(tile.nodes[door], g + cost)) {
        open(tile, door, g + cost, FROM_START + side(tile, door), cell);
      }
    }
  }

  private Tile tile(int index) {
    Tile tile = graph.tile(index);
    incomplete |= tile.overcrowded;
    return tile;
  }

  private static int side(Tile tile, int door) {
    return door < tile.firstSouth ? THROUGH_OWNER : THROUGH_NEIGHBOR;
  }

  private void open(Tile tile, int door, long g, int arrival, int parent) {
    int x = tile.x(terrain, tile.places[door]);
    int y = tile.y(terrain, tile.places[door]);
    search.open(
        tile.nodes[door], g, workspace.estimator.estimate(terrain.cell(x, y), x, y), arrival);
    parents[tile.nodes[door]] = parent;
  }

  /** The cost between a place and the door of the tree that is being read. */
  private long costAlongTree(Tile tile, int from, boolean towardDoor) {
    if (graph.lastStep(from) == Tile.UNREACHED) {
      return Costs.INFINITE;
    }
    long cost = 0;
    for (int place = from, step = graph.lastStep(place);
        step != Directions.NONE;
        step = graph.lastStep(place)) {
      int before = place - Tile.offset(step);
      int entered = towardDoor ? before : place;
      cost +=
          terrain.cost(terrain.cell(tile.x(terrain, entered), tile.y(terrain, entered)))
              * moves.length(step);
      place = before;
    }
    return cost;
  }

  @Override
  public void expand(int node, long g, int arrival) {
    if (arrival != THROUGH_OWNER) {
      cross(node, g, THROUGH_OWNER);
    }
    if ((node & OWN_NODE) >= DoorGraph.FIRST_LINK_END) {
      followLinks(node, g);
    } else if (arrival != THROUGH_NEIGHBOR) {
      cross(node, g, THROUGH_NEIGHBOR);
    }
  }

  /** The index of the tile on one side of a node. */
  private int tileBeside(int node, int side) {
    int owner = node >> DoorGraph.NODE_BITS;
    if (side == THROUGH_OWNER) {
      return owner;
    }
    return (node & OWN_NODE) < DoorGraph.LINE_DOORS ? graph.northOf(owner) : graph.westOf(owner);
  }

  /** Which door a node is, of the tile on one side. */
  private static int door(Tile tile, int node, int side) {
    int own = node & OWN_NODE;
    if (own >= DoorGraph.FIRST_LINK_END) {
      return tile.firstLinkEnd + own - DoorGraph.FIRST_LINK_END;
    }
    if (own >= DoorGraph.LINE_DOORS) {
      return (side == THROUGH_OWNER ? tile.firstWest : tile.firstEast) + own - DoorGraph.LINE_DOORS;
    }
    return (side == THROUGH_OWNER ? 0 : tile.firstSouth) + own;
  }

  private void cross(int node, long g, int side) {
    int index = tileBeside(node, side);
    Tile tile = tile(index);
    int from = door(tile, node, side);
    int count = tile.doorCount;
    int[] costs = tile.costs;
    int[] nodes = tile.nodes;
    // As on uneven cells, all are compared first, with no branch to mispredict.
    long better = 0;
    for (int door = 0; door < count; door++) {
      long cost = (long) costs[from * count + door] << tile.costShift;
      better |= ((g + cost - search.label(nodes[door])) & ~cost) >>> 63 << door;
    }
    for (; better != 0; better &= better - 1) {
      int door = Long.numberOfTrailingZeros(better);
      open(
          tile,
          door,
          g + ((long) costs[from * count + door] << tile.costShift),
          side(tile, door),
          node << 1 | side);
    }
    if (mayHoldTargets(tile)) {
      finishIn(index, from, g, node << 1 | side);
    }
  }

  private boolean mayHoldTargets(Tile tile) {
    return workspace.targets.areNear(
        tile.left, tile.top, tile.left + Tile.SPAN, tile.top + Tile.SPAN);
  }

  private void finishIn(int index, int door, long g, int parent) {
    Tile tile = graph.tile(index);
    if (index != targetTile) {
      targetTile = index;
      listTargets(tile);
    }
    graph.readTree(tile, door);
    for (int i = 0; i < targetPlaces.size(); i++) {
      long cost = costAlongTree(tile, targetPlaces.getInt(i), false);
      if (cost != Costs.INFINITE && search.improves(finish, g + cost + targetExtras.getLong(i))) {
        search.open(finish, g + cost + targetExtras.getLong(i), 0, THROUGH_OWNER);
        parents[finish] = parent;
        finalTile = index;
        finalPlace = targetPlaces.getInt(i);
      }
    }
  }

  private void listTargets(Tile tile) {
    targetPlaces.clear();
    targetExtras.clear();
    Goals targets = workspace.targets;
    for (int row = 0; row <= graph.height(tile); row++) {
      int y = terrain.wrapY(tile.top + row);
      if (!targets.areNear(tile.left, y, tile.left + Tile.SPAN, y)) {
        continue;
      }
      for (int column = 0; column <= graph.width(tile); column++) {
        int x = terrain.wrapX(tile.left + column);
        long extra = terrain.isOpen(x, y) ? targets.extraAt(x, y) : Costs.INFINITE;
        if (extra != Costs.INFINITE) {
          targetPlaces.add(Tile.place(column, row));
          targetExtras.add(extra);
        }
      }
    }
  }

  private void followLinks(int node, long g) {
    Tile tile = graph.tile(node >> DoorGraph.NODE_BITS);
    int place = tile.places[door(tile, node, THROUGH_OWNER)];
    int cell = terrain.cell(tile.x(terrain, place), tile.y(terrain, place));
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int x = terrain.x(links.otherEnd(link));
      int y = terrain.y(links.otherEnd(link));
      Tile target = tile(graph.indexAt(x, y));
      long nextG = g + (long) links.cost(link) * Costs.STRAIGHT;
      for (int door = target.firstLinkEnd; door < target.firstSouth; door++) {
        if (target.places[door] == Tile.place(x - target.left, y - target.top)
            && search.improves(target.nodes[door], nextG)) {
          open(target, door, nextG, BY_LINK, node << 1);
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
    Tile tile = graph.tile(finalTile);
    int place = finalPlace;
    route.add(tile.x(terrain, place), tile.y(terrain, place));
    int node = finish;
    for (; search.arrival(node) < FROM_START; node = parents[node] >> 1) {
      int parent = parents[node] >> 1;
      int side = parents[node] & 1;
      tile = graph.tile(tileBeside(parent, side));
      int door = door(tile, parent, side);
      if (search.arrival(node) == BY_LINK) {
        route.setStep(route.size() - 1, 0, true);
        route.add(tile.x(terrain, tile.places[door]), tile.y(terrain, tile.places[door]));
      } else {
        graph.readTree(tile, door);
        addWayToDoor(
            tile,
            node == finish ? place : tile.places[door(tile, node, search.arrival(node))],
            route);
      }
    }
    addFirstStretch(node, route);
    route.reverse();
  }

  /** Appends the cells after a place, up to the door of the tree that is being read. */
  private void addWayToDoor(Tile tile, int from, Route route) {
    for (int place = from, step = graph.lastStep(place);
        step != Directions.NONE;
        step = graph.lastStep(place)) {
      place -= Tile.offset(step);
      route.add(tile.x(terrain, place), tile.y(terrain, place));
    }
  }

  private void addFirstStretch(int node, Route route) {
    int x = terrain.x(parents[node]);
    int y = terrain.y(parents[node]);
    Tile tile = graph.tile(graph.indexAt(x, y));
    graph.readTree(tile, door(tile, node, search.arrival(node) - FROM_START));
    // This stretch comes out in the order of walking, and ends on the door once more.
    int first = route.size();
    route.add(x, y);
    addWayToDoor(tile, Tile.place(x - tile.left, y - tile.top), route);
    route.truncate(route.size() - 1);
    route.reverseFrom(first);
    if (parents[node] != workspace.start()) {
      route.add(workspace.request.startX, workspace.request.startY);
    }
  }
}
