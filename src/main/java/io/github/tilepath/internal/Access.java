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
 * public methods that hand out arrays.
 */
public final class Access {
  /** Gives the content of one public type. */
  public interface Opener<F, C> {
    C contentOf(F face);
  }

  private static @Nullable Opener<Grid, Editor> grids;
  private static @Nullable Opener<Movement, Moves> movements;
  private static @Nullable Opener<PathQuery, Request> queries;
  private static @Nullable Opener<GridPath, Route> paths;

  /** Finds the solver inside the pathfinders of one class. */
  public interface SolverLookup {
    @Nullable Solver solverOf(Pathfinder finder);
  }

  private static final List<SolverLookup> LOOKUPS = new CopyOnWriteArrayList<>();

  private Access() {}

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

  // Each of these is called as its type is initialised, so before there is one to work on.

  public static void openGrids(Opener<Grid, Editor> opener) {
    grids = opener;
  }

  public static void openMovements(Opener<Movement, Moves> opener) {
    movements = opener;
  }

  public static void openQueries(Opener<PathQuery, Request> opener) {
    queries = opener;
  }

  public static void openPaths(Opener<GridPath, Route> opener) {
    paths = opener;
  }

  private static <F, C> C open(@Nullable Opener<F, C> opener, String name, F face) {
    Checks.notNull(name, face);
    return Checks.notNull("the opener", opener).contentOf(face);
  }

  public static Terrain terrain(Grid grid) {
    return editor(grid).terrain();
  }

  public static Editor editor(Grid grid) {
    return open(grids, "grid", grid);
  }

  public static Moves moves(Movement movement) {
    return open(movements, "movement", movement);
  }

  public static Request request(PathQuery query) {
    return open(queries, "query", query);
  }

  public static Route route(GridPath path) {
    return open(paths, "path", path);
  }
}
