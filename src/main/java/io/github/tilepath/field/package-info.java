/** Answers for many cells at once: flow fields, movement ranges and rooms. */
@NullMarked
package io.github.tilepath.field;

import org.jspecify.annotations.NullMarked;
