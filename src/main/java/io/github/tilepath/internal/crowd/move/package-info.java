/** From what units want to moves that never collide. */
@NullMarked
package io.github.tilepath.internal.crowd.move;

import org.jspecify.annotations.NullMarked;
