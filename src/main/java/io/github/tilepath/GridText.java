package io.github.tilepath;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** Converts between a grid and rows of letters. */
final class GridText {
  private GridText() {}

  static Editor parse(String[] rows) {
    Checks.inRange("the number of rows", Checks.notNull("rows", rows).length, 1, Terrain.MAX_SIDE);
    for (int y = 0; y < rows.length; y++) {
      if (Checks.notNull("a row", rows[y]).length() != rows[0].length()) {
        throw Checks.badValue(
            "row %d has %d cells but row 0 has %d", y, rows[y].length(), rows[0].length());
      }
    }
    Editor grid = new Editor(new Terrain(rows[0].length(), rows.length));
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        char letter = rows[y].charAt(x);
        if (letter == '#') {
          grid.setOpen(x, y, false);
        } else if (letter >= '1' && letter <= '9') {
          grid.fillCost(x, y, x + 1, y + 1, Costs.hundredths(letter - '0'));
        } else if (letter != '.') {
          throw Checks.badValue(
              "cell (%d, %d) is '%s' but must be '.', '#' or '1' to '9'", x, y, letter);
        }
      }
    }
    return grid;
  }

  static String draw(Terrain grid, Route path, @Nullable Moves moves) {
    int lineLength = grid.width() + 1;
    char[] text = new char[lineLength * grid.height()];
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        text[y * lineLength + x] =
            grid.isOpen(x, y) ? letter(Costs.cellCost(grid.cost(grid.cell(x, y)))) : '#';
      }
      text[y * lineLength + grid.width()] = '\n';
    }
    for (int i = 0; i < path.size(); i++) {
      grid.checkedCell("the path's cell", path.x(i), path.y(i));
      text[path.y(i) * lineLength + path.x(i)] = i == 0 ? 'S' : i == path.size() - 1 ? 'G' : '*';
    }
    return moves != null && moves.isHex()
        ? stagger(grid, text, moves)
        : new String(text, 0, text.length - 1);
  }

  private static String stagger(Terrain grid, char[] rows, Moves moves) {
    int linesPerRow = moves.shiftsColumns() ? 2 : 1;
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < linesPerRow * grid.height(); line++) {
      int y = line / linesPerRow;
      int lineStart = text.length();
      for (int x = 0; x < grid.width(); x++) {
        int phase = moves.phase(x, y);
        if (moves.shiftsColumns() && phase != line % 2) {
          continue;
        }
        while (text.length() < lineStart + 2 * x + (moves.shiftsColumns() ? 0 : phase)) {
          text.append(' ');
        }
        text.append(rows[y * (grid.width() + 1) + x]);
      }
      text.append('\n');
    }
    return text.substring(0, text.length() - 1);
  }

  private static char letter(double cost) {
    if (cost == 1) {
      return '.';
    }
    return cost == (int) cost && cost <= 9 ? (char) ('0' + (int) cost) : '~';
  }
}
