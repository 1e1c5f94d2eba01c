/**
 * The A* loop and its open lists. States are ints and costs are longs, so this package knows
 * nothing of grids. The main open list is a calendar queue in front of a binary heap.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.search.Search}. {@code Meter} counts
 * expansions and pauses a search that runs in slices.
 */
@NullMarked
package io.github.tilepath.internal.search;

import org.jspecify.annotations.NullMarked;
