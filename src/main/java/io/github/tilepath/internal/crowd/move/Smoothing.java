package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.CellCenters;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/**
 * Computes where to draw a unit so that it walks a straight line instead of a staircase of cells.
 *
 * <p>The drawn point stays in a disc of half a cell around the true one. At the start of each move
 * it aims at a cell further along the path, and turns only as much as it must to pass through the
 * discs of the next few cells. This is the funnel algorithm, with discs as portals. Beside a wall
 * or another unit the disc shrinks to a point, so that smoothing draws no unit into either.
 */
public final class Smoothing {
  private static final double RADIUS = 0.499;

  /** On hexes, this distance in the plane is at most half a cell in the grid's coordinates. */
  private static final double HEX_RADIUS = 0.353;

  /** The distance between two rows of hexes whose neighbours are 1 apart. */
  private static final double HEX_PITCH = Math.sqrt(3) / 2;

  /** The drawn point aims at the cell that is this many moves ahead. */
  private static final int AIM = 6;

  /** It steers through the discs of this many cells. */
  private static final int PORTALS = 4;

  /** It advances by at least this much in each move, if its disc allows that. */
  private static final double LEAST_ADVANCE = 0.3;

  /** Units this many cells away can meet a unit during its next move. */
  private static final int MARGIN = 2;

  private final World world;
  private final double radius;

  // The size of half a cell in the plane.
  private final double halfX;
  private final double halfY;

  // The direction of the drawn point, while that is being computed.
  private double headingX;
  private double headingY;

  public Smoothing(World world) {
    this.world = world;
    Moves moves = world.moves;
    radius = moves.isHex() ? HEX_RADIUS : RADIUS;
    halfX = (moves.shiftsColumns() ? HEX_PITCH : 1) / 2;
    halfY = (moves.isHex() && !moves.shiftsColumns() ? HEX_PITCH : 1) / 2;
  }

  /**
   * Sets the offset for the move that a unit has just begun. Its path must begin at the new cell.
   */
  public void beginMove(Unit unit) {
    Motion motion = unit.motion;
    GuidePath path = unit.path;
    int to = path.get(0);
    double x = 0;
    double y = 0;
    if (path.size() > 1 && isInTheOpen(unit, to) && unit.nav.areAdjacent(motion.from(), to)) {
      // All points are relative to the centre of the cell that is being entered.
      double fromX = planeX(unit.nav, to, motion.from()) + unit.drawOffset.x(motion.start());
      double fromY = planeY(unit.nav, to, motion.from()) + unit.drawOffset.y(motion.start());
      int aim = path.get(Math.min(AIM, path.size() - 1));
      headingX = planeX(unit.nav, to, aim) - fromX;
      headingY = planeY(unit.nav, to, aim) - fromY;
      for (int i = Math.min(PORTALS, path.size() - 2); i >= 0; i--) {
        int cell = path.get(i);
        steerThrough(planeX(unit.nav, to, cell) - fromX, planeY(unit.nav, to, cell) - fromY);
      }
      double length = Math.max(Math.sqrt(headingX * headingX + headingY * headingY), 1e-9);
      double advance = Math.max(-(fromX * headingX + fromY * headingY) / length, LEAST_ADVANCE);
      x = fromX + headingX * advance / length;
      y = fromY + headingY * advance / length;
      double excess = x * x + y * y > radius * radius ? Math.sqrt(x * x + y * y) / radius : 1;
      x /= excess;
      y /= excess;
    }
    unit.drawOffset.aim(motion.start(), motion.end(), motion.moveTicks(), x, y);
  }

  /** Brings a unit that will make no further move back to the centre of its cell. */
  public void settle(Unit unit) {
    long now = world.now() * Motion.TICKS;
    long end = Math.max(unit.motion.end(), now + unit.motion.moveTicks() / 2);
    unit.drawOffset.aim(now, end, 0, 0, 0);
  }

  /** Turns the heading as little as possible, so that it meets the disc around a point. */
  private void steerThrough(double x, double y) {
    double cross = x * headingY - y * headingX;
    boolean meets =
        cross * cross <= radius * radius * (headingX * headingX + headingY * headingY)
            && x * headingX + y * headingY > 0;
    double squaredTangent = x * x + y * y - radius * radius;
    if (!meets && squaredTangent > 0) {
      double tangent = Math.sqrt(squaredTangent);
      double side = cross > 0 ? radius : -radius;
      headingX = x * tangent - y * side;
      headingY = y * tangent + x * side;
    }
  }

