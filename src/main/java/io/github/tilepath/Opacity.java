package io.github.tilepath;

/** Whether a cell blocks sight, for {@link Grid#setOpacity}. */
public enum Opacity {
  /** The cell blocks sight while it is blocked. Every cell starts like this. */
  IF_BLOCKED,

  /** The cell never blocks sight, like a lake, a pit or a window. */
  CLEAR,

  /** The cell always blocks sight, like smoke, a door or tall corn. */
  OPAQUE
}
