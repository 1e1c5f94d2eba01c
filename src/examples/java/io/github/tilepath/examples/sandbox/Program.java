package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import java.util.Arrays;

/** Writes a scene as a complete Java 8 program. The map comes last because it is long. */
final class Program {
  /** Each row has a package, followed by the class names that need that package's import. */
  private static final String[][] IMPORTS = {
    {"crowd", "Crowd"},
    {"fast", "JumpPointSearch", "HierarchicalSearch", "Landmarks"},
    {"field", "FlowField"}
  };

  private Program() {}

  static String write(Board board, String statements) {
    StringBuilder text = new StringBuilder("import io.github.tilepath.*;\n");
    for (String[] names : IMPORTS) {
      if (Arrays.stream(names).skip(1).anyMatch(statements::contains)) {
        text.append("import io.github.tilepath." + names[0] + ".*;\n");
      }
    }
    String main = "Grid grid = map();\nMovement moves = " + board.neighbors().java() + ";\n";
    return text
        + "\nclass Demo {\n"
        + method("public static void main(String[] args)", main + statements)
        + "\n"
        + method("static Grid map()", map(board))
        + "}\n";
  }

  private static String method(String header, String body) {
    return "  " + header + " {\n    " + body.strip().replace("\n", "\n    ") + "\n  }\n";
  }

  private static String map(Board board) {
    Grid grid = board.grid;
    StringBuilder text = new StringBuilder("String[] rows = {\n");
    for (int y = 0; y < grid.height(); y++) {
      text.append("  \"");
      for (int x = 0; x < grid.width(); x++) {
        text.append(Ground.at(grid, x, y).letter);
      }
      text.append("\",\n");
    }
    text.append("};\nGrid grid = new Grid(" + grid.width() + ", " + grid.height() + ");\n");
    text.append(
        """
        for (int y = 0; y < grid.height(); y++) {
          for (int x = 0; x < grid.width(); x++) {
            char c = rows[y].charAt(x);
            grid.setBlocked(x, y, c == '#');
            grid.setCost(x, y, c == '~' ? 4 : c == '=' ? 0.5 : 1);
          }
        }
        """);
    if (grid.wrapsX()) {
      text.append("grid.setWrap(true, true);\n");
    }
    for (Link link : board.links) {
      text.append(
          "grid.link(" + at(link.from()) + ", " + at(link.to()) + ", " + Link.COST + ");\n");
    }
    board.forEachBarrier(
        (side, barrier) -> {
          String cells = at(side.first()) + ", " + at(board.wrappedCell(side.second()));
          text.append("grid.setEdge(" + cells + ", Edge." + barrier + ");\n");
        });
    return text + "return grid;";
  }

  /** Returns a cell as two arguments. */
  static String at(Cell cell) {
    return cell.x() + ", " + cell.y();
  }
}
