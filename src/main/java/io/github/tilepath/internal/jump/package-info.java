/** Jump point search. */
@NullMarked
package io.github.tilepath.internal.jump;

import org.jspecify.annotations.NullMarked;
