/** Faster exact searches for long paths: jump points and landmarks. */
@NullMarked
package io.github.tilepath.fast;

import org.jspecify.annotations.NullMarked;
