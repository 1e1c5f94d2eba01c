package io.github.tilepath.internal;

import io.github.tilepath.internal.query.Solver;

/**
 * The base of the library's pathfinders, through which {@link Access} finds their solvers. It has
 * no public members, so it adds nothing to the API of its subclasses.
 */
public abstract class SolverOwner {
  final Solver solver;

  protected SolverOwner(Solver solver) {
    this.solver = solver;
  }
}
