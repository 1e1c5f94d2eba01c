package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Holds the units of each march to the speed of the slowest, and lets the rear catch up. */
public final class Marches {
  /** A unit that is this many moves ahead of its march's average goes at half speed. */
  private static final int LEAD = 4;

  private final World world;

  /** The numbers of the units that are in a march. */
  private final BitSet members = new BitSet();

  public Marches(World world) {
    this.world = world;
  }

  /** Makes a unit a member of a march, or of none if that is null. */
  public void assign(Unit unit, @Nullable March march) {
    unit.march = march;
    if (march == null) {
      unit.motion.setMarchMoveTicks(0);
    }
    members.set(unit.id, march != null);
  }

  /** Sums up each march, and ends the marches in which no member is still on its way. */
  public void update() {
    for (int id = members.nextSetBit(0); id >= 0; id = members.nextSetBit(id + 1)) {
      Unit unit = world.unit(id);
      if (unit != null && unit.march != null) {
        count(unit, unit.march);
      }
    }
    for (int id = members.nextSetBit(0); id >= 0; id = members.nextSetBit(id + 1)) {
      Unit unit = world.unit(id);
      if (unit != null && unit.march != null) {
        unit.motion.setMarchMoveTicks(unit.march.moveTicks);
        assign(unit, unit.march.walking == 0 ? null : unit.march);
      }
    }
  }

  private void count(Unit unit, March march) {
    if (march.computedAt != world.now()) {
      march.computedAt = world.now();
      march.speed = 1;
      march.moveTicks = 0;
      march.hasSpeeds = false;
      march.walking = 0;
      march.movesLeft = 0;
    }
    Motion motion = unit.motion;
    if (!unit.pinned && unit.state.isActive()) {
      march.speed = Math.min(march.speed, motion.hasSpeed() ? motion.speed() : 1.0 / motion.pace());
      march.moveTicks = Math.max(march.moveTicks, motion.ownMoveTicks());
      march.hasSpeeds |= motion.hasSpeed();
      march.walking += unit.isAtTarget() ? 0 : 1;
      march.movesLeft += unit.movesLeft();
    }
  }

  /** Returns the duration, in ticks, of a move of some cost at the speed of a unit's march. */
  long duration(Unit unit, March march, long cost) {
    long common = march.hasSpeeds ? Motion.duration(cost, march.speed) : march.moveTicks;
    boolean leads =
        unit.path.size() > LEAD
            && (long) (unit.movesLeft() + LEAD) * march.walking < march.movesLeft;
    return leads ? 2 * common : common;
  }
}
