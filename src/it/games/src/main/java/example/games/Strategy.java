package example.games;

import static example.games.Game.expect;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitKind;
import io.github.tilepath.crowd.UnitStatus;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;

/** Two armies of mixed kinds march through woods, meet and fight. The winners march on. */
final class Strategy implements Game {
  private static final int WIDTH = 200;
  private static final int HEIGHT = 120;
  private static final int FILES = 14;
  private static final double SIGHT = 14;

  /** Units stay 0.4 of a cell apart, and smoothing may draw them a little nearer. */
  private static final double LEAST_DRAWN_GAP = 0.3;

  /** Each unit looks for a target once in so many frames. */
  private static final int LOOK_FRAMES = 20;

  /** Speeds are in cells a frame, and ranges in cells. */
  enum Kind {
    RIDER(1, 0.24, 1.5, 180),
    PIKEMAN(1, 0.15, 1.5, 200),
    ARCHER(1, 0.15, 5, 80),
    RAM(2, 0.12, 1.5, 500);

    final int size;
    final double speed;
    final double range;
    final int health;

    /** Where a unit must stand to attack. No blow or arrow passes through a rock. */
    PathQuery attackPosition() {
      return new PathQuery().within(range).inSight();
    }

    Kind(int size, double speed, double range, int health) {
      this.size = size;
      this.speed = speed;
      this.range = range;
      this.health = health;
    }
  }

  final class Soldier {
    final int id;
    final Kind kind;
    private int health;
    private Soldier target;
    private double drawnX;
    private double drawnY;

    Soldier(Kind kind, int team, int x, int y) {
      this.kind = kind;

      health = kind.health;
      id = kind == Kind.RAM ? crowd.add(rams, x, y) : crowd.add(x, y);
      crowd.setSpeed(id, kind.speed);
      crowd.setTeam(id, team);
      drawnX = x;
      drawnY = y;
    }

    int team() {
      return crowd.team(id);
    }

    /** Returns where to draw the unit's first cell. */
    double x() {
      return crowd.smoothX(id);
    }

    double y() {
      return crowd.smoothY(id);
    }

    boolean canAttack() {
      return target != null && crowd.meetsGoal(id);
    }
  }

  final Grid grid = new Grid(WIDTH, HEIGHT);
  final List<Soldier> soldiers = new ArrayList<>();
  private final Crowd crowd = new Crowd(grid, NeighborPolicy.EIGHT_WAY);
  private final UnitKind rams = crowd.addKind(grid.view(2, 2), 1);
  private int firstBlood = -1;
  private int victory = -1;

  Strategy() {
    Random random = new Random(1);
    for (int i = 0; i < 24; i++) {
      grid.fillCost(random.nextInt(30, 160), random.nextInt(HEIGHT - 10), 10, 10, 1.5);
      grid.fillBlocked(random.nextInt(30, 165), random.nextInt(HEIGHT - 5), 5, 5, true);
    }
    muster(0, 22, -2, 10);
    muster(1, WIDTH - 24, 2, 8);
    crowd.prepare();
    march(0);
    march(1);
  }

  /** Riders lead, then come pikemen, archers, and a rank of rams. */
  private void muster(int team, int front, int rankStep, int ranks) {
    for (int rank = 0; rank <= ranks; rank++) {
      Kind kind =
          rank < 2
              ? Kind.RIDER
              : rank < ranks - 3 ? Kind.PIKEMAN : rank < ranks ? Kind.ARCHER : Kind.RAM;
      for (int file = 0; file < FILES; file += kind.size) {
        soldiers.add(
            new Soldier(kind, team, front + rank * rankStep, HEIGHT / 2 - FILES + 2 * file));
      }
    }
  }

  private void march(int team) {
    int[] army = soldiers.stream().filter(it -> it.team() == team).mapToInt(it -> it.id).toArray();
    crowd.march(army, campX(1 - team), HEIGHT / 2);
  }

  private static int campX(int team) {
    return team == 0 ? 15 : WIDTH - 16;
  }

