/**
 * Builds the table for the ALT heuristic (Goldberg and Harrelson, SODA 2005). Landmarks are chosen
 * farthest-first, and Dijkstra's algorithm measures the distance from each to every cell.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.landmark.LandmarkBuilder}. The {@code
 * heuristic} package reads the table.
 */
@NullMarked
package io.github.tilepath.internal.landmark;

import org.jspecify.annotations.NullMarked;
