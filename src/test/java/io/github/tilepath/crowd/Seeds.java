package io.github.tilepath.crowd;

/** How many seeds a test plays. */
final class Seeds {
  private Seeds() {}

  /** A system property if that is set; else three times as many under {@code -Dlarge=true}. */
  static int count(String property, int quick) {
    return Integer.getInteger(property, Boolean.getBoolean("large") ? 3 * quick : quick);
  }
}
