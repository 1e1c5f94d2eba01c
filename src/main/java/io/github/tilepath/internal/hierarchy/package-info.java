/**
 * Finds near-optimal paths on large maps, without searching most of their cells. The algorithm is
 * HPA* (Botea, Müller and Schaeffer, "Near Optimal Hierarchical Path-Finding", 2004). The grid is
 * cut into clusters, a few cells of each border are entrances, and the costs between the entrances
 * of a cluster are stored. A query runs A* over that abstract graph, and then refines the result
 * into single steps.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.hierarchy.HierarchyStrategy}, which runs
 * the stages of a query. {@code AbstractGraph} builds the tables, and {@code
 * docs/hierarchy-design.md} gives an overview.
 */
@NullMarked
package io.github.tilepath.internal.hierarchy;

import org.jspecify.annotations.NullMarked;
