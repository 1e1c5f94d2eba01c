package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The g-costs and the open list of the {@link AbstractSearch}.
 *
 * <p>Clusters have two levels: one of level 1 is 16 steps a side, and one of level 2 has 4 by 4 of
 * those as its children. When the search reaches a cluster, it chooses a {@link Detail}: whether to
 * cross the cluster by its entrances, by its cells or by its children. It then begins a {@link
 * Visit}, which is its record for that cluster, with a <em>slot</em> for each entrance or each
 * cell. A state is a visit and a slot. Neighbouring clusters share their border cells, so one cell
 * can have a state in each.
 *
 * <p>An entrance is open, closed for good, or <em>idle</em>. An idle one is skipped because it
 * promises little, but it opens again if a clearly cheaper path reaches it.
 *
 * <p>The library's common search loop does not serve here, because it needs all its states in
 * advance. The bit sets here also let many entrances go idle at once, and let a cluster be queued
 * only for its best entrance.
 */
final class Frontier extends QueryPart {
  static final int EMPTY = -1;

  /** The state that stands for every target. */
  static final int FINISH = -2;

  /** The origin of the start. */
  static final int NO_ORIGIN = -3;

  // The lowest bits of an entrance's g-cost are a tag. The tag is the entrance by which the path
  // came into the cluster, or else one of these two values. In a key of the open list, the same
  // bits name the entrance itself.
  static final int FROM_OUTSIDE = Cluster.MOST_ENTRANCES;
  static final int FROM_START = FROM_OUTSIDE + 1;
  private static final int TAG = 2 * Cluster.MOST_ENTRANCES - 1;

  /** The g-cost of a state with no path. Paths that cost even more are left to the exact search. */
  private static final long NO_COST = 1L << 61;

  /** The heuristic is normally raised by a 256th, which breaks ties toward the targets. */
  private static final int FULL_SCALE = 257;

  /**
   * The search gives up once it has this many slots for each cluster of the grid. A cluster that is
   * searched cell by cell takes three times as many.
   */
  private static final long MOST_SLOTS_A_VISIT = 96;

  // Two paths to an entrance count as equally good if they differ by no more than the slack. The
  // slack is at most this many expensive steps, and at most a sixteenth of the rise in f-cost since
  // the start, which keeps it small on short trips.
  private static final int SLACK_STEPS = 6;
  private static final int SLACK_SHIFT = 4;

  private final HeapOpenList queue = new HeapOpenList(1024);

  private Visit[] visits = {};
  private int visitCount;

  // These have an entry for each slot of each visit. An origin is a state's parent: the same border
  // cell in the neighbouring cluster, or the start of a link. It can also encode a step within the
  // cluster.
  private long[] gCosts = {};
  private long[] heuristics = {};
  private int[] origins = {};
  private int slotCount;

  private long key;
  private long firstKey;
  private long mostSlack;

  /** The factor by which the heuristic is multiplied, in 256ths. */
  private long scale;

  Frontier(QueryContext context) {
    super(context);
  }

  /** Makes room for a search that comes to every cluster, so that few searches have to allocate. */
  void reserve() {
    int had = visits.length;
    if (had < layout.level1Count() + layout.level2Count()) {
      visits = Arrays.copyOf(visits, layout.level1Count() + layout.level2Count());
      for (int i = had; i < visits.length; i++) {
        visits[i] = new Visit(i, layout.level1(0, 0));
      }
      queue.reserve(visits.length + 4 * Level1Cluster.CELL_COUNT);
      reserveSlots(
          8 * layout.level1Count() + Math.min(layout.level1Count(), 16) * Level1Cluster.CELL_COUNT);
    }
  }

  private void reserveSlots(int count) {
    gCosts = LongArrays.grow(gCosts, count);
    heuristics = LongArrays.ensureCapacity(heuristics, gCosts.length);
    origins = IntArrays.ensureCapacity(origins, gCosts.length);
  }

