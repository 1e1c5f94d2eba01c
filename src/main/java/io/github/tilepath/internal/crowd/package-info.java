/**
 * The simulation behind {@code Crowd}, which solves multi-agent pathfinding one step at a time.
 *
 * <p>A step has four layers. Package {@code path} gives each unit a guide path that is priced by
 * traffic. Package {@code move} turns the paths into moves that never collide, by PIBT. Package
 * {@code jam} searches over the joint moves of a few units that block each other. Package {@code
 * progress} sees to it that every unit arrives or comes to rest. Start with {@code
 * Simulation.step}.
 */
@NullMarked
package io.github.tilepath.internal.crowd;

import org.jspecify.annotations.NullMarked;
