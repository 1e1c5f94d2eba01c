/**
 * Reads maps from the Tiled editor into grids, for libGDX games. Start at {@link
 * io.github.tilepath.gdx.TiledGrid}.
 */
@NullMarked
package io.github.tilepath.gdx;

import org.jspecify.annotations.NullMarked;
