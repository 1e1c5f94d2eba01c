package io.github.tilepath.crowd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.testing.Board;
import io.github.tilepath.workloads.CollisionChecker;
import io.github.tilepath.workloads.CollisionChecker.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A crowd whose every step is checked against the rules of its board and its kinds. */
final class WatchedCrowd {
  /** The crowd's own kind has no handle. */
  record Kind(UnitKind handle, Grid ground, int width, int height, int pace) {}

  final Grid grid;
  final Board board;
  final Crowd crowd;
  final List<Integer> units = new ArrayList<>();
  final List<Kind> kinds = new ArrayList<>();

  private final Map<Integer, Kind> kindOf = new HashMap<>();
  private final Map<Integer, Integer> readyAt = new HashMap<>();
  private final Set<List<Cell>> links = new HashSet<>();
  private int now;

  WatchedCrowd(Grid grid, NeighborPolicy policy) {
    this(grid, Board.of(policy));
  }

  WatchedCrowd(Grid grid, Board board) {
    this.grid = grid;
    this.board = board;
    crowd = new Crowd(grid, board.movement());
    kinds.add(new Kind(null, grid, 1, 1, 1));
  }

  Kind addKind(int width, int height, int pace) {
    return addKind(grid.view(width, height), width, height, pace);
  }

  Kind addKind(Grid ground, int width, int height, int pace) {
    kinds.add(new Kind(crowd.addKind(ground, pace), ground, width, height, pace));
    return kinds.get(kinds.size() - 1);
  }

  void link(Cell from, Cell to, double cost) {
    grid.link(from.x(), from.y(), to.x(), to.y(), cost);
    links.add(List.of(from, to));
  }

  void unlink(Cell from, Cell to) {
    grid.unlink(from.x(), from.y(), to.x(), to.y());
    links.remove(List.of(from, to));
  }

  boolean hasRoom(Kind kind, Cell at) {
    return (grid.wrapsX() ? kind.width : at.x() + kind.width) <= grid.width()
        && (grid.wrapsY() ? kind.height : at.y() + kind.height) <= grid.height()
        && footprint(kind, at).stream()
            .allMatch(cell -> crowd.unitAt(cell.x(), cell.y()) == Crowd.NO_UNIT);
  }

  int add(int x, int y) {
    return add(kinds.get(0), x, y);
  }

  int add(Kind kind, int x, int y) {
    int unit = kind.handle == null ? crowd.add(x, y) : crowd.add(kind.handle, x, y);
    units.add(unit);
    kindOf.put(unit, kind);
    readyAt.put(unit, now);
    return unit;
  }

  int send(int x, int y, int goalX, int goalY) {
    return send(kinds.get(0), x, y, goalX, goalY);
  }

  int send(Kind kind, int x, int y, int goalX, int goalY) {
    int unit = add(kind, x, y);
    crowd.setGoal(unit, goalX, goalY);
    return unit;
  }

  /** The unit's pace is then no longer checked. */
  int withSpeed(int unit, double speed) {
    crowd.setSpeed(unit, speed);
    Kind kind = kindOf.get(unit);
    kindOf.put(unit, new Kind(kind.handle, kind.ground, kind.width, kind.height, 1));
    return unit;
  }

  void steps(int count) {
    for (int step = 0; step < count; step++) {
      step();
    }
  }

  void assertAllArrived() {
    units.forEach(unit -> assertEquals(UnitStatus.ARRIVED, crowd.status(unit), "unit " + unit));
  }

  int[] unitArray() {
    return units.stream().mapToInt(Integer::intValue).toArray();
  }

  void remove(int unit) {
    crowd.remove(units.remove(units.indexOf(unit)));
  }

  Cell cell(int unit) {
    return new Cell(crowd.x(unit), crowd.y(unit));
  }

  List<Cell> cells() {
    return units.stream().map(this::cell).toList();
  }

  private List<Cell> footprint(Kind kind, Cell at) {
    return CollisionChecker.cells(grid, new Move(at, at, kind.width, kind.height, false), at);
  }

