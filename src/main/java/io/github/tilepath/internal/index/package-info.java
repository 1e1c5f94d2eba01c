/** Tables that catch up with edits, and the regions. */
@NullMarked
package io.github.tilepath.internal.index;

import org.jspecify.annotations.NullMarked;
