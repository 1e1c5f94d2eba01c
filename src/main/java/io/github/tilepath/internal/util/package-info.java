/**
 * Argument checks and small containers of primitives: a binary heap, a hash map with linear
 * probing, a union-find and a paged numbering. They make no garbage once they have grown, and they
 * load on old Android versions. Each class stands alone, so start with the one that you need.
 */
@NullMarked
package io.github.tilepath.internal.util;

import org.jspecify.annotations.NullMarked;
