/**
 * The layout of a saved crowd, in the current version and in every earlier one. {@code
 * docs/crowd-design.md} describes the layouts. Start with {@code SavedCrowd}.
 */
@NullMarked
package io.github.tilepath.internal.crowd.save;

import org.jspecify.annotations.NullMarked;
