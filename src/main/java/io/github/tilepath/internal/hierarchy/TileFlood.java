package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;

/**
 * The cheapest ways from a place of a {@link TileCopy} to all others. Most of the time after an
 * edit goes here, so it has a loop of its own, in which a set of places is a few words. Its buckets
 * are wider than a step, so now and then a place improves and is expanded again.
 */
final class TileFlood {
  private static final int MASK = TileCopy.ROOM - 1;
  private static final int WORDS = (Tile.PLACES + 63) / 64;
  private static final int BUCKETS = Integer.SIZE;
  private static final long UNLABELLED = 1L << 62;

  /** A bucket is about 2 to this power of the cheapest steps wide. */
  private static final int WIDTH_SHIFT = 2;

  private final TileCopy copy;
  private final Moves moves;
  private final long[] labels = new long[TileCopy.ROOM];
  private final byte[] arrivals = new byte[TileCopy.ROOM];

  /** A ring of sets of places, each followed by spare words. */
  private final long[] buckets = new long[BUCKETS * 8];

  /** The places that have improved since they were last expanded. */
  private final long[] waiting = new long[8];

  /** A bit for each bucket that has places, from the current one on. */
  private int occupied;

  private long current;
  private int shift;

  TileFlood(TileCopy copy, Moves moves) {
    this.copy = copy;
    this.moves = moves;
  }

  void floodFrom(int source) {
    Arrays.fill(labels, 0, Tile.PLACES, UNLABELLED);
    Arrays.fill(arrivals, 0, Tile.PLACES, (byte) Tile.UNREACHED);
    shift = 63 - Long.numberOfLeadingZeros((long) copy.cheapest * Costs.STRAIGHT) + WIDTH_SHIFT;
    current = 0;
    open(source, 0, Directions.NONE);
    while (occupied != 0) {
      int passed = Integer.numberOfTrailingZeros(occupied);
      current += passed;
      occupied = (occupied >>> passed) & ~1;
      drain(((int) current & (BUCKETS - 1)) * 8);
    }
  }

  private void drain(int bucket) {
    for (int word = 0; word < WORDS; word++) {
      long places = buckets[bucket + word] & waiting[word];
      buckets[bucket + word] = 0;
      for (; places != 0; places &= places - 1) {
        waiting[word] &= ~(places & -places);
        expand((word << 6 | Long.numberOfTrailingZeros(places)) & MASK);
      }
    }
  }

  private void open(int place, long g, int arrival) {
    labels[place & MASK] = g;
    arrivals[place & MASK] = (byte) arrival;
    // What lies beyond the ring goes in its last bucket.
    int ahead = Math.max((int) Keys.min((g >> shift) - current, BUCKETS - 1), 0);
    occupied |= 1 << ahead;
    buckets[(((int) current + ahead) & (BUCKETS - 1)) * 8 + (place >> 6 & 7)] |= 1L << place;
    waiting[place >> 6 & 7] |= 1L << place;
  }

  private void expand(int place) {
    long g = labels[place];
    if (copy.level[place]) {
      int onward =
          moves.canonical(copy.phases[place], arrivals[place], copy.openNeighbors[place] & 0xFF);
      for (; onward != 0; onward &= onward - 1) {
        run(place, g, Directions.first(onward));
      }
      return;
    }
    // Whether a neighbour improves is a coin toss, so all are compared first, with no branch.
    long diagonal = moves.longestStep();
    int better =
        improves(place + 1, g, Costs.STRAIGHT) << Directions.EAST
            | improves(place - 1, g, Costs.STRAIGHT) << Directions.WEST
            | improves(place + Tile.SIDE, g, Costs.STRAIGHT) << Directions.SOUTH
            | improves(place - Tile.SIDE, g, Costs.STRAIGHT) << Directions.NORTH
            | improves(place + Tile.SIDE + 1, g, diagonal) << Directions.of(1, 1)
            | improves(place - Tile.SIDE - 1, g, diagonal) << Directions.of(-1, -1)
            | improves(place - Tile.SIDE + 1, g, diagonal) << Directions.of(1, -1)
            | improves(place + Tile.SIDE - 1, g, diagonal) << Directions.of(-1, 1);
    for (better &= copy.steps[place]; better != 0; better &= better - 1) {
      int direction = Directions.first(better);
      int next = (place + Tile.offset(direction)) & MASK;
      long nextG = g + copy.costs[next] * moves.length(direction);
      if (copy.highestToll != 0) {
        nextG += (long) copy.tolls[place * Directions.COUNT + direction] * Costs.STRAIGHT;
      }
      if (nextG < labels[next]) {
        open(next, nextG, direction);
      }
    }
  }

  private int improves(int place, long g, long length) {
    return (int) ((g + copy.costs[place & MASK] * length - labels[place & MASK]) >>> 63);
  }

  /** Labels, unqueued, the places from which the only step worth taking is straight on. */
  private void run(int from, long fromG, int direction) {
    long stepCost = copy.costs[from] * moves.length(direction);
    int offset = Tile.offset(direction);
    int place = (from + offset) & MASK;
    for (long g = fromG + stepCost; g < labels[place]; g += stepCost) {
      int onward = moves.canonical(copy.phases[place], direction, copy.openNeighbors[place] & 0xFF);
      if (!copy.level[place] || (onward & ~(1 << direction)) != 0) {
        open(place, g, direction);
        return;
      }
      labels[place] = g;
      arrivals[place] = (byte) direction;
      if (onward == 0) {
        return;
      }
      place = (place + offset) & MASK;
    }
  }

  /** From the last flood's place, or {@link Costs#INFINITE}. */
  long cost(int place) {
    return labels[place] == UNLABELLED ? Costs.INFINITE : labels[place];
  }

  /** Writes the last flood's ways as a tree. */
  void writeTree(int[] ints, int tree) {
    for (int i = 0; i < Tile.TREE_INTS; i++) {
      int packed = 0;
      for (int place = 0; place < 8; place++) {
        packed |= arrivals[(8 * i + place) & MASK] << (4 * place);
      }
      ints[tree + i] = packed;
    }
  }
}
