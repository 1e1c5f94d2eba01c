package io.github.tilepath.bench;

import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;

/** The problems that are posed on a map. */
public enum Variant {
  UNIFORM("level ground"),
  MUD("one patch of mud"),
  AVOID("100 avoided cells"),
  WITHIN("within(6)"),
  BIG_UNIT("a 2 by 2 unit, by unitSize"),
  BIG_VIEW("a 2 by 2 unit, on a view"),
  LAND("land"),
  LAND_AVOID("land, 100 avoided cells"),
  LAND_EDIT("land, an edit before each query"),
  ROUGH("rough"),
  /** The costs that a map's own letters give. */
  LETTERS("Warcraft III terrain"),
  /** Costs from 1 to 4, in patches of 16 by 16. */
  TERRAIN("patches"),
  /** One cell in 1,000 is blocked at random. */
  SPECKLED("speckled"),
  HEX("hexes"),
  HEX_LAND("hexes, land"),
  WRAP("wrap-around"),
  KING("a diagonal cost of 1"),
  FOUR_WAY("FOUR_WAY"),
  CUT_CORNERS("EIGHT_WAY_CUT_CORNERS"),
  SQUEEZE("EIGHT_WAY_SQUEEZE");

  final String label;

  Variant(String label) {
    this.label = label;
  }

  NeighborPolicy policy() {
    return switch (this) {
      case FOUR_WAY -> NeighborPolicy.FOUR_WAY;
      case CUT_CORNERS -> NeighborPolicy.EIGHT_WAY_CUT_CORNERS;
      case SQUEEZE -> NeighborPolicy.EIGHT_WAY_SQUEEZE;
      default -> NeighborPolicy.EIGHT_WAY;
    };
  }

  Movement movement() {
    if (isHex()) {
      return Movement.hex(HexLayout.ODD_ROWS);
    }
    return this == KING ? Movement.of(policy()).withDiagonalCost(1) : Movement.of(policy());
  }

  boolean isHex() {
    return this == HEX || this == HEX_LAND;
  }

  /** Whether all cells, or nearly all, cost the same. */
  boolean isLevel() {
    return switch (this) {
      case LAND, LAND_AVOID, LAND_EDIT, ROUGH, LETTERS, TERRAIN, HEX_LAND -> false;
      default -> true;
    };
  }

  /** The variant that is the same problem to a peer, which has no views and pays for no edits. */
  Variant forPeers() {
    return this == BIG_VIEW ? BIG_UNIT : this == LAND_EDIT ? LAND : this;
  }
}
