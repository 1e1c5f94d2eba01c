package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Editor;

/** Opens this package's types to the library's other packages. */
final class RootAccess extends Access {
  private RootAccess() {}

  /** Each type that this class opens calls this as it is initialised. */
  static void install() {
    Access.install(new RootAccess());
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