  @Override
  public void update(int frame) {
    for (Soldier soldier : soldiers) {
      if (soldier.canAttack()) {
        soldier.target.health--;
        firstBlood = firstBlood < 0 ? frame : firstBlood;
      } else if ((frame + soldier.id) % LOOK_FRAMES == 0) {
        look(soldier);
      }
    }
    buryTheDead();
    if (victory < 0 && soldiers.get(0).team() == soldiers.get(soldiers.size() - 1).team()) {
      victory = frame;
      march(soldiers.get(0).team());
    }
    crowd.step();
  }

  /** Chases the nearest enemy. Until the battle has begun, that enemy must be close by. */
  private void look(Soldier soldier) {
    Soldier nearest = null;
    double least = firstBlood < 0 ? SIGHT * SIGHT : Double.POSITIVE_INFINITY;
    for (Soldier other : soldiers) {
      int dx = crowd.x(other.id) - crowd.x(soldier.id);
      int dy = crowd.y(other.id) - crowd.y(soldier.id);
      if (dx * dx + dy * dy < least && other.team() != soldier.team()) {
        nearest = other;
        least = dx * dx + dy * dy;
      }
    }
    if (nearest != null && nearest != soldier.target) {
      soldier.target = nearest;
      crowd.chase(soldier.id, nearest.id, soldier.kind.attackPosition());
    }
  }

  private void buryTheDead() {
    for (Soldier soldier : soldiers) {
      if (soldier.health <= 0) {
        crowd.remove(soldier.id);
      } else if (soldier.target != null && soldier.target.health <= 0) {
        soldier.target = null;
      }
    }
    soldiers.removeIf(soldier -> soldier.health <= 0);
  }

  @Override
  public void checkFrame(int frame) {
    for (Soldier soldier : soldiers) {
      expect(
          Math.hypot(soldier.x() - soldier.drawnX, soldier.y() - soldier.drawnY)
              < 2 * crowd.speed(soldier.id),
          "no sprite jumps");
      soldier.drawnX = soldier.x();
      soldier.drawnY = soldier.y();
      expect(
          !grid.isBlocked((int) Math.round(soldier.drawnX), (int) Math.round(soldier.drawnY)),
          "no sprite is drawn in a rock");
      if (soldier.canAttack()) {
        expect(gap(soldier, soldier.target) <= soldier.kind.range, "blows fall only in range");
      }
    }
    for (Soldier one : soldiers) {
      for (Soldier other : soldiers) {
        double dx = one.drawnX - other.drawnX;
        double dy = one.drawnY - other.drawnY;
        expect(
            one == other
                || one.kind.size + other.kind.size > 2
                || dx * dx + dy * dy >= LEAST_DRAWN_GAP * LEAST_DRAWN_GAP,
            "no two men are drawn on each other");
      }
    }
    if (frame == 400) {
      DoubleSummaryStatistics xs =
          soldiers.stream()
              .filter(it -> it.team() == 0)
              .mapToDouble(Soldier::x)
              .summaryStatistics();
      expect(xs.getMin() > 15, "the whole army is under way");
      expect(xs.getMax() < 25 + frame * Kind.RAM.speed, "riders keep to the rams' pace");
    }
  }

  /** Returns the distance between the nearest cells of two footprints. */
  private double gap(Soldier one, Soldier other) {
    int dx = crowd.x(other.id) - crowd.x(one.id);
    int dy = crowd.y(other.id) - crowd.y(one.id);
    return Math.hypot(
        Math.max(0, Math.max(dx - one.kind.size + 1, -dx - other.kind.size + 1)),
        Math.max(0, Math.max(dy - one.kind.size + 1, -dy - other.kind.size + 1)));
  }

  @Override
  public String checkEnd() {
    expect(victory > 0 && soldiers.get(0).team() == 0, "the larger army wins");
    for (Soldier soldier : soldiers) {
      expect(
          crowd.status(soldier.id) == UnitStatus.ARRIVED && Math.abs(soldier.x() - campX(1)) < 25,
          "the winners reach the enemy's camp");
    }
    return String.format(
        "a battle from frame %d to %d, and %d survivors", firstBlood, victory, soldiers.size());
  }
}
