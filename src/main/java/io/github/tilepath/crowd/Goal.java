package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/** Where the game has sent a unit: a cell, an {@link Order}, or nowhere. */
final class Goal {
  private int cell = Lattice.NO_CELL;
  private @Nullable Order order;

  /** Whether the last search for the order found no path. Owned by {@link Router}. */
  boolean unreachable;

  private boolean reached;

  private long since;

  void set(int cell, @Nullable Order order, long now) {
    since = now;
    this.cell = cell;
    this.order = order;
    unreachable = false;
    reached = false;
  }

  boolean isSet() {
    return cell != Lattice.NO_CELL || order != null;
  }

  /** {@link Lattice#NO_CELL} if there is an order, or no goal. */
  int cell() {
    return cell;
  }

  @Nullable Order order() {
    return order;
  }

  /** When it was set. */
  long since() {
    return since;
  }

  /** Notes an arrival, and returns whether it is the first. */
  boolean reach() {
    boolean first = !reached;
    reached = true;
    return first;
  }

  void write(SaveWriter out) {
    out.cell(cell);
    out.flag(unreachable);
    out.flag(reached);
    out.number(since);
  }

  void read(SaveReader in, @Nullable Order savedOrder) {
    cell = in.cellOrNone();
    order = savedOrder;
    in.require(order == null || cell == Lattice.NO_CELL, "a unit has two goals");
    unreachable = in.flag();
    reached = in.flag();
    since = in.time();
  }
}
