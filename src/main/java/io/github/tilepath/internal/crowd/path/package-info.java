/**
 * Gives each unit a guide path to its goal, and a place to rest at the end of it.
 *
 * <p>A whole path comes from A* or from the hierarchy, and ignores other units. While the unit
 * walks, the next part of the path is searched again with other units as extra costs, as in Chen et
 * al., "Traffic Flow Optimisation for Lifelong Multi-Agent Path Finding" (arXiv 2308.11234). Start
 * with {@code PathScheduler}, which decides what each unit needs, and then read {@code PathPlanner}
 * and {@code PathRepair}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.path;

import org.jspecify.annotations.NullMarked;
