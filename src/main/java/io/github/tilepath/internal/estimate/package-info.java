/** Goals, and estimates of the cost to them. */
@NullMarked
package io.github.tilepath.internal.estimate;

import org.jspecify.annotations.NullMarked;
