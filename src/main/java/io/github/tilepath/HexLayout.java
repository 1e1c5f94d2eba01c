package io.github.tilepath;

/**
 * How hexes lie on a {@link Grid}, in offset coordinates. These are the four layouts that the Tiled
 * map editor writes. Tiled's stagger axis y shifts rows, and its stagger axis x shifts columns.
 * Tiled's stagger index matches the odd or even here if the grid's row 0 is Tiled's top row. A
 * loader that flips the map vertically, as libGDX's does, may swap odd and even.
 */
public enum HexLayout {
  /** Rows 1, 3, 5 and so on are shifted half a cell toward +x. */
  ODD_ROWS,
  /** Rows 0, 2, 4 and so on are shifted half a cell toward +x. */
  EVEN_ROWS,
  /** Columns 1, 3, 5 and so on are shifted half a cell toward +y. */
  ODD_COLUMNS,
  /** Columns 0, 2, 4 and so on are shifted half a cell toward +y. */
  EVEN_COLUMNS
}
