package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/**
 * One member of a crowd. Positions are cell numbers, and times count steps. Each part of its state
 * is written only by the class that the part names as its owner.
 */
final class Unit {
  final int id;
  final int kind;
  final Ground ground;

  /** It moves at most once in this many steps. */
  final int pace;

  final Goal goal = new Goal();
  final Place place;
  final Course course = new Course();
  final Plan plan = new Plan();
  final Progress progress = new Progress();

  /** The lowest corner of its footprint. Owned by {@link Board}, like the next two. */
  int cell;

  boolean pinned;

  /** The first step in which its pace lets it move again. */
  long readyAt;

  /** Its position after this step, once that is decided. Owned by {@link MoveResolver}. */
  int next = Lattice.NO_CELL;

  /** The jam that it is being led out of. Owned by {@link Jams}. */
  @Nullable Jam jam;

  Unit(int id, int kind, Ground ground, int pace, int cell) {
    this.id = id;
    this.kind = kind;
    this.ground = ground;
    this.pace = pace;
    this.cell = cell;
    place = new Place(cell);
  }

  boolean isAtTarget() {
    return cell == place.target;
  }

  /** Whether it has a goal and has not given up on it. */
  boolean wantsGoal() {
    return goal.isSet() && !progress.isStuck();
  }

  /** Whether it makes its own moves. */
  boolean isFree() {
    return !pinned && jam == null;
  }

  /** A number under 256 that differs by unit, time and choice, to break ties without bias. */
  int tieBreaker(long time, int choice) {
    return (int) (HashCommon.murmurHash3((time << 32) + id * 16L + choice) >>> 56);
  }
}
