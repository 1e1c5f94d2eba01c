package example.games;

import io.github.tilepath.CellCost;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.Opacity;

/** The colony's map: a palisade round houses with thin walls. Each faction has its own view. */
final class Town {
  static final int SIDE = 128;
  static final int HOUSES = 144;
  static final int HOUSE_SIDE = 6;
  static final int PIECES_PER_HOUSE = 4 * HOUSE_SIDE;
  private static final int HOUSES_PER_ROW = 12;
  private static final int PALISADE = 3;
  private static final double BREAK_IN_COST = 20;

  /** The colonists' map, on which a door is open ground. */
  final Grid grid = new Grid(SIDE, SIDE);

  /** The strangers' map, on which doors are blocked. Rooms use this map, so a door ends a room. */
  final Grid locked;

  /** The raiders' map. Raiders can break doors and the palisade, but not rock. */
  final Grid breakable;

  private final boolean[][] doors = new boolean[SIDE][SIDE];
  private int pieces;

  Town() {
    int far = SIDE - 1 - PALISADE;
    for (int i = PALISADE; i <= far; i++) {
      grid.setBlocked(i, PALISADE, true);
      grid.setBlocked(i, far, true);
      grid.setBlocked(PALISADE, i, true);
      grid.setBlocked(far, i, true);
    }
    grid.fillBlocked(40, 0, 48, PALISADE + 1, true);
    locked = grid.view((x, y, cost) -> doors[x][y] ? CellCost.BLOCKED : cost);
    breakable =
        locked.viewThroughWalls((x, y, cost) -> isRock(x, y) ? CellCost.BLOCKED : BREAK_IN_COST);
    grid.setBlocked(SIDE / 2, far, false);
    setDoor(SIDE / 2, far, true);
  }

  private static boolean isRock(int x, int y) {
    return y <= PALISADE && x >= 40 && x < 88;
  }

  /** The first column of a house. Its door is the third cell of its first row. */
  static int houseX(int house) {
    return 11 + 9 * ((house + HOUSES_PER_ROW / 2) % HOUSES_PER_ROW);
  }

  static int houseY(int house) {
    return 11 + 9 * ((house / HOUSES_PER_ROW + 4) % HOUSES_PER_ROW);
  }

  int finishedHouses() {
    return pieces / PIECES_PER_HOUSE;
  }

  /** Puts up one piece of wall, or a door. */
  void build() {
    int house = finishedHouses();
    if (house == HOUSES) {
      return;
    }
    int left = houseX(house);
    int top = houseY(house);
    int x = left + pieces % HOUSE_SIDE;
    int y = top + pieces % HOUSE_SIDE;
    switch (pieces++ % PIECES_PER_HOUSE / HOUSE_SIDE) {
      case 0 -> {
        if (x == left + 2) {
          setDoor(x, top, true);
        } else {
          grid.setEdge(x, top, x, top - 1, Edge.WALL);
        }
      }
      case 1 -> grid.setEdge(left, y, left - 1, y, Edge.WALL);
      case 2 -> grid.setEdge(left + HOUSE_SIDE - 1, y, left + HOUSE_SIDE, y, Edge.WALL);
      default -> grid.setEdge(x, top + HOUSE_SIDE - 1, x, top + HOUSE_SIDE, Edge.WALL);
    }
  }

  void breakDown(int x, int y) {
    grid.setBlocked(x, y, false);
    setDoor(x, y, false);
  }

  private void setDoor(int x, int y, boolean door) {
    doors[x][y] = door;
    grid.setOpacity(x, y, door ? Opacity.OPAQUE : Opacity.IF_BLOCKED);
    // A view follows edits of its grid, but must be told when its callback's own data changes.
    locked.refresh(x, y, 1, 1);
  }
}
