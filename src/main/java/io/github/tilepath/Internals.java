package io.github.tilepath;

import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.Guide;
import io.github.tilepath.internal.Request;
import io.github.tilepath.internal.Route;
import io.github.tilepath.internal.Terrain;

/** This package's end of the {@link Bridge}. */
final class Internals extends Bridge {
  @Override
  protected Terrain terrainOf(Object grid) {
    return ((Grid) grid).terrain;
  }

  @Override
  protected Request requestOf(Object query) {
    return ((PathQuery) query).request;
  }

  @Override
  protected Route routeOf(Object path) {
    return ((GridPath) path).route;
  }

  @Override
  protected Guide guideOf(Object heuristic) {
    return GuidedHeuristic.guideOf((Heuristic) heuristic);
  }

  @Override
  protected Request emptyRequest() {
    return new PathQuery().request;
  }
}
