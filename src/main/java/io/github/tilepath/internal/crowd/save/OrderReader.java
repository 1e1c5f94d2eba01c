package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.query.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what the game has said about each unit. All versions write most of that in the same way.
 */
final class OrderReader {
  /** Stands for the kind of a unit number that is not in use. */
  static final int FREE = -1;

  final List<Unit> units = new ArrayList<>();

  private final SaveReader in;
  private final Simulation crowd;
  private final World world;
  private final List<Kind> kinds;
  private final SharedObjects<GoalQuery> queries = new SharedObjects<>();
  private final SharedObjects<March> marches = new SharedObjects<>();

  OrderReader(SaveReader in, Simulation crowd, List<Kind> kinds) {
    this.in = in;
    this.crowd = crowd;
    this.kinds = kinds;
    world = crowd.world;
    for (Kind kind : kinds) {
      world.navGrid(kind.terrain);
    }
  }

  /**
   * Reads a kind, a cell and a pin, and adds the unit. Returns null if the number is not in use.
   */
  @Nullable Unit readUnit(int id) {
    int index = in.integer(0, FREE, kinds.size() - 1);
    if (index == FREE) {
      return null;
    }
    NavGrid nav = world.navGrid(kinds.get(index).terrain);
    int cell = in.cell(Lattice.NO_CELL);
    in.require(
        nav.width <= world.grid.width() && nav.height <= world.grid.height(),
        "a unit is larger than the grid");
    in.require(world.occupant(nav, cell, null) == null, "two units overlap");
    Unit unit = world.add(id, kinds.get(index), cell);
    if (in.flag(false)) {
      world.setPinned(unit, true);
    }
    units.add(unit);
    return unit;
  }

  @Nullable GoalQuery readQuery() {
    if (queries.readIsNew(in)) {
      queries.add(world.queries.of(GoalQuery.transfer(in, new Request(), world.grid), false));
    }
    return queries.last();
  }

  /** Reads the team, the latest move, the goal and the march of a unit of version 2 or later. */
  void readOrder(Unit unit) {
    world.setTeam(unit, in.anyInteger(0));
    unit.motion.transfer(in, world.now());
    GoalQuery query = readQuery();
    int cell = in.cellOrNone(Lattice.NO_CELL);
    int target = in.integer(0, Goal.NOBODY, Integer.MAX_VALUE);
    double range = in.version() == 2 ? in.real(0) : 0;
    long since = in.time(0);
    int marchCenter = in.cellOrNone(Lattice.NO_CELL);
    if (marches.readIsNew(in)) {
      marches.add(new March());
    }
    if (in.version() == 2) {
      // This version has a flag in place of the centre, and a chase has only a range.
      NavGrid nav = unit.nav;
      int center =
          nav.clamp(world.grid.x(cell) + nav.width / 2, world.grid.y(cell) + nav.height / 2);
      marchCenter = marches.last() == null ? Lattice.NO_CELL : center;
      in.require(range >= 0 && range <= GoalQuery.MAX_RANGE, "a goal is not valid");
      query = target == Goal.NOBODY ? query : world.queries.ofRange(range);
    }
    setGoal(unit, cell, marchCenter, query, target, since);
    in.require(marches.last() == null || unit.goal.isMarch(), "a march has no goal");
    crowd.marches.assign(unit, marches.last());
  }

  void setGoal(
      Unit unit, int cell, int marchCenter, @Nullable GoalQuery query, int target, long since) {
    boolean needsTarget = query != null && query.goals().isEmpty();
    in.require(
        (cell == Lattice.NO_CELL ? marchCenter == Lattice.NO_CELL : query == null)
            && needsTarget == (target != Goal.NOBODY)
            && (query == null || !needsTarget || query.goals().hasRange()),
        "a goal is not valid");
    world.queries.exchange(null, query);
    unit.goal.set(cell, marchCenter, query, target, since);
  }

  /** Must be called once all units have been read. */
  void linkChasers() {
    for (Unit unit : units) {
      Unit target = world.chaseTarget(unit);
      in.require(
          !unit.goal.isChase() || (target != null && target != unit), "a unit chases no other");
      world.linkChaser(unit);
    }
  }
}
