package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.PathQuery;

/** What every scene is asked: to take a unit from the start to the goal of a board. */
final class Setup {
  final Board board;
  Cell start;
  Cell goal;
  Solver solver = Solver.A_STAR;
  int unitSize = 1;

  Setup(Level level) {
    board = level.newBoard();
    start = level.find('S');
    goal = level.find('G');
  }

  PathQuery query() {
    return new PathQuery().to(goal.x(), goal.y()).unitSize(unitSize, unitSize);
  }

  String queryInJava() {
    String size = unitSize == 1 ? "" : ".unitSize(" + unitSize + ", " + unitSize + ")";
    return "new PathQuery().to(" + arguments(goal) + ")" + size;
  }

  /** Returns the lines that set up the board, but for its ground, and declare {@code moves}. */
  String boardInJava() {
    String size = board.grid.width() + ", " + board.grid.height();
    StringBuilder lines =
        new StringBuilder("// Given a Grid(" + size + ") with these walls and costs:\n");
    if (board.grid.wrapsX()) {
      lines.append("grid.setWrap(true, true);\n");
    }
    for (Link link : board.links) {
      String ends = arguments(link.from()) + ", " + arguments(link.to());
      lines.append("grid.link(" + ends + ", " + Link.COST + ");\n");
    }
    String moves =
        board.tiling().layout == null
            ? "of(NeighborPolicy." + board.policy() + ")"
            : "hex(HexLayout." + board.tiling().layout + ")";
    return lines + "Movement moves = Movement." + moves + ";\n";
  }

  static String arguments(Cell cell) {
    return cell.x() + ", " + cell.y();
  }
}
