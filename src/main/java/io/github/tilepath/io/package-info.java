/**
 * Reads the map and scenario files of the Moving AI benchmarks, which are the usual test data for
 * grid pathfinding. Start with {@link io.github.tilepath.io.MovingAi}. Its readers go through a
 * file line by line, and name the line and the cause of any error.
 */
@NullMarked
package io.github.tilepath.io;

import org.jspecify.annotations.NullMarked;
