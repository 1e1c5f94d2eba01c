package io.github.tilepath.internal;

import org.jspecify.annotations.Nullable;

/**
 * Gives the other packages the content of the root package's types, which would otherwise need
 * public methods that hand out arrays. The root package installs the one instance; the parameters
 * are untyped because this package imports no other.
 */
public abstract class Bridge {
  private static @Nullable Bridge installed;

  protected Bridge() {}

  /** Called as the grid class is initialised, so before anything here has a grid to work on. */
  public static void install(Bridge bridge) {
    installed = bridge;
  }

  private static Bridge get() {
    if (installed == null) {
      throw new IllegalStateException("no grid has been made yet");
    }
    return installed;
  }

  public static Terrain terrain(Object grid) {
    Checks.notNull("grid", grid);
    return get().terrainOf(grid);
  }

  public static Request request(Object query) {
    return get().requestOf(Checks.notNull("query", query));
  }

  public static Route route(Object path) {
    return get().routeOf(Checks.notNull("path", path));
  }

  public static Guide guide(Object heuristic) {
    return get().guideOf(Checks.notNull("heuristic", heuristic));
  }

  /** A request with no start, goal or options. */
  public static Request newRequest() {
    return get().emptyRequest();
  }

  protected abstract Terrain terrainOf(Object grid);

  protected abstract Request requestOf(Object query);

  protected abstract Route routeOf(Object path);

  protected abstract Guide guideOf(Object heuristic);

  protected abstract Request emptyRequest();
}
