package io.github.tilepath.testing;

import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The tests' own model of a movement. It works out the steps from where the cells' centres lie, and
 * uses none of the library's tables.
 */
public final class Board {
  /** A step to a neighbour. Headings are numbered in order round the circle. */
  public record Step(int dx, int dy, int heading, double length) {}

  private static final double ROOT_TWO = Math.sqrt(2);

  private static final double HEX_PITCH = Math.sqrt(3) / 2;
  private static final Map<String, Movement> MOVEMENTS = new ConcurrentHashMap<>();

  /** Null on hexes. */
  public final NeighborPolicy policy;

  /** Null on squares. */
  public final HexLayout layout;

  private final double diagonal;
  private final List<List<Step>> stepsByParity = new ArrayList<>();

  private Board(NeighborPolicy policy, double diagonal, HexLayout layout) {
    this.policy = policy;
    this.diagonal = diagonal;
    this.layout = layout;
    for (int parity = 0; parity < 4; parity++) {
      stepsByParity.add(findSteps(parity % 2, parity / 2));
    }
  }

  public static Board of(NeighborPolicy policy) {
    return of(policy, ROOT_TWO);
  }

  public static Board of(NeighborPolicy policy, double diagonal) {
    return new Board(policy, diagonal, null);
  }

  public static Board of(HexLayout layout) {
    return new Board(null, 1, layout);
  }

  /** Returns plain squares, squares with their own diagonal cost, or hexes, each as often. */
  public static Board random(Random random) {
    NeighborPolicy policy = Grids.policy(random);
    double[] diagonals = {1, 1, 1.05, 1.4, 1.5, 1.95, 2};
    return switch (random.nextInt(3)) {
      case 0 -> of(HexLayout.values()[random.nextInt(HexLayout.values().length)]);
      case 1 ->
          policy == NeighborPolicy.FOUR_WAY
              ? of(policy)
              : of(policy, diagonals[random.nextInt(diagonals.length)]);
      default -> of(policy);
    };
  }

  /** Movements are cached, because building their tables would take much of a property's time. */
  public Movement movement() {
    return MOVEMENTS.computeIfAbsent(toString(), name -> newMovement());
  }

  private Movement newMovement() {
    if (isHex()) {
      return Movement.hex(layout);
    }
    return isPlain() ? Movement.of(policy) : Movement.of(policy).withDiagonalCost(diagonal);
  }

  public boolean isHex() {
    return layout != null;
  }

  /** Whether a policy alone describes this board. */
  public boolean isPlain() {
    return diagonal == ROOT_TWO;
  }

  public boolean canWrapX(int width) {
    return !isHex() || shiftsRows() || width % 2 == 0;
  }

  public boolean canWrapY(int height) {
    return !isHex() || !shiftsRows() || height % 2 == 0;
  }

  public boolean shiftsRows() {
    return layout == HexLayout.ODD_ROWS || layout == HexLayout.EVEN_ROWS;
  }

  private double shift(long line) {
    boolean shiftsOdd = layout == HexLayout.ODD_ROWS || layout == HexLayout.ODD_COLUMNS;
    return (line % 2 != 0) == shiftsOdd ? 0.5 : 0;
  }

  /** The distance between two columns of cells whose neighbours are 1 apart. */
  public double pitchX() {
    return isHex() && !shiftsRows() ? HEX_PITCH : 1;
  }

  public double pitchY() {
    return shiftsRows() ? HEX_PITCH : 1;
  }

  /** The x of a cell's centre. An unshifted cell (0, 0) is centred on the origin. */
  public double centerX(long x, long y) {
    return !isHex() ? x : shiftsRows() ? x + shift(y) : x * HEX_PITCH;
  }

  public double centerY(long x, long y) {
    return !isHex() ? y : shiftsRows() ? y * HEX_PITCH : y + shift(x);
  }

  private List<Step> findSteps(int x, int y) {
    List<Step> steps = new ArrayList<>();
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        double across = centerX(x + dx, y + dy) - centerX(x, y);
        double down = centerY(x + dx, y + dy) - centerY(x, y);
        int degrees = (int) Math.round(Math.toDegrees(Math.atan2(down, across)) + 360) % 360;
        int heading = degrees * headings() / 360;
        if (Math.abs(Math.hypot(across, down) - 1) < 1e-9) {
          steps.add(new Step(dx, dy, heading, 1));
        } else if (!isHex() && dx != 0 && policy != NeighborPolicy.FOUR_WAY) {
          steps.add(new Step(dx, dy, heading, diagonal));
        }
      }
    }
    return steps;
  }

  public List<Step> steps(int x, int y) {
    return stepsByParity.get((x & 1) + 2 * (y & 1));
  }

  public int headings() {
    return isHex() ? 6 : 8;
  }

  /** How many times a unit pays the turn cost between two headings. */
  public int turns(int from, int to) {
    return Math.min(Math.abs(from - to), headings() - Math.abs(from - to));
  }

  /** The distance that ranges and {@code orClosest} use: a straight line, or steps on hexes. */
  public double distance(long x, long y, long toX, long toY) {
    if (!isHex()) {
      return Math.sqrt(Math.pow((double) (toX - x), 2) + Math.pow((double) (toY - y), 2));
    }
    // Each step to the next line also goes half a cell along it.
    double lines = (double) Math.abs(shiftsRows() ? toY - y : toX - x);
    double along =
        shiftsRows() ? centerX(toX, toY) - centerX(x, y) : centerY(toX, toY) - centerY(x, y);
    return lines + Math.max(0, Math.abs(along) - lines / 2);
  }

  @Override
  public String toString() {
    return isHex() ? layout.name() : isPlain() ? policy.name() : policy + " at " + diagonal;
  }
}
