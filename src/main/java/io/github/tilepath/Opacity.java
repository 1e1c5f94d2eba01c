package io.github.tilepath;

/** Whether a cell hides what lies behind it, for {@link Grid#setOpacity}. */
public enum Opacity {
  /** It hides while it is blocked. Every cell starts like this. */
  IF_BLOCKED,

  /** It never hides: a lake, a pit, a window. */
  CLEAR,

  /** It always hides: smoke, a door, tall corn. */
  OPAQUE
}
