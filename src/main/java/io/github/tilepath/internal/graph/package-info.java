/**
 * Turns a grid into a weighted graph for one unit. This package says which steps and links leave a
 * cell and what they cost, given the corner rule, edges, the unit's size and its callbacks. It also
 * tests line of sight, and holds the list of cells that a search returns.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.graph.Steps} for the grid's own rules, and
 * then read {@code UnitRules}.
 */
@NullMarked
package io.github.tilepath.internal.graph;

import org.jspecify.annotations.NullMarked;
