package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.examples.sandbox.Settings.Show;
import io.github.tilepath.examples.sandbox.Settings.Tool;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The playground's logic, without the page. It takes settings and pointer events, and produces a
 * picture and text.
 */
public final class Sandbox {
  /** How far outside a marker a finger can still grab it, measured in marker widths. */
  private static final double FINGER_SLACK = 0.6;

  private History history;
  private Setup setup;
  private Scene scene;
  private @Nullable Drag drag;

  /** The history's current drawing as it looks on the present shape of cells. */
  private Drawing shown;

  /**
   * Whether the scene needs a refresh. A drag makes many changes in a frame, and one refresh serves
   * them all.
   */
  private boolean isStale = true;

  public Sandbox(Level level) {
    setup = new Setup(level, new Settings());
    shown = setup.drawing();
    history = new History(shown);
    scene = newScene();
  }

  public Board board() {
    return setup.board;
  }

  Setup setup() {
    return setup;
  }

  private Scene newScene() {
    isStale = true;
    return switch (setup.settings.show()) {
      case PATH -> new PathScene(setup);
      case FIELD -> new FieldScene(setup);
      case CROWD -> new CrossingScene(setup);
      case CHASE -> new ChaseScene(setup);
    };
  }

  private Scene scene() {
    if (isStale) {
      scene.refresh();
      isStale = false;
    }
    return scene;
  }

  /** Returns the values of the page's controls, by their names. */
  public Map<String, String> settings() {
    Map<String, String> values = new LinkedHashMap<>(setup.settings.values);
    values.put("map", setup.level.name());
    return values;
  }

  /**
   * Takes the name and the value of one of the page's controls. Choosing a map discards the edits
   * to it.
   */
  public void set(String name, String value) {
    release();
    if (name.equals("map")) {
      open(new Setup(Level.valueOf(value), setup.settings));
      finishEdit();
      return;
    }
    setup.settings.set(name, value);
    if (!name.equals("tool")) {
      setup.applySettings();
      if (name.equals("neighbors")) {
        restore();
      }
      scene = newScene();
    }
  }

  private void open(Setup next) {
    drag = null;
    setup = next;
    scene = newScene();
  }

  /** Ends an edit. One undo takes back the whole edit. */
  void finishEdit() {
    Drawing drawing = setup.drawing();
    if (!drawing.equals(shown)) {
      history.add(drawing);
      shown = drawing;
    }
    isStale = true;
  }

  /** Returns the drawing and the settings, as text that is safe in an address. */
  public String bookmark() {
    return Bookmark.write(shown, setup.settings);
  }

  /**
   * Opens a bookmark, starts a new undo history, and returns an empty text. For a bad bookmark, it
   * changes nothing and returns a message.
   */
  public String openBookmark(String text) {
    Setup next;
    try {
      next = Bookmark.read(text);
    } catch (IllegalArgumentException e) {
      return String.valueOf(e.getMessage());
    }
    open(next);
    shown = setup.drawing();
    history = new History(shown);
    return "";
  }

  public void clear() {
    release();
    board().clear();
    finishEdit();
  }

  public boolean canUndo() {
    return history.canMove(-1);
  }

  public boolean canRedo() {
    return history.canMove(1);
  }

  public void undo() {
    release();
    history.move(-1);
    restore();
  }

  public void redo() {
    release();
    history.move(1);
    restore();
  }

  /** Takes back what the press in progress has done, if there is one. */
  public void cancel() {
    if (drag != null) {
      drag = null;
      restore();
    }
  }

  /**
   * Shows the history's current drawing. On the same level the scene keeps running, so that undo
   * can reopen a door for a crowd.
   */
  private void restore() {
    Drawing drawing = history.current();
    boolean isOtherLevel = drawing.level() != setup.level;
    if (isOtherLevel) {
      setup = new Setup(drawing.level(), setup.settings);
    }
    setup.restore(drawing);
    shown = setup.drawing();
    if (isOtherLevel) {
      scene = newScene();
    }
    isStale = true;
  }

