/** Readers for the Moving AI benchmark formats. */
@NullMarked
package io.github.tilepath.io;

import org.jspecify.annotations.NullMarked;
