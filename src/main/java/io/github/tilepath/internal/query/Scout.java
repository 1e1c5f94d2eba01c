package io.github.tilepath.internal.query;

import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Chooses a query's targets without a search: the goals that may be reached, or else the cells
 * nearest to them. Most often a fixed allowance of work settles that before the search starts. If
 * not, the search heads for the goals, and the scout works on beside it at a fixed rate. So a
 * budget of expansions bounds the scout too.
 */
final class Scout {
  /** The expansions between two of its turns. */
  static final int INTERVAL = 64;

  private static final int FIRST_SURVEY_WORK = 1 << 14;
  private static final int SURVEY_WORK = 1 << 13;
  private static final int PROBED_CELLS = 32;
  private static final int MOST_GOALS_TESTED = 32;
  private static final int MOST_POCKETS = 8;

  private enum Stage {
    SURVEYING,
    PROBING,
    DONE
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final IntTable pockets = new IntTable();
  private final Survey survey;
  private final PocketProbe probe;
  private final GoalSpec chosen = new GoalSpec();

  private Stage stage = Stage.DONE;
  private int pocketCount;
  private boolean sealedOff;
  private boolean hasTargets;

  Scout(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    survey = new Survey(workspace, pockets);
    probe = new PocketProbe(workspace);
  }

  void start() {
    pockets.clear();
    probe.forgetPockets();
    pocketCount = 0;
    sealedOff = false;
    stage = Stage.DONE;
    Goals goals = workspace.goals;
    workspace.reach.startAt(workspace.request.startX, workspace.request.startY);
    if (!goals.areLocal()) {
      target(goals.spec());
    } else if (!chooseGoals(FIRST_SURVEY_WORK)) {
      target(goals.spec());
    }
  }

  /** Returns whether it has set the targets, or found that there are none. */
  private boolean chooseGoals(int work) {
    GoalSpec goals = workspace.goals.spec();
    if (!goals.hasRange()) {
      clearChosen();
      for (int goal = 0; goal < goals.size(); goal++) {
        if (mayBeReached(goals.x(goal), goals.y(goal), goals.size() <= MOST_GOALS_TESTED)) {
          chosen.add(goals.x(goal), goals.y(goal), goals.extra(goal));
        }
      }
      sealedOff = chosen.size() == 0;
      if (!sealedOff || !workspace.request.orClosest) {
        target(chosen);
        probe(sealedOff ? Lattice.NO_CELL : terrain.cell(chosen.x(0), chosen.y(0)));
        return true;
      }
    }
    stage = Stage.SURVEYING;
    survey.start();
    return survey(work);
  }

  private boolean mayBeReached(int x, int y, boolean testsRules) {
    Request request = workspace.request;
    if (x == request.startX && y == request.startY) {
      return true;
    }
    return terrain.contains(x, y)
        && workspace.reach.reaches(x, y)
        && (request.unit.isPlain()
            || (!pockets.contains(terrain.cell(x, y))
                && (!testsRules || request.unit.fits(terrain, workspace.moves, x, y))));
  }

  /** Returns whether it has found the goals to be sealed off, and set the targets to suit. */
  private boolean survey(int work) {
    if (!survey.advance(work)) {
      return false;
    }
    IntArrayList found = survey.found();
    Request request = workspace.request;
    if (workspace.goals.extraAt(request.startX, request.startY) != Costs.INFINITE) {
      // The start is never tested, and meets a goal at some extra cost.
      stage = Stage.DONE;
      return false;
    }
    probe(found.isEmpty() ? Lattice.NO_CELL : found.getInt(0));
    if (survey.metGoal()) {
      return false;
    }
    sealedOff = true;
    clearChosen();
    for (int i = 0; i < found.size(); i++) {
      chosen.add(terrain.x(found.getInt(i)), terrain.y(found.getInt(i)), 0);
    }
    target(chosen);
    return true;
  }

  private void clearChosen() {
    chosen.clear();
    chosen.range = GoalSpec.NO_RANGE;
  }

  private void target(GoalSpec targets) {
    hasTargets = !targets.isEmpty();
    workspace.targets.load(targets);
  }

  private void probe(int cell) {
    boolean mayBeSealed =
        cell != Lattice.NO_CELL && !workspace.request.unit.isPlain() && pocketCount < MOST_POCKETS;
    stage = mayBeSealed ? Stage.PROBING : Stage.DONE;
    if (mayBeSealed) {
      probe.start(cell);
    }
  }

  boolean isWorking() {
    return stage != Stage.DONE;
  }

  /** Takes a turn. Returns whether the targets have changed. */
  boolean advance(boolean mayProbe) {
    if (stage == Stage.SURVEYING) {
      return survey(SURVEY_WORK);
    }
    if (!mayProbe || !probe.advance(PROBED_CELLS)) {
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
    return chooseGoals(SURVEY_WORK);
  }

  /** Whether it is known that no goal can be reached. */
  boolean isSealedOff() {
    return sealedOff;
  }

  boolean hasTargets() {
    return hasTargets;
  }

  /** Whether some target is sure to be reached, limits aside. */
  boolean vouchesForTargets() {
    return stage == Stage.DONE && workspace.request.unit.isPlain() && workspace.goals.areLocal();
  }
}
