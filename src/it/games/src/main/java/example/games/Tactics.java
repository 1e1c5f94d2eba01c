package example.games;

import static example.games.Game.expect;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.Opacity;
import io.github.tilepath.PathQuery;
import io.github.tilepath.turns.TurnPlanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A company crosses a river and a cliff to clear a hex map. The pointer shows a preview over
 * several turns in every frame, and a gun shells a fort across a lake.
 */
final class Tactics implements Game {
  private static final Movement HEXES = Movement.hex(HexLayout.ODD_ROWS);
  private static final int WIDTH = 80;
  private static final int HEIGHT = 60;

  /** The river and the cliff each run between this column and the next. */
  private static final int RIVER = 25;

  private static final int CLIFF = 50;
  private static final int BRIDGE_ROW = 20;
  private static final int RAMP_ROW = 55;
  private static final double FORD_COST = 2;
  private static final double POINTS = 5;
  private static final int FRAMES_AN_ORDER = 20;
  private static final Cell FORT = new Cell(40, 30);

  final Grid grid = new Grid(WIDTH, HEIGHT);

  /** The player's units, of which the first is the gun. */
  final List<Cell> company = new ArrayList<>();

  final List<Cell> enemies = new ArrayList<>(List.of(FORT));
  final GridPath preview = new GridPath();

  private final Random random = new Random(1);
  private final boolean[][] allyAt = new boolean[WIDTH][HEIGHT];
  private final boolean[][] enemyAt = new boolean[WIDTH][HEIGHT];
  private final boolean[][] controlled = new boolean[WIDTH][HEIGHT];
  private final CellPredicate isEnemy = (x, y) -> enemyAt[x][y];
  private final TurnPlanner planner =
      new TurnPlanner(grid, HEXES)
          .points(POINTS, POINTS)
          .endingTurnAt((x, y) -> controlled[x][y])
          .neverStoppingAt((x, y) -> allyAt[x][y]);
  private final PathQuery query = new PathQuery();
  private final GridPath order = new GridPath();
  private int selected;
  private Cell shelledFrom;
  private int longestPreview;
  private int alliesPassed;
  private int leaps;

  Tactics() {
    for (int i = 0; i < 60; i++) {
      grid.fillCost(random.nextInt(WIDTH - 3), random.nextInt(HEIGHT - 3), 3, 3, 2);
    }
    for (int y = 0; y < HEIGHT; y++) {
      border(RIVER, y, y == BRIDGE_ROW ? Edge.OPEN : Edge.of(FORD_COST, FORD_COST));
      border(CLIFF, y, y == RAMP_ROW ? Edge.OPEN : Edge.LEDGE);
    }
    for (int y = 18; y < 43; y++) {
      for (int x = 34; x < 39; x++) {
        // A lake blocks movement, but not sight.
        grid.setBlocked(x, y, true);
        grid.setOpacity(x, y, Opacity.CLEAR);
      }
    }
    for (int i = 0; i < 6; i++) {
      company.add(new Cell(2 + i % 3, 30 + i / 3));
      enemies.add(new Cell(15 + 12 * i, 6 + 9 * (i * 5 % 6)));
    }
    markUnits();
    // The first query builds the planner's tables, so make it while loading.
    planner.findPath(fromSelected().to(WIDTH - 1, 0), preview);
  }

  /** Sets the edges from a hex to its neighbours in the next column. */
  private void border(int x, int y, Edge edge) {
    for (Cell next : neighbors(new Cell(x, y))) {
      if (next.x() > x) {
        grid.setEdge(x, y, next.x(), next.y(), edge);
      }
    }
  }

  private List<Cell> neighbors(Cell cell) {
    return IntStream.range(0, HEXES.neighborCount())
        .mapToObj(
            i ->
                new Cell(
                    HEXES.neighborX(cell.x(), cell.y(), i), HEXES.neighborY(cell.x(), cell.y(), i)))
        .filter(next -> grid.contains(next.x(), next.y()))
        .toList();
  }