  /** Returns whether a press at a point would grab the start or the goal. */
  public boolean isOnMarker(Point point, boolean isFinger) {
    // A link may begin on a marker, and the eraser must be able to reach it there.
    Tool tool = setup.settings.tool();
    if (tool == Tool.LINK || (tool == Tool.ERASE && !board().linksAt(point).isEmpty())) {
      return false;
    }
    double grip = (Painter.MARKER_RADIUS + (isFinger ? FINGER_SLACK : 0)) * board().scale();
    return Math.min(distance(setup.start, point), distance(setup.goal, point)) < grip;
  }

  private double distance(Cell cell, Point point) {
    return board().center(cell).distanceTo(point);
  }

  public void press(Point point, boolean isFinger) {
    release();
    scene.point(board().cellAt(point));
    // A finger cannot point without pressing, so in the chase it leads the units and does not draw.
    boolean leadsChase = isFinger && setup.settings.show() == Show.CHASE;
    if (isOnMarker(point, isFinger)) {
      drag = markerDrag(point);
    } else if (!leadsChase) {
      drag = toolDrag(point);
    }
    isStale = true;
  }

  /**
   * The marker keeps its distance from the pointer, so that grabbing the marker does not move it.
   */
  private Drag markerDrag(Point grip) {
    if (distance(setup.start, grip) < distance(setup.goal, grip)) {
      Point offset = board().center(setup.start).minus(grip);
      return point -> setup.start = board().cellAt(point.plus(offset));
    }
    Point offset = board().center(setup.goal).minus(grip);
    return point -> setup.goal = board().cellAt(point.plus(offset));
  }

  private Drag toolDrag(Point point) {
    return switch (setup.settings.tool()) {
      case WALL -> stroke(Ground.WALL, point);
      case MUD -> stroke(Ground.MUD, point);
      case ROAD -> stroke(Ground.ROAD, point);
      case ERASE -> stroke(Ground.GRASS, point);
      case THIN_WALL -> new BarrierDrag(board(), Barrier.WALL, point);
      case FENCE -> new BarrierDrag(board(), Barrier.FENCE, point);
      case LINK -> new LinkDrag(board(), point);
    };
  }

  private Drag stroke(Ground ground, Point point) {
    return new Stroke(board(), ground, (x, y) -> false, point);
  }

  /** Moves the pointer, and returns whether it is pressed. */
  public boolean moveTo(Point point) {
    scene.point(board().cellAt(point));
    if (drag != null) {
      drag.to(point);
      isStale = true;
    }
    return drag != null;
  }

  public void release() {
    if (drag != null) {
      drag.release();
      drag = null;
      finishEdit();
    }
  }

  /** Takes the pointer off the map. */
  public void leave() {
    scene.point(null);
  }

  /** Lets time pass, and returns whether that has changed the units or the figures. */
  public boolean update(double seconds) {
    return scene().update(seconds);
  }

  /** Draws the parts of the picture that change only when the visitor acts. */
  public void paintMap(Pen pen) {
    Painter painter = new Painter(pen, board());
    painter.ground();
    scene().paint(painter);
    painter.barriers();
    board().links.forEach(painter::link);
    if (drag != null) {
      drag.paint(painter);
    }
    painter.marker(setup.start, Painter.BLUE);
    painter.marker(setup.goal, Painter.RED);
  }

  public void paintUnits(Pen pen) {
    scene().paintUnits(pen);
  }

  public Map<String, String> figures() {
    return scene().figures();
  }

  public String note() {
    boolean isFull =
        board().links.size() == Board.MAX_LINKS || board().barriers.size() == Board.MAX_BARRIERS;
    String limits =
        Board.MAX_LINKS + " links, and " + Board.MAX_BARRIERS + " fences and thin walls.";
    return scene().note() + (isFull ? " The playground holds at most " + limits : "");
  }

  /** Returns a whole program that does what is shown. */
  public String java() {
    return Program.write(board(), scene().java());
  }
}
