package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds out from the connected components whether a query's goals can be reached. If they cannot,
 * it makes the nearest reachable cells the targets of the search.
 *
 * <p>A fixed amount of work usually settles the question at once. If it does not, the search heads
 * for the goals, and this class takes turns with the search at a fixed rate. A budget of expansions
 * therefore limits this work too.
 *
 * <p>As long as some goal can be reached, the targets stay the query's own goals until the first
 * turn. A search can therefore begin before this check has started.
 */
final class ReachabilityCheck {
  /** The number of expansions between two turns. */
  static final int INTERVAL = 64;

  private static final int FIRST_NEAREST_WORK = 1 << 14;
  private static final int NEAREST_WORK = 1 << 13;
  private static final int PROBED_CELLS = 32;
  private static final int MOST_GOALS_TESTED = 32;
  private static final int MOST_POCKETS = 8;

  private enum Stage {
    /** The next turn drops the unreachable ones among several goals. */
    FILTERING,
    FINDING_NEAREST,
    PROBING,
    DONE
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Reachability reach;
  private final IntTable pockets = new IntTable();
  private final NearestReachableCells nearest;
  private final PocketProbe probe;
  private final GoalSpec chosen = new GoalSpec();

  private Stage stage = Stage.DONE;
  private int pocketCount;
  private boolean sealedOff;

  /** A target that the unit's own rules may seal into a pocket, or {@link Lattice#NO_CELL}. */
  private int probedTarget;

  ReachabilityCheck(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    reach = workspace.connectivity.reachability();
    nearest = new NearestReachableCells(workspace, pockets);
    probe = new PocketProbe(workspace);
  }

  /**
   * Begins the check, for goals that are local. It changes the targets only if the goals are sealed
   * off.
   */
  void start() {
    pockets.clear();
    probe.forgetPockets();
    pocketCount = 0;
    sealedOff = false;
    reach.startAt(workspace.request.startX, workspace.request.startY);
    if (workspace.goals.areSeveralCells() && reachesAnyGoal()) {
      stage = Stage.FILTERING;
    } else {
      chooseTargets(FIRST_NEAREST_WORK);
    }
  }

  private boolean reachesAnyGoal() {
    for (int goal = 0; goal < workspace.goals.spec().size(); goal++) {
      if (mayBeReached(goal)) {
        return true;
      }
    }
    return false;
  }

  /** Chooses the targets, and returns whether they have changed. */
  private boolean chooseTargets(int work) {
    if (!listReachableGoals()) {
      stage = Stage.FINDING_NEAREST;
      nearest.start();
      return findNearest(work);
    }
    startProbe();
    return loadChosen();
  }

  /**
   * Lists the goals that may be reached. Returns false if the positions around the goals must be
   * searched instead.
   */
  private boolean listReachableGoals() {
    GoalSpec goals = workspace.goals.spec();
    if (goals.hasRange()) {
      return false;
    }
    chosen.clear();
    for (int goal = 0; goal < goals.size(); goal++) {
      if (mayBeReached(goal)) {
        chosen.add(goals.x(goal), goals.y(goal), goals.extra(goal));
      }
    }
    sealedOff = chosen.size() == 0;
    probedTarget = sealedOff ? Lattice.NO_CELL : terrain.cell(chosen.x(0), chosen.y(0));
    return !sealedOff || !workspace.request.orClosest;
  }

  private boolean mayBeReached(int goal) {
    Request request = workspace.request;
    GoalSpec goals = workspace.goals.spec();
    int x = goals.x(goal);
    int y = goals.y(goal);
    if (x == request.startX && y == request.startY) {
      return true;
    }
    if (!terrain.contains(x, y) || !reach.reaches(x, y) || pockets.contains(terrain.cell(x, y))) {
      return false;
    }
    boolean isTested = !request.unit.isPlain() && goals.size() <= MOST_GOALS_TESTED;
    return !isTested || request.unit.fits(terrain, workspace.moves, x, y);
  }

