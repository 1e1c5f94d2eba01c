package io.github.tilepath;

import io.github.tilepath.internal.store.Crossing;
import org.jspecify.annotations.Nullable;

/**
 * What lies between two neighbouring cells, for {@link Grid#setEdge}: a cost for crossing in each
 * direction, and whether it hides what is behind it.
 *
 * <pre>{@code
 * Grid grid = new Grid(8, 8);
 * grid.setEdge(2, 0, 3, 0, Edge.WALL);
 * grid.setEdge(2, 1, 3, 1, Edge.of(2, 2)); // a ford
 * grid.setEdge(2, 2, 3, 2, Edge.OPEN.opaque()); // a curtain
 * }</pre>
 *
 * <p>Immutable, so threads may share one.
 */
public final class Edge {
  /** Nothing: free both ways. Every edge starts like this. */
  public static final Edge OPEN = of(0, 0);

  /** Closed both ways, but it hides nothing. */
  public static final Edge FENCE = of(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** A fence that hides what is behind it. */
  public static final Edge WALL = FENCE.opaque();

  /** Free from the first cell to the second, and closed the other way. */
  public static final Edge LEDGE = of(0, Double.POSITIVE_INFINITY);

  // The two crossings, as the store keeps them.
  final int there;
  final int back;

  private Edge(int there, int back) {
    this.there = there;
    this.back = back;
  }

  /**
   * Returns an edge that adds a cost to the step from the first cell to the second, and another to
   * the step back. Each is from 0 to 10,000 and kept to two decimals, or {@link
   * Double#POSITIVE_INFINITY} to close that way. It hides nothing.
   */
  public static Edge of(double there, double back) {
    return new Edge(Crossing.of("there", there), Crossing.of("back", back));
  }

  /** Returns an edge with these costs that hides what is behind it, from both sides. */
  public Edge opaque() {
    return new Edge(there | Crossing.OPAQUE, back | Crossing.OPAQUE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Edge && ((Edge) other).there == there && ((Edge) other).back == back;
  }

  @Override
  public int hashCode() {
    return 31 * there + back;
  }

  @Override
  public String toString() {
    String kind = Crossing.isOpaque(there) ? "opaque edge" : "edge";
    return kind + " of " + Crossing.cost(there) + " there and " + Crossing.cost(back) + " back";
  }
}
