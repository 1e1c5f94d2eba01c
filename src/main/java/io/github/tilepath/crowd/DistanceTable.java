package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.HeapOpenList;
import io.github.tilepath.internal.search.OpenList;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * True distances to one position, found as they are asked for by a backward A* that resumes where
 * it left off: Reverse Resumable A* (Silver, "Cooperative Pathfinding", AIIDE 2005).
 *
 * <p>Its expansions follow from the target, the first cell asked about and the ground alone. So
 * their number is all that a saved game needs in order to know the same distances again.
 *
 * <p>It has a loop of its own because a crowd keeps many: the shared search takes memory for the
 * whole grid, and this only for the pages of cells that it has touched.
 */
final class DistanceTable {
  /** An entry of the open list is a cell, and below it the direction in which it was reached. */
  private static final int ARRIVAL_BITS = 3;

  private static final int PAGE_BITS = 3;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  /** The number of entries in a page. */
  static final int PAGE = 1 << (2 * PAGE_BITS);

  // Tables are recycled, and one that grew by small steps would do so for a long time yet.
  private static final int FEW_PAGES = 4;
  private static final int USUAL_PAGES = 128;
  private static final int USUAL_OPEN_CELLS = 768;

  private final Pool<long[]> sparePages;
  private final HeapOpenList open = new HeapOpenList(64);

  /** An entry is 0 if unseen, the distance plus 1 while open, and its complement once final. */
  private final ArrayList<long[]> pages = new ArrayList<>();

  private final IntTable pageNumbers = new IntTable();
  private int lastPageKey = -1;
  private long[] lastPage = {};

  private Ground ground;
  private int target;

  /** The cell that the search heads for, or {@link Lattice#NO_CELL} before it has begun. */
  private int focus;

  private int focusX;
  private int focusY;

  /** No way from the focus that takes a link costs less. */
  private long byLink;

  private int expansions;

  /** How many expansions had been made when the game was saved. They are made again for free. */
  private int replayTo;

  // The box of the cells that the distances depend on, but for their neighbours.
  private int left;
  private int top;
  private int right;
  private int bottom;

  /** How many units steer by this table. Owned by {@link Distances}. */
  int users;

  DistanceTable(Ground ground, Pool<long[]> sparePages) {
    this.ground = ground;
    this.sparePages = sparePages;
  }

  Ground ground() {
    return ground;
  }

  int target() {
    return target;
  }

  int pageCount() {
    return pages.size();
  }

  int expansions() {
    return Math.max(expansions, replayTo);
  }

  boolean isBlank() {
    return focus == Lattice.NO_CELL;
  }

  /** Forgets all distances. */
  void reset(Ground ground, int target) {
    this.ground = ground;
    this.target = target;
    while (!pages.isEmpty()) {
      sparePages.give(pages.remove(pages.size() - 1));
    }
    pageNumbers.clear();
    lastPageKey = -1;
    focus = Lattice.NO_CELL;
    expansions = 0;
    replayTo = 0;
    left = ground.terrain.x(target);
    right = left;
    top = ground.terrain.y(target);
    bottom = top;
  }

  /** Any new way through a change further off would start from a cell that is still open. */
  boolean isOutdated() {
    return ground.changes.touch(left, top, right, bottom, 1);
  }

  /** The distance from an open position if it has been found, or else {@link Costs#INFINITE}. */
  long known(int cell) {
    if (cell == target || isBlank()) {
      return cell == target ? 0 : Costs.INFINITE;
    }
    if (expansions < replayTo || pages.isEmpty()) {
      replay();
    }
    int x = ground.terrain.x(cell);
    int y = ground.terrain.y(cell);
    if (pageKey(x, y) != lastPageKey && !pageNumbers.contains(pageKey(x, y))) {
      return Costs.INFINITE;
    }
    long entry = page(x, y)[index(x, y)];
    return entry < 0 ? ~entry : Costs.INFINITE;
  }

  /** Searches for a distance that is not {@link #known}, until it is found to be over a limit. */
  long search(int cell, long limit) {
    if (isBlank()) {
      focus = cell;
      replay();
    }
    int x = ground.terrain.x(cell);
    int y = ground.terrain.y(cell);
    long lastKey = limit == Costs.INFINITE ? limit : limit + estimate(x, y);
    long[] page = page(x, y);
    int index = index(x, y);
    while (page[index] >= 0) {
      if (open.floor() > lastKey || !expand()) {
        return Costs.INFINITE;
      }
    }
    return ~page[index];
  }

