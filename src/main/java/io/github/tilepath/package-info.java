/**
 * Optimal paths on a grid.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", "..3..");
 * Pathfinder finder = Pathfinder.of(grid, NeighborPolicy.EIGHT_WAY);
 * GridPath path = finder.findPath(0, 0, 4, 0);
 * }</pre>
 *
 * <p>Throughout the library, a coordinate outside the grid throws {@link
 * java.lang.IndexOutOfBoundsException}. Any other bad argument, including null, throws {@link
 * java.lang.IllegalArgumentException}. In both cases the call changes nothing.
 */
@NullMarked
package io.github.tilepath;

import org.jspecify.annotations.NullMarked;
