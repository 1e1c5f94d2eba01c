package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.ChangeLog;
import io.github.tilepath.internal.util.BinaryHeap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of work in one step of a crowd. */
final class Stepper {
  private final Floor floor;
  private final Reservations reservations;
  private final Distances distances;
  private final Places places;
  private final WindowPlanner planner;
  private final MoveResolver resolver;
  private final List<Unit> movable = new ArrayList<>();
  private final BinaryHeap pushers = new BinaryHeap();

  Stepper(Floor floor, Reservations reservations, Distances distances, Places places) {
    this.floor = floor;
    this.reservations = reservations;
    this.distances = distances;
    this.places = places;
    planner = new WindowPlanner(floor, reservations, distances, places);
    resolver = new MoveResolver(floor, reservations, distances);
  }

  void step(List<@Nullable Unit> units) {
    floor.refresh();
    distances.refresh();
    movable.clear();
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      if (unit != null && !unit.pinned) {
        movable.add(unit);
      }
    }
    settleTargets();
    plan();
    decide();
    move();
    reservations.tick();
  }

  private void settleTargets() {
    for (int i = 0; i < movable.size(); i++) {
      Unit unit = movable.get(i);
      if (unit.checkedVersion != floor.version()) {
        unit.checkedVersion = floor.version();
        places.check(unit);
        planner.check(unit);
      }
    }
    for (int i = 0; i < movable.size(); i++) {
      places.claim(movable.get(i));
    }
    for (int i = 0; i < movable.size(); i++) {
      places.trade(movable.get(i));
    }
  }

  private void plan() {
    for (int i = 0; i < movable.size(); i++) {
      Unit unit = movable.get(i);
      if (Progress.rebase(unit, distances.toTarget(unit))) {
        reservations.cancel(unit);
      }
      if (!unit.isAtTarget()) {
        planner.update(unit);
      }
    }
    // Resting units come last, when they can see who is about to need their cells.
    for (int i = 0; i < movable.size(); i++) {
      if (movable.get(i).isAtTarget()) {
        planner.update(movable.get(i));
      }
    }
  }

  /** Those that have pushed for longest choose first, then those with a plan, then the rest. */
  private void decide() {
    for (int i = 0; i < movable.size(); i++) {
      if (movable.get(i).isPushing() && !movable.get(i).isAtTarget()) {
        pushers.push(movable.get(i).pushingSince * movable.size() + i, i);
      }
    }
    while (!pushers.isEmpty()) {
      resolver.decide(movable.get(pushers.pop()));
    }
    for (int i = 0; i < movable.size(); i++) {
      if (movable.get(i).planEnd > reservations.now()) {
        resolver.decide(movable.get(i));
      }
    }
    for (int i = 0; i < movable.size(); i++) {
      if (!movable.get(i).isAtTarget()) {
        resolver.decide(movable.get(i));
      }
    }
  }

  private void move() {
    for (int i = 0; i < movable.size(); i++) {
      floor.setOccupant(movable.get(i).cell, null);
    }
    for (int i = 0; i < movable.size(); i++) {
      Unit unit = movable.get(i);
      int from = unit.cell;
      unit.cell = unit.next == Unit.NOWHERE ? from : unit.next;
      floor.setOccupant(unit.cell, unit);
      resolver.finish(unit);
      reservations.noteMove(unit, unit.cell);
      Progress.record(unit, distances.toTarget(unit), reservations.now());
      if (unit.isAtTarget() && unit.planEnd <= reservations.now() + 1) {
        distances.release(unit);
      }
      if (!floor.terrain.isOpen(floor.terrain.x(from), floor.terrain.y(from))) {
        // There is no way back into a wall, and perhaps none to its other side.
        unit.checkedVersion = ChangeLog.NEVER;
      }
    }
  }
}
