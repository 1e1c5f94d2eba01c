package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The layout of a saved crowd. Each part writes its own state. */
final class SavedCrowd {
  private static final int NONE = -1;

  private final Simulation crowd;
  private final Board board;
  private final Shared<Order> orders = new Shared<>();
  private final Shared<Itinerary> itineraries = new Shared<>();
  private final Shared<Convoy> convoys = new Shared<>();

  private SavedCrowd(Simulation crowd) {
    this.crowd = crowd;
    board = crowd.board;
  }

  static byte[] write(Simulation crowd, List<UnitKind> kinds) {
    Board board = crowd.board;
    SaveWriter out = new SaveWriter(board.grid);
    out.number(board.grid.width());
    out.number(board.grid.height());
    out.number(code(board.moves));
    out.number(kinds.size());
    for (UnitKind kind : kinds) {
      out.number(kind.pace);
      out.number(Ground.checksum(kind.terrain));
    }
    out.number(board.now());
    new SavedCrowd(crowd).write(out);
    return out.finish();
  }

  /** A hash of all the steps that a movement allows, and their lengths. It must never change. */
  private static long code(Moves moves) {
    long hash = 0;
    for (int parity = 0; parity < 4; parity++) {
      for (int open = 0; open < 1 << Directions.COUNT; open++) {
        hash = SaveWriter.mix(hash, moves.legal(moves.phase(parity & 1, parity >> 1), open));
      }
    }
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      hash = SaveWriter.mix(hash, moves.length(direction));
    }
    return hash;
  }

  private void write(SaveWriter out) {
    out.number(crowd.budget.cap());
    out.number(board.idLimit());
    for (int id = 0; id < board.idLimit(); id++) {
      Unit unit = board.unit(id);
      out.number(unit == null ? NONE : unit.kind);
      if (unit != null) {
        writeUnit(out, unit);
      }
    }
    for (Ground ground : crowd.grounds) {
      ground.write(out);
    }
    crowd.planning.write(out);
    crowd.retries.write(out);
    crowd.jams.write(out);
  }

  private void writeUnit(SaveWriter out, Unit unit) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.number(Math.max(unit.readyAt - board.now(), 0));
    Order order = orders.write(out, unit.goal.order());
    if (order != null) {
      order.write(out);
    }
    unit.goal.write(out);
    Convoy convoy = convoys.write(out, unit.course.convoy);
    if (convoy != null) {
      writeItinerary(out, convoy.route);
      convoy.write(out);
    }
    writeItinerary(out, unit.course.itinerary);
    unit.course.write(out);
    crowd.places.write(out, unit);
    crowd.reservations.write(out, unit);
    crowd.distances.write(out, unit);
    unit.progress.write(out);
  }

  private void writeItinerary(SaveWriter out, @Nullable Itinerary used) {
    Itinerary itinerary = itineraries.write(out, used);
    if (itinerary != null) {
      itinerary.write(out);
    }
  }

  static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<UnitKind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    readSetting(in, grid, moves, kinds);
    Simulation crowd = new Simulation(grid, moves, in.time());
    for (UnitKind kind : kinds) {
      crowd.ground(kind.terrain);
    }
    new SavedCrowd(crowd).read(in, kinds);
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
    in.require(in.anyNumber() == code(moves), "it was saved with another movement than " + moves);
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

  private void read(SaveReader in, List<UnitKind> kinds) {
    crowd.budget.setCap(in.integer(1, Integer.MAX_VALUE));
    for (int id = 0, limit = in.count(); id < limit; id++) {
      int kind = in.integer(NONE, kinds.size() - 1);
      if (kind != NONE) {
        readUnit(in, id, kinds.get(kind));
      }
    }
    for (Ground ground : crowd.grounds) {
      ground.read(in);
    }
    crowd.planning.read(in);
    crowd.retries.read(in);
    crowd.jams.read(in);
  }

  private void readUnit(SaveReader in, int id, UnitKind kind) {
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
    unit.goal.read(
        in, orders.readIsNew(in) ? orders.add(Order.read(in, board.grid)) : orders.known());
    if (convoys.readIsNew(in)) {
      convoys.add(crowd.convoys.take(readItinerary(in))).read(in);
    }
    crowd.convoys.assign(unit, convoys.known());
    crowd.itineraries.assign(unit, readItinerary(in), 0);
    unit.course.read(in);
    crowd.places.read(in, unit);
    crowd.reservations.read(in, unit);
    crowd.distances.read(in, unit);
    unit.progress.read(in);
  }

  private @Nullable Itinerary readItinerary(SaveReader in) {
    if (itineraries.readIsNew(in)) {
      itineraries.add(crowd.itineraries.take()).read(in);
    }
    return itineraries.known();
  }

  /** Things that units share, numbered as they first appear. Each is written out only then. */
  private static final class Shared<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> items = new ArrayList<>();
    private int lastRead;

    /** Writes an item's number, and returns the item if it must follow. */
    @Nullable T write(SaveWriter out, @Nullable T item) {
      Integer number = item == null ? Integer.valueOf(NONE) : numbers.get(item);
      out.number(number == null ? numbers.size() : number);
      if (item == null || number != null) {
        return null;
      }
      numbers.put(item, numbers.size());
      return item;
    }

    /** Reads a number, and returns whether its item follows, to be given to {@link #add}. */
    boolean readIsNew(SaveReader in) {
      lastRead = in.integer(NONE, items.size());
      return lastRead == items.size();
    }

    T add(T item) {
      items.add(item);
      return item;
    }

    /** The item of the last number that was read. */
    @Nullable T known() {
      return lastRead == NONE ? null : items.get(lastRead);
    }
  }
}
