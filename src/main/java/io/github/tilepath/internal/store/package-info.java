/** A grid's content, its edits and its views. */
@NullMarked
package io.github.tilepath.internal.store;

import org.jspecify.annotations.NullMarked;
