package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Editor;

/** This package's end of {@link Access}. */
final class RootAccess extends Access {
  private static final RootAccess INSTANCE = new RootAccess();

  static void install() {
    install(INSTANCE);
  }

  @Override
  protected Editor editorOf(Grid grid) {
    return grid.editor;
  }

  @Override
  protected Moves movesOf(Movement movement) {
    return movement.moves;
  }

  @Override
  protected Request requestOf(PathQuery query) {
    return query.request;
  }

  @Override
  protected Route routeOf(GridPath path) {
    return path.route;
  }
}
