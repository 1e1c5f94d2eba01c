package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/** The order that the game has given a unit: a cell, a query, a chase, a march, or none. */
public final class Goal {
  /** The chase target of a unit that chases nobody. */
  public static final int NOBODY = -1;

  private int cell = Lattice.NO_CELL;
  private int marchCenter = Lattice.NO_CELL;
  private @Nullable GoalQuery query;
  private int chaseTarget = NOBODY;
  private long since;

  /** Sets all parts of the order. A chase has a query, and a march has a cell. */
  public void set(int cell, int marchCenter, @Nullable GoalQuery query, int chaseTarget, long now) {
    this.cell = cell;
    this.marchCenter = marchCenter;
    this.query = query;
    this.chaseTarget = chaseTarget;
    since = now;
  }

  public boolean isSet() {
    return cell != Lattice.NO_CELL || query != null;
  }

  public boolean isChase() {
    return chaseTarget != NOBODY;
  }

  public boolean isMarch() {
    return marchCenter != Lattice.NO_CELL;
  }

  /** The goal cell or the unit's slot in a formation. Other orders have {@link Lattice#NO_CELL}. */
  public int cell() {
    return cell;
  }

  /** The cell to which the middle of the unit's march was sent. */
  public int marchCenter() {
    return marchCenter;
  }

  public @Nullable GoalQuery query() {
    return query;
  }

  /** The number of the unit that is being chased. */
  public int chaseTarget() {
    return chaseTarget;
  }

  /** The step in which the order was given. */
  public long since() {
    return since;
  }

  /** Whether the order is to stand on one cell, and to stay put if that cell is out of reach. */
  public boolean isPlainCell() {
    return cell != Lattice.NO_CELL && !isMarch();
  }
}
