/** Stored distances to landmarks, and the bound that they give. */
@NullMarked
package io.github.tilepath.internal.landmark;

import org.jspecify.annotations.NullMarked;
