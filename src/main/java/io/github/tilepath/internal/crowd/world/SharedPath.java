package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Lattice;

/** The route that a group shares. Its members walk in lanes beside it. */
public final class SharedPath {
  public final GuidePath route;

  public int members;

  /** How many cells before the route's end the members leave it. */
  public int margin;

  /**
   * If all go to one cell: what fits their offsets into the disc round it, in hundredths. Else 0.
   */
  public int shrink;

  /** Whether the ground has changed since the route was searched for. */
  public boolean stale;

  public long searchedAt;

  public SharedPath(IntArrayPool arrays) {
    route = new GuidePath(arrays);
  }

  public void write(SaveWriter out) {
    route.write(out, 0);
    out.number(margin);
    out.number(shrink);
    out.flag(stale);
    out.number(searchedAt);
  }

  public void read(SaveReader in) {
    route.read(in, 0);
    in.require(!route.isEmpty(), "a route is empty");
    margin = in.integer(0, Lattice.MAX_SIDE);
    shrink = in.integer(0, 100);
    stale = in.flag();
    searchedAt = in.time();
  }
}
