package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/**
 * A grid's sectors, and the edges between their local components. An edit outdates only the sectors
 * near it.
 */
final class Sectors {
  private static final int SIDE = Sector.SIDE;

  final Sector[] all;

  private final Terrain terrain;
  private final Moves moves;
  private final int columns;
  private final SectorSteps steps;
  private final UnionFind runs = new UnionFind();
  private final IntArrayList found = new IntArrayList();

  // The sectors that need new labels, and those that need new edges.
  private final BitSet unlabelled;
  private final BitSet unjoined;

  /** Whether the local components or their edges have changed since {@link #takeGraphChange}. */
  private boolean graphChanged;

  Sectors(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    steps = new SectorSteps(terrain, moves);
    columns = (terrain.width() + SIDE - 1) / SIDE;
    all = new Sector[columns * ((terrain.height() + SIDE - 1) / SIDE)];
    for (int i = 0; i < all.length; i++) {
      all[i] = new Sector(terrain, i % columns * SIDE, i / columns * SIDE);
    }
    unlabelled = new BitSet(all.length);
    unjoined = new BitSet(all.length);
  }

  private int indexAt(int x, int y) {
    return y / SIDE * columns + x / SIDE;
  }

  Sector at(int x, int y) {
    return all[indexAt(x, y)];
  }

  Sector beside(Sector sector, int direction) {
    return at(
        sector.left + SIDE * Directions.dx(direction),
        sector.top + SIDE * Directions.dy(direction));
  }

  /** Notes that the walls or edges at a cell have changed. */
  void outdate(int x, int y) {
    unlabelled.set(indexAt(x, y));
  }

  boolean isOutdated() {
    return !unlabelled.isEmpty() || !unjoined.isEmpty();
  }

  /** Updates the labels or the edges of one outdated sector. */
  void updateOne(boolean seamsMatter) {
    boolean labels = !unlabelled.isEmpty();
    BitSet waiting = labels ? unlabelled : unjoined;
    int index = waiting.length() - 1;
    waiting.clear(index);
    if (labels) {
      label(all[index], seamsMatter);
    } else {
      findEdges(all[index]);
    }
  }

  /** Returns whether the local components must be joined again, and clears that flag. */
  boolean takeGraphChange() {
    boolean was = graphChanged;
    graphChanged = false;
    return was;
  }

  private void label(Sector sector, boolean seamsMatter) {
    int before = sector.localCount();
    steps.read(sector.left, sector.top, sector.width, sector.height);
    sector.label(steps, runs);
    found.clear();
    sector.listInnerEdges(steps, found);
    keepFound(sector.innerEdges);
    boolean atBorder =
        sector.left == 0
            || sector.top == 0
            || !terrain.contains(sector.left + SIDE, sector.top + SIDE);
    graphChanged |= sector.localCount() != before || (seamsMatter && atBorder);
    for (int dx = -SIDE; dx <= SIDE; dx += SIDE) {
      outdateEdges(sector.left + dx, sector.top - SIDE);
      // A breakable wall at this sector's corner may block a diagonal step of the sector to the
      // east.
      outdateEdges(sector.left + dx, sector.top);
    }
  }

  private void outdateEdges(int x, int y) {
    if (terrain.contains(x, y)) {
      unjoined.set(indexAt(x, y));
    }
  }

  private void findEdges(Sector sector) {
    found.clear();
    int right = sector.left + sector.width - 1;
    int bottom = sector.top + sector.height - 1;
    long eastSide = terrain.columns().word(right, sector.top);
    long southSide = terrain.rows().word(bottom, sector.left);
    int spread = steps.needDiagonals() ? 1 : 0;
    for (int shift = -spread; shift <= spread; shift++) {
      long beyond = terrain.columns().shifted(right + 1, sector.top, shift);
      for (long rest = samples(eastSide & beyond, shift); rest != 0; rest &= rest - 1) {
        int y = sector.top + Long.numberOfTrailingZeros(rest);
        // The sector to the north-east already lists this edge as one to its south-west.
        if (y + shift >= sector.top) {
          addEdge(sector, right, y, Directions.of(1, shift));
        }
      }
      beyond = terrain.rows().shifted(bottom + 1, sector.left, shift);
      for (long rest = samples(southSide & beyond, shift); rest != 0; rest &= rest - 1) {
        int x = sector.left + Long.numberOfTrailingZeros(rest);
        addEdge(sector, x, bottom, Directions.of(shift, 1));
      }
    }
    keepFound(sector.edges);
  }

  /**
   * Returns the border cells to test. Without barriers, one cell is enough for a run of straight
   * steps. Diagonal steps may end in different sectors, so all are tested.
   */
  private long samples(long touching, int shift) {
    return shift == 0 && !terrain.hasBarriers() ? Sector.firstOfEachRun(touching) : touching;
  }

  private void addEdge(Sector sector, int x, int y, int step) {
    int ways = ComponentEdge.ways(terrain, moves, terrain.cell(x, y), step);
    if (ways == 0) {
      return;
    }
    int toX = x + Directions.dx(step);
    int toY = y + Directions.dy(step);
    Sector other = at(toX, toY);
    int direction =
        Directions.of((other.left - sector.left) / SIDE, (other.top - sector.top) / SIDE);
    int edge = ComponentEdge.of(sector.localId(x, y), direction, other.localId(toX, toY), ways);
    if (found.isEmpty() || found.getInt(found.size() - 1) != edge) {
      found.add(edge);
    }
  }

  /**
   * Copies the edges that were found to a list, sorted and without duplicates, and notes whether
   * the list has changed.
   */
  private void keepFound(IntArrayList list) {
    int[] edges = found.elements();
    IntArrays.quickSort(edges, 0, found.size());
    int count = 0;
    for (int i = 0; i < found.size(); i++) {
      if (count == 0 || edges[i] != edges[count - 1]) {
        edges[count++] = edges[i];
      }
    }
    found.size(count);
    if (!found.equals(list)) {
      graphChanged = true;
      list.clear();
      list.addElements(0, edges, 0, count);
    }
  }
}