  void clear() {
    long cheapStep = (long) Costs.STRAIGHT * context.lowCost();
    long expensiveStep = Math.min((long) Costs.STRAIGHT * terrain.highestCost(), 6 * cheapStep);
    queue.cleared(Level2Cluster.SPAN * (cheapStep + expensiveStep));
    key = 0;
    firstKey = Costs.INFINITE;
    mostSlack = SLACK_STEPS * expensiveStep;
    // The heuristic ignores a few cheap cells. This search cannot reopen a closed entrance, so it
    // lowers the heuristic by the share of the trip that those cells could save.
    long trip =
        targets.minWalk(request.startX, request.startY, request.startX, request.startY)
                * context.lowCost()
            + 1;
    long saving = Math.min(context.workspace.heuristic.maxOverestimate(2 * trip), trip);
    scale = FULL_SCALE - FULL_SCALE * saving / trip;
    visitCount = 0;
    slotCount = 0;
  }

  void forEachVisited(AreaVisitor visitor) {
    for (int i = 0; i < visitCount; i++) {
      Cluster cluster = visits[i].cluster;
      if (visits[i].detail != Detail.CHILDREN) {
        int width = extent(terrain.width() - cluster.left, cluster.span);
        visitor.visit(
            cluster.left, cluster.top, width, extent(terrain.height() - cluster.top, cluster.span));
      }
    }
  }

  /**
   * A cluster's last row and column are reported with its neighbour, unless the grid ends there.
   */
  private static int extent(int cellsLeft, int span) {
    return cellsLeft <= span + 1 ? cellsLeft : span;
  }

  /** Whether so many clusters are searched cell by cell that plain A* would be faster. */
  boolean isFull() {
    return slotCount > MOST_SLOTS_A_VISIT * Math.max(visits.length, 256);
  }

  /** How many level 1 clusters the search had reached before its f-cost rose to a limit. */
  int clustersVisitedBelow(long keyLimit) {
    int clusters = 0;
    for (int i = 0; i < visitCount && visits[i].firstKey < keyLimit; i++) {
      if (visits[i].detail != Detail.CHILDREN) {
        clusters +=
            visits[i].cluster instanceof Level1Cluster
                ? 1
                : Level2Cluster.SPLIT * Level2Cluster.SPLIT;
      }
    }
    return clusters;
  }

  /** The visit to a cluster that {@linkplain #hasVisited has been visited}. */
  Visit visitTo(Cluster cluster) {
    return visits[cluster.visit];
  }

  Visit visitOf(int state) {
    return visits[Visit.indexOf(state)];
  }

  boolean hasVisited(Cluster cluster) {
    return cluster.visit < visitCount && visits[cluster.visit].cluster == cluster;
  }

  /**
   * The detail in which the search has crossed a level 1 cluster or its whole parent, or null if it
   * has done neither.
   */
  @Nullable Detail detailAt(int column, int row) {
    Cluster cluster = context.graph.layout.level2(column, row);
    if (hasVisited(cluster) && visits[cluster.visit].detail == Detail.CHILDREN) {
      cluster = context.graph.layout.level1(column, row);
    }
    return hasVisited(cluster) ? visits[cluster.visit].detail : null;
  }

