package io.github.tilepath.field;

import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.ComponentSizes;
import io.github.tilepath.internal.store.Terrain;

/**
 * Divides a grid into rooms. A room is a set of open cells that are joined by steps which can be
 * taken in both directions. Walls, fences and ledges therefore separate rooms. A seam does not
 * separate them, and a link does not join them.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("####.", "#..#.", "####.");
 * Rooms rooms = new Rooms(grid, NeighborPolicy.FOUR_WAY);
 * boolean indoors = rooms.sizeAt(1, 1) > 0 && !rooms.touchesBorder(1, 1);
 * }</pre>
 *
 * <p>A read takes constant time, except for the first one after an edit. That read labels the 64 by
 * 64 cells around the edit again, and counts the rooms. To let doors separate rooms although units
 * walk through them, make the rooms on a {@link Grid#view(io.github.tilepath.CellCost) view} that
 * blocks the doors. Use this class on one thread at a time.
 */
public final class Rooms {
  private static final int NO_ROOM = -1;

  private final Terrain terrain;
  private final ComponentSizes sizes;

  /** Makes the rooms of a grid. They are labelled at the first read. */
  public Rooms(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes the rooms of a grid. They are labelled at the first read. */
  public Rooms(Grid grid, Movement movement) {
    terrain = Access.terrain(grid);
    Moves moves = Access.moves(movement);
    moves.checkFits(terrain);
    sizes = new ComponentSizes(terrain, moves);
  }

  /** Returns the number of rooms. */
  public int count() {
    sizes.refresh();
    return sizes.count();
  }

  /**
   * Returns the room of a cell, from 0 to {@code count() - 1}, or -1 if the cell is blocked. Ids
   * depend on the grid's content alone, and any edit may change them all: to remember a room, keep
   * one of its cells.
   */
  public int idAt(int x, int y) {
    terrain.checkedCell("cell", x, y);
    sizes.refresh();
    return terrain.isOpen(x, y) ? sizes.idAt(x, y) : NO_ROOM;
  }

  /** Returns the number of cells in a cell's room, or 0 if the cell is blocked. */
  public int sizeAt(int x, int y) {
    int id = idAt(x, y);
    return id == NO_ROOM ? 0 : sizes.size(id);
  }

  /**
   * Returns whether a cell's room reaches the first or last row or column of the grid. A side that
   * wraps does not count as a border. The result is false if the cell is blocked.
   */
  public boolean touchesBorder(int x, int y) {
    int id = idAt(x, y);
    return id != NO_ROOM && sizes.touchesBorder(id);
  }
}
