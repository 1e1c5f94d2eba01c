/**
 * Plans paths over several turns, for games whose units have movement points. Start with {@link
 * io.github.tilepath.turns.TurnPlanner}.
 *
 * <p>The search is A* over elapsed time, which counts the points that a unit spends and those that
 * it loses at the end of a turn. Where the earliest arrival at a cell is not always the best, the
 * search keeps each arrival that no other dominates, as in resource-constrained shortest paths.
 */
@NullMarked
package io.github.tilepath.turns;

import org.jspecify.annotations.NullMarked;
