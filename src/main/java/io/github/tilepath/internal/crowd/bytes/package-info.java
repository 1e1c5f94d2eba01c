/** The numbers of a saved crowd, and the frame round them. */
@NullMarked
package io.github.tilepath.internal.crowd.bytes;

import org.jspecify.annotations.NullMarked;
