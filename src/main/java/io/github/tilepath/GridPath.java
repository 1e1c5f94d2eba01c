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
 * <p>It belongs to the caller, and changes only when passed in to be refilled, which allocates
 * nothing once it has held a path as long. Threads may share one while nobody refills it.
 */
public final class GridPath implements Iterable<Cell> {

  static {
    RootAccess.install();
  }

  final Route route = new Route();

  /** Makes a path to be filled. Until then it is {@link PathStatus#UNREACHABLE}, with no cells. */
  public GridPath() {}

  /** Returns how the search ended. */
  public PathStatus status() {
    return route.status();
  }

  /** Returns whether the status is {@link PathStatus#FOUND}. A path to the closest cell is not. */
  public boolean found() {
    return route.status() == PathStatus.FOUND;
  }

  /**
   * Returns the sum over the steps of the step's length times the cost of the cell entered, and of
   * any links and turns, within a relative 1e-7. It is infinite if there are no cells.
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
   * Returns the cost from the start to the cell at an index, with the turns made before it is
   * entered.
   */
  public double costAt(int index) {
    return Costs.pathCost(route.costAt(Checks.index(index, size())));
  }

  /** Returns whether the cell at an index is entered by a {@link Grid#link link}. */
  public boolean isLink(int index) {
    return route.isLink(Checks.index(index, size()));
  }

  /**
   * Returns the column of the last cell: the goal that was reached, or the closest cell. There must
   * be one.
   */
  public int endX() {
    return x(Math.max(size() - 1, 0));
  }

  /** Returns the row of the last cell. There must be one. */
  public int endY() {
    return y(Math.max(size() - 1, 0));
  }

  /**
   * Returns the place of the goal that was met, from 0, among those that the query lists with
   * {@code to} and {@code orTo}. Where the end is in range of several, it is the first of those
   * with the lowest extra cost. It is -1 if no listed goal was met: the path was not found, or it
   * flees, or it leads to open ground or to a cell of {@code toAny}.
   */
  public int goalIndex() {
    return route.goalIndex();
  }

  /**
   * Returns how many cells the search expanded: the work that budgets count. Expanding a cell may
   * cover a straight run of cells beyond it, so the count depends on the solver and the options.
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

      // Old runtimes have no default for it.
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
