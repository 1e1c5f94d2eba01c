package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.query.Request;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The orders that units have, each only once, so that a step never compares their goals. */
public final class GoalQueries {
  private final Map<GoalQuery, GoalQuery> live = new HashMap<>();

  /** The latest, so that a group which is given one query copies it once. */
  private @Nullable GoalQuery latest;

  /** The order that says what a query does. It is kept once a unit holds it. */
  public GoalQuery of(Request query) {
    if (latest == null || !latest.matches(query)) {
      GoalQuery made = new GoalQuery(query);
      GoalQuery known = live.get(made);
      latest = known == null ? made : known;
    }
    return latest;
  }

  /** Notes that a unit has let go of one order, and holds another. */
  public void exchange(@Nullable GoalQuery old, @Nullable GoalQuery held) {
    if (held != null && held.users++ == 0) {
      live.put(held, held);
    }
    if (old != null && --old.users == 0) {
      live.remove(old);
    }
  }
}
