package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * Records when the crowd as a whole last changed, moved and made progress.
 *
 * <p>This is why every unit comes to rest. Progress means that the game changed something, or that
 * a unit came nearer to its goal than ever before. Once the game stops changing things, progress
 * can happen only a limited number of times. Every second chance that a blocked unit gets depends
 * on recent progress, so the second chances run out too.
 */
public final class Activity {
  /** Progress counts as recent for a unit for the time of this many of its moves. */
  private static final int RECENT = 256;

  /** Where the game has edited the grid or changed a unit since the last step. */
  public final ChangedAreas changes;

  private long progressAt;
  private long busyUntil;

  Activity(Lattice grid, long now) {
    changes = new ChangedAreas(grid);
    noteProgress(now);
  }

  /** Notes that the game has changed something at a cell. */
  public void noteChange(int cell, long now) {
    changes.add(cell);
    noteProgress(now);
  }

  public void noteProgress(long now) {
    progressAt = now;
    noteBusyUntil(now);
  }

  public void noteBusyUntil(long step) {
    busyUntil = Math.max(busyUntil, step);
  }

  public boolean hasProgressedSince(long step) {
    return progressAt > step;
  }

  public boolean hasRecentProgress(Motion motion, long now) {
    return (now - progressAt) * Motion.TICKS < RECENT * motion.moveTicks();
  }

  /** Whether anything has moved or changed in this step or a later one. */
  public boolean wasBusySince(long step) {
    return busyUntil >= step;
  }

  public void transfer(Archive archive) {
    progressAt = archive.time(progressAt);
    busyUntil = archive.time(busyUntil);
    changes.transfer(archive);
  }
}
