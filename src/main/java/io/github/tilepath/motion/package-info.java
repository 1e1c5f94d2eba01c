/**
 * From cells to motion: turning points, line of sight, smoothing, tiles' places in the world, and a
 * follower.
 */
@NullMarked
package io.github.tilepath.motion;

import org.jspecify.annotations.NullMarked;
