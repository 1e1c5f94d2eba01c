package io.github.tilepath.internal;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Lets the other packages reach the content of the root package's types. Without it those types
 * would need public methods that hand out their arrays.
 */
public abstract class Access {
  // This is set as the root package's types are initialised, before any instance of them exists.
  private static @Nullable Access root;

  protected Access() {}

  protected abstract Editor editorOf(Grid grid);

  protected abstract Moves movesOf(Movement movement);

  protected abstract Request requestOf(PathQuery query);

  protected abstract Route routeOf(GridPath path);

  public static void install(Access access) {
    root = access;
  }

  private static Access checked(String name, Object argument) {
    Checks.notNull(name, argument);
    return Checks.notNull("the root package", root);
  }

  /** Returns the solver inside a pathfinder, or null if the game implemented the pathfinder. */
  public static @Nullable Solver solver(Pathfinder finder) {
    Checks.notNull("finder", finder);
    return finder instanceof SolverOwner ? ((SolverOwner) finder).solver : null;
  }

  public static Terrain terrain(Grid grid) {
    return editor(grid).terrain();
  }

  public static Editor editor(Grid grid) {
    return checked("grid", grid).editorOf(grid);
  }

  public static Moves moves(Movement movement) {
    return checked("movement", movement).movesOf(movement);
  }

  public static Request request(PathQuery query) {
    return checked("query", query).requestOf(query);
  }

  public static Route route(GridPath path) {
    return checked("path", path).routeOf(path);
  }
}
