/**
 * Frees a few units that block each other in a narrow place, where PIBT finds no way out.
 *
 * <p>The units and the positions around them are cut out as a small multi-agent pathfinding (MAPF)
 * instance. A weighted A* then searches over configurations, each of which gives a position to
 * every unit of the instance. Start with {@code JamSolver}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.jam;

import org.jspecify.annotations.NullMarked;
