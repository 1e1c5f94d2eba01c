/**
 * Tells whether a goal can be reached at all, so that a search for a sealed-off goal need not flood
 * the map. The method is connected-component labelling with a union-find, done in sectors so that
 * an edit relabels only one of them.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.index.ConnectedComponents}. {@code
 * Reachability} adds links and one-way steps, and {@code Connectivity} decides when labelling is
 * worth its time. {@code DirtyBlocks} lets any table follow the grid's edits.
 */
@NullMarked
package io.github.tilepath.internal.index;

import org.jspecify.annotations.NullMarked;
