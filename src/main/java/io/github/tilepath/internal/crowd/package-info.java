/** The order of work in one step of a crowd. */
@NullMarked
package io.github.tilepath.internal.crowd;

import org.jspecify.annotations.NullMarked;
