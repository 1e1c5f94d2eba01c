/**
 * From cells to motion: turning points, line of sight, smoothing, and a follower in world units.
 */
@NullMarked
package io.github.tilepath.motion;

import org.jspecify.annotations.NullMarked;
