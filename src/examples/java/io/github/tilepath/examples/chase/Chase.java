package io.github.tilepath.examples.chase;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.examples.sandbox.Board;
import io.github.tilepath.examples.sandbox.Ground;
import io.github.tilepath.examples.sandbox.Neighbors;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.examples.sandbox.Solver;
import io.github.tilepath.examples.sandbox.Stroke;
import io.github.tilepath.field.FlowField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game, with no window: skeletons chase a pointer, a step on each beat, and glide in between.
 */
final class Chase {
  final Board board;
  final List<Walker> skeletons = new ArrayList<>();

  /** The path that each skeleton has yet to walk, for drawing. */
  final List<GridPath> paths = new ArrayList<>();

  private final boolean[][] held;
  private final PathQuery query;
  private final PathQuery goalQuery = new PathQuery().orClosest();
  private final GridPath toGoal = new GridPath();
  private final Beat beat = new Beat();
  private Mode mode = Mode.PATHS;
  private Solver solver = Solver.A_STAR;
  private Pathfinder finder;
  private FlowField field;
  private Crowd crowd;
  private Cell pointer;

  Chase(Board board, List<Cell> starts, Cell pointer) {
    this.board = board;
    this.pointer = pointer;
    held = new boolean[board.grid.width()][board.grid.height()];
    query = new PathQuery().avoiding((x, y) -> held[x][y]).orClosest();
    for (Cell start : starts) {
      skeletons.add(new Walker(board, start.x(), start.y()));
      paths.add(new GridPath());
      held[start.x()][start.y()] = true;
    }
    rebuild();
  }

  private void rebuild() {
    finder = solver.on(board);
    field = new FlowField(board.grid, board.movement());
    crowd = new Crowd(board.grid, board.movement());
    skeletons.forEach(skeleton -> crowd.add(skeleton.cellX(), skeleton.cellY()));
  }

  void setMode(Mode mode) {
    this.mode = mode;
    rebuild();
  }

  void nextNeighbors() {
    board.setNeighbors(after(board.neighbors(), Neighbors.values()));
    skeletons.replaceAll(skeleton -> new Walker(board, skeleton.cellX(), skeleton.cellY()));
    paths.replaceAll(path -> new GridPath());
    rebuild();
  }

  void nextSolver() {
    solver = after(solver, Solver.values());
    rebuild();
  }

  private static <T> T after(T current, T[] all) {
    return all[(List.of(all).indexOf(current) + 1) % all.length];
  }

  /** Takes a point of the picture, on the board or off it. */
  void point(Point point) {
    pointer = board.cellAt(point);
  }

  Cell pointer() {
    return pointer;
  }

  Stroke startStroke(Ground brush, Point first) {
    return new Stroke(board, brush, (x, y) -> held[x][y], first);
  }

  /** The field that the skeletons follow, if they follow one. */
  @Nullable FlowField field() {
    return mode == Mode.FIELD && !field.isStale() ? field : null;
  }

  String settings() {
    return mode + "   " + board.movement() + "   " + solver;
  }

  void update(double seconds) {
    beat.update(seconds, this::step, skeletons);
  }

  private void step() {
    switch (mode) {
      case PATHS -> searchOneByOne();
      case FIELD -> followField();
      case CROWD -> stepCrowd();
    }
  }

  private void searchOneByOne() {
    query.to(pointer.x(), pointer.y());
    for (int i = 0; i < skeletons.size(); i++) {
      Walker skeleton = skeletons.get(i);
      finder.findPath(query.from(skeleton.cellX(), skeleton.cellY()), paths.get(i));
      stepAlong(paths.get(i), skeleton);
    }
  }

  private void followField() {
    Cell goal = reachableGoal();
    field.compute(goal.x(), goal.y());
    for (int i = 0; i < skeletons.size(); i++) {
      Walker skeleton = skeletons.get(i);
      stepAlong(field.pathFrom(skeleton.cellX(), skeleton.cellY(), paths.get(i)), skeleton);
    }
  }

  private void stepCrowd() {
    goalQuery.to(pointer.x(), pointer.y());
    for (int unit = 0; unit < skeletons.size(); unit++) {
      crowd.setGoal(unit, goalQuery);
    }
    crowd.step();
    skeletons.forEach(skeleton -> held[skeleton.cellX()][skeleton.cellY()] = false);
    for (int unit = 0; unit < skeletons.size(); unit++) {
      stepTo(skeletons.get(unit), crowd.x(unit), crowd.y(unit));
      crowd.remainingPath(unit, paths.get(unit));
    }
  }

  /**
   * The pointer may be on a wall, so this is the nearest cell that the first skeleton can reach.
   */
  private Cell reachableGoal() {
    Walker first = skeletons.get(0);
    goalQuery.from(first.cellX(), first.cellY()).to(pointer.x(), pointer.y());
    finder.findPath(goalQuery, toGoal);
    return new Cell(toGoal.endX(), toGoal.endY());
  }

  private void stepAlong(GridPath path, Walker skeleton) {
    if (path.size() > 1 && !held[path.x(1)][path.y(1)]) {
      held[skeleton.cellX()][skeleton.cellY()] = false;
      stepTo(skeleton, path.x(1), path.y(1));
    }
  }

  private void stepTo(Walker skeleton, int x, int y) {
    skeleton.stepTo(x, y);
    held[x][y] = true;
  }
}
