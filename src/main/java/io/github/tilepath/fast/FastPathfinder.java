package io.github.tilepath.fast;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.SolverOwner;
import io.github.tilepath.internal.query.Solver;

/** Passes the calls of a {@link Pathfinder} to a {@link Solver}. */
abstract class FastPathfinder extends SolverOwner implements Pathfinder {

  private final Solver solver;

  FastPathfinder(Solver solver) {
    super(solver);
    this.solver = solver;
  }

  @Override
  public void prepare() {
    solver.prepare();
  }

  @Override
  public GridPath findPath(int startX, int startY, int goalX, int goalY, GridPath path) {
    solver.find(startX, startY, goalX, goalY, Access.route(path));
    return path;
  }

  @Override
  public GridPath findPath(PathQuery query, GridPath path) {
    solver.find(Access.request(query), Access.route(path));
    return path;
  }

  @Override
  public void begin(PathQuery query, GridPath path) {
    solver.begin(Access.request(query), Access.route(path));
  }

  @Override
  public PathStatus advance(int expansions) {
    return solver.advance(expansions);
  }

  @Override
  public void cancel() {
    solver.cancel();
  }

  @Override
  public boolean isConnected(int startX, int startY, int goalX, int goalY) {
    return solver.connected(startX, startY, goalX, goalY);
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    solver.forEachExplored(visitor);
  }
}