  private void markUnits() {
    for (int x = 0; x < WIDTH; x++) {
      Arrays.fill(allyAt[x], false);
      Arrays.fill(enemyAt[x], false);
      Arrays.fill(controlled[x], false);
    }
    company.forEach(ally -> allyAt[ally.x()][ally.y()] = true);
    for (Cell enemy : enemies) {
      enemyAt[enemy.x()][enemy.y()] = true;
      neighbors(enemy).forEach(next -> controlled[next.x()][next.y()] = true);
    }
  }

  @Override
  public void update(int frame) {
    if (frame % FRAMES_AN_ORDER == 0) {
      giveOrder();
      selected = (selected + 1) % company.size();
    }
    // The pointer wanders over the map. Draw turnAt(i) on the last hex of each turn.
    planner.findPath(fromSelected().to(frame * 7 % WIDTH, frame / 3 % HEIGHT), preview);
  }

  private PathQuery fromSelected() {
    Cell unit = company.get(selected);
    return query.reset().from(unit.x(), unit.y()).avoiding(isEnemy);
  }

  /** Moves the selected unit for one turn. If the unit ends in range of a target, it attacks. */
  private void giveOrder() {
    boolean isGun = selected == 0;
    List<Cell> targets = enemies.stream().filter(enemy -> enemy.equals(FORT) == isGun).toList();
    if (targets.isEmpty()) {
      return;
    }
    PathQuery attack = isGun ? fromSelected().between(3, 7).inSight() : fromSelected().within(1);
    targets.forEach(target -> attack.orTo(target.x(), target.y()));
    if (!planner.findPath(attack, order).found()) {
      return;
    }
    int end = 0;
    while (end + 1 < order.size() && planner.turnAt(end + 1) == 0) {
      end++;
    }
    company.set(selected, new Cell(order.x(end), order.y(end)));
    if (end == order.size() - 1) {
      enemies.remove(targets.get(order.goalIndex()));
      shelledFrom = isGun ? company.get(selected) : shelledFrom;
    }
    markUnits();
  }

  /** Walks the previewed path by the game's rules, and checks what the planner said about it. */
  @Override
  public void checkFrame(int frame) {
    expect(Set.copyOf(company).size() == company.size(), "no two units share a hex");
    double left = POINTS;
    for (int i = 1; i < preview.size(); i++) {
      int fromX = preview.x(i - 1);
      int x = preview.x(i);
      int y = preview.y(i);
      if (planner.turnAt(i) > planner.turnAt(i - 1)) {
        expect(i == 1 || !allyAt[fromX][preview.y(i - 1)], "no turn ends on an ally");
        left = POINTS;
      }
      int westY = x < fromX ? y : preview.y(i - 1);
      boolean fords = x != fromX && Math.min(x, fromX) == RIVER && westY != BRIDGE_ROW;
      boolean leaping = x != fromX && Math.min(x, fromX) == CLIFF && westY != RAMP_ROW;
      left -= grid.cost(x, y) + (fords ? FORD_COST : 0);
      expect(left >= 0 && !enemyAt[x][y], "each step is free and can be paid for");
      expect(!leaping || x > fromX, "nobody climbs the cliff");
      left = controlled[x][y] ? 0 : left;
      expect(planner.pointsLeftAt(i) == left, "the preview shows the points that are left");
      longestPreview = Math.max(longestPreview, planner.turnAt(i) + 1);
      alliesPassed += allyAt[x][y] ? 1 : 0;
      leaps += leaping ? 1 : 0;
    }
  }

  @Override
  public String checkEnd() {
    expect(enemies.isEmpty(), "the map is cleared");
    expect(shelledFrom.x() < 34, "the gun fires across the lake, and does not walk around it");
    expect(alliesPassed > 0 && leaps > 0, "paths lead through allies and down the cliff");
    return "the fort fell to a gun at "
        + shelledFrom
        + "; previews of up to "
        + longestPreview
        + " turns";
  }
}
