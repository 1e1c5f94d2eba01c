package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Edge;

/**
 * What can stand between two cells, from weakest to strongest. Each name is that of an {@link
 * Edge}.
 */
enum Barrier {
  OPEN,
  FENCE,
  WALL;

  Barrier stronger(Barrier other) {
    return compareTo(other) >= 0 ? this : other;
  }

  Edge edge() {
    return switch (this) {
      case OPEN -> Edge.OPEN;
      case FENCE -> Edge.FENCE;
      case WALL -> Edge.WALL;
    };
  }
}
