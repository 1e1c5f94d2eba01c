package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.jump.JumpStrategy;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Strategy;
import io.github.tilepath.internal.query.TargetSearch;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between an exact search and the hierarchy, by which is likely to be faster. The time of
 * an exact search grows with the square of the distance, and the hierarchy's with the distance. So
 * the hierarchy gets the far goals, and any near goal for which the exact search runs long.
 */
public final class ApproximateStrategy implements Strategy {
  // On level ground, an exact search is faster up to a distance of this many steps plus this many
  // jumps of average length. That allows for edits, which cost the hierarchy far more.
  private static final int LEVEL_BREAK_EVEN_STEPS = 80;
  private static final int LEVEL_BREAK_EVEN_JUMPS = 21;

  // On terrain, or with avoided cells, it is faster up to the longer of these two distances.
  private static final int TERRAIN_BREAK_EVEN_STEPS = 36;
  private static final int TERRAIN_BREAK_EVEN_JUMPS = 12;

  // An exact search gets a fixed number of expansions, and some more for each cell of the distance.
  private static final int PATIENCE = 6000;
  private static final int PATIENCE_PER_CELL = 24;

  /** A long jump search on level ground is in a maze, where the hierarchy is no faster. */
  private static final int PATIENCE_IN_MAZES = 12;

  private static final long NEVER = Long.MAX_VALUE;

  private final Workspace workspace;
  private final TargetSearch steps;
  private final @Nullable JumpStrategy jumps;

  /** Made on first use. */
  private @Nullable Strategy hierarchy;

  private Strategy current;

  /** The expansions that the exact search has left. */
  private long patience;

  public ApproximateStrategy(Workspace workspace) {
    this.workspace = workspace;
    steps = new TargetSearch(workspace);
    jumps = JumpStrategy.suits(workspace.moves) ? new JumpStrategy(workspace) : null;
    current = steps;
  }

  private Strategy hierarchy() {
    if (hierarchy == null) {
      hierarchy = new HierarchyStrategy(workspace);
    }
    return hierarchy;
  }

  @Override
  public boolean catchUp(Deadline deadline) {
    return (jumps == null || jumps.catchUp(deadline))
        && (deadline != Deadline.NONE || hierarchy().catchUp(deadline));
  }

  @Override
  public boolean start() {
    Request request = workspace.request;
    if (!workspace.targets.areLocal()) {
      return false;
    }
    long distance =
        workspace.targets.minWalk(request.startX, request.startY, request.startX, request.startY)
            / Costs.STRAIGHT;
    // Of the fast strategies, only the hierarchy can end short of its goal at a limit.
    if (request.needsClosest()) {
      return startsHierarchy();
    }
    JumpStrategy jumping = JumpStrategy.serves(workspace) ? jumps : null;
    Terrain terrain = workspace.terrain;
    boolean isLevel =
        terrain.lowestCommonCost() == terrain.highestCost()
            && request.turnCost == 0
            && !request.unit.hasStepCosts();
    double jumpLength = jumping == null ? 0 : 1 / jumping.jumpPointDensity();
    double breakEven =
        isLevel && !request.unit.hasCallbacks()
            ? LEVEL_BREAK_EVEN_STEPS + LEVEL_BREAK_EVEN_JUMPS * jumpLength
            : Math.max(TERRAIN_BREAK_EVEN_STEPS, TERRAIN_BREAK_EVEN_JUMPS * jumpLength);
    if (distance > breakEven && startsHierarchy()) {
      return true;
    }
    patience =
        (PATIENCE + PATIENCE_PER_CELL * distance)
            * (isLevel && jumping != null ? PATIENCE_IN_MAZES : 1);
    if (jumping != null && jumping.start()) {
      current = jumping;
    } else {
      steps.start(request.costLimit, false);
      current = steps;
    }
    return true;
  }

  private boolean startsHierarchy() {
    patience = NEVER;
    boolean starts = hierarchy().start();
    current = starts ? hierarchy() : current;
    return starts;
  }

  @Override
  public Outcome advance(Meter meter) {
    if (patience != NEVER) {
      long end = meter.end();
      long before = meter.spent();
      meter.pauseAt(Math.min(end, before + patience));
      Outcome outcome = current.advance(meter);
      meter.pauseAt(end);
      patience -= meter.spent() - before;
      if (outcome != Outcome.GAVE_UP && (outcome != Outcome.PAUSED || patience > 0)) {
        return outcome;
      }
      if (startsHierarchy()) {
        meter.setWeight(weight());
      } else if (outcome == Outcome.GAVE_UP) {
        return outcome;
      }
    }
    return current.advance(meter);
  }

  @Override
  public void trace(Route route) {
    current.trace(route);
  }

  @Override
  public boolean tracesUnfinished() {
    return true;
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    current.forEachExplored(visitor);
  }

  @Override
  public int weight() {
    return current.weight();
  }

  @Override
  public boolean dependsOn(int left, int top, int right, int bottom) {
    return current.dependsOn(left, top, right, bottom);
  }

  @Override
  public void resumeAfterEdits() {
    current.resumeAfterEdits();
  }

  @Override
  public boolean isExact() {
    return current.isExact();
  }

  @Override
  public boolean followsCallbacks() {
    return current.followsCallbacks();
  }
}
