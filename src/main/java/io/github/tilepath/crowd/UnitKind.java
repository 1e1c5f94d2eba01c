package io.github.tilepath.crowd;

import io.github.tilepath.internal.crowd.world.Kind;

/**
 * A kind of unit in one {@link Crowd}. A kind has a ground, which gives its size and says where it
 * can walk, and a pace. {@link Crowd#addKind} makes one. It is immutable.
 */
public final class UnitKind {
  final Kind kind;

  UnitKind(Kind kind) {
    this.kind = kind;
  }
}
