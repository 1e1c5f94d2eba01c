package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.query.Request;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes equal queries one object, so that a step never has to compare their lists of goals. */
public final class GoalQueries {
  private final Map<GoalQuery, GoalQuery> inUse = new HashMap<>();
  private final GoalQuery key = new GoalQuery();
  private final Request plainChase = new Request();

  /** Returns the shared form of a query. It allocates only if no unit has an equal query. */
  public GoalQuery of(Request query, boolean isChase) {
    GoalQuery known = inUse.get(key.set(query, isChase));
    return known == null ? new GoalQuery().set(query, isChase) : known;
  }

  /** Returns the query of a chase that has only a range. */
  public GoalQuery ofRange(double range) {
    plainChase.goals.range = range;
    return of(plainChase, true);
  }

  /** Notes that a unit has dropped one query and taken up another. Either may be null. */
  public void exchange(@Nullable GoalQuery dropped, @Nullable GoalQuery taken) {
    if (taken != null && taken.users++ == 0) {
      inUse.put(taken, taken);
    }
    if (dropped != null && --dropped.users == 0) {
      inUse.remove(dropped);
    }
  }
}