  /**
   * Continues the search for the nearest reachable cells. Returns whether the targets have changed.
   */
  private boolean findNearest(int work) {
    if (!nearest.advance(work)) {
      return false;
    }
    readNearest();
    startProbe();
    return sealedOff && loadChosen();
  }

  private void readNearest() {
    IntArrayList found = nearest.found();
    // The start may be blocked and still meet a goal that has an extra cost.
    boolean startsAtGoal =
        workspace.goals.extraAt(workspace.request.startX, workspace.request.startY)
            != Costs.INFINITE;
    probedTarget = startsAtGoal || found.isEmpty() ? Lattice.NO_CELL : found.getInt(0);
    sealedOff = !startsAtGoal && !nearest.metGoal();
    chosen.clear();
    for (int i = 0; sealedOff && i < found.size(); i++) {
      chosen.add(terrain.x(found.getInt(i)), terrain.y(found.getInt(i)), 0);
    }
  }

  /** Makes the chosen cells the targets. Returns whether that changes them. */
  private boolean loadChosen() {
    boolean changes = !chosen.listsSameCells(workspace.targets.spec());
    if (changes) {
      workspace.targets.load(chosen);
    }
    return changes;
  }

  private void startProbe() {
    boolean mayBeSealed =
        probedTarget != Lattice.NO_CELL
            && !workspace.request.unit.isPlain()
            && pocketCount < MOST_POCKETS;
    stage = mayBeSealed ? Stage.PROBING : Stage.DONE;
    if (mayBeSealed) {
      probe.start(probedTarget);
    }
  }

  boolean isWorking() {
    return stage != Stage.DONE;
  }

  /**
   * Takes one turn alongside a strategy, and returns whether the targets have changed. Alongside an
   * inexact strategy it only filters the goals, so that a query fails just as it would with A*.
   */
  boolean advance(Strategy beside) {
    if (stage == Stage.FILTERING) {
      return chooseTargets(NEAREST_WORK);
    }
    if (!beside.isExact()) {
      return false;
    }
    if (stage == Stage.FINDING_NEAREST) {
      return findNearest(NEAREST_WORK);
    }
    if (!beside.followsCallbacks() || !probe.advance(PROBED_CELLS)) {
      return false;
    }
    IntArrayList pocket = probe.pocket();
    if (pocket == null) {
      stage = Stage.DONE;
      return false;
    }
    for (int i = 0; i < pocket.size(); i++) {
      pockets.put(pocket.getInt(i), 0);
    }
    pocketCount++;
    return chooseTargets(NEAREST_WORK);
  }

  /** Whether the pocket probe has read a cell. */
  boolean hasProbed(int cell) {
    return probe.hasSeen(cell);
  }

  /** Catches up with edits, and returns whether the check would still choose the same targets. */
  boolean holdsAfterEdits() {
    reach.startAt(workspace.request.startX, workspace.request.startY);
    if (stage == Stage.FILTERING) {
      return reachesAnyGoal();
    }
    boolean wasSealedOff = sealedOff;
    if (!listReachableGoals()) {
      nearest.start();
      // A search for the goals themselves stays right whichever cells are nearest, so it need not
      // wait. Other targets must be confirmed, but with no more callback calls than one slice may
      // make.
      boolean seeksGoals = workspace.goals.spec().listsSameCells(workspace.targets.spec());
      boolean isBounded = seeksGoals || workspace.request.unit.hasCallbacks();
      if (!nearest.advance(isBounded ? FIRST_NEAREST_WORK : Integer.MAX_VALUE)) {
        return seeksGoals && sealedOff == wasSealedOff;
      }
      readNearest();
      stage = stage == Stage.FINDING_NEAREST ? Stage.DONE : stage;
      if (!sealedOff) {
        return !wasSealedOff;
      }
    }
    return sealedOff == wasSealedOff && chosen.listsSameCells(workspace.targets.spec());
  }

  /** Whether it is known that no goal can be reached. */
  boolean isSealedOff() {
    return sealedOff;
  }
}
