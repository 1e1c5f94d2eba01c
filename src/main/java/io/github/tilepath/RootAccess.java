package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Route;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.query.Request;

/** This package's end of {@link Access}. */
final class RootAccess extends Access {
  private static final RootAccess INSTANCE = new RootAccess();

  static void install() {
    install(INSTANCE);
  }

  @Override
  protected Terrain terrainOf(Grid grid) {
    return grid.terrain;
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
