package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The labels and the open list of a search over doors. Unlike the common loop, it gives an area its
 * slots only when the search comes there, and keeps its open and closed doors as sets. So a tile
 * can be gone through cell by cell, and doors that gain nothing are closed several at a time, which
 * saves up to half the expansions. An area is queued once, for its best door.
 */
final class Frontier extends QueryPart {
  static final int EMPTY = -1;

  /** The state that stands for every target. */
  static final int FINISH = -2;

  /** The origin of the start. */
  static final int NO_ORIGIN = -3;

  // A door's label is its cost, and in place of the lowest bits the door that its way through the
  // area came from, or one of these.
  static final int FROM_OUTSIDE = Area.MOST_DOORS;
  static final int FROM_START = FROM_OUTSIDE + 1;
  private static final int TAG = 2 * Area.MOST_DOORS - 1;

  /**
   * Above any label, and far from overflowing. Ways that cost more are left to the exact search.
   */
  private static final long UNLABELLED = 1L << 61;

  /** Estimates are raised by one part in 2 to this power, so that ties go toward the targets. */
  private static final int TIE_SHIFT = 8;

  /** Over all areas: about what a third of the tiles take, cell by cell. */
  private static final long MOST_SLOTS_A_VISIT = 96;

  // Two ways to a door of a cluster count as equal if they differ by no more than so many dear
  // steps, and by no more than one part in so many of what the first estimate has proved too low.
  private static final int SLACK_STEPS = 6;
  private static final int SLACK_SHIFT = 4;

  private final Estimator estimator;
  private final HeapOpenList queue = new HeapOpenList(1024);

  private Visit[] visits = {};
  private int visitCount;

  // For each slot of each visit. An origin is a state at the same cell or before a link, or a step.
  private long[] labels = {};
  private long[] estimates = {};
  private int[] origins = {};
  private int slotCount;

  private long key;
  private long firstKey;
  private long mostSlack;

  Frontier(QueryContext context) {
    super(context);
    estimator = context.workspace.estimator;
  }

  /** Makes room for a search that comes to every area, so that few will need more. */
  void reserve() {
    int had = visits.length;
    if (had < tiling.tileCount() + tiling.clusterCount()) {
      visits = Arrays.copyOf(visits, tiling.tileCount() + tiling.clusterCount());
      for (int i = had; i < visits.length; i++) {
        visits[i] = new Visit(i, tiling.tile(0, 0));
      }
      queue.reserve(visits.length + 4 * Tile.PLACES);
      reserveSlots(8 * tiling.tileCount() + Math.min(tiling.tileCount(), 16) * Tile.PLACES);
    }
  }

  private void reserveSlots(int count) {
    labels = LongArrays.grow(labels, count);
    estimates = LongArrays.ensureCapacity(estimates, labels.length);
    origins = IntArrays.ensureCapacity(origins, labels.length);
  }

  void clear() {
    long cheapStep = (long) Costs.STRAIGHT * context.lowCost();
    long dearStep = Math.min((long) Costs.STRAIGHT * terrain.highestCost(), 6 * cheapStep);
    queue.cleared(Cluster.SPAN * (cheapStep + dearStep));
    key = 0;
    firstKey = Costs.INFINITE;
    mostSlack = SLACK_STEPS * dearStep;
    visitCount = 0;
    slotCount = 0;
  }

  void forEachVisited(AreaVisitor visitor) {
    for (int i = 0; i < visitCount; i++) {
      Area area = visits[i].area;
      if (visits[i].passage != Passage.BY_TILES) {
        int width = extent(terrain.width() - area.left, area.span);
        visitor.visit(area.left, area.top, width, extent(terrain.height() - area.top, area.span));
      }
    }
  }

  /** An area's last line is left to its neighbour, unless the grid ends there. */
  private static int extent(int cellsLeft, int span) {
    return cellsLeft <= span + 1 ? cellsLeft : span;
  }

  /**
   * Whether so many tiles are gone through cell by cell that a search over cells would do better.
   */
  boolean isFull() {
    return slotCount > MOST_SLOTS_A_VISIT * Math.max(visits.length, 256);
  }

  /** How many tiles the areas hold that the search came to below an f-cost. */
  int tilesVisitedBelow(long keyLimit) {
    int tiles = 0;
    for (int i = 0; i < visitCount && visits[i].firstKey < keyLimit; i++) {
      if (visits[i].passage != Passage.BY_TILES) {
        tiles += visits[i].area instanceof Tile ? 1 : Cluster.TILES * Cluster.TILES;
      }
    }
    return tiles;
  }

