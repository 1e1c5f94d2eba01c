package io.github.tilepath.examples.chase;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.field.FlowField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game, with no window: skeletons chase a pointer, a step on each beat, and glide in between.
 */
final class Chase {
  static final double BEAT_SECONDS = 0.16;
  static final double MUD = 5;

  private static final List<Heuristic> HEURISTICS =
      List.of(
          Heuristic.OCTILE,
          Heuristic.MANHATTAN,
          Heuristic.EUCLIDEAN,
          Heuristic.ZERO,
          Heuristic.weighted(Heuristic.OCTILE, 2));

  final Grid grid;
  final List<Skeleton> skeletons = new ArrayList<>();

  private final boolean[][] held;
  private final PathQuery query;
  private final PathQuery goalQuery = new PathQuery().orClosest();
  private final GridPath toGoal = new GridPath();
  private Mode mode = Mode.PATHS;
  private NeighborPolicy policy = NeighborPolicy.EIGHT_WAY;
  private int heuristic;
  private Pathfinder finder;
  private FlowField field;
  private Crowd crowd;
  private int pointerX;
  private int pointerY;
  private double untilBeat;
  private boolean paintsMud;
  private boolean erases;

  Chase(Grid grid, List<Cell> starts) {
    this.grid = grid;
    held = new boolean[grid.width()][grid.height()];
    query = new PathQuery().avoiding((x, y) -> held[x][y]).orClosest();

    for (Cell start : starts) {
      skeletons.add(new Skeleton(grid, start.x(), start.y()));
      held[start.x()][start.y()] = true;
    }
    rebuild();
  }

  private void rebuild() {
    finder = new AStar(grid, policy, HEURISTICS.get(heuristic));
    field = new FlowField(grid, policy);
    crowd = new Crowd(grid, policy);
    skeletons.forEach(skeleton -> crowd.add(skeleton.cellX, skeleton.cellY));
  }

  void setMode(Mode mode) {
    this.mode = mode;
    rebuild();
  }

  void nextPolicy() {
    List<NeighborPolicy> policies = List.of(NeighborPolicy.values());
    policy = policies.get((policies.indexOf(policy) + 1) % policies.size());
    rebuild();
  }

  void nextHeuristic() {
    heuristic = (heuristic + 1) % HEURISTICS.size();
    rebuild();
  }

  /** The pointer may be anywhere, on the grid or off it. */
  void point(int x, int y) {
    pointerX = x;
    pointerY = y;
  }

  Cell pointer() {
    return new Cell(pointerX, pointerY);
  }

  /** Begins a stroke of mud or wall at the pointer. One that begins on its own kind erases. */
  void startPainting(boolean mud) {
    paintsMud = mud;
    erases =
        grid.contains(pointerX, pointerY)
            && (mud ? grid.cost(pointerX, pointerY) > 1 : grid.isBlocked(pointerX, pointerY));
    paint();
  }

  void paint() {
    if (!grid.contains(pointerX, pointerY)) {
      return;
    }
    if (paintsMud) {
      grid.setCost(pointerX, pointerY, erases ? 1 : MUD);
    } else if (!held[pointerX][pointerY]) {
      grid.setBlocked(pointerX, pointerY, !erases);
    }
  }

  /** The field that the skeletons follow, if they follow one. */
  @Nullable FlowField field() {
    return mode == Mode.FIELD && !field.isStale() ? field : null;
  }

  String settings() {
    return mode + "   " + policy + "   " + HEURISTICS.get(heuristic);
  }

  void update(double seconds) {
    for (double left = seconds; left > 0; ) {
      if (untilBeat <= 0) {
        beat();
        untilBeat = BEAT_SECONDS;
      }
      double slice = Math.min(left, untilBeat);
      skeletons.forEach(skeleton -> skeleton.body.update(slice));
      untilBeat -= slice;
      left -= slice;
    }
  }

  private void beat() {
    switch (mode) {
      case PATHS -> searchOneByOne();
      case FIELD -> followField();
      case CROWD -> stepCrowd();
    }
  }

  private void searchOneByOne() {
    for (Skeleton skeleton : skeletons) {
      finder.findPath(
          query.from(skeleton.cellX, skeleton.cellY).to(pointerX, pointerY), skeleton.path);
      stepAlongPath(skeleton);
    }
  }

  private void followField() {
    Cell goal = reachableGoal();
    field.compute(goal.x(), goal.y());
    for (Skeleton skeleton : skeletons) {
      field.pathFrom(skeleton.cellX, skeleton.cellY, skeleton.path);
      stepAlongPath(skeleton);
    }
  }

  private void stepCrowd() {
    Cell goal = reachableGoal();
    for (int unit = 0; unit < skeletons.size(); unit++) {
      crowd.setGoal(unit, goal.x(), goal.y());
    }
    crowd.step();
    skeletons.forEach(skeleton -> held[skeleton.cellX][skeleton.cellY] = false);
    for (int unit = 0; unit < skeletons.size(); unit++) {
      Skeleton skeleton = skeletons.get(unit);
      finder.findPath(skeleton.cellX, skeleton.cellY, goal.x(), goal.y(), skeleton.path);
      stepTo(skeleton, crowd.x(unit), crowd.y(unit));
    }
  }

  /** Fields and crowds need a goal on the grid, so they take the cell nearest to the pointer. */
  private Cell reachableGoal() {
    Skeleton first = skeletons.get(0);
    finder.findPath(goalQuery.from(first.cellX, first.cellY).to(pointerX, pointerY), toGoal);
    return new Cell(toGoal.endX(), toGoal.endY());
  }

  private void stepAlongPath(Skeleton skeleton) {
    if (skeleton.path.size() > 1 && !held[skeleton.path.x(1)][skeleton.path.y(1)]) {
      held[skeleton.cellX][skeleton.cellY] = false;
      stepTo(skeleton, skeleton.path.x(1), skeleton.path.y(1));
    }
  }

  private void stepTo(Skeleton skeleton, int x, int y) {
    skeleton
        .body
        .speed(Math.hypot(x - skeleton.cellX, y - skeleton.cellY) / BEAT_SECONDS)
        .moveTo(x, y);
    skeleton.cellX = x;
    skeleton.cellY = y;
    held[x][y] = true;
  }
}
