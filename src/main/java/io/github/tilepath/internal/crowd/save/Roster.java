package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what all versions say of a unit in the same way. */
final class Roster {
  /** Stands for the kind of a number that is free. */
  static final int FREE = -1;

  private final SaveReader in;
  private final Board board;
  private final List<Kind> kinds;
  private final Shared<Order> orders = new Shared<>();

  Roster(SaveReader in, Board board, List<Kind> kinds) {
    this.in = in;
    this.board = board;
    this.kinds = kinds;
    for (Kind kind : kinds) {
      board.ground(kind.terrain);
    }
  }

  /** Reads a kind, a cell and a pin, and adds the unit; or returns null for a free number. */
  @Nullable Unit readUnit(int id) {
    int index = in.integer(FREE, kinds.size() - 1);
    if (index == FREE) {
      return null;
    }
    Ground ground = board.ground(kinds.get(index).terrain);
    int cell = in.cell();
    in.require(
        ground.width <= board.grid.width() && ground.height <= board.grid.height(),
        "a unit is larger than the grid");
    in.require(board.occupant(ground, cell) == null, "two units overlap");
    Unit unit = board.add(id, kinds.get(index), cell);
    if (in.flag()) {
      board.setPinned(unit, true);
    }
    return unit;
  }

  /** Reads the order that a unit is to hold, if any. */
  @Nullable Order readOrder() {
    if (orders.readIsNew(in)) {
      orders.add(board.orders.of(Order.read(in, board.grid)));
    }
    board.orders.exchange(null, orders.known());
    return orders.known();
  }
}
