package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.examples.sandbox.Settings.Tool;
import java.util.Locale;

/** The cursor that the keyboard moves over the map. Keys have the names that browsers give them. */
public final class Cursor {
  private static final int SHIFT_STEP = 5;

  private final Sandbox sandbox;
  private Cell cell;

  public Cursor(Sandbox sandbox) {
    this.sandbox = sandbox;
    cell = sandbox.setup().start;
  }

  /** The cell is clamped because the visitor may have switched to a smaller map. */
  private Cell cell() {
    return sandbox.board().clamp(cell);
  }

  /** Barriers run from corner to corner, so their tools put the cursor on a corner. */
  private Point point() {
    Board board = sandbox.board();
    Tool tool = sandbox.setup().settings.tool();
    Point center = board.center(cell());
    boolean isOnCorner = tool == Tool.FENCE || tool == Tool.THIN_WALL;
    return isOnCorner ? center.minus(board.neighbors().corners().get(0).times(0.99)) : center;
  }

  /** Handles a key, and returns whether the map uses that key. */
  public boolean keyDown(String key, boolean shift) {
    int stride = shift ? SHIFT_STEP : 1;
    switch (key) {
      case "ArrowLeft" -> move(-stride, 0);
      case "ArrowRight" -> move(stride, 0);
      case "ArrowUp" -> move(0, -stride);
      case "ArrowDown" -> move(0, stride);
      case " ", "Enter" -> sandbox.press(point(), false);
      case "Escape" -> sandbox.cancel();
      case "s", "S" -> {
        sandbox.setup().start = cell();
        sandbox.finishEdit();
      }
      case "g", "G" -> {
        sandbox.setup().goal = cell();
        sandbox.finishEdit();
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  public void keyUp(String key) {
    if (key.equals(" ") || key.equals("Enter")) {
      sandbox.release();
    }
  }

  private void move(int dx, int dy) {
    cell = sandbox.board().clamp(new Cell(cell().x() + dx, cell().y() + dy));
    sandbox.moveTo(point());
  }

  public void paint(Pen pen) {
    int scale = sandbox.board().scale();
    pen.circle(point().x(), point().y(), 0.66 * scale);
    pen.stroke(Painter.WHITE, 0.26 * scale);
    pen.circle(point().x(), point().y(), 0.66 * scale);
    pen.stroke(Painter.INK, 0.12 * scale);
  }

  /** Describes the cursor's cell for screen readers. */
  public String describe() {
    Setup setup = sandbox.setup();
    Ground ground = Ground.at(setup.board.grid, cell().x(), cell().y());
    return (Program.at(cell()) + ": " + ground.name().toLowerCase(Locale.ROOT))
        + (cell().equals(setup.start) ? ", the start" : "")
        + (cell().equals(setup.goal) ? ", the goal" : "");
  }
}
