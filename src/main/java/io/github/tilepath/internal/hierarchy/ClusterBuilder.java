package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds the cheapest ways across a cluster, by a search over its tiles from each of its doors. */
final class ClusterBuilder implements Expander {
  /** With more, a cluster's edges would take too much memory. */
  private static final int MOST_STOPS = 152;

  private static final int NO_TILE = -1;

  private final Search search = new Search(MOST_STOPS);

  /** For each stop and each of its two sides, a tile and below that the door that the stop is. */
  private final int[] sides = new int[2 * MOST_STOPS];

  /** For each door of each tile, its stop. */
  private final int[] stops = new int[(Cluster.TILES * Cluster.TILES) << Area.DOOR_BITS];

  /** For each door of the cluster, its place in {@link #sides}. */
  private final IntArrayList border = new IntArrayList();

  private final long[] costs = new long[Area.MOST_DOORS * Area.MOST_DOORS];
  private Cluster cluster = new Cluster(0, 0);
  private int treeStart;

  /** About the cost of crossing a tile. It orders ties, so it comes from the cluster alone. */
  private long keySpan;

  /** The cluster's tiles must be up to date. */
  void build(Cluster built) {
    cluster = built;
    cluster.hasEdges = numberStops() && listBorder();
    if (!cluster.hasEdges) {
      return;
    }
    int count = border.size();
    cluster.trees = CharArrays.ensureCapacity(cluster.trees, count * cluster.stopCount(), 0);
    for (int door = 0; door < count; door++) {
      treeStart = door * cluster.stopCount();
      search.reset(this, keySpan);
      search.open(border.getInt(door) / 2, 0, 0, 1 - border.getInt(door) % 2);
      search.run(Long.MAX_VALUE);
      for (int other = 0; other < count; other++) {
        costs[door * count + other] = search.cost(border.getInt(other) / 2);
      }
    }
    cluster.setCosts(count, costs);
    for (int door = 0; door < count; door++) {
      Tile tile = cluster.tile(sides[border.getInt(door)] >> Area.DOOR_BITS);
      int own = sides[border.getInt(door)] & Area.MOST_DOORS;
      cluster.setDoor(
          door,
          tile.node(own),
          tile.left - cluster.left + tile.column(own),
          tile.top - cluster.top + tile.row(own));
    }
  }

  /** Returns false if there are too many, or ends of links. */
  private boolean numberStops() {
    int[] first = cluster.firstStopOfLine;
    Arrays.fill(first, 0);
    keySpan = 0;
    for (int index = 0; index < cluster.tiles.length; index++) {
      if (isInUse(index)) {
        Tile tile = cluster.tile(index);
        if (tile.firstLinkEnd < tile.firstSouth) {
          return false;
        }
        keySpan = Math.max(keySpan, tile.highestCost());
        first[Cluster.northLine(index) + 1] = tile.firstWest;
        first[Cluster.westLine(index) + 1] = tile.firstLinkEnd - tile.firstWest;
        first[Cluster.northLine(index) + Cluster.TILES + 1] = tile.firstEast - tile.firstSouth;
        first[Cluster.westLine(index) + Cluster.TILES + 1] = tile.doorCount - tile.firstEast;
      }
    }
    for (int line = 1; line < first.length; line++) {
      first[line] += first[line - 1];
    }
    if (cluster.stopCount() > MOST_STOPS) {
      return false;
    }
    Arrays.fill(sides, NO_TILE);
    for (int index = 0; index < cluster.tiles.length; index++) {
      for (int door = 0; isInUse(index) && door < cluster.tile(index).doorCount; door++) {
        int stop = cluster.stop(index, door);
        stops[index << Area.DOOR_BITS | door] = stop;
        sides[2 * stop + (door < cluster.tile(index).firstSouth ? 0 : 1)] =
            index << Area.DOOR_BITS | door;
      }
    }
    return true;
  }

  private boolean isInUse(int index) {
    return index % Cluster.TILES < cluster.columns && index / Cluster.TILES < cluster.rows;
  }

  /** Returns false if it has too many doors. */
  private boolean listBorder() {
    border.clear();
    for (int side = 0; side < 4; side++) {
      boolean own = side < 2;
      int firstLine = side % 2 == 0 ? Cluster.northLine(0) : Cluster.westLine(0);
      firstLine += own ? 0 : Cluster.TILES * (side == 2 ? cluster.rows : cluster.columns);
      cluster.firstSouth = side == 2 ? border.size() : cluster.firstSouth;
      for (int line = firstLine; line < firstLine + Cluster.TILES; line++) {
        cluster.firstDoorOfLine[side * Cluster.TILES + line - firstLine] = (byte) border.size();
        for (int stop = cluster.firstStopOfLine[line];
            stop < cluster.firstStopOfLine[line + 1];
            stop++) {
          border.add(2 * stop + (own ? 0 : 1));
        }
      }
    }
    return border.size() <= Area.MOST_DOORS;
  }

  /** The arrival is the side that the stop was reached from, so only the other is left. */
  @Override
  public void expand(int stop, long g, int arrival) {
    int side = sides[2 * stop + 1 - arrival];
    if (side == NO_TILE) {
      return;
    }
    int index = side >> Area.DOOR_BITS;
    int from = side & Area.MOST_DOORS;
    Tile tile = cluster.tile(index);
    int first = tile.firstEdge(from);
    long better = 0;
    for (int edge = first, end = tile.firstEdge(from + 1); edge < end; edge++) {
      better |=
          (g + tile.cost(edge) - search.label(stops[side - from + tile.target(edge)]))
              >>> 63
              << (edge - first);
    }
    for (; better != 0; better &= better - 1) {
      int edge = first + Long.numberOfTrailingZeros(better);
      int to = tile.target(edge);
      int next = stops[side - from + to];
      search.open(next, g + tile.cost(edge), 0, to < tile.firstSouth ? 0 : 1);
      cluster.trees[treeStart + next] = Cluster.hop(index, from, to);
    }
  }
}
