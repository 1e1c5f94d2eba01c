package io.github.tilepath.bench;

import static io.github.tilepath.bench.Engine.ASTAR;
import static io.github.tilepath.bench.Engine.ASTAR_LANDMARKS;
import static io.github.tilepath.bench.Engine.HIERARCHY;
import static io.github.tilepath.bench.Engine.JUMP;
import static io.github.tilepath.bench.Engine.JUMP_LANDMARKS;

import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.workloads.Landscape;
import java.util.List;
import java.util.stream.Stream;

/** The problems that are posed on a map. */
public enum Variant {
  UNIFORM("level ground"),
  MUD("one patch of mud"),
  AVOID("level ground, 100 avoided cells"),
  WITHIN("level ground, within(6)"),
  BIG_UNIT("a 2 by 2 unit, by unitSize"),
  BIG_VIEW("a 2 by 2 unit, on a view"),
  BIG_NO_PATH("the same, to goals with no path"),
  EDIT("level ground, an edit before each query"),
  NEAR("level ground, up to 40 cells"),
  LAND("land"),
  LAND_AVOID("land, 100 avoided cells"),
  LAND_EDIT("land, an edit before each query"),
  LAND_NEAR("land, up to 40 cells"),
  DANGER("DANGER"),
  TURNING("TURNING"),
  ARMIES("ARMIES"),
  ROUGH("rough"),
  ROADS("roads of 1 in ground of 10"),
  RIVERS("rivers of 4, with bridges"),
  /** The costs that a map's own letters give. */
  LETTERS("Warcraft III terrain"),
  /** One cell in 1,000 is blocked at random. */
  SPECKLED("level ground, speckled"),
  HEX("hexes"),
  HEX_LAND("hexes, land"),
  WRAP("wrap-around"),
  KING("a diagonal cost of 1"),
  FOUR_WAY("FOUR_WAY"),
  CUT_CORNERS("EIGHT_WAY_CUT_CORNERS"),
  SQUEEZE("EIGHT_WAY_SQUEEZE");

  /** Those that a run takes unless it is told others. The rest would add only time. */
  static final List<Variant> PUBLISHED =
      Stream.of(values())
          .filter(it -> !List.of(MUD, EDIT, HEX, WRAP, KING, CUT_CORNERS, SQUEEZE).contains(it))
          .toList();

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

  boolean isNear() {
    return this == NEAR || this == LAND_NEAR;
  }

  /** The costs that are laid over the map; null if it keeps its own. */
  Landscape landscape() {
    return switch (this) {
      case LAND, LAND_AVOID, LAND_EDIT, LAND_NEAR, HEX_LAND, DANGER, TURNING, ARMIES ->
          Landscape.LAND;
      case ROUGH -> Landscape.ROUGH;
      case ROADS -> Landscape.ROADS;
      case RIVERS -> Landscape.RIVERS;
      default -> null;
    };
  }

  /** Whether all cells, or nearly all, cost the same. */
  boolean isLevel() {
    return landscape() == null && this != LETTERS;
  }

  /** The solvers that are timed. The first is the one that a game would choose. */
  List<Engine> engines() {
    return switch (this) {
      case UNIFORM -> List.of(JUMP, ASTAR, ASTAR_LANDMARKS, JUMP_LANDMARKS, HIERARCHY);
      case LAND, LETTERS -> List.of(HIERARCHY, ASTAR, ASTAR_LANDMARKS, JUMP);
      case NEAR, SPECKLED, WRAP, KING -> List.of(JUMP, ASTAR, HIERARCHY);
      case BIG_UNIT, BIG_NO_PATH -> List.of(ASTAR);
      default -> List.of(isLevel() && !isHex() ? JUMP : HIERARCHY, ASTAR);
    };
  }

  boolean isHazard() {
    return this == DANGER || this == TURNING || this == ARMIES;
  }

  /** The others are measured against a plain query, or for their extra cost alone. */
  boolean hasPeer() {
    return !isHazard() && this != ROADS && this != RIVERS;
  }

  /** The variant that is the same problem to a peer, which has no views and pays for no edits. */
  Variant forPeers() {
    return this == BIG_VIEW ? BIG_UNIT : this == LAND_EDIT ? LAND : this == EDIT ? UNIFORM : this;
  }
}
