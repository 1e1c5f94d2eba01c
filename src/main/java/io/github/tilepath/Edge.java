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
  /** No edge at all, which is free to cross in both directions. Every edge starts like this. */
  public static final Edge OPEN = of(0, 0);

  /** An edge that is closed in both directions, but does not block sight. */
  public static final Edge FENCE = of(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** An edge that is closed in both directions, and blocks sight. */
  public static final Edge WALL = FENCE.opaque();

  /** An edge that is free from the first cell to the second, and closed in the other direction. */
  public static final Edge LEDGE = of(0, Double.POSITIVE_INFINITY);

  // The two directions, each packed as a {@link Crossing}.
  final int there;
  final int back;

  private Edge(int there, int back) {
    this.there = there;
    this.back = back;
  }

  /**
   * Returns an edge that adds one cost to the step from the first cell to the second, and another
   * to the step back. Each cost is from 0 to 10,000 and is kept to two decimals. {@link
   * Double#POSITIVE_INFINITY} closes the edge in that direction. The edge does not block sight.
   */
  public static Edge of(double there, double back) {
    return new Edge(Crossing.of("there", there), Crossing.of("back", back));
  }

  /** Returns an edge with the same costs that blocks sight from both sides. */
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