  private void replay() {
    Terrain terrain = ground.terrain;
    focusX = terrain.x(focus);
    focusY = terrain.y(focus);
    byLink = Costs.INFINITE;
    Links links = terrain.linksOut();
    for (int link = 0; link < links.size(); link++) {
      long walk = walk(terrain.x(links.cell(link)), terrain.y(links.cell(link)));
      byLink = Math.min(byLink, walk + (long) Costs.STRAIGHT * links.cost(link));
    }
    open.cleared(4L * Costs.DIAGONAL * ground.lowestCost());
    page(terrain.x(target), terrain.y(target))[index(terrain.x(target), terrain.y(target))] = 1;
    settle(target, Directions.NONE);
    while (expansions < replayTo) {
      replayTo = expand() ? replayTo : 0;
    }
  }

  private boolean expand() {
    int entry = open.pop();
    if (entry != OpenList.EMPTY) {
      expansions++;
      settle(entry >>> ARRIVAL_BITS, entry & (Directions.COUNT - 1));
    }
    return entry != OpenList.EMPTY;
  }

  private void settle(int cell, int arrival) {
    Terrain terrain = ground.terrain;
    Moves moves = ground.moves;
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    long[] page = page(x, y);
    long distance = page[index(x, y)] - 1;
    if (distance < 0) {
      return;
    }
    page[index(x, y)] = ~distance;
    include(x, y);
    int cost = terrain.cost(cell);
    int from = terrain.isLevel(moves, cell) ? arrival : Directions.NONE;
    int steps = moves.canonical(moves.phase(x, y), from, terrain.openNeighbors(cell));
    for (; steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int nextX = terrain.wrapX(x + Directions.dx(direction));
      int nextY = terrain.wrapY(y + Directions.dy(direction));
      reach(nextX, nextY, distance + cost * moves.length(direction), direction);
    }
    if (terrain.hasFarSteps(cell)) {
      followLinksBack(cell, distance);
    }
  }

  private void followLinksBack(int cell, long distance) {
    Terrain terrain = ground.terrain;
    Links links = terrain.linksIn();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      int x = terrain.x(links.otherEnd(link));
      int y = terrain.y(links.otherEnd(link));
      include(x, y);
      if (terrain.isOpen(x, y)) {
        // The end of a link is not level, so its direction of arrival is never read.
        reach(x, y, distance + (long) Costs.STRAIGHT * links.cost(link), 0);
      }
    }
  }

  private void include(int x, int y) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }

  private void reach(int x, int y, long distance, int arrival) {
    long[] page = page(x, y);
    long entry = page[index(x, y)];
    if (entry == 0 || entry > distance + 1) {
      page[index(x, y)] = distance + 1;
      open.push(distance + estimate(x, y), ground.terrain.cell(x, y) << ARRIVAL_BITS | arrival);
    }
  }

  private long estimate(int x, int y) {
    return Math.min(walk(x, y), byLink);
  }

  private long walk(int x, int y) {
    return ground.ruler.walk(focusX, focusY, x, y) * ground.lowestCost();
  }

  private long[] page(int x, int y) {
    int key = pageKey(x, y);
    if (key != lastPageKey) {
      int number = pageNumbers.get(key, -1);
      lastPage = number < 0 ? addPage(key) : pages.get(number);
      lastPageKey = key;
    }
    return lastPage;
  }

  private long[] addPage(int key) {
    if (pages.size() == FEW_PAGES) {
      pages.ensureCapacity(USUAL_PAGES);
      pageNumbers.reserve(USUAL_PAGES);
      open.reserve(USUAL_OPEN_CELLS);
    }
    long[] page = sparePages.take();
    if (page == null) {
      page = new long[PAGE];
    }
    Arrays.fill(page, 0);
    pageNumbers.put(key, pages.size());
    pages.add(page);
    return page;
  }

  private static int pageKey(int x, int y) {
    return (y >> PAGE_BITS) << 16 | x >> PAGE_BITS;
  }

  private static int index(int x, int y) {
    return (y & PAGE_MASK) << PAGE_BITS | (x & PAGE_MASK);
  }

  void write(SaveWriter out) {
    out.cell(focus);
    out.number(expansions());
    out.cell(ground.terrain.cell(left, top));
    out.cell(ground.terrain.cell(right, bottom));
  }

  /** For a table that is blank. */
  void read(SaveReader in) {
    focus = in.cellOrNone();
    replayTo = in.integer(0, isBlank() ? 0 : Integer.MAX_VALUE);
    for (int corner = 0; corner < 2; corner++) {
      int cell = in.cell();
      include(ground.terrain.x(cell), ground.terrain.y(cell));
    }
  }
}
