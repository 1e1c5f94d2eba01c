package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import org.jspecify.annotations.Nullable;

/** A unit's place in its convoy. */
public final class Lane {
  /** The leg of a unit that has yet to find where it is beside the route. */
  public static final int UNJOINED = -1;

  /** No lane lies further from its route. */
  public static final int WIDEST = 128;

  public @Nullable SharedPath shared;

  /** The index in the route beside which the unit's way ends. */
  public int leg;

  // Where the unit would like to be, from the middle of the group.
  public int offsetX;
  public int offsetY;

  /** Whether walls or dear ground have pushed it out of its lane. */
  public boolean squeezed;

  /** How many cells ahead of the group's middle the offset lies, at this leg. */
  public int lead;

  public void write(SaveWriter out) {
    out.number(leg);
    out.number(offsetX);
    out.number(offsetY);
    out.flag(squeezed);
    out.number(lead);
  }

  public void read(SaveReader in, int legs) {
    leg = in.integer(UNJOINED, legs - 1);
    offsetX = in.integer(-WIDEST, WIDEST);
    offsetY = in.integer(-WIDEST, WIDEST);
    squeezed = in.flag();
    lead = in.integer(-2 * WIDEST, 2 * WIDEST);
  }
}
