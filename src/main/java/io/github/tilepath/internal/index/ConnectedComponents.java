package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;

/**
 * Labels the connected components of a grid, ignoring links. A <em>component</em> is a set of open
 * cells that are joined by two-way steps. A <em>weak component</em> also joins components by
 * one-way steps, in either direction. Most grids have no one-way steps, and there the two are the
 * same.
 *
 * <p>Each {@link Sector} labels its own <em>local</em> components, and a union-find joins those
 * across the sectors' borders. An edit relabels one sector, and the union-find is rebuilt only if
 * the edges between local components have changed. The labels depend only on the grid's content. An
 * instance belongs to one solver and updates itself when asked, so it only reads the grid.
 */
public final class ConnectedComponents {
  /** The side of a sector, in cells. */
  public static final int SIDE = Sector.SIDE;

  private static final int SECTORS_AT_ONCE = 16;

  final Sectors sectors;

  private final Terrain terrain;
  private final Moves moves;
  private final UnionFind components = new UnionFind();

  /** The union-find over components. It is empty unless there are one-way steps. */
  private final UnionFind weakComponents = new UnionFind();

  /**
   * The one-way steps between local components. Each holds the id that it leaves, and then the id
   * that it enters.
   */
  private final LongArrayList oneWaySteps = new LongArrayList();

  private final DirtyBlocks dirty;

  /** The progress of rebuilding the union-find, counted in sectors over both passes. */
  private int joined;

  /** The grid's version at the last refresh that was finished. */
  private long version = ChangeLog.NEVER;

  private boolean joinedAcrossSeams;

  public ConnectedComponents(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    sectors = new Sectors(terrain, moves);
    dirty = new DirtyBlocks(terrain);
  }

  /**
   * Returns the component of an open cell as of the last refresh. The result is under {@link
   * #idLimit}.
   */
  public int component(int x, int y) {
    Sector sector = sectors.at(x, y);
    return componentOf(sector, sector.localId(x, y));
  }

  public int component(int cell) {
    return component(terrain.x(cell), terrain.y(cell));
  }

  int componentOf(Sector sector, int localId) {
    return components.root(sector.firstId + localId);
  }

  /** Returns the weakly connected component of an open cell. */
  public int weakComponent(int x, int y) {
    return oneWaySteps.isEmpty() ? component(x, y) : weakComponents.root(component(x, y));
  }

  public int weakComponent(int cell) {
    return weakComponent(terrain.x(cell), terrain.y(cell));
  }

  public int idLimit() {
    return components.size();
  }

  long version() {
    return version;
  }

  /** The number of one-way steps between local components. */
  int oneWayStepCount() {
    return oneWaySteps.size();
  }

  int componentLeft(int step) {
    return components.root((int) (oneWaySteps.getLong(step) >> 32));
  }

  int componentEntered(int step) {
    return components.root((int) oneWaySteps.getLong(step));
  }

  static long pair(int first, int second) {
    return (long) first << 32 | second;
  }

  boolean sectorHasAny(int x, int y, BitSet wanted) {
    Sector sector = sectors.at(x, y);
    for (int localId = 0; localId < sector.localCount(); localId++) {
      if (wanted.get(componentOf(sector, localId))) {
        return true;
      }
    }
    return false;
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    catchUp(Deadline.NONE);
  }

  /**
   * Works like {@link #refresh}, but returns false if the deadline passes first. The labels are
   * then invalid.
   */
  public boolean catchUp(Deadline deadline) {
    if (version == terrain.version()) {
      return true;
    }
    moves.checkFits(terrain);
    ChangeLog log = terrain.changes();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      sectors.outdate(log.left(block), log.top(block));
    }
    while (sectors.isOutdated()) {
      sectors.updateOne(joinedAcrossSeams || terrain.wraps());
      if (deadline.hasPassed()) {
        return false;
      }
    }
    if (sectors.takeGraphChange()) {
      components.clear();
      oneWaySteps.clear();
      joinedAcrossSeams = terrain.wraps();
      joined = 0;
    }
    while (joined < 2 * sectors.all.length) {
      joinNext();
      if (joined % SECTORS_AT_ONCE == 0 && deadline.hasPassed()) {
        return false;
      }
    }
    version = terrain.version();
    return true;
  }

  /**
   * The first pass over the sectors gives ids to their local components, and the second pass joins
   * them.
   */
  private void joinNext() {
    Sector sector = sectors.all[joined % sectors.all.length];
    if (joined++ < sectors.all.length) {
      sector.firstId = components.size();
      components.add(sector.localCount());
    } else {
      joinEdges(sector, sector.edges);
      joinEdges(sector, sector.innerEdges);
      joinAcrossSeams(sector);
    }
    if (joined == 2 * sectors.all.length) {
      joinWeakComponents();
    }
  }

  private void joinAcrossSeams(Sector sector) {
    for (int row = 0; sector.left == 0 && terrain.wrapsX() && row < sector.height; row++) {
      joinAcrossSeam(0, sector.top + row, Directions.LEFTWARD);
    }
    for (int column = 0; sector.top == 0 && terrain.wrapsY() && column < sector.width; column++) {
      joinAcrossSeam(sector.left + column, 0, Directions.UPWARD);
    }
  }

  private void joinEdges(Sector sector, IntArrayList edges) {
    for (int i = 0; i < edges.size(); i++) {
      int edge = edges.getInt(i);
      Sector other = sectors.beside(sector, ComponentEdge.direction(edge));
      int otherId = other.firstId + ComponentEdge.otherId(edge);
      join(sector.firstId + ComponentEdge.localId(edge), otherId, ComponentEdge.ways(edge));
    }
  }

  private void joinAcrossSeam(int x, int y, int across) {
    int cell = terrain.cell(x, y);
    int steps = terrain.isOpen(x, y) ? terrain.openAround(x, y) & across : 0;
    for (; steps != 0; steps &= steps - 1) {
      int step = Directions.first(steps);
      int ways = ComponentEdge.ways(terrain, moves, cell, step);
      join(localIdOf(cell), localIdOf(terrain.neighbor(cell, step)), ways);
    }
  }

  private int localIdOf(int cell) {
    Sector sector = sectors.at(terrain.x(cell), terrain.y(cell));
    return sector.firstId + sector.localId(terrain.x(cell), terrain.y(cell));
  }

  private void join(int localId, int other, int ways) {
    if (ways == ComponentEdge.BOTH_WAYS) {
      components.join(localId, other);
    } else if (ways != 0) {
      oneWaySteps.add(ways == ComponentEdge.OUTWARD ? pair(localId, other) : pair(other, localId));
    }
  }

  private void joinWeakComponents() {
    weakComponents.clear();
    weakComponents.add(oneWaySteps.isEmpty() ? 0 : components.size());
    for (int i = 0; i < oneWaySteps.size(); i++) {
      weakComponents.join(componentLeft(i), componentEntered(i));
    }
  }
}
