/**
 * Turns a path of cells into smooth motion in a game's world.
 *
 * <p>Start with {@link io.github.tilepath.motion.PathFollower}, which moves a position along a path
 * in every frame. {@link io.github.tilepath.motion.PathSmoother} first replaces the path's
 * staircases with straight lines by string pulling, and gives {@link
 * io.github.tilepath.motion.Waypoints}. {@link io.github.tilepath.motion.LineOfSight} tests one
 * line, by visiting every cell that the line crosses. {@link io.github.tilepath.motion.TileLayout}
 * converts between cells and world positions.
 */
@NullMarked
package io.github.tilepath.motion;

import org.jspecify.annotations.NullMarked;
