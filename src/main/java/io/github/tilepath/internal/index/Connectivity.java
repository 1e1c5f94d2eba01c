package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * One solver's connected components, which are labelled only when a query needs them. Most queries
 * find their goal before labelling would have paid off.
 */
public final class Connectivity {
  /** Labelling one sector takes about as long as this many expansions of A*. */
  public static final int EXPANSIONS_PER_SECTOR = 256;

  private final Terrain terrain;
  private final Moves moves;
  private @Nullable ConnectedComponents components;
  private @Nullable Reachability reachability;

  // The expansions that failed searches have wasted since the last edit, and that the labels would
  // have saved.
  private long wasted;
  private long wastedAtVersion;

  public Connectivity(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /** The components, which may be out of date. */
  public ConnectedComponents components() {
    if (components == null) {
      components = new ConnectedComponents(terrain, moves);
    }
    return components;
  }

  /** Tells which cells can be reached from the start of the current query. */
  public Reachability reachability() {
    if (reachability == null) {
      reachability = new Reachability(terrain, moves, components());
    }
    return reachability;
  }

  /** Whether the labels can be read with no further work. */
  public boolean isCurrent() {
    return components != null && components.version() == terrain.version();
  }

  /** Whether a query that has searched for this many expansions should now update the labels. */
  public boolean isWorthUpdating(long expansions) {
    long affordable = (expansions + wastedSinceEdit()) / EXPANSIONS_PER_SECTOR;
    int side = ConnectedComponents.SIDE;
    if (affordable
        >= (long) ((terrain.width() + side - 1) / side) * ((terrain.height() + side - 1) / side)) {
      return true;
    }
    // Each edited block outdates at most one sector.
    ChangeLog log = terrain.changes();
    long since = components == null ? ChangeLog.NEVER : components.version();
    int block = log.first(since);
    for (long i = 0; i < affordable && block != ChangeLog.END; i++) {
      block = log.next(block, since);
    }
    return block == ChangeLog.END;
  }

  /** Notes a search that ran out of cells. Once such searches add up, this updates the labels. */
  public void noteFailedSearch(long expansions, Deadline deadline) {
    wasted = wastedSinceEdit() + expansions;
    wastedAtVersion = terrain.version();
    if (isWorthUpdating(0)) {
      components().catchUp(deadline);
    }
  }

  private long wastedSinceEdit() {
    return wastedAtVersion == terrain.version() ? wasted : 0;
  }
}
