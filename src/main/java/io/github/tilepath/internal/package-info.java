/** Machinery that the other packages share. It is not API, and may change in any release. */
@NullMarked
package io.github.tilepath.internal;

import org.jspecify.annotations.NullMarked;
