/** Checks and small containers. */
@NullMarked
package io.github.tilepath.internal.util;

import org.jspecify.annotations.NullMarked;
