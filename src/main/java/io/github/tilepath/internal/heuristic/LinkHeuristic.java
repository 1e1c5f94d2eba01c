package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.index.ComponentExits;
import io.github.tilepath.internal.index.ConnectedComponents;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The heuristic on a grid with links. From any cell, a unit walks within its connected component
 * either to a goal or to an <em>exit</em>, which is a link that starts in the component. A small
 * Dijkstra search over the exits first finds a lower bound on the cost from each exit to the goals.
 * A cell's heuristic is then the best choice between walking to a goal and walking to one of its
 * component's exits.
 *
 * <p>All components here are weakly connected ones.
 */
final class LinkHeuristic {
  /**
   * The search over the exits compares at most this many pairs. It then gives all remaining exits
   * the same bound.
   */
  static final int WORK = 1 << 15;

  /** With more exits than this, the links are priced without the unit's callbacks. */
  private static final int MOST_PRICED = 1 << 11;

  private static final int BLOCK = ChangeLog.BLOCK;

  /** The component of the first list, which is empty. */
  private static final int NO_COMPONENT = -1;

  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final ConnectedComponents components;
  private final ComponentExits byComponent;
  private final WalkHeuristic walk;
  private final StepCursor firstSteps;

  private final BitSet componentsWithGoals = new BitSet();
  private boolean goalsAnywhere;

  private Exit[] exits = {};

  /** Lists of exits. Each list starts with its component and its length. */
  private final IntArrayList lists = new IntArrayList();

  /** For each component that has an exit, the start of its list. */
  private final IntTable listOfComponent = new IntTable();

  /** For each block of cells that the search has come to, the start of its latest list. */
  private final IntTable listOfBlock = new IntTable();

  /** The exits whose bounds may still fall. */
  private final IntArrayList unsettled = new IntArrayList();

  private int cellCost;
  private int work;
  private long signature;

  private static final class Exit {
    int x;
    int y;
    int component;
    int targetX;
    int targetY;
    int targetComponent;
    long linkCost;

    /** A lower bound on the cost from this exit to a goal. */
    long bound;

    /** The bound through this exit from the middle of the block whose list is being made. */
    long fromMiddle;
  }

  LinkHeuristic(Terrain terrain, Moves moves, ConnectedComponents components, WalkHeuristic walk) {
    this.terrain = terrain;
    this.moves = moves;
    this.components = components;
    byComponent = new ComponentExits(terrain, moves, components);
    this.walk = walk;
    firstSteps = new StepCursor(terrain, moves, new UnitRules());
    ruler = new Ruler(terrain, moves);
  }

  /** A hash of all that the bounds have read from the cells and their components. */
  long signature() {
    return signature;
  }

  /**
   * Begins the set-up, given the open cells that end a search, or null if they are too many to
   * list.
   */
  void setUp(int start, @Nullable IntArrayList goalCells, UnitRules unit) {
    cellCost = walk.cellCost();
    signature = 0;
    // A blocked start may lead into several components, and an edit may join one to the goal's.
    for (firstSteps.outOf(start); firstSteps.next(); ) {
      signature = 31 * signature + components.weakComponent(firstSteps.cell());
    }
    goalsAnywhere = goalCells == null;
    componentsWithGoals.clear();
    for (int i = 0; goalCells != null && i < goalCells.size(); i++) {
      componentsWithGoals.set(components.weakComponent(goalCells.getInt(i)));
      signature = 31 * signature + components.weakComponent(goalCells.getInt(i));
    }
    byComponent.listLinks();
    readExits(unit);
    work = 0;
  }

  /** Finishes what {@link #setUp} began. Returns false if the deadline passes first. */
  boolean settle(Deadline deadline) {
    while (!unsettled.isEmpty()) {
      settleLowest();
      if (deadline.hasPassed()) {
        return false;
      }
    }
    listExits();
    return true;
  }

  private void readExits(UnitRules unit) {
    int count = byComponent.size();
    if (count > exits.length) {
      int had = exits.length;
      exits = Arrays.copyOf(exits, 2 * count);
      for (int i = had; i < exits.length; i++) {
        exits[i] = new Exit();
      }
    }
    unsettled.clear();
    Links links = terrain.linksOut();
    for (int i = 0; i < count; i++) {
      Exit exit = exits[i];
      int link = byComponent.get(i);
      exit.x = terrain.x(links.cell(link));
      exit.y = terrain.y(links.cell(link));
      exit.component = components.weakComponent(exit.x, exit.y);
      exit.targetX = terrain.x(links.otherEnd(link));
      exit.targetY = terrain.y(links.otherEnd(link));
      exit.targetComponent = components.weakComponent(exit.targetX, exit.targetY);
      long price =
          unit.isPlain() || count > MOST_PRICED
              ? (long) links.cost(link) * Costs.STRAIGHT
              : unit.priceOfLink(terrain, moves, links.cell(link), links.otherEnd(link));
      exit.linkCost = Math.min(price, Costs.MAX_HEURISTIC);
      long onFoot = direct(exit.targetX, exit.targetY, exit.targetComponent);
      exit.bound = Math.min(exit.linkCost + onFoot, Costs.MAX_HEURISTIC);

      signature =
          HashCommon.murmurHash3(signature + exit.bound + link)
              + ((long) exit.component << 32)
              + exit.targetComponent;
      unsettled.add(i);
    }
  }

