/** The one loop and its open lists: int states and long costs, with no geometry. */
@NullMarked
package io.github.tilepath.internal.search;

import org.jspecify.annotations.NullMarked;
