/** Boards with no content: lattices, the table of moves, planes, lines and distances. */
@NullMarked
package io.github.tilepath.internal.geometry;

import org.jspecify.annotations.NullMarked;
