/** Near-optimal paths from tile to tile. */
@NullMarked
package io.github.tilepath.internal.hierarchy;

import org.jspecify.annotations.NullMarked;
