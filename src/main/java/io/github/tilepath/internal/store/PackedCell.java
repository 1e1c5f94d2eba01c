package io.github.tilepath.internal.store;

import io.github.tilepath.Opacity;

/** A cell's whole content, edges aside, in one int: its cost in hundredths, and these bits. */
final class PackedCell {
  static final int BLOCKED = 1 << 30;

  /** It hides nothing though it is blocked or a breach, as only a footprint makes it so. */
  static final int SEE_THROUGH = 1 << 29;

  /** A wall that may be entered. It is open, but not for the corner rule or for sight. */
  static final int BREAKABLE = 1 << 28;

  static final int CLEAR = 1 << 27;
  static final int OPAQUE = 1 << 26;

  static final int OPACITY = CLEAR | OPAQUE;

  /** The bits that few cells have. They lie side by side, from {@link #OPAQUE} up. */
  static final int ATTRIBUTES = SEE_THROUGH | BREAKABLE | OPACITY;

  static final int COST = OPAQUE - 1;

  private PackedCell() {}

  static boolean isOpen(int packed) {
    return (packed & BLOCKED) == 0;
  }

  static boolean isWall(int packed) {
    return (packed & (BLOCKED | BREAKABLE)) != 0;
  }

  /** Whether it would hide anything if it had no opacity of its own. */
  static boolean hidesAsWall(int packed) {
    return isWall(packed) && (packed & SEE_THROUGH) == 0;
  }

  static boolean isTransparent(int packed) {
    return (packed & OPACITY) == 0 ? !hidesAsWall(packed) : (packed & CLEAR) != 0;
  }

  /** Makes a cell hide just what another does, if that is no more than it would. */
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
