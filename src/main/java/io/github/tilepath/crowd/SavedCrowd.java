package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a saved crowd. Each part writes its own state; orders and itineraries that units
 * share are written with the first of them, and the others name that unit.
 */
final class SavedCrowd {
  private static final int NONE = -1;

  private SavedCrowd() {}

  static byte[] write(Simulation crowd, List<UnitKind> kinds) {
    Board board = crowd.board;
    SaveWriter out = new SaveWriter(board.grid);
    out.number(board.grid.width());
    out.number(board.grid.height());
    out.number(board.moves.hashCode());
    out.number(kinds.size());
    for (UnitKind kind : kinds) {
      out.number(kind.pace);
      out.number(Ground.checksum(kind.terrain));
    }
    out.number(board.now());
    out.number(crowd.budget.cap());
    out.number(board.idLimit());
    Map<Object, Integer> firstUsers = new HashMap<>();
    for (int id = 0; id < board.idLimit(); id++) {
      Unit unit = board.unit(id);
      out.number(unit == null ? NONE : unit.kind);
      if (unit != null) {
        writeUnit(out, crowd, unit, firstUsers);
      }
    }
    for (Ground ground : crowd.grounds) {
      ground.write(out);
    }
    crowd.planning.write(out);
    crowd.retries.write(out);
    crowd.jams.write(out);
    return out.finish();
  }

  private static void writeUnit(
      SaveWriter out, Simulation crowd, Unit unit, Map<Object, Integer> firstUsers) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.number(Math.max(unit.readyAt - crowd.board.now(), 0));
    Order order = unit.goal.order();
    if (writeFirstUser(out, unit, order, firstUsers) && order != null) {
      order.write(out);
    }
    unit.goal.write(out);
    Itinerary itinerary = unit.course.itinerary;
    if (writeFirstUser(out, unit, itinerary, firstUsers) && itinerary != null) {
      itinerary.write(out);
    }
    unit.course.write(out);
    crowd.places.write(out, unit);
    crowd.reservations.write(out, unit);
    crowd.distances.write(out, unit);
    unit.progress.write(out);
  }

  /** Returns whether this unit is the first to use it. */
  private static boolean writeFirstUser(
      SaveWriter out, Unit unit, @Nullable Object shared, Map<Object, Integer> firstUsers) {
    Integer first = shared == null ? Integer.valueOf(NONE) : firstUsers.get(shared);
    if (first == null) {
      firstUsers.put(shared, unit.id);
    }
    out.number(first == null ? unit.id : first);
    return first == null;
  }

  static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<UnitKind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    readSetting(in, grid, moves, kinds);
    Simulation crowd = new Simulation(grid, moves, in.time());
    for (UnitKind kind : kinds) {
      crowd.ground(kind.terrain);
    }
    crowd.budget.setCap(in.integer(1, Integer.MAX_VALUE));
    for (int id = 0, limit = in.count(); id < limit; id++) {
      int kind = in.integer(NONE, kinds.size() - 1);
      if (kind != NONE) {
        readUnit(in, crowd, id, kinds.get(kind));
      }
    }
    for (Ground ground : crowd.grounds) {
      ground.read(in);
    }
    crowd.planning.read(in);
    crowd.retries.read(in);
    crowd.jams.read(in);
    in.finish();
    return crowd;
  }

  private static void readSetting(SaveReader in, Terrain grid, Moves moves, List<UnitKind> kinds) {
    long width = in.anyNumber();
    long height = in.anyNumber();
    in.require(
        width == grid.width() && height == grid.height(),
        "it was saved on a grid of "
            + width
            + " by "
            + height
            + " but this one is "
            + grid.width()
            + " by "
            + grid.height());
    in.require(
        in.anyNumber() == moves.hashCode(), "it was saved with another movement than " + moves);
    long added = in.anyNumber() - 1;
    in.require(
        added == kinds.size() - 1,
        "it was saved with " + added + " added kinds but this crowd has " + (kinds.size() - 1));
    for (UnitKind kind : kinds) {
      String name = kind.index == 0 ? "the grid" : "the ground of added kind " + kind.index;
      in.require(
          in.anyNumber() == kind.pace, "added kind " + kind.index + " was saved with another pace");
      in.require(
          in.anyNumber() == Ground.checksum(kind.terrain),
          name + " is not what it was when the crowd was saved");
    }
  }

  private static void readUnit(SaveReader in, Simulation crowd, int id, UnitKind kind) {
    Board board = crowd.board;
    Ground ground = crowd.ground(kind.terrain);
    Unit unit = new Unit(id, kind.index, ground, kind.pace, in.cell());
    in.require(
        ground.width <= board.grid.width() && ground.height <= board.grid.height(),
        "a unit is larger than the grid");
    in.require(board.occupant(ground, unit.cell) == null, "two units overlap");
    board.add(unit);
    if (in.flag()) {
      crowd.placePin(unit, true);
    }
    unit.readyAt = board.now() + in.integer(0, kind.pace - 1);
    Unit first = board.unit(in.integer(NONE, id));
    unit.goal.read(
        in, first == unit ? Order.read(in, board.grid) : first == null ? null : first.goal.order());
    first = board.unit(in.integer(NONE, id));
    Itinerary itinerary =
        first == unit ? crowd.itineraries.take() : first == null ? null : first.course.itinerary;
    if (first == unit && itinerary != null) {
      itinerary.read(in);
    }
    crowd.itineraries.assign(unit, itinerary, 0);
    unit.course.read(in);
    crowd.places.read(in, unit);
    crowd.reservations.read(in, unit);
    crowd.distances.read(in, unit);
    unit.progress.read(in);
  }
}
