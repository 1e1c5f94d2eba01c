package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Lets units that gather at one goal trade places where they would otherwise have to pass each
 * other. This is the target swapping of TSWAP (Okumura and Defago, ICAPS 2022).
 */
public final class PlaceTrading {
  private final World world;
  private final Places places;
  private final IntArrayList ownPath = new IntArrayList();
  private final IntArrayList otherPath = new IntArrayList();

  public PlaceTrading(World world, Places places) {
    this.world = world;
    this.places = places;
  }

  /** Trades with the unit in the way. That unit goes on in this one's stead, and may trade too. */
  public void trade(Unit first) {
    Unit unit = first;
    while (!unit.jammed && unit.placed && !unit.isResting() && unit.path.last() == unit.target) {
      Unit other = world.otherAt(unit, unit.path.get(1));
      if (other == null
          || !other.isFree()
          || !Places.canSwap(unit, other)
          || !gainsByTrade(unit, other)) {
        return;
      }
      places.swap(unit, other);
      if (other.cell != unit.path.get(1)) {
        return;
      }
      boolean wasResting = other.isResting();
      unit.path.copyTo(ownPath, 2);
      other.path.copyTo(otherPath, wasResting ? 0 : 2);
      other.path.replaceEnd(0, ownPath);
      unit.path.replaceEnd(0, otherPath);
      if (!wasResting) {
        return;
      }
      unit = other;
    }
  }

  /** A large unit can be in the way without standing on the path, and then a trade may not help. */
  private static boolean gainsByTrade(Unit unit, Unit other) {
    boolean isOnPath = other.cell == unit.path.get(1);
    if (!other.isResting()) {
      return isOnPath && other.path.get(1) == unit.cell && other.path.last() == other.target;
    }
    NavGrid nav = unit.nav;
    long longest =
        Math.max(nav.distance(unit.cell, other.cell), nav.distance(other.cell, unit.target));
    return other.isAtTarget() && (isOnPath || longest < nav.distance(unit.cell, unit.target));
  }
}
