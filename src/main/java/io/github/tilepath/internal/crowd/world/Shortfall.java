package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/** Tells how far the positions of one ground fall short of an order. */
public final class Shortfall {
  /** That of a position which meets the order. Only the order of the others means anything. */
  public static final long NONE = Long.MIN_VALUE;

  private final Terrain terrain;
  private final Goals goals;
  private @Nullable GoalQuery loaded;
  private long loadedVersion;

  Shortfall(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    goals = new Goals(terrain, moves, new UnitRules());
  }

  /** With no order, every position is as good as another. */
  public long of(int position, @Nullable GoalQuery order) {
    if (order == null) {
      return NONE;
    }
    if (!order.equals(loaded) || loadedVersion != terrain.version()) {
      loaded = order;
      loadedVersion = terrain.version();
      goals.load(order.goals());
    }
    int x = terrain.x(position);
    int y = terrain.y(position);
    if (goals.extraAt(x, y) != Costs.INFINITE) {
      return NONE;
    }
    return order.goals().openGround ? 0 : goals.remoteness(x, y, Long.MAX_VALUE);
  }
}
