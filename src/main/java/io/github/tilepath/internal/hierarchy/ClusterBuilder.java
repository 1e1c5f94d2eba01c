package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * Numbers a cluster's stops, and finds the cheapest ways from a door by a search over its tiles. An
 * entry is the least of those that the hops into its stop would give. Just one row meets that
 * everywhere, so a row that still meets it after an edit is the row that a new search would find.
 */
final class ClusterBuilder implements Expander {
  /** With more, a cluster's rows would take too much memory. */
  private static final int MOST_STOPS = 152;

  /** Added to each hop, so that whatever the rounding, two within one tile lose to one. */
  private static final int HOP_COST = 2;

  private final Arena arena;
  private final Search search = new Search(MOST_STOPS);
  private Cluster cluster = new Cluster(0, 0);

  ClusterBuilder(Arena arena) {
    this.arena = arena;
  }

  /** Follows a cluster's tiles, which must be up to date, and keeps the rows that still hold. */
  void update(Cluster updated) {
    cluster = updated;
    long layout = numberStops();
    cluster.builtRows = layout == cluster.layoutHash ? cluster.builtRows : 0;
    cluster.layoutHash = layout;
    arena.resize(cluster, cluster.tableLength());
    for (int index = 0; index < cluster.tiles.length && !cluster.isOvercrowded; index++) {
      if (cluster.isInUse(index)) {
        listStops(index);
      }
    }
    for (int index = 0; index < cluster.tiles.length; index++) {
      if (cluster.isInUse(index) && cluster.tile(index).isNews) {
        cluster.tile(index).isNews = false;
        for (long rest = cluster.builtRows; rest != 0; rest &= rest - 1) {
          cluster.builtRows ^= holds(Long.numberOfTrailingZeros(rest), index) ? 0 : rest & -rest;
        }
      }
    }
  }

  /** Returns what becomes {@link Cluster#layoutHash}. */
  private long numberStops() {
    long dearest = 0;
    long layout = (long) cluster.columns * Cluster.TILES + cluster.rows;
    boolean overcrowded = false;
    for (int index = 0; index < cluster.tiles.length; index++) {
      if (cluster.isInUse(index)) {
        Tile tile = cluster.tile(index);
        dearest += 2 * tile.highestCost;
        overcrowded |= tile.isOvercrowded;
        layout = HashCommon.mix(layout + (tile.firstDoors | tile.doorCount)) + 1;
      }
    }
    int doors = 0;
    cluster.firstDoors = 0;
    for (int side = 0; side < Door.SIDES; side++) {
      cluster.firstDoors |= (long) (doors & 0xFF) << (side << 3);
      doors = numberSide(side, true, doors);
    }
    int stops = doors;
    for (int side = 0; side < Door.LINK_END; side++) {
      stops = numberSide(side, false, stops);
    }
    cluster.isOvercrowded = overcrowded || doors > Area.MOST_DOORS || stops > MOST_STOPS;
    cluster.doorCount = cluster.isOvercrowded ? 0 : doors;
    cluster.stopCount = cluster.isOvercrowded ? 0 : stops;
    cluster.costShift = Area.shiftFor(dearest);
    return layout + cluster.costShift;
  }

  /**
   * Numbers one side of the tiles where it has doors of the cluster, or of the others. Returns the
   * next stop.
   */
  private int numberSide(int side, boolean outer, int first) {
    int stop = first;
    for (int index = 0; index < cluster.tiles.length; index++) {
      if (!cluster.isInUse(index) || isOuter(index, side) != outer) {
        continue;
      }
      if (outer || ownsInner(side)) {
        cluster.firstStops[index * Door.SIDES + side] = (byte) stop;
        stop += cluster.tile(index).doorsOn(side);
      } else {
        int before = index + Directions.dx(side) + Cluster.TILES * Directions.dy(side);
        cluster.firstStops[index * Door.SIDES + side] =
            (byte) cluster.stop(before, Directions.opposite(side), 0);
      }
    }
    return stop;
  }

  private boolean isOuter(int index, int side) {
    int column = index % Cluster.TILES + Directions.dx(side);
    int row = index / Cluster.TILES + Directions.dy(side);
    return side == Door.LINK_END
        || column < 0
        || row < 0
        || column == cluster.columns
        || row == cluster.rows;
  }

  private static boolean ownsInner(int side) {
    return side == Directions.EAST || side == Directions.SOUTH;
  }

  private void listStops(int index) {
    Tile tile = cluster.tile(index);
    for (int i = 0; i < tile.doorCount; i++) {
      int door = tile.door(i);
      if (isOwn(cluster.stop(index, door), door)) {
        cluster.setDoor(
            cluster.stop(index, door),
            Door.inCluster(door, index, tile.left - cluster.left, tile.top - cluster.top));
      }
    }
  }

  /** Whether a stop's {@link Door} names the tile of which it is this door. */
  private boolean isOwn(int stop, int door) {
    return stop < cluster.doorCount || ownsInner(Door.side(door));
  }

  /** The entry that a hop across a tile gives, after another entry. */
  private long after(long entry, Tile tile, int from, int to, boolean own) {
    long cost = (tile.cost(tile.row(from), to) >> cluster.costShift) + HOP_COST;
    return (entry & ~Area.HOP) + (cost << Area.HOP_BITS) + (own ? 0 : Cluster.FROM_BEYOND) + from;
  }

  /** Whether a door's row agrees with all the hops across one tile. */
  private boolean holds(int source, int index) {
    Tile tile = cluster.tile(index);
    int row = cluster.row(source);
    for (int to = 0; to < tile.doorCount; to++) {
      int stop = cluster.stop(index, tile.door(to));
      boolean own = isOwn(stop, tile.door(to));
      long least = Area.NO_WAY;
      for (int from = 0; from < tile.doorCount; from++) {
        if ((tile.exits(tile.row(from)) >> to & 1) != 0) {
          int before = cluster.page[row + cluster.stop(index, tile.door(from))];
          least = Math.min(least, after(before, tile, from, to, own));
        }
      }
      int entry = cluster.page[row + stop];
      boolean crossesTile =
          stop != source && entry != Area.NO_WAY && ((entry & Cluster.FROM_BEYOND) == 0) == own;
      if (crossesTile ? least != entry : least < entry) {
        return false;
      }
    }
    return true;
  }

  void buildRow(Cluster built, int door) {
    cluster = built;
    // About the entry for crossing a tile, which only tunes the open list.
    search.reset(this, ((2 * cluster.tile(0).highestCost) >> cluster.costShift) << Area.HOP_BITS);
    search.open(door, 0, 0, 0);
    search.run(Long.MAX_VALUE);
    int row = cluster.row(door);
    for (int stop = 0; stop < cluster.stopCount; stop++) {
      cluster.page[row + stop] = (int) Math.min(search.label(stop), Area.NO_WAY);
    }
    cluster.listExits(door);
    cluster.builtRows |= 1L << door;
  }

  /** A state's cost is its entry. A way that came through one tile need only go on in the other. */
  @Override
  public void expand(int stop, long entry, int arrival) {
    if (entry != 0 && stop < cluster.doorCount) {
      return;
    }
    int index = cluster.tileCrossed(stop, entry == 0 ? 0 : ~(int) entry);
    Tile tile = cluster.tile(index);
    int from = cluster.doorIn(index, stop);
    for (long rest = tile.exits(tile.row(from)); rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      int next = cluster.stop(index, tile.door(to));
      long nextEntry = after(entry, tile, from, to, isOwn(next, tile.door(to)));
      if (search.improves(next, nextEntry)) {
        search.open(next, nextEntry, 0, 0);
      }
    }
  }
}
