package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitKind;
import io.github.tilepath.field.MovementRange;
import java.util.ArrayList;
import java.util.List;

/**
 * The units of one colour and size in a crowd. They start on the free cells nearest to a marker.
 */
final class Army {
  private static final int CELLS = 24;

  final int size;
  final List<Integer> units = new ArrayList<>();

  private final Board board;
  private final Crowd crowd;
  private final UnitKind kind;
  private final int color;
  private final List<Cell> posts = new ArrayList<>();

  Army(Board board, Crowd crowd, int size, int color) {
    this.board = board;
    this.crowd = crowd;
    this.size = size;
    this.color = color;
    kind = crowd.addKind(board.groundFor(size), 1);
  }

  /**
   * Adds the units, unless that has been done. None is added while there is no room at the marker.
   */
  void deployAt(Cell marker) {
    if (!units.isEmpty()) {
      return;
    }
    Grid ground = board.groundFor(size);
    MovementRange near = new MovementRange(ground, board.movement());
    near.compute(marker.x(), marker.y(), 12 * board.scale());
    for (int i = 0; i < near.size() && units.size() < CELLS * board.scale() / (size * size); i++) {
      Cell post = new Cell(near.x(i), near.y(i));
      if (!ground.isBlocked(post.x(), post.y()) && isFree(post)) {
        int unit = crowd.add(kind, post.x(), post.y());
        crowd.setSpeed(unit, speed(board));
        units.add(unit);
        posts.add(post);
      }
    }
  }

  /** Returns the cells that a unit walks in a step, on grass. */
  static double speed(Board board) {
    return board.scale() == 1 ? 0.1 : 0.4;
  }

  private boolean isFree(Cell post) {
    return board.footprint(post, size).stream()
        .allMatch(cell -> crowd.unitAt(cell.x(), cell.y()) == Crowd.NO_UNIT);
  }

  /** Returns the shape of each unit at this moment. */
  List<UnitShape> shapes() {
    return units.stream().map(unit -> new UnitShape(board, crowd, unit, size, color)).toList();
  }

  /** Returns the statements that add the army to a crowd, and give each {@code unit} an order. */
  String java(String name, String order) {
    String ground = size == 1 ? "grid" : "grid.view(" + size + ", " + size + ")";
    StringBuilder text = new StringBuilder();
    text.append("UnitKind " + name + " = crowd.addKind(" + ground + ", 1);\n");
    text.append("int[][] " + name + "Posts = {");
    for (int i = 0; i < posts.size(); i++) {
      text.append(i % 5 == 0 ? "\n  {" : " {").append(Program.at(posts.get(i))).append("},");
    }
    return text
        + ("\n};\nfor (int[] post : " + name + "Posts) {\n")
        + ("  int unit = crowd.add(" + name + ", post[0], post[1]);\n")
        + ("  crowd.setSpeed(unit, " + Figures.twoDecimals(speed(board)) + "); // cells a step\n")
        + ("  " + order + ";\n}\n");
  }
}
