package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Lane;
import io.github.tilepath.internal.crowd.world.March;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Holds the units of each march to the speed of its slowest, and lets those in front be caught up.
 */
public final class Marches {
  /** A unit that is this many moves ahead of its march's mean goes at half speed. */
  private static final int LEAD = 4;

  private final World world;

  /** The numbers of the units that are in a march. */
  private final BitSet members = new BitSet();

  public Marches(World world) {
    this.world = world;
  }

  /** Makes a unit a member of a march, or with null of none. */
  public void assign(Unit unit, @Nullable March march) {
    unit.march = march;
    members.set(unit.id, march != null);
  }

  /** Sums up each march, and ends those of which no member is on its way. */
  public void survey() {
    for (Pass pass : PASSES) {
      for (int id = members.nextSetBit(0); id >= 0; id = members.nextSetBit(id + 1)) {
        Unit unit = world.unit(id);
        if (unit != null && unit.march != null) {
          visit(pass, unit, unit.march);
        }
      }
    }
  }

  private enum Pass {
    CLEAR,
    SUM,
    END
  }

  private static final Pass[] PASSES = Pass.values();

  private void visit(Pass pass, Unit unit, March march) {
    if (pass == Pass.CLEAR) {
      march.rate = 1;
      march.pace = 1;
      march.hasSpeeds = false;
      march.walking = 0;
      march.movesLeft = 0;
    } else if (pass == Pass.SUM && !unit.pinned && unit.state.isActive()) {
      Motion motion = unit.motion;
      march.rate = Math.min(march.rate, motion.rate());
      march.pace = Math.max(march.pace, motion.hasSpeed() ? 1 : motion.pace());
      march.hasSpeeds |= motion.hasSpeed();
      march.walking += unit.state == State.SEEKING && unit.isAtTarget() ? 0 : 1;
      march.movesLeft += movesLeft(unit);
    } else if (pass == Pass.END && march.walking == 0) {
      assign(unit, null);
    }
  }

  private static int movesLeft(Unit unit) {
    Lane lane = unit.lane;
    int known = Math.max(unit.path.size() - 1, 0);
    return lane.shared == null
        ? known
        : known + lane.shared.route.size() - 1 - Math.max(lane.leg, 0) + lane.lead;
  }

  /** The ticks that a unit takes for a move of some cost. */
  static long duration(Unit unit, long cost) {
    Motion motion = unit.motion;
    March march = unit.march;
    long own =
        motion.hasSpeed() ? Motion.duration(cost, motion.speed()) : motion.pace() * Motion.TICKS;
    if (march == null) {
      return own;
    }
    long common = march.hasSpeeds ? Motion.duration(cost, march.rate) : march.pace * Motion.TICKS;
    boolean leads =
        !unit.lane.squeezed
            && unit.path.size() > LEAD
            && (long) (movesLeft(unit) + LEAD) * march.walking < march.movesLeft;
    return Math.max(own, leads ? 2 * common : common);
  }
}
