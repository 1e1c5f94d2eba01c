/** One search for many cells: flow fields and movement ranges. */
@NullMarked
package io.github.tilepath.field;

import org.jspecify.annotations.NullMarked;
