package io.github.tilepath.bench;

import io.github.tilepath.NeighborPolicy;

/** The problems that are posed on a map. */
public enum Variant {
  /** The map as it is, with eight neighbours. */
  UNIFORM,
  /** Costs from 1 to 4, in patches of 16 by 16. */
  TERRAIN,
  /** 100 open cells are avoided. */
  AVOID,
  /** The unit is 2 by 2. */
  BIG_UNIT,
  /** One cell in 1,000 is blocked at random. */
  SPECKLED,
  FOUR_WAY,
  CUT_CORNERS,
  SQUEEZE;

  NeighborPolicy policy() {
    return switch (this) {
      case FOUR_WAY -> NeighborPolicy.FOUR_WAY;
      case CUT_CORNERS -> NeighborPolicy.EIGHT_WAY_CUT_CORNERS;
      case SQUEEZE -> NeighborPolicy.EIGHT_WAY_SQUEEZE;
      default -> NeighborPolicy.EIGHT_WAY;
    };
  }
}
