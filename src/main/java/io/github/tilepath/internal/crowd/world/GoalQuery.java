package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/**
 * The goals, ranges and limits of a query, as a value that units share. The query of a chase lists
 * no goals, because the target's footprint takes their place.
 */
public final class GoalQuery {
  public static final double MAX_RANGE = 100_000;

  private static final long MAX_EXTRA = 1_000_000_000L * Costs.ONE * Costs.STRAIGHT;

  private final Request request = new Request();
  private int hash;

  /** The number of units that have this query. {@link GoalQueries} writes it. */
  int users;

  /** Takes what a crowd uses of a query. A query that units already share must not be changed. */
  GoalQuery set(Request query, boolean isChase) {
    GoalSpec goals = request.goals;
    goals.set(query.goals);
    if (isChase) {
      goals.clear();
      goals.range = Math.max(goals.range, 0);
    }
    request.orClosest = query.orClosest;
    request.costLimit = query.costLimit;
    request.expansionLimit = query.expansionLimit;
    hash = (int) (16 * goals.range);
    for (int i = 0; i < goals.size(); i++) {
      hash = HashCommon.mix(HashCommon.mix(hash + goals.x(i)) + goals.y(i));
    }
    return this;
  }

  /** Throws if a query has options that a unit on this grid cannot follow. */
  public static void checkOptions(Request query, NavGrid nav) {
    if (query.unit.hasCallbacks() || query.goals.cells != null) {
      throw new IllegalArgumentException(
          "a crowd's goal takes no callback (avoiding, stepCost or toAny): give the unit a kind that"
              + " walks on a view, and list the goals with orTo");
    }
    if (query.turnCost != 0) {
      throw new IllegalArgumentException("a crowd's goal takes no turn cost");
    }
    int width = query.unit.width();
    int height = query.unit.height();
    if (query.unit.isLarge() && (width != nav.width || height != nav.height)) {
      String format = "the query's unitSize is %d by %d but the unit's kind is %d by %d";
      throw Checks.badValue(format, width, height, nav.width, nav.height);
    }
  }

  /** Whether a query asks for one cell and nothing more. */
  public static boolean isPlainCell(Request query) {
    return hasOneGoal(query.goals)
        && !query.goals.hasRange()
        && !query.orClosest
        && !query.isLimited();
  }

  private static boolean hasOneGoal(GoalSpec goals) {
    return goals.size() == 1 && !goals.beyond && !goals.openGround;
  }

  /** Returns the one cell that the query leads to or near, or else {@link Lattice#NO_CELL}. */
  public int center(Lattice grid) {
    GoalSpec goals = request.goals;
    return hasOneGoal(goals) ? grid.cellAt(goals.x(0), goals.y(0)) : Lattice.NO_CELL;
  }

  /** The caller must not change the result. */
  public GoalSpec goals() {
    return request.goals;
  }

  /** Whether distance alone decides if a position is in range: nearer is never worse. */
  public boolean isSimpleRange() {
    return !request.goals.inSight && !request.goals.hasInnerRange() && !request.goals.beyond;
  }

  public boolean isLimited() {
    return request.isLimited();
  }

  public boolean acceptsClosest() {
    return request.orClosest;
  }

  public Request copyTo(Request query) {
    query.set(request);
    return query;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof GoalQuery
            && hash == other.hashCode()
            && matches(((GoalQuery) other).request));
  }

  boolean matches(Request query) {
    GoalSpec mine = request.goals;
    GoalSpec theirs = query.goals;
    boolean same =
        mine.size() == theirs.size()
            && mine.range == theirs.range
            && mine.innerRange == theirs.innerRange
            && mine.beyond == theirs.beyond
            && mine.inSight == theirs.inSight
            && mine.openGround == theirs.openGround
            && request.orClosest == query.orClosest
            && request.costLimit == query.costLimit
            && request.expansionLimit == query.expansionLimit;
    for (int i = 0; same && i < mine.size(); i++) {
      same = mine.x(i) == theirs.x(i) && mine.y(i) == theirs.y(i);
      same &= mine.extra(i) == theirs.extra(i);
    }
    return same;
  }

  /** Saves a query, or loads one into an empty request. */
  public static Request transfer(Archive archive, Request query, Lattice grid) {
    GoalSpec goals = query.goals;
    boolean isNew = archive.isLoading();
    boolean inside = true;
    for (int i = 0, count = archive.count(goals.size()); i < count; i++) {
      int x = archive.anyInteger(isNew ? 0 : goals.x(i));
      int y = archive.anyInteger(isNew ? 0 : goals.y(i));
      long extra = archive.number(isNew ? 0 : goals.extra(i), 0, MAX_EXTRA);
      if (isNew) {
        goals.add(x, y, extra);
      }
      inside &= grid.contains(x, y);
    }
    goals.range = archive.real(goals.range);
    goals.innerRange = archive.version() > 1 ? archive.real(goals.innerRange) : GoalSpec.NO_RANGE;
    goals.beyond = archive.flag(goals.beyond);
    goals.inSight = archive.flag(goals.inSight);
    goals.openGround = archive.flag(goals.openGround);
    query.orClosest = archive.flag(query.orClosest);
    query.costLimit = archive.number(query.costLimit, 0, Long.MAX_VALUE);
    query.expansionLimit = archive.number(query.expansionLimit, 0, Long.MAX_VALUE);
    boolean validRange = !goals.hasRange() || (goals.range >= 0 && goals.range <= MAX_RANGE);
    validRange &=
        !goals.hasInnerRange()
            || (goals.innerRange >= 0 && goals.innerRange <= goals.range && !goals.beyond);
    archive.require(validRange && (inside || query.orClosest), "a goal is not valid");
    return query;
  }
}
