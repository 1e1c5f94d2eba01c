/** Cells, costs, links, views, the change log, and the table of moves. */
@NullMarked
package io.github.tilepath.internal.map;

import org.jspecify.annotations.NullMarked;
