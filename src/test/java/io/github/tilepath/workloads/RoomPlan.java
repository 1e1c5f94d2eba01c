package io.github.tilepath.workloads;

import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import java.util.Random;

/** One plan of square rooms, built in three ways. Four walls in five have a door, one cell wide. */
public enum RoomPlan {
  /** Rooms of 8 by 8, with walls on the edges between cells. */
  THIN_ROOMS(8),
  /** Rooms of 8 by 8, with walls of blocked cells, so the map is larger. */
  THICK_SAME_ROOMS(9),
  /** A map of the same size as the thin one, whose walls leave rooms of 7 by 7. */
  THICK_SAME_MAP(8);

  private static final int THIN_PITCH = 8;

  private final int pitch;

  RoomPlan(int pitch) {
    this.pitch = pitch;
  }

  /** The plan whose thin form is {@code side} by {@code side}. */
  public Grid build(int side) {
    int rooms = side / THIN_PITCH;
    Grid grid = new Grid(rooms * pitch, rooms * pitch);
    Random random = new Random(6);
    int last = pitch - 1;
    for (int y = 0; y < grid.height(); y += pitch) {
      for (int x = 0; x < grid.width(); x += pitch) {
        int eastDoor = door(random);
        int southDoor = door(random);
        for (int i = 0; i < pitch; i++) {
          if (i != eastDoor && x + pitch < grid.width()) {
            wall(grid, x + last, y + i, x + pitch, y + i);
          }
          if (i != southDoor && y + pitch < grid.height()) {
            wall(grid, x + i, y + last, x + i, y + pitch);
          }
        }
      }
    }
    return grid;
  }

  private void wall(Grid grid, int x, int y, int toX, int toY) {
    if (this == THIN_ROOMS) {
      grid.setEdge(x, y, toX, toY, Edge.WALL);
    } else {
      grid.setBlocked(x, y, true);
    }
  }

  /** Its place along the wall, or -1. */
  private static int door(Random random) {
    return random.nextInt(5) == 0 ? -1 : random.nextInt(THIN_PITCH - 1);
  }

  /** The open column or row of this plan that stands for one of the thin plan. */
  public int place(int thin) {
    return thin / THIN_PITCH * pitch + Math.min(thin % THIN_PITCH, THIN_PITCH - 2);
  }
}