  /** Whether the search has crossed any cluster that a rectangle of cells overlaps. */
  boolean hasVisitedAny(int left, int top, int right, int bottom) {
    for (int y = top; y <= bottom; y += stepsToBorder(terrain.wrapY(y), terrain.height())) {
      for (int x = left; x <= right; x += stepsToBorder(terrain.wrapX(x), terrain.width())) {
        if (detailAt(layout.columnAt(x), layout.rowAt(y)) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The distance from an x or y to the next border. The last cluster before a seam may be narrow.
   */
  private static int stepsToBorder(int at, int gridSide) {
    return Math.max(
        Math.min(Level1Cluster.SPAN - (at & (Level1Cluster.SPAN - 1)), gridSide - at), 1);
  }

  void beginVisit(Cluster cluster, Detail detail, boolean mayHoldTargets) {
    cluster.visit = visitCount;
    Visit visit = visits[visitCount++];
    visit.cluster = cluster;
    visit.detail = detail;
    visit.mayHoldTargets = mayHoldTargets;
    visit.first = slotCount;
    visit.open = 0;
    visit.closed = 0;
    visit.idle = 0;
    visit.firstKey = key;
    visit.key = NO_COST;
    slotCount +=
        detail == Detail.CELLS
            ? Level1Cluster.CELL_COUNT
            : detail == Detail.CHILDREN ? 0 : cluster.entranceCount;
    reserveSlots(slotCount);
    Arrays.fill(gCosts, visit.first, slotCount, NO_COST);
  }

  /** The lowest g-cost found for a slot. If there is none, this is more than any path costs. */
  long cost(Visit visit, int slot) {
    return gCosts[visit.first + slot];
  }

  /**
   * The entrance from which the path to another one came, or {@link #FROM_OUTSIDE} or {@link
   * #FROM_START}.
   */
  int tag(Visit visit, int entrance) {
    return (int) gCosts[visit.first + entrance] & TAG;
  }

  int origin(Visit visit, int slot) {
    return origins[visit.first + slot];
  }

  /** Encodes the origin of a cell that was reached by a step within its cluster. */
  static int byStep(int direction) {
    return NO_ORIGIN - 1 - direction;
  }

  /** Decodes the direction of such a step. The result is negative for any other origin. */
  static int stepOf(int origin) {
    return NO_ORIGIN - 1 - origin;
  }

  private long heuristic(Visit visit, int slot) {
    int x = terrain.wrapX(visit.x(slot));
    int y = terrain.wrapY(visit.y(slot));
    long h = Math.min(context.workspace.heuristic.hCost(terrain.cell(x, y), x, y), NO_COST);
    return (h >> 8) * scale;
  }

  /** Offers a path to a cell of a cluster that is searched cell by cell. */
  void offerCell(Visit visit, int local, long g, int origin) {
    int at = visit.first + local;
    if (g < gCosts[at]) {
      if (gCosts[at] == NO_COST) {
        // Only the start has a g-cost of 0. It may be blocked, and then it has no heuristic.
        heuristics[at] = g == 0 ? 0 : heuristic(visit, local);
      }
      gCosts[at] = g;
      origins[at] = origin;
      queue.push(g + heuristics[at], visit.state(local));
    }
  }

  /**
   * Offers a path to an entrance. With {@link #FROM_START}, the origin is the start's local cell.
   */
  void offerEntrance(Visit visit, int entrance, long g, int tag, int origin) {
    int at = visit.first + entrance;
    // The cost is rounded up. A path could otherwise gain by going back and forth between a cell
    // and the entrance on it.
    long gCost = retag(g + TAG, tag);
    if (gCost < gCosts[at] && (visit.closed >> entrance & 1) == 0) {
      admit(visit, 1L << entrance);
      gCosts[at] = gCost;
      origins[at] = origin;
      queueIfBetter(visit, retag(gCost, entrance) + heuristics[at]);
    }
  }

  void offerFinish(long g) {
    queue.push(g, FINISH);
  }

  private static long retag(long gCost, int tag) {
    return (gCost & ~TAG) | tag;
  }

  /** Opens a set of entrances, and computes the heuristic of those that were not open. */
  private void admit(Visit visit, long entrances) {
    for (long rest = entrances & ~visit.open; rest != 0; rest &= rest - 1) {
      int entrance = Long.numberOfTrailingZeros(rest);
      heuristics[visit.first + entrance] = heuristic(visit, entrance) & ~TAG;
    }
    visit.open |= entrances;
    visit.idle &= ~entrances;
  }

  private void queueIfBetter(Visit visit, long entranceKey) {
    if (entranceKey < visit.key) {
      visit.key = entranceKey;
      queue.push(entranceKey, visit.state((int) entranceKey & TAG));
    }
  }

  /**
   * Closes an entrance by which a path comes into a cluster. Returns false if it was already
   * closed.
   */
  boolean enter(Visit visit, int entrance, long g, int origin) {
    long bit = 1L << entrance;
    if ((visit.closed & bit) != 0) {
      return false;
    }
    close(visit, bit);
    gCosts[visit.first + entrance] = retag(g, FROM_OUTSIDE);
    origins[visit.first + entrance] = origin;
    return true;
  }

  /**
   * Sets aside the entrances of a border that both of its clusters have reached at about the same
   * cost, since going through them would gain almost nothing. On open ground that is most of them.
   * The entrances are given as a set of the first cluster's, and the offset converts an index to
   * the other's.
   */
  void setAsideIdle(Visit one, long entrances, Visit other, int offset) {
    long slack = slack(one);
    long idle = 0;
    for (long rest = entrances & one.open & Long.rotateRight(other.open, offset);
        rest != 0;
        rest &= rest - 1) {
      int entrance = Long.numberOfTrailingZeros(rest);
      long gain = gCosts[other.first + entrance + offset] - gCosts[one.first + entrance];
      idle |= ((slack - gain) | (slack + gain)) >= 0 ? rest & -rest : 0;
    }
    one.idle |= idle;
    one.open &= ~idle;
    other.idle |= Long.rotateLeft(idle, offset);
    other.open &= ~other.idle;
  }

  private long slack(Visit visit) {
    return Math.min(mostSlack, (key - firstKey) >> SLACK_SHIFT)
        >> (visit.cluster instanceof Level1Cluster ? 1 : 0);
  }

  private static void close(Visit visit, long entrances) {
    visit.closed |= entrances;
    visit.open &= ~entrances;
  }

  /**
   * Offers the stored paths from a closed entrance to the others of its cluster. An idle entrance
   * opens again if its new path is cheaper by more than the slack.
   */
  void cross(Visit visit, int from) {
    Cluster cluster = visit.cluster;
    int row = cluster.row(from);
    long entrances = cluster.reachable(row) & ~visit.closed;
    int first = visit.first;
    long tagged = retag(gCosts[first + from], from);
    long handicap = tagged + slack(visit);
    for (long rest = entrances & visit.idle; rest != 0; rest &= rest - 1) {
      int entrance = Long.numberOfTrailingZeros(rest);
      long gain = gCosts[first + entrance] - handicap - cluster.cost(row, entrance);
      entrances ^= rest & -rest & (gain >> 63);
    }
    admit(visit, entrances);
    long best = NO_COST;
    for (; entrances != 0; entrances &= entrances - 1) {
      int entrance = Long.numberOfTrailingZeros(entrances);
      long gCost = Branchless.min(gCosts[first + entrance], tagged + cluster.cost(row, entrance));
      gCosts[first + entrance] = gCost;
      best = Branchless.min(best, retag(gCost, entrance) + heuristics[first + entrance]);
    }
    queueIfBetter(visit, best);
  }

  /**
   * Takes the state with the lowest f-cost, and closes it if it is an entrance. May return {@link
   * #FINISH} or {@link #EMPTY}.
   */
  int pop() {
    for (int state = queue.pop(); state != OpenList.EMPTY; state = queue.pop()) {
      key = queue.lastKey();
      firstKey = Math.min(firstKey, key);
      if (state == FINISH || isDue(visitOf(state), Visit.slotOf(state))) {
        return state;
      }
    }
    return EMPTY;
  }

  /**
   * Whether a state from the queue is still current. A cluster is queued again for its next best
   * entrance.
   */
  private boolean isDue(Visit visit, int slot) {
    if (visit.detail == Detail.CELLS) {
      return key == gCosts[visit.first + slot] + heuristics[visit.first + slot];
    }
    if (key != visit.key) {
      return false;
    }
    long bit = 1L << slot;
    boolean due = (visit.open & bit) != 0;
    close(visit, bit);
    long best = NO_COST;
    for (long rest = visit.open; rest != 0; rest &= rest - 1) {
      int entrance = Long.numberOfTrailingZeros(rest);
      int at = visit.first + entrance;
      best = Branchless.min(best, retag(gCosts[at], entrance) + heuristics[at]);
    }
    visit.key = NO_COST;
    queueIfBetter(visit, best);
    return due;
  }

  /** The f-cost of the state that was taken last. */
  long key() {
    return key;
  }
}
