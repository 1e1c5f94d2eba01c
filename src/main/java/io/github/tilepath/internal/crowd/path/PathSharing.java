package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.SharedPath;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets units that set out in the same step, from the same area to the same area, share one search.
 * The first unit searches and becomes the leader of a group. The others join that group, and then
 * all of them walk in {@link Lanes} beside the leader's path.
 */
final class PathSharing {
  /** Units on shorter trips search for a path each. */
  private static final int SHORTEST_TRIP = 32;

  /** A group takes in starts and goals this many steps from its leader's, and more as it grows. */
  private static final int LEAST_RADIUS = 10;

  private static final int LARGEST_RADIUS = 64;

  /** A member's goal must be within this many expansions of the end of the leader's path. */
  private static final int LAST_LEG = 200;

  /** The latest leaders, of which there are at most this many, are open to new members. */
  private static final int GROUPS = 8;

  /** A leader, and the units that have joined it in this step. */
  private static final class Group {
    final List<Unit> units = new ArrayList<>();
    boolean isStraight;
    int length;
    int end;
  }

  private final World world;
  private final States states;
  private final LocalSearch search;
  private final Lanes lanes;
  private final Group[] groups = new Group[GROUPS];
  private int leaders;

  PathSharing(World world, States states, LocalSearch search, Lanes lanes) {
    this.world = world;
    this.states = states;
    this.search = search;
    this.lanes = lanes;
    for (int i = 0; i < GROUPS; i++) {
      groups[i] = new Group();
    }
  }

  /** Offers the path that a unit has just found to the units that come after it. */
  void lead(Unit leader, boolean isStraight) {
    GoalQuery query = leader.goal.query();
    if (leader.path.size() > SHORTEST_TRIP
        && (query == null || !query.isLimited())
        && world.budget.isEnabled(Mechanism.SHARED_PATHS)) {
      Group group = groups[leaders++ % GROUPS];
      close(group);
      group.units.add(leader);
      group.isStraight = isStraight;
      group.length = leader.path.size();
      group.end = leader.path.last();
    }
  }

  /**
   * Puts a unit in a lane beside the path of a group, and returns whether a group was found. A unit
   * with a goal of its own does better on its own straight line, so straight paths can be left out.
   */
  boolean join(Unit unit, boolean includeStraight) {
    for (int i = leaders - 1; i >= Math.max(leaders - GROUPS, 0); i--) {
      Group group = groups[i % GROUPS];
      if (!group.units.isEmpty() && suits(group, unit, includeStraight)) {
        SharedPath path = share(group);
        if (path != null && startLane(unit, path)) {
          group.units.add(unit);
          return true;
        }
      }
    }
    return false;
  }

  private boolean suits(Group group, Unit unit, boolean includeStraight) {
    Unit leader = group.units.get(0);
    NavGrid nav = unit.nav;
    int grown = LEAST_RADIUS + (int) (3 * Math.sqrt((double) group.units.size() * nav.area));
    int radius = Math.min(unit.march == null ? grown : LARGEST_RADIUS, LARGEST_RADIUS);
    radius = Math.min(radius, group.length / (unit.march == null ? 3 : 2));
    if (leader.nav != nav
        || leader.march != unit.march
        || !haveSimilarQueries(leader, unit)
        || nav.steps(leader.cell, unit.cell) > radius
        || !nav.connects(leader.cell, unit.cell)
        || !nav.connects(unit.cell, leader.cell)) {
      return false;
    }
    int goal = world.goalCenter(unit);
    if (goal == world.goalCenter(leader) && !unit.goal.isChase()) {
      return true;
    }
    if (group.isStraight && !includeStraight) {
      return false;
    }
    // On a small grid a search is cheap, and sharing only serves to keep a group together.
    return unit.march != null
        || (!nav.isSmall()
            && nav.steps(world.goalCenter(leader), goal) <= radius
            && (unit.goal.isChase() || search.connect(unit, group.end, goal, LAST_LEG)));
  }

  private static boolean haveSimilarQueries(Unit leader, Unit unit) {
    GoalQuery query = unit.goal.query();
    GoalQuery leaders = leader.goal.query();
    if (query == null || leaders == null || leader.goal.isChase() != unit.goal.isChase()) {
      return query == null && leaders == null;
    }
    return unit.goal.isChase()
        ? !query.isLimited() && !query.goals().beyond && !leaders.goals().beyond
        : query.equals(leaders);
  }

  /** Returns a group's shared path, which is made when the first unit joins the leader. */
  private @Nullable SharedPath share(Group group) {
    Unit leader = group.units.get(0);
    if (leader.lane.shared != null) {
      return leader.lane.shared;
    }
    // Lanes cannot run beside a link or a one-way step.
    for (int i = 1; i < leader.path.size(); i++) {
      int from = leader.path.get(i - 1);
      int to = leader.path.get(i);
      if (!leader.nav.isReversible(from, to) || leader.nav.steps(from, to) > 2) {
        group.units.clear();
        return null;
      }
    }
    SharedPath path = states.newSharedPath();
    leader.path.copyTo(path.cells, 0);
    if (!startLane(leader, path)) {
      group.units.clear();
    }
    return leader.lane.shared;
  }

  private boolean startLane(Unit unit, SharedPath path) {
    Lane lane = unit.lane;
    states.follow(unit, path);
    lane.index = 0;
    lane.startX = unit.nav.dx(path.cells.getInt(0), unit.cell);
    lane.startY = unit.nav.dy(path.cells.getInt(0), unit.cell);
    lane.endX = lane.startX;
    lane.endY = lane.startY;
    if (!lanes.extend(unit, path)) {
      states.reconsider(unit);
    }
    return unit.state == State.FOLLOWING;
  }

  /** Closes all groups. Paths are shared only among the units of one queue in one step. */
  void closeGroups() {
    for (int i = 0; i < Math.min(leaders, GROUPS); i++) {
      close(groups[i]);
    }
    leaders = 0;
  }

  /**
   * Sets where each member's lane ends. A unit with a goal of its own ends there. Units with the
   * same goal keep their arrangement, scaled down to the disc that they will fill around that goal.
   */
  private void close(Group group) {
    List<Unit> units = group.units;
    int count = units.size() > 1 ? units.size() : 0;
    double meanX = 0;
    double meanY = 0;
    double meanSquare = 0;
    for (int i = 0; i < count; i++) {
      Lane lane = units.get(i).lane;
      meanX += (double) lane.startX / count;
      meanY += (double) lane.startY / count;
      meanSquare += (double) (lane.startX * lane.startX + lane.startY * lane.startY) / count;
    }
    double variance = meanSquare - meanX * meanX - meanY * meanY;
    for (int i = 0; i < count; i++) {
      Unit unit = units.get(i);
      int goal = world.goalCenter(unit);
      int leadersGoal = world.goalCenter(units.get(0));
      if (unit.march != null || goal != leadersGoal) {
        int end = unit.goal.isChase() ? leadersGoal : group.end;
        unit.lane.endX = unit.nav.dx(end, goal);
        unit.lane.endY = unit.nav.dy(end, goal);
      } else {
        double varianceOfDisc = count * unit.nav.area / (2 * Math.PI);
        double scale = Math.sqrt(varianceOfDisc / Math.max(variance, varianceOfDisc));
        unit.lane.endX = CellCenters.round(scale * (unit.lane.startX - meanX));
        unit.lane.endY = CellCenters.round(scale * (unit.lane.startY - meanY));
      }
    }
    units.clear();
  }
}
