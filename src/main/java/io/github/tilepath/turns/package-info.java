/** Paths over several turns, for games whose units have movement points. */
@NullMarked
package io.github.tilepath.turns;

import org.jspecify.annotations.NullMarked;
