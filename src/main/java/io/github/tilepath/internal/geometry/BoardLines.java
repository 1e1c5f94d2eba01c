package io.github.tilepath.internal.geometry;

/** Picks the kind of {@link Line} that a board needs. */
public final class BoardLines {
  private BoardLines() {}

  public static Line on(Lattice grid, Plane plane) {
    return plane.moves().isHex() ? new HexLine(grid, plane) : new SquareLine(grid, plane);
  }
}
