package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what all versions say of a unit in the same way. */
final class UnitReader {
  /** Stands for the kind of a number that is free. */
  static final int FREE = -1;

  private final SaveReader in;
  private final World world;
  private final List<Kind> kinds;
  private final SharedObjects<GoalQuery> orders = new SharedObjects<>();

  UnitReader(SaveReader in, World world, List<Kind> kinds) {
    this.in = in;
    this.world = world;
    this.kinds = kinds;
    for (Kind kind : kinds) {
      world.nav(kind.terrain);
    }
  }

  /** Reads a kind, a cell and a pin, and adds the unit; or returns null for a free number. */
  @Nullable Unit readUnit(int id) {
    int index = in.integer(FREE, kinds.size() - 1);
    if (index == FREE) {
      return null;
    }
    NavGrid nav = world.nav(kinds.get(index).terrain);
    int cell = in.cell();
    in.require(
        nav.width <= world.grid.width() && nav.height <= world.grid.height(),
        "a unit is larger than the grid");
    in.require(world.occupant(nav, cell) == null, "two units overlap");
    Unit unit = world.add(id, kinds.get(index), cell);
    if (in.flag()) {
      world.setPinned(unit, true);
    }
    return unit;
  }

  /** Reads the order that a unit is to hold, if any. */
  @Nullable GoalQuery readOrder() {
    if (orders.readIsNew(in)) {
      orders.add(world.orders.of(GoalQuery.read(in, world.grid)));
    }
    world.orders.exchange(null, orders.known());
    return orders.known();
  }
}
