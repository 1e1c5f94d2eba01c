/** The successors of a state, and tracing a path back. */
@NullMarked
package io.github.tilepath.internal.expand;

import org.jspecify.annotations.NullMarked;
