/**
 * Holds a query's goals, and computes the A* heuristic toward them. The heuristic is the distance
 * on open ground times a low cell cost. Links lower it, by a small Dijkstra search over the links,
 * and landmarks raise it, by the ALT method.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.heuristic.HeuristicEvaluator}. {@code
 * Goals} tells which positions meet a goal.
 */
@NullMarked
package io.github.tilepath.internal.heuristic;

import org.jspecify.annotations.NullMarked;