  private boolean isInTheOpen(Unit unit, int position) {
    Terrain terrain = unit.nav.terrain;
    int x = terrain.x(position);
    int y = terrain.y(position);
    int right = terrain.width() - unit.nav.width;
    int bottom = terrain.height() - unit.nav.height;
    int neighbors =
        terrain.wraps()
            ? Directions.ALL
            : Directions.staying(x == 0, y == 0, x == right, y == bottom);
    return (neighbors & ~terrain.openNeighbors(position)) == 0 && !isCrowded(unit, x, y);
  }

  /** Whether another unit is so near that the two might be drawn on each other. */
  private boolean isCrowded(Unit unit, int x, int y) {
    Terrain grid = world.grid;
    int left = Math.max(x - MARGIN, 0);
    int columns = Math.min(x + unit.nav.width + MARGIN, grid.width()) - left;
    int end = Math.min(y + unit.nav.height + MARGIN, grid.height());
    for (int row = Math.max(y - MARGIN, 0); row < end; row++) {
      int first = grid.cell(left, row);
      long rest = world.occupiedFrom(first) & -1L >>> Math.max(Long.SIZE - columns, 0);
      for (; rest != 0; rest &= rest - 1) {
        Unit other = world.occupant(first + Long.numberOfTrailingZeros(rest));
        if (other != null && other != unit && !walkTogether(unit, other)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Units that keep their distance are drawn with much the same offsets, so they stay apart. */
  private static boolean walkTogether(Unit unit, Unit other) {
    NavGrid nav = unit.nav;
    int moves = Math.min(PORTALS + 1, unit.path.size() - 1);
    if (other.path.size() <= moves) {
      return false;
    }
    int dx = nav.dx(unit.cell, other.cell);
    int dy = nav.dy(unit.cell, other.cell);
    int drift =
        Math.abs(nav.dx(unit.path.get(moves), other.path.get(moves)) - dx)
            + Math.abs(nav.dy(unit.path.get(moves), other.path.get(moves)) - dy);
    int gap = Math.max(Math.abs(dx), Math.abs(dy));
    return gap > 1 && drift < gap;
  }

  /** Returns how far a cell's centre lies to the right of another cell's, in the plane. */
  private double planeX(NavGrid nav, int origin, int cell) {
    return (2 * nav.dx(origin, cell) + shiftX(cell) - shiftX(origin)) * halfX;
  }

  private double planeY(NavGrid nav, int origin, int cell) {
    return (2 * nav.dy(origin, cell) + shiftY(cell) - shiftY(origin)) * halfY;
  }

  private int shiftX(int cell) {
    return world.moves.isHex() ? CellCenters.x(world.moves, 0, world.grid.y(cell)) : 0;
  }

  private int shiftY(int cell) {
    return world.moves.isHex() ? CellCenters.y(world.moves, world.grid.x(cell), 0) : 0;
  }

  /** Returns the column or the row at which to draw a unit now. */
  public double coordinate(Unit unit, boolean isRow) {
    NavGrid nav = unit.nav;
    int from = unit.motion.from();
    double left = 1 - unit.motion.progress(world.now());
    // A unit jumps along a link halfway through the move.
    int base = left > 0.5 && !nav.areAdjacent(from, unit.cell) ? from : unit.cell;
    left = nav.areAdjacent(from, unit.cell) ? left : 0;
    long tick = world.now() * Motion.TICKS;
    double x = world.grid.x(base) + left * nav.dx(base, from);
    double y = world.grid.y(base) + left * nav.dy(base, from);
    double dx = unit.drawOffset.x(tick) / (2 * halfX);
    double dy = unit.drawOffset.y(tick) / (2 * halfY);
    if (world.moves.shiftsColumns()) {
      dy += hexShift(x) - hexShift(x + dx);
    } else if (world.moves.isHex()) {
      dx += hexShift(y) - hexShift(y + dy);
    }
    double value = isRow ? y + dy : x + dx;
    int side = isRow ? world.grid.height() : world.grid.width();
    // Across a seam, a unit leaves by one border and comes in by the other.
    return value < -0.5 ? value + side : value >= side - 0.5 ? value - side : value;
  }

  /** Returns how far a line of hexes is shifted. Between two lines, the shift changes evenly. */
  private double hexShift(double line) {
    double odd = line + world.moves.phase(0, 0);
    return Math.abs(odd - 2 * Math.rint(odd / 2)) / 2;
  }
}