  void step() {
    List<Cell> before = cells();
    crowd.step();
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < units.size(); i++) {
      int unit = units.get(i);
      Kind kind = kindOf.get(unit);
      Cell from = before.get(i);
      Cell to = cell(unit);
      footprint(kind, to).forEach(cell -> assertEquals(unit, crowd.unitAt(cell.x(), cell.y())));
      boolean linked = !from.equals(to) && links.contains(List.of(from, to)) && isOpen(kind, to);
      if (!from.equals(to)) {
        assertTrue(!crowd.isPinned(unit) && readyAt.get(unit) <= now, "moved out of turn");
        assertTrue(
            linked || isLegal(kind, from, to),
            () -> "an illegal step from " + from + " to " + to + "\n" + grid);
        readyAt.put(unit, now + kind.pace);
      }
      moves.add(new Move(from, to, kind.width, kind.height, linked));
    }
    CollisionChecker.check(grid, moves);
    now++;
  }

  boolean isTrapped(int unit) {
    return isTrapped(kindOf.get(unit), cell(unit));
  }

  private boolean isTrapped(Kind kind, Cell at) {
    return !isOpen(kind, at)
        && board.steps(at.x(), at.y()).stream().noneMatch(step -> allows(kind, at, step));
  }

  /** A unit in a wall with no legal step may step to any neighbour. */
  private boolean isLegal(Kind kind, Cell from, Cell to) {
    List<Board.Step> steps = board.steps(from.x(), from.y());
    boolean trapped = isTrapped(kind, from);
    return steps.stream()
        .anyMatch(
            step ->
                to.equals(beside(from, step.dx(), step.dy()))
                    && (trapped || allows(kind, from, step)));
  }

  private boolean allows(Kind kind, Cell from, Board.Step step) {
    int walls =
        (isOpen(kind, beside(from, step.dx(), 0)) ? 0 : 1)
            + (isOpen(kind, beside(from, 0, step.dy())) ? 0 : 1);
    return isOpen(kind, beside(from, step.dx(), step.dy()))
        && (board.isHex()
            || step.dx() * step.dy() == 0
            || switch (board.policy) {
              case FOUR_WAY -> false;
              case EIGHT_WAY -> walls == 0;
              case EIGHT_WAY_CUT_CORNERS -> walls < 2;
              case EIGHT_WAY_SQUEEZE -> true;
            });
  }

  private Cell beside(Cell cell, int dx, int dy) {
    return new Cell(
        grid.wrapsX() ? Math.floorMod(cell.x() + dx, grid.width()) : cell.x() + dx,
        grid.wrapsY() ? Math.floorMod(cell.y() + dy, grid.height()) : cell.y() + dy);
  }

  private boolean isOpen(Kind kind, Cell at) {
    return grid.contains(at.x(), at.y())
        && !kind.ground.isBlocked(at.x(), at.y())
        && footprint(kind, at).stream()
            .map(cell -> crowd.unitAt(cell.x(), cell.y()))
            .noneMatch(unit -> unit != Crowd.NO_UNIT && crowd.isPinned(unit));
  }

  /** Steps until nobody has moved for a while. Returns the last step with a move. */
  int rest(int maxSteps) {
    int lastMove = 0;
    for (int step = 1; step <= lastMove + 40; step++) {
      List<Cell> before = cells();
      step();
      lastMove = before.equals(cells()) ? lastMove : step;
      assertTrue(lastMove <= maxSteps, () -> "still moving: " + cells() + "\n" + grid);
    }
    return lastMove;
  }

  /** As {@link #rest}, and nobody may then be en route. */
  int settle(int maxSteps) {
    int lastMove = rest(maxSteps);
    units.forEach(
        unit ->
            assertNotEquals(
                UnitStatus.EN_ROUTE, crowd.status(unit), () -> cell(unit) + "\n" + grid));
    return lastMove;
  }

  /** Steps until nobody is en route, and returns how many steps that took. */
  int arrive(int maxSteps) {
    int steps = 0;
    for (; units.stream().anyMatch(unit -> crowd.status(unit) == UnitStatus.EN_ROUTE); steps++) {
      assertTrue(steps < maxSteps, () -> "still en route: " + cells() + "\n" + grid);
      step();
    }
    return steps;
  }
}
