package io.github.tilepath;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.util.Checks;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The answer to a query: a status, and every cell from the start to the end, both included.
 *
 * <pre>{@code
 * GridPath path = new AStar(new Grid(5, 5), NeighborPolicy.FOUR_WAY).findPath(0, 0, 4, 2);
 * for (int i = 0; i < path.size(); i++) {
 *   System.out.println(path.x(i) + "," + path.y(i) + " after " + path.costAt(i));
 * }
 * }</pre>
 *
 * <p>A path belongs to the caller, and changes only when the caller passes it in to be refilled.
 * Refilling allocates nothing once the object has held a path as long. Threads may share a path
 * while nobody refills it.
 */
public final class GridPath implements Iterable<Cell> {

  static {
    RootAccess.install();
  }

  final Route route = new Route();

  /**
   * Makes a path to be filled. Until it is filled, it is {@link PathStatus#UNREACHABLE} and has no
   * cells.
   */
  public GridPath() {}

  /** Returns how the search ended. */
  public PathStatus status() {
    return route.status();
  }

  /**
   * Returns whether the status is {@link PathStatus#FOUND}. This is false for a path that only
   * leads to the closest cell.
   */
  public boolean found() {
    return route.status() == PathStatus.FOUND;
  }

  /**
   * Returns the path's total cost, or infinity if it has no cells. Each step costs its length times
   * the cost of the cell that it enters, and any edges, links and turns add their own costs. The
   * relative rounding error is under 1e-7.
   */
  public double cost() {
    return Costs.pathCost(route.cost());
  }

  /** Returns the number of cells: one more than the number of steps, or 0 if there is no path. */
  public int size() {
    return route.size();
  }

  /** Returns the column of the cell at an index from 0, the start, to {@code size() - 1}. */
  public int x(int index) {
    return route.x(Checks.index(index, size()));
  }

  /** Returns the row of the cell at an index from 0, the start, to {@code size() - 1}. */
  public int y(int index) {
    return route.y(Checks.index(index, size()));
  }

  /**
   * Returns the cost from the start to the cell at an index, including the turns that are made
   * before the cell is entered.
   */
  public double costAt(int index) {
    return Costs.pathCost(route.costAt(Checks.index(index, size())));
  }

  /** Returns whether the cell at an index is entered by a {@link Grid#link link}. */
  public boolean isLink(int index) {
    return route.isLink(Checks.index(index, size()));
  }

  /**
   * Returns the column of the last cell, which is the goal that was reached or else the closest
   * cell. The path must not be empty.
   */
  public int endX() {
    return x(Math.max(size() - 1, 0));
  }

  /** Returns the row of the last cell. The path must not be empty. */
  public int endY() {
    return y(Math.max(size() - 1, 0));
  }

  /**
   * Returns which goal the path reached, counting from 0 in the order of the query's {@code to} and
   * {@code orTo} calls. If the path ends in range of several goals, this is the first of those with
   * the lowest extra cost. The result is -1 if no path was found, and for a query with {@code
   * beyond}, {@code toAny} or {@code toOpenGround} that reached no listed goal.
   */
  public int goalIndex() {
    return route.goalIndex();
  }

  /**
   * Returns how many cells the search expanded. Budgets and {@code maxExpansions} count the same
   * work. One expansion may cover many cells, so the count depends on the solver and the options.
   */
  public int expansions() {
    return (int) Math.min(route.expansions(), Integer.MAX_VALUE);
  }

  /** Returns the cells in order. This allocates; {@link #x} and {@link #y} do not. */
  @Override
  public Iterator<Cell> iterator() {
    return new Iterator<Cell>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size();
      }

      @Override
      public Cell next() {
        if (!hasNext()) {
          throw new NoSuchElementException("the path has " + size() + " cells");
        }
        index++;
        return new Cell(x(index - 1), y(index - 1));
      }

      // Old Android versions have no default for this method.
      @Override
      public void remove() {
        throw new UnsupportedOperationException("remove");
      }
    };
  }

  /** Returns the status, cost and cells, for debugging. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(status()).append(", cost ").append(cost());
    for (Cell cell : this) {
      text.append(' ').append(cell);
    }
    return text.toString();
  }
}