  /** The visit to an area that {@linkplain #hasVisited has been visited}. */
  Visit visitTo(Area area) {
    return visits[area.visit];
  }

  Visit visitOf(int state) {
    return visits[Visit.indexOf(state)];
  }

  boolean hasVisited(Area area) {
    return area.visit < visitCount && visits[area.visit].area == area;
  }

  /** How the search has gone through a tile or its whole cluster, or null if it has not. */
  @Nullable Passage passageAt(int column, int row) {
    Area area = context.graph.tiling.cluster(column, row);
    if (hasVisited(area) && visits[area.visit].passage == Passage.BY_TILES) {
      area = context.graph.tiling.tile(column, row);
    }
    return hasVisited(area) ? visits[area.visit].passage : null;
  }

  /** Whether the search has come to any tile that a rectangle of cells overlaps. */
  boolean hasVisitedAny(int left, int top, int right, int bottom) {
    for (int y = top; y <= bottom; y += stepsToLine(terrain.wrapY(y), terrain.height())) {
      for (int x = left; x <= right; x += stepsToLine(terrain.wrapX(x), terrain.width())) {
        if (passageAt(tiling.columnAt(x), tiling.rowAt(y)) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /** The distance from a column or row to the next line. The last tile may be narrow. */
  private static int stepsToLine(int at, int gridSide) {
    return Math.max(Math.min(Tile.SPAN - (at & (Tile.SPAN - 1)), gridSide - at), 1);
  }

  void beginVisit(Area area, Passage passage, boolean mayHoldTargets) {
    area.visit = visitCount;
    Visit visit = visits[visitCount++];
    visit.area = area;
    visit.passage = passage;
    visit.mayHoldTargets = mayHoldTargets;
    visit.first = slotCount;
    visit.open = 0;
    visit.closed = 0;
    visit.idle = 0;
    visit.firstKey = key;
    visit.key = UNLABELLED;
    slotCount +=
        passage == Passage.BY_CELLS
            ? Tile.PLACES
            : passage == Passage.BY_TILES ? 0 : area.doorCount;
    reserveSlots(slotCount);
    Arrays.fill(labels, visit.first, slotCount, UNLABELLED);
  }

  /** The least cost found to a slot; if there is none, more than any way costs. */
  long cost(Visit visit, int slot) {
    return labels[visit.first + slot];
  }

  /**
   * The door that the way to another came from, or {@link #FROM_OUTSIDE} or {@link #FROM_START}.
   */
  int tag(Visit visit, int door) {
    return (int) labels[visit.first + door] & TAG;
  }

  int origin(Visit visit, int slot) {
    return origins[visit.first + slot];
  }

  /** The origin of a place that a step in its own tile leads to. */
  static int byStep(int direction) {
    return NO_ORIGIN - 1 - direction;
  }

  /** The direction of such a step, or less than 0 for any other origin. */
  static int stepOf(int origin) {
    return NO_ORIGIN - 1 - origin;
  }

  private long estimate(Visit visit, int slot) {
    int x = terrain.wrapX(visit.x(slot));
    int y = terrain.wrapY(visit.y(slot));
    long estimate = Math.min(estimator.estimate(terrain.cell(x, y), x, y), UNLABELLED);
    return estimate + (estimate >> TIE_SHIFT);
  }

  /** Offers a way to a place of a visit that goes cell by cell. */
  void offerPlace(Visit visit, int place, long g, int origin) {
    int at = visit.first + place;
    if (g < labels[at]) {
      if (labels[at] == UNLABELLED) {
        // Only the start costs nothing, and it may be blocked.
        estimates[at] = g == 0 ? 0 : estimate(visit, place);
      }
      labels[at] = g;
      origins[at] = origin;
      queue.push(g + estimates[at], visit.state(place));
    }
  }

  /** Offers a way to a door. With {@link #FROM_START}, the origin is the place of the start. */
  void offerDoor(Visit visit, int door, long g, int tag, int origin) {
    int at = visit.first + door;
    // Rounded up, or a way could gain by going to and fro between a cell and its door.
    long label = retag(g + TAG, tag);
    if (label < labels[at] && (visit.closed >> door & 1) == 0) {
      admit(visit, 1L << door);
      labels[at] = label;
      origins[at] = origin;
      queueIfBetter(visit, retag(label, door) + estimates[at]);
    }
  }

  void offerFinish(long g) {
    queue.push(g, FINISH);
  }

  private static long retag(long label, int tag) {
    return (label & ~TAG) | tag;
  }

  private void admit(Visit visit, long doors) {
    for (long rest = doors & ~visit.open; rest != 0; rest &= rest - 1) {
      int door = Long.numberOfTrailingZeros(rest);
      estimates[visit.first + door] = estimate(visit, door) & ~TAG;
    }
    visit.open |= doors;
    visit.idle &= ~doors;
  }

  private void queueIfBetter(Visit visit, long doorKey) {
    if (doorKey < visit.key) {
      visit.key = doorKey;
      queue.push(doorKey, visit.state((int) doorKey & TAG));
    }
  }

  /** Closes a door by which a way comes into an area. Returns false if it was closed already. */
  boolean enter(Visit visit, int door, long g, int origin) {
    long bit = 1L << door;
    if ((visit.closed & bit) != 0) {
      return false;
    }
    close(visit, bit);
    labels[visit.first + door] = retag(g, FROM_OUTSIDE);
    origins[visit.first + door] = origin;
    return true;
  }

  /**
   * Closes the doors between two clusters that both have reached for about the same, so that going
   * through them would gain next to nothing. On open ground those are most. The doors are given as
   * a set of the first cluster's, and what the second adds to their indices.
   */
  void setAsideIdle(Visit one, long doors, Visit other, int offset) {
    long slack = slack(one);
    long idle = 0;
    for (long rest = doors & one.open & Long.rotateRight(other.open, offset);
        rest != 0;
        rest &= rest - 1) {
      int door = Long.numberOfTrailingZeros(rest);
      long gain = labels[other.first + door + offset] - labels[one.first + door];
      idle |= ((slack - gain) | (slack + gain)) >= 0 ? rest & -rest : 0;
    }
    one.idle |= idle;
    one.open &= ~idle;
    other.idle |= Long.rotateLeft(idle, offset);
    other.open &= ~other.idle;
  }

  private long slack(Visit visit) {
    return Math.min(mostSlack, (key - firstKey) >> SLACK_SHIFT)
        >> (visit.area instanceof Tile ? 1 : 0);
  }

  private static void close(Visit visit, long doors) {
    visit.closed |= doors;
    visit.open &= ~doors;
  }

  /** Offers the ways from a closed door to the others, at the costs that the area keeps. */
  void cross(Visit visit, int from) {
    Area area = visit.area;
    int row = area.row(from);
    long doors = area.exits(row) & ~visit.closed;
    int first = visit.first;
    long tagged = retag(labels[first + from], from);
    long handicap = tagged + slack(visit);
    for (long rest = doors & visit.idle; rest != 0; rest &= rest - 1) {
      int door = Long.numberOfTrailingZeros(rest);
      long gain = labels[first + door] - handicap - area.cost(row, door);
      doors ^= rest & -rest & (gain >> 63);
    }
    admit(visit, doors);
    long best = UNLABELLED;
    for (; doors != 0; doors &= doors - 1) {
      int door = Long.numberOfTrailingZeros(doors);
      long label = Keys.min(labels[first + door], tagged + area.cost(row, door));
      labels[first + door] = label;
      best = Keys.min(best, retag(label, door) + estimates[first + door]);
    }
    queueIfBetter(visit, best);
  }

  /**
   * Takes the next state, and closes it if it is a door. May be {@link #FINISH} or {@link #EMPTY}.
   */
  int pop() {
    for (int state = queue.pop(); state != OpenList.EMPTY; state = queue.pop()) {
      key = queue.floor();
      firstKey = Math.min(firstKey, key);
      if (state == FINISH || isDue(visitOf(state), Visit.slotOf(state))) {
        return state;
      }
    }
    return EMPTY;
  }

  private boolean isDue(Visit visit, int slot) {
    if (visit.passage == Passage.BY_CELLS) {
      return key == labels[visit.first + slot] + estimates[visit.first + slot];
    }
    if (key != visit.key) {
      return false;
    }
    long bit = 1L << slot;
    boolean due = (visit.open & bit) != 0;
    close(visit, bit);
    long best = UNLABELLED;
    for (long rest = visit.open; rest != 0; rest &= rest - 1) {
      int door = Long.numberOfTrailingZeros(rest);
      int at = visit.first + door;
      best = Keys.min(best, retag(labels[at], door) + estimates[at]);
    }
    visit.key = UNLABELLED;
    queueIfBetter(visit, best);
    return due;
  }

  /** That of the state that was taken last. */
  long key() {
    return key;
  }
}
