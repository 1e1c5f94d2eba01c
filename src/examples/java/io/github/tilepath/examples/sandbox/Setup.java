package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/** The state that all scenes share: a board, its start and goal, and the settings. */
final class Setup {
  final Level level;
  final Board board;
  final Settings settings;
  Cell start;
  Cell goal;

  private final BoardText text;

  Setup(Level level, Settings settings) {
    this.level = level;
    this.settings = settings;
    board = level.newBoard();
    text = new BoardText(board);
    start = level.start();
    goal = level.goal();
    applySettings();
  }

  void applySettings() {
    board.setNeighbors(settings.neighbors());
    board.setWrap(settings.wraps());
  }

  Drawing drawing() {
    return new Drawing(
        level, start, goal, List.copyOf(board.links), text.write(), board.neighbors());
  }

  /** Restores a drawing, which must be of this level. */
  void restore(Drawing drawing) {
    text.read(drawing.changes());
    DiagonalGaps.close(board, drawing.drawnOn());
    List.copyOf(board.links).forEach(board::unlink);
    drawing.links().forEach(board::link);
    start = drawing.start();
    goal = drawing.goal();
  }

  /** Returns a sentence on why a unit cannot stand on a marker, or an empty text if it can. */
  String misfit(Cell marker, int size) {
    if (!board.groundFor(size).isBlocked(marker.x(), marker.y())) {
      return "";
    }
    String name = marker.equals(goal) ? "goal" : "start";
    if (size == 1) {
      return "The " + name + " is on a wall. ";
    }
    boolean hangsOver = board.footprint(marker, size).size() < size * size;
    return ("A unit of " + size + " by " + size + " does not fit on the " + name + ": ")
        + (hangsOver ? "it hangs over the map's edge. " : "a wall or a fence is in the way. ");
  }
}
