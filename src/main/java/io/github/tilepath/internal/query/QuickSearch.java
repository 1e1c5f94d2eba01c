package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Answers a game's most common queries without any table or open list. It walks straight to the
 * goal if nothing blocks the line. Failing that, where all steps cost the same, it runs a {@link
 * BitSearch}. Its work is bounded, so it never pauses.
 */
final class QuickSearch {
  /** This many steps of a direct walk take as long as one expansion of A*. */
  private static final int STEPS_PER_EXPANSION = 8;

  /**
   * The longest walk that is tried for a unit with callbacks, because no budget limits those calls.
   */
  private static final int MOST_STEPS_ASKED = 64;

  /** The path that was found last. */
  final Route path;

  private final Workspace workspace;
  private final Terrain terrain;
  private final Request request;
  private final Straightener straightener;
  private final DirectWalk walk;

  /** Null on a board whose steps differ in length. */
  private final @Nullable BitSearch bitSearch;

  private long expansions;

  QuickSearch(Workspace workspace, Straightener straightener) {
    this.workspace = workspace;
    this.straightener = straightener;
    terrain = workspace.terrain;
    request = workspace.request;
    walk = straightener.walk;
    path = walk.path;
    Moves moves = workspace.moves;
    boolean suitsSquares =
        (moves.isKing() || !moves.hasDiagonals()) && SquareBitSearch.fits(terrain);
    bitSearch =
        moves.isHex()
            ? new HexBitSearch(terrain, moves)
            : suitsSquares ? new SquareBitSearch(terrain, moves) : null;
  }

  /** Returns {@code FOUND}, {@code UNREACHABLE}, or {@code GAVE_UP} if it cannot tell. */
  Outcome run() {
    int x = request.goals.x(0);
    int y = request.goals.y(0);
    // A query that may end short of its goal needs a search that remembers its closest cell.
    if (!request.goals.isOneCell()
        || !terrain.contains(x, y)
        || !terrain.isOpen(x, y)
        || request.turnCost != 0
        || terrain.linksOut().size() > 0
        || (request.orClosest && request.expansionLimit != Long.MAX_VALUE)) {
      return Outcome.GAVE_UP;
    }
    expansions = 0;
    Outcome outcome = walksTo(x, y) ? Outcome.FOUND : searchBits(x, y);
    if (outcome != Outcome.FOUND) {
      return outcome;
    }
    expansions += (path.size() + STEPS_PER_EXPANSION - 2) / STEPS_PER_EXPANSION;
    return path.cost() <= request.costLimit ? outcome : Outcome.GAVE_UP;
  }

  /** The work of the last run, in expansions of A*. */
  long expansions() {
    return expansions;
  }

  private boolean walksTo(int x, int y) {
    UnitRules unit = request.unit;
    if (unit.hasCallbacks()
        && walk.length(request.startX, request.startY, x, y)
            > (long) MOST_STEPS_ASKED * Costs.STRAIGHT) {
      return false;
    }
    walk.unit.set(unit);
    return walk.find(request.startX, request.startY, x, y, request.isStraightOn(workspace.moves), 0)
        && !mayGainByCheapCells();
  }

  private boolean mayGainByCheapCells() {
    if (terrain.lowestCommonCost() == terrain.lowestCost()) {
      return false;
    }
    workspace.targets.load(request.goals);
    workspace.heuristic.beginSetUp(request.startX, request.startY, request.unit, true);
    return workspace.heuristic.maxOverestimate(path.cost()) > 0;
  }

  private Outcome searchBits(int x, int y) {
    Connectivity connectivity = workspace.connectivity;
    if (bitSearch == null || !request.unit.isPlain() || !terrain.isUniform()) {
      return Outcome.GAVE_UP;
    }
    if (connectivity.isCurrent()
        && !connectivity.reachability().connects(request.startX, request.startY, x, y)) {
      return Outcome.UNREACHABLE;
    }
    Outcome outcome = bitSearch.find(request.startX, request.startY, x, y, path);
    expansions = bitSearch.expansions();
    if (outcome == Outcome.FOUND && request.straight && !workspace.moves.isHex()) {
      straightener.tighten(path);
      expansions += path.size();
    }
    return outcome;
  }
}
