/** Goals, and estimates of the cost to them. */
@NullMarked
package io.github.tilepath.internal.heuristic;

import org.jspecify.annotations.NullMarked;
