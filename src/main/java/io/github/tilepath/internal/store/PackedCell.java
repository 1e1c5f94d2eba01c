package io.github.tilepath.internal.store;

import io.github.tilepath.Opacity;

/**
 * Packs a cell's whole content, except its edges, in one int. The low bits hold the cost in
 * hundredths, and the high bits are these flags.
 */
final class PackedCell {
  static final int BLOCKED = 1 << 30;

  /**
   * The cell is a wall only because a large unit does not fit there, so it does not block sight.
   */
  static final int SEE_THROUGH = 1 << 29;

  /**
   * The cell is a wall that units may break into. It is open, but counts as a wall for the corner
   * rule and for sight.
   */
  static final int BREAKABLE = 1 << 28;

  static final int CLEAR = 1 << 27;
  static final int OPAQUE = 1 << 26;

  static final int OPACITY = CLEAR | OPAQUE;

  /** The bits that few cells have. They are adjacent, from {@link #OPAQUE} up. */
  static final int ATTRIBUTES = SEE_THROUGH | BREAKABLE | OPACITY;

  static final int COST = OPAQUE - 1;

  private PackedCell() {}

  static boolean isOpen(int packed) {
    return (packed & BLOCKED) == 0;
  }

  static boolean isWall(int packed) {
    return (packed & (BLOCKED | BREAKABLE)) != 0;
  }

  /** Whether the cell would block sight if it had the default opacity. */
  static boolean hidesAsWall(int packed) {
    return isWall(packed) && (packed & SEE_THROUGH) == 0;
  }

  static boolean isTransparent(int packed) {
    return (packed & OPACITY) == 0 ? !hidesAsWall(packed) : (packed & CLEAR) != 0;
  }

  /**
   * Gives a cell the opacity of another, and makes it see-through unless the other is a real wall.
   */
  static int withSightOf(int other, int packed) {
    return packed | (other & OPACITY) | (isWall(packed) && !hidesAsWall(other) ? SEE_THROUGH : 0);
  }

  static int of(Opacity opacity) {
    return opacity == Opacity.CLEAR ? CLEAR : opacity == Opacity.OPAQUE ? OPAQUE : 0;
  }

  static Opacity opacity(int packed) {
    if ((packed & OPACITY) == 0) {
      return Opacity.IF_BLOCKED;
    }
    return (packed & CLEAR) != 0 ? Opacity.CLEAR : Opacity.OPAQUE;
  }
}
