/**
 * The data of a crowd: its units, their goals and paths, the grids that they walk on, and which
 * unit stands on which cell. Nothing here decides where a unit goes. Start with {@code Unit} and
 * {@code World}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.world;

import org.jspecify.annotations.NullMarked;
