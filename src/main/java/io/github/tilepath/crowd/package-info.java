/**
 * Many units that move at once without colliding: armies, workers and swarms. Start with {@link
 * io.github.tilepath.crowd.Crowd}.
 */
@NullMarked
package io.github.tilepath.crowd;

import org.jspecify.annotations.NullMarked;
