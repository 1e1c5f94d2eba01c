/**
 * Stores a grid's content, and applies edits to it and to its views. Open cells are kept as
 * bitboards and as a mask of open neighbours for each cell, so that searches only read. A change
 * log tells other tables which blocks to update, and a Zobrist hash identifies the content.
 *
 * <p>Start reading at {@link io.github.tilepath.internal.store.Terrain} for what searches read, and
 * at {@code Editor} for how an edit is made.
 */
@NullMarked
package io.github.tilepath.internal.store;

import org.jspecify.annotations.NullMarked;
