package io.github.tilepath.internal.crowd.save;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Kind;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.List;

/** The start of every version: what a crowd must have in common with the one that was saved. */
final class SavedSetup {
  private SavedSetup() {}

  /** Saves the setup, or checks that a save has this one. */
  static void transfer(Archive archive, Terrain grid, Moves moves, List<Kind> kinds) {
    long width = archive.anyNumber(grid.width());
    long height = archive.anyNumber(grid.height());
    archive.require(
        width == grid.width() && height == grid.height(),
        ("it was saved on a grid of " + width + " by " + height)
            + (" but this one is " + grid.width() + " by " + grid.height()));
    expect(archive, hash(moves), "it was saved with another movement than " + moves);
    long added = archive.anyNumber(kinds.size()) - 1;
    archive.require(
        added == kinds.size() - 1,
        "it was saved with " + added + " added kinds but this crowd has " + (kinds.size() - 1));
    for (Kind kind : kinds) {
      String name = kind.index == 0 ? "the grid" : "the ground of added kind " + kind.index;
      expect(archive, kind.pace, "added kind " + kind.index + " was saved with another pace");
      expect(archive, hash(kind.terrain), name + " is not what it was when the crowd was saved");
    }
  }

  private static void expect(Archive archive, long value, String otherwise) {
    archive.require(archive.anyNumber(value) == value, otherwise);
  }

  /**
   * Returns a hash of the steps that a movement allows, and their lengths. It must never change.
   */
  private static long hash(Moves moves) {
    long hash = 0;
    for (int parity = 0; parity < 4; parity++) {
      for (int open = 0; open < 1 << Directions.COUNT; open++) {
        hash = SaveWriter.mix(hash, moves.legal(moves.phase(parity & 1, parity >> 1), open));
      }
    }
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      hash = SaveWriter.mix(hash, moves.length(direction));
    }
    return hash;
  }

  /** Returns a hash of a grid's content. It must never change. */
  private static long hash(Terrain terrain) {
    long hash = SaveWriter.mix(SaveWriter.hashOfLinks(terrain), terrain.footprintWidth());
    hash = SaveWriter.mix(hash, terrain.footprintHeight());
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x++) {
        hash = SaveWriter.mix(hash, terrain.isOpen(x, y) ? terrain.cost(terrain.cell(x, y)) : 0);
        int extras = terrain.extrasHash(x, y);
        hash = extras == 0 ? hash : SaveWriter.mix(hash, extras);
      }
    }
    return hash;
  }
}
