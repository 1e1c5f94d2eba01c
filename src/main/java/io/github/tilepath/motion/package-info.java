/**
 * From cells to motion: turning points, line of sight, smoothing, and a follower in world units.
 */
package io.github.tilepath.motion;
