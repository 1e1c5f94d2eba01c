package io.github.tilepath.crowd;

import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.query.Request;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** The goals and limits of a query, as an immutable value that units can share. */
final class Order {
  private static final long MAX_EXTRA = 1_000_000_000L * Costs.ONE * Costs.STRAIGHT;
  private static final double MAX_RANGE = 100_000;

  private final Request request = new Request();

  Order(Request query) {
    request.goals.set(query.goals);
    request.orClosest = query.orClosest;
    request.costLimit = query.costLimit;
    request.expansionLimit = query.expansionLimit;
  }

  /** Throws unless a unit on this ground can take a query as its goal. */
  static void check(Request query, Ground ground) {
    if (query.unit.hasCallbacks() || query.goals.cells != null) {
      throw new IllegalArgumentException(
          "a crowd's goal takes no callback (avoiding, stepCost or toAny): give the unit a kind that"
              + " walks on a view, and list the goals with orTo");
    }
    if (query.turnCost != 0) {
      throw new IllegalArgumentException("a crowd's goal takes no turn cost");
    }
    if (query.unit.isLarge()
        && (query.unit.width() != ground.width || query.unit.height() != ground.height)) {
      throw new IllegalArgumentException(
          "the query's unitSize is "
              + query.unit.width()
              + " by "
              + query.unit.height()
              + " but the unit's kind is "
              + ground.width
              + " by "
              + ground.height);
    }
    query.checkGoals(ground.terrain, query.orClosest);
  }

  /** Whether a query asks for one cell and nothing more. */
  static boolean isPlain(Request query) {
    return hasOneSite(query.goals)
        && !query.goals.hasRange()
        && !query.orClosest
        && !query.isLimited();
  }

  private static boolean hasOneSite(GoalSpec goals) {
    return goals.size() == 1 && !goals.beyond && !goals.openGround;
  }

  /** The one cell that it leads to or near, or {@link Lattice#NO_CELL}. */
  int site(Lattice grid) {
    GoalSpec goals = request.goals;
    return hasOneSite(goals) ? grid.cellAt(goals.x(0), goals.y(0)) : Lattice.NO_CELL;
  }

  /** It must not be changed. */
  GoalSpec goals() {
    return request.goals;
  }

  boolean isLimited() {
    return request.isLimited();
  }

  boolean acceptsClosest() {
    return request.orClosest;
  }

  void copyTo(Request query) {
    query.set(request);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this || (other instanceof Order && matches(((Order) other).request));
  }

  @Override
  public int hashCode() {
    GoalSpec goals = request.goals;
    return goals.size() == 0 ? 0 : HashCommon.mix(goals.x(0)) + goals.y(0);
  }

  boolean matches(Request query) {
    GoalSpec mine = request.goals;
    GoalSpec its = query.goals;
    boolean same =
        mine.size() == its.size()
            && mine.range == its.range
            && mine.beyond == its.beyond
            && mine.inSight == its.inSight
            && mine.openGround == its.openGround
            && request.orClosest == query.orClosest
            && request.costLimit == query.costLimit
            && request.expansionLimit == query.expansionLimit;
    for (int i = 0; same && i < mine.size(); i++) {
      same = mine.x(i) == its.x(i) && mine.y(i) == its.y(i) && mine.extra(i) == its.extra(i);
    }
    return same;
  }

  void write(SaveWriter out) {
    GoalSpec goals = request.goals;
    out.number(goals.size());
    for (int i = 0; i < goals.size(); i++) {
      out.number(goals.x(i));
      out.number(goals.y(i));
      out.number(goals.extra(i));
    }
    out.number(Double.doubleToLongBits(goals.range));
    out.flag(goals.beyond);
    out.flag(goals.inSight);
    out.flag(goals.openGround);
    out.flag(request.orClosest);
    out.number(request.costLimit);
    out.number(request.expansionLimit);
  }

  static Order read(SaveReader in, Lattice grid) {
    Request query = new Request();
    GoalSpec goals = query.goals;
    boolean inside = true;
    for (int left = in.count(); left > 0; left--) {
      int x = in.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      int y = in.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      goals.add(x, y, in.number(0, MAX_EXTRA));
      inside &= grid.contains(x, y);
    }
    goals.range = Double.longBitsToDouble(in.anyNumber());
    goals.beyond = in.flag();
    goals.inSight = in.flag();
    goals.openGround = in.flag();
    query.orClosest = in.flag();
    query.costLimit = in.number(0, Long.MAX_VALUE);
    query.expansionLimit = in.number(0, Long.MAX_VALUE);
    boolean validRange = !goals.hasRange() || (goals.range >= 0 && goals.range <= MAX_RANGE);
    in.require(
        validRange && !goals.isEmpty() && (inside || query.orClosest), "a goal is not valid");
    return new Order(query);
  }
}
