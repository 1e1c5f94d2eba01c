/**
 * The geometry of squares and hexes, without any walls or costs. This package numbers the cells,
 * lists the steps between them, measures distances, and follows straight lines by the voxel
 * traversal of Amanatides and Woo (1987).
 *
 * <p>Start reading at {@link io.github.tilepath.internal.geometry.Moves}, which holds the neighbour
 * pruning rules of JPS as a table. {@code Costs} explains the integer arithmetic that all searches
 * use.
 */
@NullMarked
package io.github.tilepath.internal.geometry;

import org.jspecify.annotations.NullMarked;
