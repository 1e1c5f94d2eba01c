package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** The goals and limits of a query, as a value that units share. Equal ones are one object. */
public final class GoalQuery {
  /** Of a query, and of a chase. */
  public static final double MAX_RANGE = 100_000;

  private static final long MAX_EXTRA = 1_000_000_000L * Costs.ONE * Costs.STRAIGHT;

  private final Request request = new Request();

  private final int hash;

  /** How many units have it. Owned by {@link GoalQueries}. */
  int users;

  GoalQuery(Request query) {
    request.goals.set(query.goals);
    request.orClosest = query.orClosest;
    request.costLimit = query.costLimit;
    request.expansionLimit = query.expansionLimit;
    hash = hash(query.goals);
  }

  /** Throws unless a unit on this ground can take a query as its goal. */
  public static void check(Request query, Terrain nav) {
    if (query.unit.hasCallbacks() || query.goals.cells != null) {
      throw new IllegalArgumentException(
          "a crowd's goal takes no callback (avoiding, stepCost or toAny): give the unit a kind that"
              + " walks on a view, and list the goals with orTo");
    }
    if (query.turnCost != 0) {
      throw new IllegalArgumentException("a crowd's goal takes no turn cost");
    }
    if (query.unit.isLarge()
        && (query.unit.width() != nav.footprintWidth()
            || query.unit.height() != nav.footprintHeight())) {
      throw new IllegalArgumentException(
          "the query's unitSize is "
              + query.unit.width()
              + " by "
              + query.unit.height()
              + " but the unit's kind is "
              + nav.footprintWidth()
              + " by "
              + nav.footprintHeight());
    }
    query.checkGoals(nav, query.orClosest);
  }

  /** Whether a query asks for one cell and nothing more. */
  public static boolean isPlain(Request query) {
    return hasOneSite(query.goals)
        && !query.goals.hasRange()
        && !query.orClosest
        && !query.isLimited();
  }

  private static boolean hasOneSite(GoalSpec goals) {
    return goals.size() == 1 && !goals.beyond && !goals.openGround;
  }

  /** The one cell that it leads to or near, or {@link Lattice#NO_CELL}. */
  public int site(Lattice grid) {
    GoalSpec goals = request.goals;
    return hasOneSite(goals) ? grid.cellAt(goals.x(0), goals.y(0)) : Lattice.NO_CELL;
  }

  /** It must not be changed. */
  public GoalSpec goals() {
    return request.goals;
  }

  public boolean isLimited() {
    return request.isLimited();
  }

  public boolean acceptsClosest() {
    return request.orClosest;
  }

  public void copyTo(Request query) {
    query.set(request);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof GoalQuery
            && hash == other.hashCode()
            && matches(((GoalQuery) other).request));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  private static int hash(GoalSpec goals) {
    int hash = 0;
    for (int i = 0; i < goals.size(); i++) {
      hash = HashCommon.mix(HashCommon.mix(hash + goals.x(i)) + goals.y(i));
    }
    return hash;
  }

  public boolean matches(Request query) {
    GoalSpec mine = request.goals;
    GoalSpec its = query.goals;
    boolean same =
        mine.size() == its.size()
            && mine.range == its.range
            && mine.innerRange == its.innerRange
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

  public void write(SaveWriter out) {
    GoalSpec goals = request.goals;
    out.number(goals.size());
    for (int i = 0; i < goals.size(); i++) {
      out.number(goals.x(i));
      out.number(goals.y(i));
      out.number(goals.extra(i));
    }
    out.number(Double.doubleToLongBits(goals.range));
    out.number(Double.doubleToLongBits(goals.innerRange));
    out.flag(goals.beyond);
    out.flag(goals.inSight);
    out.flag(goals.openGround);
    out.flag(request.orClosest);
    out.number(request.costLimit);
    out.number(request.expansionLimit);
  }

  public static Request read(SaveReader in, Lattice grid) {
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
    if (in.version() > 1) {
      goals.innerRange = Double.longBitsToDouble(in.anyNumber());
    }
    goals.beyond = in.flag();
    goals.inSight = in.flag();
    goals.openGround = in.flag();
    query.orClosest = in.flag();
    query.costLimit = in.number(0, Long.MAX_VALUE);
    query.expansionLimit = in.number(0, Long.MAX_VALUE);
    boolean validRange = !goals.hasRange() || (goals.range >= 0 && goals.range <= MAX_RANGE);
    validRange &=
        !goals.hasInnerRange()
            || (goals.innerRange >= 0 && goals.innerRange <= goals.range && !goals.beyond);
    in.require(
        validRange && !goals.isEmpty() && (inside || query.orClosest), "a goal is not valid");
    return query;
  }
}
