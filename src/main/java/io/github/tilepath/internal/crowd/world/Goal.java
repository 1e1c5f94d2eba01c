package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/** Where the game has sent a unit: to a cell, by an {@link GoalQuery}, after a unit, or nowhere. */
public final class Goal {
  /** The quarry of a unit that chases none. */
  public static final int NOBODY = -1;

  private int cell = Lattice.NO_CELL;
  private @Nullable GoalQuery order;
  private int chaseTarget = NOBODY;
  private double range;
  private long since;
  private boolean reached;

  /** With no cell and no order, it is cleared. */
  public void set(int cell, @Nullable GoalQuery order, long now) {
    this.cell = cell;
    this.order = order;
    chaseTarget = NOBODY;
    range = 0;
    since = now;
    reached = false;
  }

  public void setChase(int chaseTarget, double range, long now) {
    set(Lattice.NO_CELL, null, now);
    this.chaseTarget = chaseTarget;
    this.range = range;
  }

  public boolean isSet() {
    return cell != Lattice.NO_CELL || order != null || isChase();
  }

  public boolean isChase() {
    return chaseTarget != NOBODY;
  }

  /** {@link Lattice#NO_CELL} unless it is one cell. */
  public int cell() {
    return cell;
  }

  public @Nullable GoalQuery order() {
    return order;
  }

  /** The number of the unit that is chased. */
  public int chaseTarget() {
    return chaseTarget;
  }

  public double range() {
    return range;
  }

  /** When it was set. */
  public long since() {
    return since;
  }

  /** Notes an arrival, and returns whether it is the first. */
  public boolean noteArrival() {
    boolean first = !reached;
    reached = true;
    return first;
  }

  /** Without the order, which units share. */
  public void write(SaveWriter out) {
    out.cell(cell);
    out.number(chaseTarget);
    out.number(Double.doubleToLongBits(range));
    out.number(since);
    out.flag(reached);
  }

  public void read(SaveReader in, @Nullable GoalQuery savedOrder) {
    order = savedOrder;
    cell = in.cellOrNone();
    chaseTarget = in.integer(NOBODY, Integer.MAX_VALUE);
    range = Double.longBitsToDouble(in.anyNumber());
    since = in.time();
    reached = in.flag();
    int goals = (order == null ? 0 : 1) + (cell == Lattice.NO_CELL ? 0 : 1) + (isChase() ? 1 : 0);
    in.require(goals <= 1 && range >= 0 && range <= GoalQuery.MAX_RANGE, "a goal is not valid");
  }
}
