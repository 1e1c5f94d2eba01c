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
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Gives the other packages the content of the root package's types, which would otherwise need
 * public methods that hand out arrays. The root package installs the one instance.
 */
public abstract class Access {
  private static @Nullable Access installed;

  /** Finds the solver inside the pathfinders of one class. */
  public interface SolverLookup {
    @Nullable Solver solverOf(Pathfinder finder);
  }

  private static final List<SolverLookup> LOOKUPS = new CopyOnWriteArrayList<>();

  protected Access() {}

  /** Called as each class of pathfinder is initialised. */
  public static void addLookup(SolverLookup lookup) {
    LOOKUPS.add(lookup);
  }

  /** The solver inside a pathfinder, or null if that is a game's own. */
  public static @Nullable Solver solver(Pathfinder finder) {
    Checks.notNull("finder", finder);
    for (SolverLookup lookup : LOOKUPS) {
      Solver solver = lookup.solverOf(finder);
      if (solver != null) {
        return solver;
      }
    }
    return null;
  }

  /** Called as each of those types is initialised, so before there is one to work on. */
  public static void install(Access access) {
    installed = access;
  }

  private static Access to(String name, Object argument) {
    Checks.notNull(name, argument);
    return Checks.notNull("the accessor", installed);
  }

  public static Terrain terrain(Grid grid) {
    return editor(grid).terrain();
  }

  public static Editor editor(Grid grid) {
    return to("grid", grid).editorOf(grid);
  }

  public static Moves moves(Movement movement) {
    return to("movement", movement).movesOf(movement);
  }

  public static Request request(PathQuery query) {
    return to("query", query).requestOf(query);
  }

  public static Route route(GridPath path) {
    return to("path", path).routeOf(path);
  }

  protected abstract Editor editorOf(Grid grid);

  protected abstract Moves movesOf(Movement movement);

  protected abstract Request requestOf(PathQuery query);

  protected abstract Route routeOf(GridPath path);
}
