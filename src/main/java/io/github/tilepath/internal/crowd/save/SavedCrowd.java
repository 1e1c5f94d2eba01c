package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.Simulation;
import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Budget;
import io.github.tilepath.internal.crowd.world.Convoy;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The layout of a saved crowd, as docs/crowd-design.md has it. Each part writes its own state. */
public final class SavedCrowd {
  private final Simulation crowd;
  private final Board board;
  private final List<Unit> units = new ArrayList<>();
  private final Shared<Order> orders = new Shared<>();
  private final Shared<Convoy> convoys = new Shared<>();
  private final Shared<March> marches = new Shared<>();

  private SavedCrowd(Simulation crowd) {
    this.crowd = crowd;
    board = crowd.board;
  }

  public static byte[] write(Simulation crowd, List<Kind> kinds) {
    crowd.checkGrounds();
    SaveWriter out = new SaveWriter(crowd.board.grid);
    Setting.write(out, crowd.board.grid, crowd.board.moves, kinds);
    new SavedCrowd(crowd).write(out);
    return out.finish();
  }

  private void write(SaveWriter out) {
    out.number(board.now());
    out.number(board.budget.cap());
    out.number(board.idLimit());
    for (int id = 0; id < board.idLimit(); id++) {
      Unit unit = board.unit(id);
      out.number(unit == null ? Roster.FREE : unit.kind);
      if (unit != null) {
        units.add(unit);
        writeOrders(out, unit);
      }
    }
    for (Ground ground : board.grounds) {
      ground.mirror.write(out);
    }
    for (Unit unit : units) {
      writeCourse(out, unit);
    }
    crowd.router.write(out);
    crowd.planning.write(out);
    crowd.jams.write(out);
  }

  /** What the game has said of a unit. */
  private void writeOrders(SaveWriter out, Unit unit) {
    out.cell(unit.cell);
    out.flag(unit.pinned);
    out.number(unit.team);
    unit.stride.write(out, board.now());
    Order order = orders.write(out, unit.goal.order());
    if (order != null) {
      order.write(out);
    }
    unit.goal.write(out);
    marches.write(out, unit.march);
  }

  /** How a unit is going about it. A later version may pass over this. */
  private void writeCourse(SaveWriter out, Unit unit) {
    Convoy convoy = convoys.write(out, unit.lane.convoy);
    if (convoy != null) {
      convoy.write(out);
    }
    if (unit.lane.convoy != null) {
      unit.lane.write(out);
    }
    crowd.states.write(out, unit);
    unit.write(out, board.now());
    crowd.places.write(out, unit);
    crowd.retries.write(out, unit);
    crowd.planning.write(out, unit);
  }

  public static Simulation read(byte[] bytes, Terrain grid, Moves moves, List<Kind> kinds) {
    SaveReader in = new SaveReader(bytes, grid);
    Setting.check(in, grid, moves, kinds);
    if (in.version() == 1) {
      return FirstVersion.read(in, grid, moves, kinds);
    }
    Simulation crowd = new Simulation(grid, moves, in.time());
    new SavedCrowd(crowd).read(in, new Roster(in, crowd.board, kinds));
    in.finish();
    return crowd;
  }

  private void read(SaveReader in, Roster roster) {
    board.budget.setCap(in.integer(1, Budget.UNLIMITED));
    for (int id = 0, limit = in.count(); id < limit; id++) {
      Unit unit = roster.readUnit(id);
      if (unit != null) {
        units.add(unit);
        readOrders(in, unit, roster);
      }
    }
    for (Ground ground : board.grounds) {
      ground.mirror.read(in);
    }
    for (Unit unit : units) {
      Unit quarry = board.quarry(unit);
      in.require(
          !unit.goal.isChase() || (quarry != null && quarry != unit), "a unit chases no other");
      readCourse(in, unit);
    }
    crowd.router.read(in);
    crowd.planning.read(in);
    crowd.jams.read(in);
  }

  private void readOrders(SaveReader in, Unit unit, Roster roster) {
    board.setTeam(unit, in.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
    unit.stride.read(in, board.now());
    unit.goal.read(in, roster.readOrder());
    if (marches.readIsNew(in)) {
      marches.add(new March());
    }
    in.require(
        marches.known() == null || unit.goal.cell() != Lattice.NO_CELL, "a march has no goal");
    crowd.marches.assign(unit, marches.known());
  }

  private void readCourse(SaveReader in, Unit unit) {
    if (convoys.readIsNew(in)) {
      convoys.add(crowd.router.convoys().take()).read(in);
    }
    Convoy convoy = convoys.known();
    crowd.router.convoys().assign(unit, convoy);
    if (convoy != null) {
      unit.lane.read(in, convoy.route.size());
    }
    crowd.states.read(in, unit);
    unit.read(in, board.now());
    crowd.places.read(in, unit);
    crowd.retries.read(in, unit);
    crowd.planning.read(in, unit);
  }
}
