package io.github.tilepath.internal.store;

/** A cell's whole content in one int: its cost in hundredths, and these bits. */
final class Packed {
  static final int BLOCKED = 1 << 30;

  /** Set with BLOCKED where a line of sight passes all the same. */
  static final int SEE_THROUGH = 1 << 29;

  static final int COST = SEE_THROUGH - 1;

  private Packed() {}

  static boolean isOpen(int packed) {
    return (packed & BLOCKED) == 0;
  }
}