  private long direct(int x, int y, int component) {
    return goalsAnywhere || componentsWithGoals.get(component)
        ? walk.from(x, y)
        : Costs.MAX_HEURISTIC;
  }

  /**
   * Takes one step of a backward Dijkstra search over the exits. The graph is so dense that a scan
   * beats a priority queue.
   */
  private void settleLowest() {
    Exit best = takeLowest();
    if (work >= WORK) {
      boundRestAt(best.bound);
      return;
    }
    for (int i = 0; i < unsettled.size(); i++) {
      Exit exit = exits[unsettled.getInt(i)];
      if (exit.targetComponent == best.component) {
        exit.bound = Math.min(exit.bound, exit.linkCost + via(best, exit.targetX, exit.targetY));
      }
    }
    work += unsettled.size();
  }

  private void boundRestAt(long bound) {
    for (int i = 0; i < unsettled.size(); i++) {
      exits[unsettled.getInt(i)].bound = bound;
    }
    unsettled.clear();
  }

  private Exit takeLowest() {
    int[] open = unsettled.elements();
    int last = unsettled.size() - 1;
    int lowest = last;
    for (int i = 0; i < last; i++) {
      lowest = exits[open[i]].bound < exits[open[lowest]].bound ? i : lowest;
    }
    Exit exit = exits[open[lowest]];
    open[lowest] = open[last];
    unsettled.size(last);
    return exit;
  }

  private long via(Exit exit, int x, int y) {
    return ruler.walk(x, y, exit.x, exit.y) * cellCost + exit.bound;
  }

  private void listExits() {
    lists.clear();
    listOfComponent.clear();

    listOfBlock.clear();
    int list = startList(NO_COMPONENT);
    for (int i = 0; i < byComponent.size(); i++) {
      if (lists.getInt(list) != exits[i].component) {
        list = startList(exits[i].component);
        listOfComponent.put(exits[i].component, list);
      }
      append(list, i);
    }
  }

  private int startList(int component) {
    lists.add(component);
    lists.add(0);
    return lists.size() - 2;
  }

  private void append(int list, int exit) {
    lists.add(exit);
    lists.elements()[list + 1]++;
  }

  /** Returns the heuristic of an open cell. */
  long from(int x, int y) {
    int component = components.weakComponent(x, y);
    int block = terrain.cell(x & -BLOCK, y & -BLOCK);
    int list = listOfBlock.get(block, 0);
    if (lists.getInt(list) != component) {
      list = shortlist(listOfComponent.get(component, 0), component, x, y);
      listOfBlock.put(block, list);
    }
    long least = direct(x, y, component);
    int[] listed = lists.elements();
    for (int i = list + 2, end = i + listed[list + 1]; i < end; i++) {
      least = Math.min(least, via(exits[listed[i]], x, y));
    }
    return least;
  }

  /** Makes the list of those candidate exits that may be the best for some cell of a block. */
  private int shortlist(int candidates, int component, int cellX, int cellY) {
    int x = Math.min((cellX & -BLOCK) + BLOCK / 2, terrain.width() - 1);
    int y = Math.min((cellY & -BLOCK) + BLOCK / 2, terrain.height() - 1);
    long farthest =
        moves.isHex() ? BLOCK * 3L / 4 * Costs.STRAIGHT : ruler.walk(BLOCK / 2, BLOCK / 2);
    int first = candidates + 2;
    int end = first + lists.getInt(first - 1);
    // Within the block, the difference between the bounds through two exits changes by at most
    // this.
    long slack = 2 * farthest * cellCost;
    long least = Costs.MAX_HEURISTIC;
    for (int i = first; i < end; i++) {
      Exit exit = exits[lists.getInt(i)];
      exit.fromMiddle = via(exit, x, y);
      least = Math.min(least, exit.fromMiddle);
    }
    int list = startList(component);
    for (int i = first; i < end; i++) {
      if (exits[lists.getInt(i)].fromMiddle <= least + slack) {
        append(list, lists.getInt(i));
      }
    }
    return list;
  }
}
