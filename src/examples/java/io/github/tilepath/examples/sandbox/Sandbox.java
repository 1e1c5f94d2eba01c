package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.NeighborPolicy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The playground with no page: it takes settings and a pointer, and gives a picture and text. */
public final class Sandbox {
  /** How near a press must be to take hold of a marker. A finger needs more than the cell. */
  private static final double GRIP = 1.1;

  private final Setup setup;
  private Scene scene;
  private String show = "PATH";
  private String tool = "WALL";
  private @Nullable Drag drag;
  private @Nullable Link unfinishedLink;

  private interface Drag {
    void to(double x, double y);
  }

  public Sandbox(Level level) {
    setup = new Setup(level);
    scene = newScene();
  }

  public Board board() {
    return setup.board;
  }

  /** Takes the name and the value of one of the page's controls. */
  public void set(String name, String value) {
    Board board = setup.board;
    switch (name) {
      case "tool" -> {
        tool = value;
        return;
      }
      case "show" -> show = value;
      case "solver" -> setup.solver = Solver.valueOf(value);
      case "size" -> setup.unitSize = Integer.parseInt(value);
      case "tiling" -> board.setRules(Tiling.valueOf(value), board.policy());
      case "policy" -> board.setRules(board.tiling(), NeighborPolicy.valueOf(value));
      case "wrap" -> board.grid.setWrap(value.equals("true"), value.equals("true"));
      default -> throw new IllegalArgumentException("there is no setting '" + name + "'");
    }
    scene = newScene();
  }

  private Scene newScene() {
    Scene next =
        switch (show) {
          case "FIELD" -> new FieldScene(setup);
          case "CROWD" -> new CrowdScene(setup);
          default -> new PathScene(setup);
        };
    next.refresh();
    return next;
  }

  /** Takes away every wall, cost and link. */
  public void clear() {
    for (int y = 0; y < board().grid.height(); y++) {
      for (int x = 0; x < board().grid.width(); x++) {
        Ground.GRASS.lay(board().grid, x, y);
        board().unlink(new Cell(x, y));
      }
    }
    scene.refresh();
  }

  /** Returns whether a press at a point would take hold of the start or the goal. */
  public boolean isOnMarker(double x, double y) {
    return Math.min(distance(setup.start, x, y), distance(setup.goal, x, y)) < GRIP;
  }

  private double distance(Cell cell, double x, double y) {
    return board().center(cell).distanceTo(x, y);
  }

  public void press(double x, double y) {
    drag = isOnMarker(x, y) ? markerDrag(x, y) : toolDrag(x, y);
    dragTo(x, y);
  }

  private Drag markerDrag(double x, double y) {
    if (distance(setup.start, x, y) < distance(setup.goal, x, y)) {
      return (toX, toY) -> setup.start = board().cellAt(toX, toY);
    }
    return (toX, toY) -> setup.goal = board().cellAt(toX, toY);
  }

  private Drag toolDrag(double x, double y) {
    if (tool.equals("LINK")) {
      Cell from = board().cellAt(x, y);
      return (toX, toY) -> unfinishedLink = new Link(from, board().cellAt(toX, toY));
    }
    return new Stroke(board(), Ground.valueOf(tool), this::isOccupied, x, y)::dragTo;
  }

  private boolean isOccupied(int x, int y) {
    Cell cell = new Cell(x, y);
    return cell.equals(setup.start) || cell.equals(setup.goal) || scene.holds(x, y);
  }

  public void dragTo(double x, double y) {
    if (drag != null) {
      drag.to(x, y);
      scene.refresh();
    }
  }

  public void release() {
    if (unfinishedLink != null) {
      board().link(unfinishedLink.from(), unfinishedLink.to());
      scene.refresh();
    }
    unfinishedLink = null;
    drag = null;
  }

  /** Lets time pass, and returns whether that has changed the picture. */
  public boolean update(double seconds) {
    return scene.update(seconds);
  }

  public void paint(Pen pen) {
    Painter painter = new Painter(pen, board());
    painter.ground();
    scene.paint(painter);
    painter.links();
    if (unfinishedLink != null) {
      painter.link(unfinishedLink.from(), unfinishedLink.to());
    }
    painter.marker(setup.start, Painter.BLUE);
    painter.marker(setup.goal, Painter.RED);
    scene.paintUnits(painter);
  }

  public Map<String, String> figures() {
    return scene.figures();
  }

  /** Returns the Java for what is shown, given a {@code grid} with the same ground. */
  public String java() {
    return setup.boardInJava() + scene.java();
  }
}
